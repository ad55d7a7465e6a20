import type { Ability } from '../../model/abilities.ts';
import type { Effect, EffectOf } from '../../model/action.ts';
import type { Activity } from '../../model/condition-terms.ts';
import { DAMAGE_TYPES, type DamageType } from '../../model/terms.ts';
import { polymorph } from '../companions/shapes.ts';
import { INSECT_OF_2024, INSECTS_OF_2014, MINOR_ELEMENTALS, WOODLAND_BEINGS } from '../companions/summonings.ts';
import {
  afterwards,
  attack,
  CHARMABLE,
  choicesOf,
  cube,
  cylinder,
  damage,
  disadvantage,
  domination,
  emanation,
  forHalf,
  gain,
  granted,
  harderFor,
  heal,
  IN_REACH,
  immuneTo,
  inAFight,
  lasting,
  modified,
  nightmare,
  note,
  ONE_OR_MORE,
  onA,
  onCaster,
  only,
  reminded,
  remove,
  repeated,
  save,
  sentAway,
  sphere,
  square,
  THIS_TURN,
  TILL_DAMAGED,
  teleports,
  trigger,
  unlessWilling,
  WEAPON_DAMAGE,
  wall,
  zone,
  zoneAtOnce,
  zoneAtTurnStart,
} from './builders.ts';
import { type Details, spell, type WrittenSpell } from './spell.ts';

const tentacles = (ability: Ability, ...more: EffectOf<'lasting'>[]): Effect =>
  save(
    ability,
    damage('3d6', 'bludgeoning'),
    gain('restrained', { escape: { dc: 'spell', ability: 'str', orAbility: ability } }),
    ...more,
  );

const CRUSHED = lasting(
  { name: 'Crushed', ongoing: { amount: '3d6', type: 'bludgeoning', when: 'turn-start' } },
  { while: 'restrained' },
);

const confusion = (...forbids: Activity[]): Effect =>
  repeated(
    'wis',
    lasting({
      forbids,
      triggers: [
        trigger('turn-start', [
          { type: 'roll', sides: 10 },
          onA(
            1,
            1,
            lasting(
              { name: 'Wandering', forbids: ['action'], reminder: 'Uses all of its movement in a random direction.' },
              THIS_TURN,
            ),
          ),
          onA(2, 6, lasting({ name: 'Dithering', forbids: ['action'], speed: { factor: 0 } }, THIS_TURN)),
          onA(
            7,
            8,
            lasting(
              {
                name: 'Lashing out',
                oneAttack: true,
                prevents: ['spell'],
                speed: { factor: 0 },
                reminder: 'Makes one melee attack on a random creature in reach.',
              },
              THIS_TURN,
            ),
          ),
        ]),
      ],
    }),
  );

const fireShield = (name: string, resisted: DamageType, dealt: DamageType): { name: string; effects: Effect[] } => ({
  name,
  effects: [
    lasting({
      resist: [resisted],
      triggers: [trigger('hit-by', [damage('2d8', dealt)], { when: { melee: true, near: true } })],
    }),
  ],
});

function guardian(whom: string): Effect {
  const guard = zone(whom, forHalf('dex', damage('20', 'radiant')));
  return { ...guard, effect: { ...guard.effect, endsAfterDealing: 60 } };
}

const hail = (die: string): Details => ({
  scaling: { dice: `1${die}` },
  effects: [
    forHalf('dex', {
      type: 'damage',
      amounts: [
        { dice: `2${die}`, type: 'bludgeoning' },
        { dice: '4d6', type: 'cold' },
      ],
    }),
    note("Difficult terrain until the end of the caster's next turn."),
  ],
});

export const level4 = (): WrittenSpell[] => [
  spell('Arcane Eye', 'divination', 30, 'up to 1 hour', 'The caster sees through an invisible flying eye.'),
  spell('Aura of Life', 'abjuration', 'self', 'up to 10 minutes', 'Life wells up in the allies near the caster.', {
    only: '2024',
    somatic: false,
    area: emanation(30),
    effects: [
      lasting({
        resist: ['necrotic'],
        keepsMaxHp: true,
        tether: 30,
        triggers: [trigger('turn-start', [only({ hpAtMost: 0 }, heal('1'))])],
        reminder: 'Without a map, the DM ends this as they leave the aura.',
      }),
    ],
  }),
  spell(
    'Banishment',
    'abjuration',
    60,
    'up to 1 minute',
    'Sends the target off the plane. A creature of another plane stays there after a full minute.',
    {
      ...ONE_OR_MORE,
      effects: [save('cha', gain('incapacitated'), sentAway('Banished'))],
      in2024: { range: 30 },
    },
  ),
  spell(
    'Black Tentacles',
    'conjuration',
    90,
    'up to 1 minute',
    'Tentacles seize and crush, and make difficult terrain.',
    {
      aliases: ["Evard's Black Tentacles"],
      area: square(20),
      effects: zoneAtTurnStart(only({ notFrom: ['restrained'] }, tentacles('dex', CRUSHED))),
      in2024: { effects: zoneAtOnce(tentacles('str')) },
    },
  ),
  spell('Blight', 'necromancy', 30, 'instant', 'Drains the sap from a living thing.', {
    targets: 1,
    scaling: { dice: '1d8' },
    effects: [
      only({ notType: ['undead', 'construct', 'plant'] }, forHalf('con', damage('8d8', 'necrotic'))),
      only({ type: ['plant'] }, harderFor(['plant'], forHalf('con', damage('64', 'necrotic', { more: '8' })))),
    ],
    in2024: {
      effects: [
        only({ notType: ['plant'] }, forHalf('con', damage('8d8', 'necrotic'))),
        only({ type: ['plant'] }, damage('8d8', 'necrotic')),
      ],
    },
  }),
  spell(
    'Charm Monster',
    'enchantment',
    30,
    '1 hour',
    'A creature takes the caster for a friend. Outside a fight, its save has no advantage.',
    { only: '2024', ...ONE_OR_MORE, effects: [inAFight(save('wis', gain('charmed', TILL_DAMAGED)))] },
  ),
  spell(
    'Compulsion',
    'enchantment',
    30,
    'up to 1 minute',
    'With a bonus action, the caster sends the targets in one direction.',
    {
      effects: [only(CHARMABLE, repeated('wis', reminded('Uses all of its movement to go where the caster points.')))],
      in2024: {
        effects: [
          repeated(
            'wis',
            gain('charmed'),
            reminded('Uses all of its movement to go where the caster points.', { while: 'charmed' }),
          ),
        ],
      },
    },
  ),
  spell(
    'Confusion',
    'enchantment',
    90,
    'up to 1 minute',
    'The targets act at random. The radius grows by 5 ft for each higher slot.',
    {
      area: sphere(10),
      effects: [confusion('reaction')],
      in2024: { effects: [confusion('bonus-action', 'reaction')] },
    },
  ),
  spell(
    'Conjure Minor Elementals',
    'conjuration',
    90,
    'up to 1 hour',
    'Calls one elemental of CR 2, two of CR 1, four of CR 1/2 or eight of CR 1/4; more from a slot of level 6.',
    {
      casting: '1 minute',
      effects: [MINOR_ELEMENTALS],
      in2024: {
        casting: 'action',
        range: 'self',
        duration: 'up to 10 minutes',
        summary: "Spirits add an element to the caster's hits nearby, and make difficult terrain for foes.",
        area: emanation(15),
        scaling: { dice: '1d8' },
        effects: [],
        choices: choicesOf<DamageType>(['acid', 'cold', 'fire', 'lightning'], (type) => [
          onCaster(
            lasting({
              triggers: [trigger('hit', [damage('2d8', type)], { when: { within: 15 } })],
              reminder: 'Without a map, I add the damage to every hit: the DM takes it back beyond 15 ft.',
            }),
          ),
        ]),
      },
    },
  ),
  spell(
    'Conjure Woodland Beings',
    'conjuration',
    60,
    'up to 1 hour',
    'Calls one fey of CR 2, two of CR 1, four of CR 1/2 or eight of CR 1/4; more from a slot of level 6.',
    {
      effects: [WOODLAND_BEINGS],
      in2024: {
        range: 'self',
        duration: 'up to 10 minutes',
        summary: 'Spirits batter those near the caster, who can Disengage as a bonus action.',
        area: emanation(10),
        scaling: { dice: '1d8' },
        effects: zoneAtOnce(forHalf('wis', damage('5d8', 'force'))),
      },
    },
  ),
  spell('Control Water', 'transmutation', 300, 'up to 10 minutes', 'Floods, parts, turns or whirls a body of water.', {
    area: cube(100),
    effects: [
      zone('enters a whirlpool, or is caught in one for a turn', forHalf('str', damage('2d8', 'bludgeoning'))),
      note('What the water does.'),
    ],
  }),
  spell('Death Ward', 'abjuration', 'touch', '8 hours', 'Turns death aside once.', {
    targets: 1,
    effects: [lasting({ triggers: [trigger('dropped', [], { survives: { evenSlain: true }, usedUp: true })] })],
  }),
  spell(
    'Dimension Door',
    'conjuration',
    500,
    'instant',
    'The caster teleports with one companion. If the spot is taken, they stay and take 4d6 force damage.',
    {
      somatic: false,
      effects: [
        onCaster(teleports(500)),
        onCaster(
          lasting(
            {
              actions: [granted([teleports(500)], { name: 'Bring Along', ...IN_REACH })],
              reminder: '/use Bring Along, before moving, on a willing creature that is to arrive beside the caster.',
            },
            THIS_TURN,
          ),
        ),
      ],
    },
  ),
  spell('Divination', 'divination', 'self', 'instant', 'A god answers one question about the coming week.'),
  spell(
    'Dominate Beast',
    'enchantment',
    60,
    'up to 1 minute',
    'A beast obeys the caster. Outside a fight, its save has no advantage.',
    domination({ type: ['beast'] }, [100, 600, 4800]),
  ),
  spell('Fabricate', 'transmutation', 120, 'instant', 'Turns raw materials into a finished thing.', {
    casting: '10 minutes',
  }),
  spell('Faithful Hound', 'conjuration', 30, '8 hours', 'An unseen dog barks at strangers, and bites foes.', {
    aliases: ["Mordenkainen's Faithful Hound"],
    effects: [zone('it bites as this turn starts: one foe within 5 ft of it', attack(damage('4d8', 'piercing')))],
    in2024: {
      effects: [zone('it bites as this turn starts: one foe within 5 ft of it', save('dex', damage('4d8', 'force')))],
    },
  }),
  spell('Fire Shield', 'evocation', 'self', '10 minutes', 'Warm or chill flames guard the caster, and strike back.', {
    choices: [fireShield('Warm', 'cold', 'fire'), fireShield('Chill', 'fire', 'cold')],
  }),
  spell('Freedom of Movement', 'abjuration', 'touch', '1 hour', "Nothing hinders the target's movement.", {
    targets: 1,
    effects: [
      lasting({
        modifiers: [{ ...immuneTo('paralyzed', 'restrained'), when: { fromSpell: true } }],
        actions: [granted(remove('grappled', 'restrained'), { name: 'Slip Free', targets: 'self', spell: undefined })],
        ignoresDifficultGround: true,
        reminder:
          '/use Slip Free, for 5 ft of movement, to leave a grapple or bonds. Difficult terrain costs nothing. The DM sets aside magic that slows.',
      }),
    ],
    in2024: { scaling: { targets: 1 } },
  }),
  spell(
    'Giant Insect',
    'transmutation',
    30,
    'up to 10 minutes',
    'Centipedes, spiders, wasps or a scorpion grow giant, and obey.',
    {
      effects: [INSECTS_OF_2014],
      in2024: {
        effects: [INSECT_OF_2024],
        school: 'conjuration',
        range: 60,
        summary: 'Calls one giant centipede, spider or wasp.',
      },
    },
  ),
  spell('Greater Invisibility', 'illusion', 'touch', 'up to 1 minute', 'The target vanishes, whatever it does.', {
    targets: 1,
    effects: [gain('invisible')],
  }),
  spell(
    'Guardian of Faith',
    'conjuration',
    30,
    '8 hours',
    'A spectral guard strikes foes, until it has dealt 60 damage.',
    {
      somatic: false,
      effects: [guardian('moves within 10 ft of it')],
      in2024: {
        effects: [guardian('moves or starts a turn within 10 ft of it')],
      },
    },
  ),
  spell('Hallucinatory Terrain', 'illusion', 300, '24 hours', 'Land looks, sounds and smells like other land.', {
    casting: '10 minutes',
    area: cube(150),
  }),
  spell('Ice Storm', 'evocation', 300, 'instant', 'Hail pounds the area.', {
    area: cylinder(20),
    ...hail('d8'),
    in2024: hail('d10'),
  }),
  spell('Locate Creature', 'divination', 'self', 'up to 1 hour', 'Points to a creature within 1,000 ft.'),
  spell('Phantasmal Killer', 'illusion', 120, 'up to 1 minute', 'A nightmare hounds the target.', {
    targets: 1,
    scaling: { dice: '1d10' },
    effects: [nightmare('4d10', gain('frightened'))],
    in2024: {
      effects: [
        { ...nightmare('4d10', damage('4d10', 'psychic'), modified(disadvantage('attack', 'check'))), half: true },
      ],
    },
  }),
  spell('Polymorph', 'transmutation', 60, 'up to 1 hour', 'The target becomes a beast of its CR or level, or lower.', {
    targets: 1,
    ...polymorph('2014'),
    in2024: polymorph('2024'),
  }),
  spell(
    'Private Sanctum',
    'abjuration',
    120,
    '24 hours',
    'Shuts sound, sight, scrying and teleporting out of the area.',
    { aliases: ["Mordenkainen's Private Sanctum"], casting: '10 minutes', area: cube(100) },
  ),
  spell(
    'Resilient Sphere',
    'evocation',
    30,
    'up to 1 minute',
    'Seals a Large or smaller creature in a globe of force.',
    {
      aliases: ["Otiluke's Resilient Sphere"],
      targets: 1,
      choices: unlessWilling(
        'dex',
        lasting({
          modifiers: [{ changes: 'defences', immune: [...DAMAGE_TYPES] }],
          sealed: true,
          reminder: 'An action rolls the globe at half speed.',
        }),
      ),
      in2024: { school: 'abjuration' },
    },
  ),
  spell(
    'Secret Chest',
    'conjuration',
    'touch',
    'instant',
    'Keeps a chest on the Ethereal Plane until it is called back.',
    { aliases: ["Leomund's Secret Chest"], in2024: { duration: 'until dispelled' } },
  ),
  spell('Stone Shape', 'transmutation', 'touch', 'instant', 'Moulds up to 5 ft of stone.'),
  spell('Stoneskin', 'abjuration', 'touch', 'up to 1 hour', "The target's flesh turns blows like stone.", {
    targets: 1,
    effects: [modified({ changes: 'defences', resist: WEAPON_DAMAGE, unless: ['magical'] })],
    in2024: { school: 'transmutation', effects: [lasting({ resist: WEAPON_DAMAGE })] },
  }),
  spell('Vitriolic Sphere', 'evocation', 150, 'instant', 'A ball of acid bursts, and goes on burning.', {
    only: '2024',
    area: sphere(20),
    scaling: { dice: '2d4' },
    effects: [forHalf('dex', damage('10d4', 'acid'), afterwards(damage('5d4', 'acid', { more: '0' })))],
  }),
  spell('Wall of Fire', 'evocation', 120, 'up to 1 minute', 'A wall or a ring of flame, which is hot on one side.', {
    area: wall(60),
    scaling: { dice: '1d8' },
    effects: [
      forHalf('dex', damage('5d8', 'fire')),
      zone('enters the wall, or ends a turn in it or within 10 ft of its hot side', damage('5d8', 'fire')),
    ],
  }),
];
