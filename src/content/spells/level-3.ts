import { ABILITIES, ABILITY } from '../../model/abilities.ts';
import type { Effect, EffectOf, Lasting } from '../../model/action.ts';
import { DAMAGE_TYPES } from '../../model/terms.ts';
import type { Changing } from '../../model/trait-terms.ts';
import { ANIMATED_DEAD, CONJURED_ANIMALS, PHANTOM_STEED } from '../companions/summonings.ts';
import {
  advantage,
  attack,
  bonus,
  choicesOf,
  cone,
  cube,
  cylinder,
  damage,
  disadvantage,
  ELEMENTS,
  END,
  emanation,
  fleeing,
  forHalf,
  gain,
  granted,
  heal,
  IN_REACH,
  JOLTED,
  JOLTING,
  LIVING,
  lasting,
  lifts,
  line,
  modified,
  note,
  nowAndAgain,
  onA,
  onCaster,
  only,
  PLUS_MODIFIER,
  PRONE,
  repeated,
  save,
  savesWith,
  sentAway,
  sphere,
  THIS_TURN,
  THROUGH_ITS_TURN,
  TILL_ITS_TURN,
  TILL_WOKEN,
  trigger,
  WEAPON_DAMAGE,
  WITH_IT,
  wall,
  zone,
  zoneAtOnce,
  zoneAtTurnStart,
} from './builders.ts';
import { spell, type WrittenSpell } from './spell.ts';

const curse = (
  name: string,
  effect: Partial<Lasting>,
  ...rest: EffectOf<'save'>['fail']
): { name: string; effects: Effect[] } => ({
  name,
  effects: [save('wis', lasting({ name: 'Cursed', affliction: 'curse', ...effect }), ...rest)],
});

const mist = (defences: Partial<Changing<'defences'>>): Effect =>
  lasting({
    modifiers: [{ changes: 'defences', ...defences }, advantage(['save', 'fortitude'], ['save', 'reflex'])],
    prevents: ['attack', 'spell'],
    flySpeed: 10,
    triggers: [trigger('dropped', [END])],
    reminder: "Moves only by flying 10 ft, through any gap, and can't speak or hold things.",
  });

const TERRIFIED = lasting({
  triggers: [
    fleeing("Drops what it holds, and Dashes away. If that ends out of the caster's sight, /use Shake Off Fear."),
  ],
  actions: [granted([{ ...save('wis'), success: [END] }], { name: 'Shake Off Fear', targets: 'self' })],
});

const guardians = (): Effect => forHalf('wis', damage('3d8', 'radiant'));
const GUARDIANS_NOTE = note('Halved speed in the area.');

const slowing = (slowSpells: Lasting['slowSpells']): Effect =>
  repeated(
    'wis',
    gain('slowed'),
    lasting(
      {
        forbids: ['reaction'],
        modifiers: [bonus('-2', ['save', 'reflex'])],
        oneAttack: true,
        actionOrBonus: true,
        slowSpells,
      },
      { while: 'slowed' },
    ),
  );

const blinking = (sides: number): Effect =>
  lasting({
    triggers: [
      trigger('turn-end', [
        { type: 'roll', sides },
        onA(sides / 2 + 1, sides, sentAway('Ethereal', { ...TILL_ITS_TURN, ...WITH_IT })),
      ]),
    ],
  });

const haste = (...afterwards: Effect[]): Effect[] => [
  gain('hastened'),
  lasting(
    {
      modifiers: [advantage(['save', 'reflex'])],
      triggers: [
        trigger('ended', [
          lasting({ name: 'Lethargic', forbids: ['action'], speed: { factor: 0 } }, THROUGH_ITS_TURN),
          ...afterwards,
        ]),
      ],
      hastes: true,
    },
    { while: 'hastened' },
  ),
];

function stench(...fail: EffectOf<'save'>['fail']): Effect[] {
  const retch = only({ notImmune: 'poisoned' }, save('con', ...fail));
  return zoneAtTurnStart(retch).with(1, zone('starts a later turn in the cloud', retch));
}

export const level3 = (): WrittenSpell[] => [
  spell(
    'Animate Dead',
    'necromancy',
    10,
    'instant',
    'Raises a skeleton or a zombie, and two more for each higher slot.',
    { casting: '1 minute', effects: ANIMATED_DEAD },
  ),
  spell(
    'Beacon of Hope',
    'abjuration',
    30,
    'up to 1 minute',
    'Hope steadies the targets, and healing does its utmost.',
    { effects: [modified(advantage(['save', 'will'], 'death'), { changes: 'healing', effect: 'maximum' })] },
  ),
  spell('Bestow Curse', 'necromancy', 'touch', 'up to 1 minute', 'A touch lays a curse.', {
    targets: 1,
    scaling: { rounds: [100, 4800, 4800, 14_400], noConcentrationFrom: 5 },
    choices: [
      ...ABILITY.options.map((ability) =>
        curse(ABILITIES[ability], { modifiers: [disadvantage(['check', ability], savesWith(ability))] }),
      ),
      curse('Attacks on the caster', {
        modifiers: [{ ...disadvantage('attack'), when: { other: { isSource: true } } }],
      }),
      curse('Lost actions', {
        triggers: [
          trigger('turn-start', [save('wis', lasting({ name: 'Faltering', forbids: ['action'] }, THIS_TURN))]),
        ],
      }),
      curse(
        'More damage',
        { fromSpells: { dice: '1d8', type: 'necrotic' } },
        onCaster(
          lasting({
            triggers: [trigger('hit', [damage('1d8', 'necrotic')], { when: { other: { marked: 'Cursed' } } })],
          }),
        ),
      ),
    ],
  }),
  spell('Blink', 'transmutation', 'self', '1 minute', 'The caster flickers out of the world between turns.', {
    effects: [blinking(20)],
    in2024: { effects: [blinking(6)] },
  }),
  spell(
    'Call Lightning',
    'conjuration',
    120,
    'up to 10 minutes',
    'Bolts fall from a cloud of 60 ft radius. In a real storm they deal 1d10 more.',
    {
      area: cylinder(5),
      scaling: { dice: '1d10' },
      effects: nowAndAgain('action', forHalf('dex', damage('3d10', 'lightning')), { area: cylinder(5) }),
    },
  ),
  spell('Clairvoyance', 'divination', 5280, 'up to 10 minutes', 'The caster sees or hears at a distant place.', {
    casting: '10 minutes',
  }),
  spell(
    'Conjure Animals',
    'conjuration',
    60,
    'up to 1 hour',
    'Calls one beast of CR 2, two of CR 1, four of CR 1/2 or eight of CR 1/4; more from a slot of level 5.',
    {
      effects: [CONJURED_ANIMALS],
      in2024: {
        duration: 'up to 10 minutes',
        summary: 'A spectral pack mauls those near it. Beside it, the caster has advantage on Strength saves.',
        area: sphere(10),
        scaling: { dice: '1d10' },
        effects: [
          save('dex', damage('3d10', 'slashing')),
          zone('comes or ends a turn within 10 ft of the pack', save('dex', damage('3d10', 'slashing'))),
        ],
      },
    },
  ),
  spell(
    'Counterspell',
    'abjuration',
    60,
    'instant',
    "Stops a spell of the slot's level or lower. A higher one takes a check. It answers the latest spell of a foe, even late.",
    {
      casting: 'reaction',
      verbal: false,
      targets: 1,
      in2024: {
        summary: 'Breaks off the latest spell of a foe, even late.',
        effects: [save('con', note('Its spell fails, and it keeps the slot.'))],
      },
    },
  ),
  spell('Create Food and Water', 'conjuration', 30, 'instant', 'Makes 45 lb of food and 30 gallons of water.'),
  spell(
    'Daylight',
    'evocation',
    60,
    '1 hour',
    'Bright light fills the area, and ends darkness from spells of level 3 or lower.',
    { area: sphere(60) },
  ),
  spell(
    'Dispel Magic',
    'abjuration',
    120,
    'instant',
    'Ends the spells on a creature. Those on an object or a place are left to the DM.',
    { targets: 1, effects: [{ type: 'dispel' }] },
  ),
  spell('Fear', 'illusion', 'self', 'up to 1 minute', 'A vision of terror puts creatures to flight.', {
    area: cone(30),
    effects: [only({ notImmune: 'frightened' }, save('wis', TERRIFIED, gain('frightened', WITH_IT)))],
  }),
  spell('Fireball', 'evocation', 150, 'instant', 'A burst of flame, which also lights loose things that burn.', {
    area: sphere(20),
    scaling: { dice: '1d6' },
    effects: [forHalf('dex', damage('8d6', 'fire'))],
  }),
  spell('Fly', 'transmutation', 'touch', 'up to 10 minutes', 'The target flies at 60 ft.', {
    targets: 1,
    scaling: { targets: 1 },
    effects: [lasting({ flySpeed: 60, reminder: 'Can fly 60 ft, and falls when the spell ends.' })],
  }),
  spell('Gaseous Form', 'transmutation', 'touch', 'up to 1 hour', 'A willing creature turns to mist.', {
    targets: 1,
    effects: [mist({ resist: [...DAMAGE_TYPES], unless: ['magical'] })],
    in2024: { scaling: { targets: 1 }, effects: [mist({ resist: WEAPON_DAMAGE, conditions: ['prone'] })] },
  }),
  spell(
    'Glyph of Warding',
    'abjuration',
    'touch',
    'until dispelled',
    'A hidden rune explodes when it is set off, or lets out a stored spell.',
    {
      casting: '1 hour',
      area: sphere(20),
      scaling: { dice: '1d8' },
      choices: [
        ...choicesOf(ELEMENTS, (type) => [
          zone('is within 20 ft as it goes off, and then end it', forHalf('dex', damage('5d8', type))),
        ]),
        { name: 'A spell', effects: [note('The stored spell, when the glyph is set off.')] },
      ],
    },
  ),
  spell('Haste', 'transmutation', 30, 'up to 1 minute', 'The target speeds up, and is spent afterwards.', {
    targets: 1,
    effects: haste(),
    in2024: { effects: haste(gain('incapacitated', THROUGH_ITS_TURN)) },
  }),
  spell(
    'Hypnotic Pattern',
    'illusion',
    120,
    'up to 1 minute',
    'Swirling colours entrance those who see them, until they are hurt or someone uses Wake.',
    {
      area: cube(30),
      verbal: false,
      effects: [
        only(
          { lacks: ['blinded'] },
          save(
            'wis',
            gain('charmed', TILL_WOKEN),
            lasting({ implies: ['incapacitated'], speed: { factor: 0 } }, { while: 'charmed' }),
          ),
        ),
      ],
    },
  ),
  spell('Lightning Bolt', 'evocation', 'self', 'instant', 'A stroke of lightning, 5 ft wide.', {
    area: line(100),
    scaling: { dice: '1d6' },
    effects: [forHalf('dex', damage('8d6', 'lightning'))],
  }),
  spell(
    'Magic Circle',
    'abjuration',
    10,
    '1 hour',
    'Keeps celestials, elementals, fey, fiends or undead out of the area, or in it.',
    { casting: '1 minute', area: cylinder(10) },
  ),
  spell('Major Image', 'illusion', 120, 'up to 10 minutes', 'A moving image with sound, smell and warmth.', {
    area: cube(20),
    scaling: { noConcentrationFrom: 6 },
    in2024: { scaling: { noConcentrationFrom: 4 } },
  }),
  spell('Mass Healing Word', 'evocation', 60, 'instant', 'A quick word heals the company.', {
    casting: 'bonus-action',
    somatic: false,
    targets: 6,
    scaling: { dice: '1d4' },
    effects: [only(LIVING, heal('1d4', PLUS_MODIFIER))],
    in2024: { school: 'abjuration', effects: [heal('2d4', PLUS_MODIFIER)] },
  }),
  spell('Meld into Stone', 'transmutation', 'touch', '8 hours', 'The caster hides inside solid stone.'),
  spell('Nondetection', 'abjuration', 'touch', '8 hours', 'Hides a creature, a place or an object from divinations.'),
  spell('Phantom Steed', 'illusion', 30, '1 hour', 'A shadowy horse runs at 100 ft.', {
    casting: '1 minute',
    effects: [PHANTOM_STEED],
  }),
  spell('Plant Growth', 'transmutation', 150, 'instant', 'Thick growth makes each foot of movement cost four.', {
    area: sphere(100),
  }),
  spell('Protection from Energy', 'abjuration', 'touch', 'up to 1 hour', 'The target resists one element.', {
    targets: 1,
    choices: choicesOf(ELEMENTS, (type) => [lasting({ resist: [type] })]),
  }),
  spell('Remove Curse', 'abjuration', 'touch', 'instant', "Ends a creature's curses, or its bond to a cursed item.", {
    targets: 1,
    effects: [lifts('curse')],
  }),
  spell('Revivify', 'necromancy', 'touch', 'instant', 'Brings back a creature that died within the last minute.', {
    targets: 1,
    effects: [{ type: 'revive' }],
  }),
  spell(
    'Sending',
    'evocation',
    'unlimited',
    '1 round',
    'Sends 25 words to a known creature anywhere, which can answer.',
    { in2024: { school: 'divination', duration: 'instant' } },
  ),
  spell(
    'Sleet Storm',
    'conjuration',
    150,
    'up to 1 minute',
    'Sleet heavily obscures the area, and makes it difficult terrain.',
    {
      area: cylinder(40),
      effects: zoneAtTurnStart([save('dex', PRONE), JOLTING]),
      in2024: { area: cylinder(20), effects: zoneAtTurnStart(save('dex', PRONE, JOLTED)) },
    },
  ),
  spell('Slow', 'transmutation', 120, 'up to 1 minute', 'Time drags for the targets.', {
    area: cube(40),
    targets: 6,
    effects: [slowing('late')],
    in2024: { effects: [slowing('lost')] },
  }),
  spell('Speak with Dead', 'necromancy', 10, '10 minutes', 'A corpse answers five questions.'),
  spell(
    'Speak with Plants',
    'transmutation',
    'self',
    '10 minutes',
    'Plants answer questions, and make or clear difficult terrain.',
    { area: emanation(30) },
  ),
  spell(
    'Spirit Guardians',
    'conjuration',
    'self',
    'up to 10 minutes',
    "Spirits circle the caster, and harry the caster's foes. An evil caster adds type:necrotic.",
    {
      area: emanation(15),
      scaling: { dice: '1d8' },
      effects: zoneAtTurnStart(guardians(), GUARDIANS_NOTE),
      in2024: { effects: zoneAtOnce(guardians(), GUARDIANS_NOTE) },
    },
  ),
  spell(
    'Stinking Cloud',
    'conjuration',
    90,
    'up to 1 minute',
    'A foul gas heavily obscures the area, and sets creatures retching.',
    {
      area: sphere(20),
      effects: stench(lasting({ name: 'Retching', forbids: ['action'] }, THIS_TURN)),
      in2024: {
        effects: stench(
          gain('poisoned', THIS_TURN),
          lasting({ name: 'Retching', forbids: ['action', 'bonus-action'] }, THIS_TURN),
        ),
      },
    },
  ),
  spell('Tiny Hut', 'evocation', 'self', '8 hours', 'A dome shelters those inside it, and keeps all others out.', {
    aliases: ["Leomund's Tiny Hut"],
    casting: '1 minute',
    area: emanation(10),
  }),
  spell('Tongues', 'divination', 'touch', '1 hour', 'The target understands all speech, and is understood.', {
    somatic: false,
    targets: 1,
  }),
  spell('Vampiric Touch', 'necromancy', 'self', 'up to 1 minute', "The caster's touch steals life.", {
    melee: true,
    targets: 1,
    scaling: { dice: '1d6' },
    effects: nowAndAgain(
      'action',
      attack(damage('3d6', 'necrotic'), { type: 'drain', half: true, of: 'necrotic' }),
      IN_REACH,
    ),
  }),
  spell('Water Breathing', 'transmutation', 30, '24 hours', 'The targets breathe under water.', { targets: 10 }),
  spell('Water Walk', 'transmutation', 30, '1 hour', 'The targets walk on any liquid.', { targets: 10 }),
  spell('Wind Wall', 'evocation', 120, 'up to 1 minute', 'A wall of wind turns arrows, gases and small fliers.', {
    area: wall(50),
    effects: [forHalf('str', damage('3d8', 'bludgeoning')), note('What the wall stops.')],
    in2024: { effects: [forHalf('str', damage('4d8', 'bludgeoning')), note('What the wall stops.')] },
  }),
];
