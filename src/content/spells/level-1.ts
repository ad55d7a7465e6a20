import { ABILITIES, ABILITY } from '../../model/abilities.ts';
import type { Effect, EffectOf, Lasting } from '../../model/action.ts';
import type { EndCause, TargetTest } from '../../model/effect.ts';
import type { DamageType } from '../../model/terms.ts';
import type { When } from '../../model/when.ts';
import { FAMILIAR_OF_2014, FAMILIAR_OF_2024 } from '../companions/summonings.ts';
import {
  again,
  attack,
  attackersHave,
  CHARMABLE,
  choicesOf,
  cone,
  cube,
  damage,
  disadvantage,
  ELEMENTS,
  END,
  emanation,
  forHalf,
  gain,
  granted,
  HUMANOID,
  heal,
  immuneTo,
  inAFight,
  LIVING,
  lasting,
  minutes,
  modified,
  note,
  ONE_OR_MORE,
  OTHERWORLDLY,
  offMap,
  onCaster,
  once,
  only,
  PLUS_MODIFIER,
  PRONE,
  pushed,
  remove,
  repeated,
  SMITE,
  save,
  sphere,
  square,
  THIS_TURN,
  THROUGH_CASTERS_TURN,
  THROUGH_ITS_TURN,
  TILL_BROKEN_FREE,
  TILL_DAMAGED,
  TILL_ITS_TURN,
  TILL_WOKEN,
  trigger,
  zoneAtOnce,
} from './builders.ts';
import { type Details, spell, USUAL_CHOICE, type WrittenSpell } from './spell.ts';

/** The caster holds the extra damage, and can move the mark with no new slot. */
function marking(mark: Partial<Lasting> & { name: string }, extra: EffectOf<'damage'>, when?: When): Effect[] {
  const marks: Effect = { ...lasting(mark), moves: true };
  return [
    marks,
    onCaster(
      lasting({
        triggers: [trigger('hit', [extra], { when: { ...when, other: { marked: mark.name } } })],
        actions: [granted([marks], { cost: 'bonus-action', range: { feet: 90 }, targets: 1 })],
      }),
    ),
  ];
}

const berries = (cost: 'action' | 'bonus-action'): Effect =>
  onCaster(
    lasting(
      {
        actions: [granted([heal('1')], { cost, targets: 1, spell: undefined })],
        uses: 10,
      },
      minutes(24 * 60),
    ),
  );

const sanctuary = (...endsOn: EndCause[]): Effect => lasting({ modifiers: [{ changes: 'ward' }] }, { endsOn });

const obeying = (effect: Partial<Lasting>): Effect =>
  lasting({ name: 'Obeying', forbids: ['action'], ...effect }, THIS_TURN);
const atItsTurn = (...effects: Effect[]): EffectOf<'lasting'> =>
  lasting({ name: 'Commanded', triggers: [trigger('turn-start', effects)] }, TILL_ITS_TURN);
const told = (reminder: string): EffectOf<'lasting'> => lasting({ name: 'Commanded', reminder }, THROUGH_ITS_TURN);

const moving = (reminder: string): EffectOf<'lasting'> =>
  atItsTurn(obeying({ forbids: undefined, prevents: ['harm', 'spell'], reminder }));

const commands = (when?: TargetTest, others: Record<string, EffectOf<'lasting'>> = {}): Details['choices'] =>
  Object.entries({
    Approach: moving('Goes straight to the caster, and ends its turn once it is within 5 ft.'),
    Drop: atItsTurn(obeying({ reminder: 'Drops what it holds, and ends its turn.' })),
    Flee: moving('Spends its turn getting away from the caster, as fast as it can.'),
    Grovel: atItsTurn(PRONE, obeying({ speed: { factor: 0 } })),
    Halt: atItsTurn(obeying({ speed: { factor: 0 } })),
    ...others,
  }).map(([name, effect]) => ({ name, effects: [{ ...save('wis', effect), when }] }));

const hex = (name: string, mark: Partial<Lasting>): { name: string; effects: Effect[] } => ({
  name,
  effects: marking({ name: 'Hexed', affliction: 'curse', ...mark }, damage('1d6', 'necrotic')),
});

const leap = (times: number): EffectOf<'leap'> => ({ type: 'leap', self: true, times });

const OF_OTHER_WORLDS: When = { other: { type: [...OTHERWORLDLY, 'aberration', 'undead'] } };

const laughter = (when?: TargetTest): Effect => ({
  ...repeated('wis', PRONE, gain('incapacitated'), lasting({ name: 'Laughing', prevents: ['stand'] })),
  when,
  repeatOnDamage: 'advantage',
});

const DASHING = lasting(
  { name: 'Dashing', dashes: true, reminder: 'May move as far again as their speed.' },
  THIS_TURN,
);

export const level1 = (): WrittenSpell[] => [
  spell('Alarm', 'abjuration', 30, '8 hours', 'Warns the caster when a creature enters the area.', {
    casting: '1 minute',
    area: cube(20),
  }),
  spell('Animal Friendship', 'enchantment', 30, '24 hours', 'Wins over a beast with an Intelligence of 3 or less.', {
    ...ONE_OR_MORE,
    effects: [only({ type: ['beast'] }, save('wis', gain('charmed', TILL_DAMAGED)))],
    in2024: { summary: 'Wins over a beast.' },
  }),
  spell('Bane', 'enchantment', 30, 'up to 1 minute', 'Ill luck dogs the targets.', {
    targets: 3,
    scaling: { targets: 1 },
    effects: [save('cha', gain('baned'))],
  }),
  spell('Bless', 'enchantment', 30, 'up to 1 minute', 'Good luck follows the targets.', {
    targets: 3,
    scaling: { targets: 1 },
    effects: [gain('blessed')],
  }),
  spell('Burning Hands', 'evocation', 'self', 'instant', 'A fan of flame.', {
    area: cone(15),
    scaling: { dice: '1d6' },
    effects: [forHalf('dex', damage('3d6', 'fire'))],
  }),
  spell(
    'Charm Person',
    'enchantment',
    30,
    '1 hour',
    'A humanoid takes the caster for a friend. Outside a fight, its save has no advantage.',
    { ...ONE_OR_MORE, effects: [only(HUMANOID, inAFight(save('wis', gain('charmed', TILL_DAMAGED))))] },
  ),
  spell(
    'Chromatic Orb',
    'evocation',
    90,
    'instant',
    'An orb of an element that the caster picks. It may leap once for each level of the slot.',
    {
      only: '2024',
      targets: 1,
      scaling: { dice: '1d8' },
      choices: choicesOf<DamageType>([...ELEMENTS, 'poison'], (type) => [
        { ...attack(damage('3d8', type), leap(1)), miss: [leap(0)] },
      ]),
    },
  ),
  spell('Color Spray', 'illusion', 'self', '1 round', 'Dazzling colours blind the weakest creatures.', {
    area: cone(15),
    scaling: { dice: '2d10' },
    effects: [
      {
        type: 'hp-pool',
        dice: '6d10',
        when: { lacks: ['unconscious', 'blinded'] },
        effects: [gain('blinded', THROUGH_CASTERS_TURN)],
      },
    ],
    in2024: {
      duration: 'instant',
      summary: 'Dazzling colours blind.',
      scaling: undefined,
      effects: [save('con', gain('blinded', THROUGH_CASTERS_TURN))],
    },
  }),
  spell('Command', 'enchantment', 60, '1 round', 'The target obeys one word: approach, drop, flee, grovel or halt.', {
    somatic: false,
    ...ONE_OR_MORE,
    choices: commands({ notType: ['undead'] }, { Other: told('Spends this turn obeying the command.') }),
    in2024: { duration: 'instant', choices: commands() },
  }),
  spell(
    'Comprehend Languages',
    'divination',
    'self',
    '1 hour',
    'The caster understands any language, spoken or written.',
  ),
  spell(
    'Create or Destroy Water',
    'transmutation',
    30,
    'instant',
    'Makes or removes 10 gallons of water, or rain or fog. Both grow with the slot.',
    { area: cube(30) },
  ),
  spell('Cure Wounds', 'evocation', 'touch', 'instant', 'A healing touch.', {
    targets: 1,
    scaling: { dice: '1d8' },
    effects: [only(LIVING, heal('1d8', PLUS_MODIFIER))],
    in2024: { school: 'abjuration', scaling: { dice: '2d8' }, effects: [heal('2d8', PLUS_MODIFIER)] },
  }),
  spell(
    'Detect Evil and Good',
    'divination',
    'self',
    'up to 10 minutes',
    'Finds nearby aberrations, celestials, elementals, fey, fiends and undead.',
    { area: emanation(30) },
  ),
  spell('Detect Magic', 'divination', 'self', 'up to 10 minutes', 'Senses nearby magic, and shows its school.', {
    area: emanation(30),
  }),
  spell(
    'Detect Poison and Disease',
    'divination',
    'self',
    'up to 10 minutes',
    'Finds and names nearby poisons and diseases.',
    { area: emanation(30) },
  ),
  spell('Disguise Self', 'illusion', 'self', '1 hour', 'The caster looks like someone else, though not to the touch.'),
  spell('Dissonant Whispers', 'enchantment', 60, 'instant', 'A dreadful tune drives the target away.', {
    only: '2024',
    somatic: false,
    targets: 1,
    scaling: { dice: '1d6' },
    effects: [
      forHalf('wis', damage('3d6', 'psychic'), { type: 'move', how: 'walk', far: 'speed', reaction: true }),
      note('Any move that this gives goes as far from the caster as it can.'),
    ],
  }),
  spell('Divine Favor', 'evocation', 'self', 'up to 1 minute', "The caster's weapons shine.", {
    casting: 'bonus-action',
    effects: [lasting({ triggers: [trigger('hit', [damage('1d4', 'radiant')], { when: { weapon: true } })] })],
    in2024: { school: 'transmutation', duration: '1 minute' },
  }),
  spell('Divine Smite', 'evocation', 'self', 'instant', 'Radiance follows a melee hit.', {
    only: '2024',
    ...SMITE,
    scaling: { dice: '1d8' },
    effects: [damage('2d8', 'radiant'), only({ type: ['fiend', 'undead'] }, damage('1d8', 'radiant', { more: '0' }))],
  }),
  spell(
    'Ensnaring Strike',
    'conjuration',
    'self',
    'up to 1 minute',
    'Thorny vines follow a weapon hit. A Large or bigger target saves with advantage.',
    {
      only: '2024',
      ...SMITE,
      afterHit: { weapon: true },
      scaling: { dice: '1d6' },
      effects: [
        {
          ...save(
            'str',
            gain('restrained', TILL_BROKEN_FREE),
            lasting({ triggers: [trigger('turn-start', [damage('1d6', 'piercing')])] }, { while: 'restrained' }),
          ),
          edge: { effect: 'advantage', when: { minSize: 'large' } },
        },
      ],
    },
  ),
  spell(
    'Entangle',
    'conjuration',
    90,
    'up to 1 minute',
    'Weeds seize whoever stands in the area, and make it difficult terrain.',
    { area: square(20), effects: [save('str', gain('restrained', TILL_BROKEN_FREE))] },
  ),
  spell('Expeditious Retreat', 'transmutation', 'self', 'up to 10 minutes', 'The caster can Dash as a bonus action.', {
    casting: 'bonus-action',
    effects: [DASHING, again('bonus-action', [DASHING], { targets: 'self' })],
  }),
  spell('Faerie Fire', 'evocation', 60, 'up to 1 minute', 'Coloured light outlines the targets.', {
    somatic: false,
    area: cube(20),
    effects: [save('dex', modified(attackersHave('advantage'), immuneTo('invisible')))],
  }),
  spell('False Life', 'necromancy', 'self', '1 hour', 'A semblance of life shields the caster.', {
    scaling: { dice: '5' },
    effects: [{ type: 'temporary-hp', dice: '1d4+4' }],
    in2024: { duration: 'instant', effects: [{ type: 'temporary-hp', dice: '2d4+4' }] },
  }),
  spell(
    'Feather Fall',
    'transmutation',
    60,
    '1 minute',
    'Falling creatures drift down at 60 ft a round, and land unhurt.',
    { casting: 'reaction', somatic: false, targets: 5 },
  ),
  spell(
    'Find Familiar',
    'conjuration',
    10,
    'instant',
    'Calls a small animal spirit that scouts and delivers touch spells.',
    { casting: '1 hour', effects: [FAMILIAR_OF_2014], in2024: { effects: [FAMILIAR_OF_2024] } },
  ),
  spell('Floating Disk', 'conjuration', 30, '1 hour', 'A disk follows the caster and carries 500 lb.'),
  spell(
    'Fog Cloud',
    'conjuration',
    120,
    'up to 1 hour',
    'Fog heavily obscures the area, which is 20 ft wider in radius for each higher slot.',
    { area: sphere(20) },
  ),
  spell('Goodberry', 'transmutation', 'touch', 'instant', 'Ten berries, each a meal that heals a little.', {
    targets: 'self',
    effects: [berries('action')],
    in2024: { school: 'conjuration', range: 'self', duration: '24 hours', effects: [berries('bonus-action')] },
  }),
  spell('Grease', 'conjuration', 60, '1 minute', 'Slick ground, which is difficult terrain.', {
    area: square(10),
    effects: zoneAtOnce(save('dex', PRONE)),
  }),
  spell('Guiding Bolt', 'evocation', 120, '1 round', 'A bolt of light marks the target for the next attack.', {
    targets: 1,
    scaling: { dice: '1d6' },
    effects: [
      attack(
        damage('4d6', 'radiant'),
        lasting({ modifiers: [once(attackersHave('advantage'))] }, THROUGH_CASTERS_TURN),
      ),
    ],
  }),
  spell('Healing Word', 'evocation', 60, 'instant', 'A quick word heals from afar.', {
    casting: 'bonus-action',
    somatic: false,
    targets: 1,
    scaling: { dice: '1d4' },
    effects: [only(LIVING, heal('1d4', PLUS_MODIFIER))],
    in2024: { school: 'abjuration', scaling: { dice: '2d4' }, effects: [heal('2d4', PLUS_MODIFIER)] },
  }),
  spell(
    'Hellish Rebuke',
    'evocation',
    60,
    'instant',
    'Flames answer a creature that has damaged the caster, even late.',
    {
      casting: 'reaction',
      targets: 1,
      scaling: { dice: '1d10' },
      effects: [forHalf('dex', damage('2d10', 'fire'))],
    },
  ),
  spell('Heroism', 'enchantment', 'touch', 'up to 1 minute', 'The target knows no fear, and gains vigour each turn.', {
    ...ONE_OR_MORE,
    effects: [
      ...remove('frightened'),
      lasting({
        modifiers: [immuneTo('frightened')],
        triggers: [trigger('turn-start', [{ type: 'temporary-hp', dice: '0', plusModifier: true }])],
      }),
    ],
  }),
  spell(
    'Hex',
    'enchantment',
    90,
    'up to 1 hour',
    "A curse sharpens the caster's hits, and hinders the checks of any ability that is named with it. It can be moved once the target drops.",
    {
      only: '2024',
      casting: 'bonus-action',
      targets: 1,
      scaling: { rounds: [2400, 4800, 4800, 14_400] },
      choices: [
        hex(USUAL_CHOICE, {}),
        ...ABILITY.options.map((ability) => hex(ABILITIES[ability], { modifiers: [disadvantage(['check', ability])] })),
      ],
    },
  ),
  spell('Hideous Laughter', 'enchantment', 30, 'up to 1 minute', 'The target falls about laughing.', {
    aliases: ["Tasha's Hideous Laughter"],
    targets: 1,
    effects: [laughter({ minIntelligence: 5 })],
    in2024: { scaling: { targets: 1 }, effects: [laughter()] },
  }),
  spell(
    "Hunter's Mark",
    'divination',
    90,
    'up to 1 hour',
    'The caster hits a quarry harder, and tracks it with advantage. The mark can be moved once the quarry drops.',
    {
      casting: 'bonus-action',
      somatic: false,
      targets: 1,
      scaling: { rounds: [600, 4800, 4800, 14_400] },
      effects: marking({ name: 'Quarry' }, damage('1d6'), { weapon: true }),
      in2024: { effects: marking({ name: 'Quarry' }, damage('1d6', 'force')) },
    },
  ),
  spell('Ice Knife', 'conjuration', 60, 'instant', 'A shard of ice strikes, and then bursts whether it hit or not.', {
    verbal: false,
    only: '2024',
    targets: 1,
    scaling: { dice: '1d6' },
    effects: [
      attack(damage('1d10', 'piercing', { more: '0' })),
      { ...save('dex', damage('2d6', 'cold')), splash: 5 },
      offMap(lasting({ actions: [granted([save('dex', damage('2d6', 'cold'))], { name: 'Ice Burst' })] }, THIS_TURN)),
      offMap(note('Without a map, who else is within 5 ft of the target: /use Ice Burst on them.')),
    ],
  }),
  spell('Identify', 'divination', 'touch', 'instant', 'Tells what a magic item does, or which spells are on a thing.', {
    casting: '1 minute',
  }),
  spell('Illusory Script', 'illusion', 'touch', '10 days', 'Writing that only chosen readers see truly.', {
    verbal: false,
    casting: '1 minute',
  }),
  spell('Inflict Wounds', 'necromancy', 'touch', 'instant', 'A withering touch.', {
    targets: 1,
    scaling: { dice: '1d10' },
    effects: [attack(damage('3d10', 'necrotic'))],
    in2024: { effects: [forHalf('con', damage('2d10', 'necrotic'))] },
  }),
  spell('Jump', 'transmutation', 'touch', '1 minute', 'The target jumps three times as far.', {
    targets: 1,
    in2024: {
      casting: 'bonus-action',
      scaling: { targets: 1 },
      summary: 'Once a turn the target jumps 30 ft for 10 ft of movement.',
    },
  }),
  spell('Longstrider', 'transmutation', 'touch', '1 hour', 'The target walks faster.', {
    ...ONE_OR_MORE,
    effects: [lasting({ speed: { feet: 10 } })],
  }),
  spell('Mage Armor', 'abjuration', 'touch', '8 hours', 'Force guards a creature that wears no armour.', {
    targets: 1,
    effects: [modified({ changes: 'ac', base: 13 })],
  }),
  spell('Magic Missile', 'evocation', 120, 'instant', 'Darts of force that never miss, though Shield stops them.', {
    scaling: { times: 1 },
    effects: [
      { type: 'use', times: 3, effects: [only({ lacks: ['shielded'] }, damage('1d4+1', 'force'))] },
      only({ has: ['shielded'] }, { ...note('Shield stops a dart.'), applied: true }),
    ],
  }),
  spell(
    'Protection from Evil and Good',
    'abjuration',
    'touch',
    'up to 10 minutes',
    'Wards off creatures of other planes, aberrations and undead.',
    {
      targets: 1,
      effects: [
        lasting({
          modifiers: [
            attackersHave('disadvantage', OF_OTHER_WORLDS),
            { ...immuneTo('charmed', 'frightened'), when: OF_OTHER_WORLDS },
          ],
        }),
      ],
    },
  ),
  spell('Purify Food and Drink', 'transmutation', 10, 'instant', 'Makes food and drink safe.', { area: sphere(5) }),
  spell('Ray of Sickness', 'necromancy', 60, 'instant', 'A green ray sickens.', {
    only: '2024',
    targets: 1,
    scaling: { dice: '1d8' },
    effects: [attack(damage('2d8', 'poison'), gain('poisoned', THROUGH_CASTERS_TURN))],
  }),
  spell('Sanctuary', 'abjuration', 30, '1 minute', 'Foes must steel themselves to attack the target.', {
    casting: 'bonus-action',
    targets: 1,
    effects: [sanctuary('attack')],
    in2024: { effects: [sanctuary('attack', 'spell')] },
  }),
  spell('Searing Smite', 'evocation', 'self', '1 minute', 'A melee hit sets the target alight.', {
    only: '2024',
    ...SMITE,
    scaling: { dice: '1d6' },
    effects: [
      damage('1d6', 'fire'),
      lasting({ triggers: [trigger('turn-start', [damage('1d6', 'fire'), { ...save('con'), success: [END] }])] }),
    ],
  }),
  spell('Shield of Faith', 'abjuration', 60, 'up to 10 minutes', 'A shimmer guards the target.', {
    casting: 'bonus-action',
    targets: 1,
    effects: [lasting({ ac: 2 })],
  }),
  spell(
    'Shield',
    'abjuration',
    'self',
    '1 round',
    'A barrier turns attacks and Magic Missile, and even a hit that has landed.',
    { casting: 'reaction', effects: [gain('shielded', TILL_ITS_TURN)] },
  ),
  spell('Silent Image', 'illusion', 60, 'up to 10 minutes', 'A moving image with no sound.', { area: cube(15) }),
  spell(
    'Sleep',
    'enchantment',
    90,
    '1 minute',
    'The weakest creatures fall asleep, until they are hurt or someone uses Wake.',
    {
      area: sphere(20),
      scaling: { dice: '2d8' },
      effects: [
        {
          type: 'hp-pool',
          dice: '5d8',
          when: { ...CHARMABLE, notType: ['undead', 'elf'], lacks: ['unconscious'] },
          effects: [gain('unconscious', TILL_WOKEN)],
        },
      ],
      in2024: {
        range: 60,
        duration: 'up to 1 minute',
        summary: 'Creatures that can sleep grow drowsy, and then drop off. An action shakes one awake.',
        area: sphere(5),
        scaling: undefined,
        effects: [
          {
            ...repeated('wis', gain('incapacitated', TILL_WOKEN)),
            when: { notImmune: 'fatigue', notType: ['elf'] },
            worsens: { condition: 'unconscious', duration: { rounds: 9 }, endsOn: ['damage'], escape: { by: 'wake' } },
          },
        ],
      },
    },
  ),
  spell('Speak with Animals', 'divination', 'self', '10 minutes', 'The caster can talk with beasts.'),
  spell('Thunderwave', 'evocation', 'self', 'instant', 'A clap of thunder throws creatures back.', {
    area: cube(15),
    scaling: { dice: '1d8' },
    effects: [forHalf('con', damage('2d8', 'thunder'), pushed(10))],
  }),
  spell('Unseen Servant', 'conjuration', 60, '1 hour', 'An invisible force does simple chores.'),
];
