import { ABILITIES, ABILITY, type Ability } from '../../model/abilities.ts';
import type { Effect, EffectOf, Lasting } from '../../model/action.ts';
import { EXHAUSTION } from '../../model/condition.ts';
import { DAMAGE_TYPES, type DamageType } from '../../model/terms.ts';
import type { TraitModifier } from '../../model/trait-terms.ts';
import { CONJURED_ELEMENTAL, DRAGON_SPIRITS, OBJECTS_OF_2014, OBJECTS_OF_2024 } from '../companions/summonings.ts';
import {
  again,
  attack,
  attackersHave,
  choicesOf,
  cone,
  cube,
  cylinder,
  damage,
  disadvantage,
  domination,
  END,
  emanation,
  FROM_AFAR,
  forHalf,
  gain,
  granted,
  HUMANOID,
  heal,
  IN_REACH,
  inAFight,
  LIVING,
  lasting,
  lifts,
  minutes,
  note,
  nowAndAgain,
  ONE_OR_MORE,
  ORDEAL,
  OTHERWORLDLY,
  offMap,
  onCaster,
  only,
  PLUS_MODIFIER,
  reminded,
  remove,
  repeated,
  SENT_HOME,
  save,
  savesWith,
  sphere,
  THROUGH_CASTERS_TURN,
  THROUGH_ITS_TURN,
  TILL_DAMAGED,
  trigger,
  unlessWilling,
  untilSaved,
  wall,
  zone,
  zoneAtOnce,
  zoneAtTurnStart,
} from './builders.ts';
import { spell, USUAL_CHOICE, type WrittenSpell } from './spell.ts';

function hand(fist: string, crush: string): Effect[] {
  const punch = attack(damage(fist, 'force', { more: '2d8' }));
  const actions = [
    granted([punch], { cost: 'bonus-action', ...FROM_AFAR }),
    granted([damage(crush, 'bludgeoning', { ...PLUS_MODIFIER, more: '2d6' })], {
      name: 'Crush with Hand',
      cost: 'bonus-action',
      targets: 1,
    }),
  ];
  return [
    punch,
    onCaster(
      lasting({
        actions,
        reminder: "The DM runs the hand's pushing, grappling and cover. It has AC 20, and the caster's HP maximum.",
      }),
    ),
  ];
}

const pillar = (dice: string, radiantMore?: string): Effect =>
  forHalf('dex', {
    type: 'damage',
    amounts: [
      { dice, type: 'fire' },
      { dice, type: 'radiant', more: radiantMore },
    ],
  });

const disease = (
  name: string,
  modifiers: TraitModifier[],
  rest?: Partial<Lasting>,
): { name: string; effects: Effect[] } => ({
  name,
  effects: [
    attack({
      ...untilSaved('con', lasting({ name, modifiers, affliction: 'disease', persistent: true, ...rest })),
      repeatsNeeded: 3,
    }),
  ],
});
const ailing = (ability: Ability): TraitModifier => disadvantage(['check', ability], savesWith(ability));

const dismissal = (effect: (sent: EffectOf<'save'>) => Effect): Effect =>
  lasting({
    modifiers: [attackersHave('disadvantage', { other: { type: [...OTHERWORLDLY, 'undead'] } })],
    actions: [
      granted([only({ type: [...OTHERWORLDLY, 'undead'] }, effect(save('cha', SENT_HOME))), onCaster(END)], {
        name: 'Dismissal',
        cost: 'action',
        ...IN_REACH,
      }),
      granted([...remove('charmed', 'frightened'), onCaster(END)], {
        name: 'Break Enchantment',
        cost: 'action',
        ...IN_REACH,
      }),
    ],
  });

const BARRIER = offMap(note('Without a map, what the wall stops.'));

const LIFTED = [gain('restrained', THROUGH_CASTERS_TURN), note('The caster moves it up to 30 ft.')];

const lifting = (effect: Effect): Effect[] => nowAndAgain('action', only({ maxSize: 'huge' }, effect), { targets: 1 });

export const level5 = (): WrittenSpell[] => [
  spell(
    'Animate Objects',
    'transmutation',
    120,
    'up to 1 minute',
    'Loose objects come to life, and fight for the caster.',
    { effects: [OBJECTS_OF_2014], in2024: { effects: [OBJECTS_OF_2024] } },
  ),
  spell(
    'Antilife Shell',
    'abjuration',
    'self',
    'up to 1 hour',
    'Only constructs and undead can come near the caster.',
    { area: emanation(10) },
  ),
  spell('Arcane Hand', 'evocation', 120, 'up to 1 minute', 'A great hand of force punches, pushes, grips or shields.', {
    aliases: ["Bigby's Hand"],
    melee: true,
    targets: 1,
    scaling: { dice: '2d8' },
    effects: hand('4d8', '2d6'),
    in2024: { effects: hand('5d8', '4d6') },
  }),
  spell('Awaken', 'transmutation', 'touch', 'instant', 'A beast or a plant gains a mind, and is charmed for 30 days.', {
    casting: '8 hours',
  }),
  spell(
    'Cloudkill',
    'conjuration',
    120,
    'up to 10 minutes',
    'A deadly fog heavily obscures the area, and drifts 10 ft away each turn.',
    {
      area: sphere(20),
      scaling: { dice: '1d8' },
      effects: zoneAtTurnStart(forHalf('con', damage('5d8', 'poison'))),
      in2024: { effects: zoneAtOnce(forHalf('con', damage('5d8', 'poison'))) },
    },
  ),
  spell(
    'Commune with Nature',
    'divination',
    'self',
    'instant',
    'The caster learns three facts about the land within 3 miles.',
    { casting: '1 minute' },
  ),
  spell('Commune', 'divination', 'self', '1 minute', 'A god answers three questions with yes or no.', {
    casting: '1 minute',
  }),
  spell('Cone of Cold', 'evocation', 'self', 'instant', 'A blast of freezing air.', {
    area: cone(60),
    scaling: { dice: '1d8' },
    effects: [forHalf('con', damage('8d8', 'cold'))],
  }),
  spell(
    'Conjure Elemental',
    'conjuration',
    90,
    'up to 1 hour',
    "Calls an elemental whose CR is at most the slot's level. It turns hostile if concentration breaks.",
    {
      casting: '1 minute',
      effects: [CONJURED_ELEMENTAL],
      in2024: {
        casting: 'action',
        range: 60,
        duration: 'up to 10 minutes',
        summary: 'An elemental spirit seizes one creature at a time.',
        scaling: { dice: '1d8' },
        effects: [],
        choices: choicesOf<DamageType>(['cold', 'fire', 'lightning', 'thunder'], (type) => [
          zone('enters its space or starts a turn beside it, while it holds nobody', {
            ...repeated('dex', damage('8d8', type), gain('restrained')),
            repeatAt: 'turn-start',
            repeatDamage: { dice: '4d8', type },
          }),
        ]),
      },
    },
  ),
  spell(
    'Contact Other Plane',
    'divination',
    'self',
    '1 minute',
    "A distant mind answers five questions, at some risk to the caster's own.",
    {
      casting: '1 minute',
      somatic: false,
      effects: [
        {
          ...save('int', damage('6d6', 'psychic'), gain('incapacitated', minutes(8 * 60))),
          dc: 15,
          success: [note('Five answers of one word each.')],
        },
      ],
    },
  ),
  spell('Contagion', 'necromancy', 'touch', '7 days', 'A touch brings disease.', {
    targets: 1,
    choices: [
      disease('Blinding Sickness', [ailing('wis')], { implies: ['blinded'] }),
      disease('Filth Fever', [disadvantage('str')]),
      disease('Flesh Rot', [disadvantage(['check', 'cha'])], { vulnerable: [...DAMAGE_TYPES] }),
      disease('Mindfire', [ailing('int')], { reminder: 'Acts as under Confusion.' }),
      disease('Seizure', [disadvantage('dex', ['save', 'reflex'])]),
      disease('Slimy Doom', [ailing('con')], { triggers: [trigger('damaged', [gain('dazed', THROUGH_ITS_TURN)])] }),
    ],
    in2024: {
      choices: ABILITY.options.map((ability) => ({
        name: ABILITIES[ability],
        effects: [
          {
            ...repeated(
              'con',
              damage('11d8', 'necrotic'),
              gain('poisoned'),
              lasting({ modifiers: [disadvantage(savesWith(ability))] }, { while: 'poisoned' }),
            ),
            repeatsNeeded: 3,
          },
        ],
      })),
    },
  }),
  spell('Creation', 'illusion', 30, 'special', 'Makes an object, which lasts from a minute to a day by its material.', {
    casting: '1 minute',
    area: cube(5),
  }),
  spell(
    'Dispel Evil and Good',
    'abjuration',
    'self',
    'up to 1 minute',
    'Wards off creatures of other planes and undead, and can be spent to send one home or break its hold.',
    { effects: [dismissal(attack)], in2024: { effects: [dismissal((sent) => sent)] } },
  ),
  spell(
    'Dominate Person',
    'enchantment',
    60,
    'up to 1 minute',
    'A humanoid obeys the caster. Outside a fight, its save has no advantage.',
    domination(HUMANOID, [100, 600, 4800]),
  ),
  spell('Dream', 'illusion', 'special', '8 hours', "A messenger enters a sleeper's dreams.", {
    casting: '1 minute',
    targets: 1,
    choices: [
      { name: 'Message', effects: [note('What is said in the dream.')] },
      { name: 'Nightmare', effects: [save('wis', damage('3d6', 'psychic'), note('It gains nothing from this rest.'))] },
    ],
  }),
  spell('Flame Strike', 'evocation', 60, 'instant', 'A pillar of holy fire.', {
    area: cylinder(10),
    scaling: { dice: '1d6' },
    effects: [pillar('4d6')],
    in2024: { effects: [pillar('5d6', '1d6')] },
  }),
  spell('Geas', 'enchantment', 60, '30 days', 'Binds the target to a task.', {
    casting: '1 minute',
    somatic: false,
    targets: 1,
    effects: [
      save(
        'wis',
        gain('charmed'),
        lasting(
          {
            actions: [granted([damage('5d10', 'psychic')], { name: 'Disobey Geas', targets: 'self' })],
            reminder: '/use Disobey Geas, once a day at most, if it goes against its task.',
          },
          { while: 'charmed' },
        ),
      ),
    ],
  }),
  spell('Greater Restoration', 'abjuration', 'touch', 'instant', 'Undoes a grave affliction.', {
    targets: 1,
    choices: [
      {
        name: USUAL_CHOICE,
        effects: [
          only({ lacks: ['petrified', 'charmed'] }, { ...lifts('curse', 'drain'), one: true }),
          { type: 'remove', condition: 'petrified', or: ['charmed'] },
        ],
      },
      { name: 'Curse', effects: [{ ...lifts('curse'), one: true }] },
      { name: 'Drain', effects: [{ ...lifts('drain'), one: true }] },
      { name: 'Exhaustion', effects: EXHAUSTION.map((condition) => ({ type: 'remove', condition, stacks: 1 })) },
    ],
    effects: remove('dazed', 'withered', 'wounded'),
  }),
  spell(
    'Hallow',
    'evocation',
    'touch',
    'until dispelled',
    'Bars creatures of other planes and undead from a place, and binds one more effect to it.',
    { casting: '24 hours', area: sphere(60), in2024: { school: 'abjuration' } },
  ),
  spell('Hold Monster', 'enchantment', 90, 'up to 1 minute', 'Freezes a creature in place.', {
    ...ONE_OR_MORE,
    effects: [only({ notType: ['undead'] }, repeated('wis', gain('paralyzed')))],
    in2024: { effects: [repeated('wis', gain('paralyzed'))] },
  }),
  spell(
    'Insect Plague',
    'conjuration',
    300,
    'up to 10 minutes',
    'Locusts lightly obscure the area, and make it difficult terrain.',
    { area: sphere(20), scaling: { dice: '1d10' }, effects: zoneAtOnce(forHalf('con', damage('4d10', 'piercing'))) },
  ),
  spell('Legend Lore', 'divination', 'self', 'instant', 'Recalls the tales of a famous person, place or thing.', {
    casting: '10 minutes',
  }),
  spell('Mass Cure Wounds', 'evocation', 60, 'instant', 'A wave of healing.', {
    area: sphere(30),
    targets: 6,
    scaling: { dice: '1d8' },
    effects: [only(LIVING, heal('3d8', PLUS_MODIFIER))],
    in2024: { school: 'abjuration', effects: [heal('5d8', PLUS_MODIFIER)] },
  }),
  spell('Mislead', 'illusion', 'self', 'up to 1 hour', 'The caster vanishes, and leaves a double behind.', {
    verbal: false,
    effects: [
      gain('invisible', { endsOn: ['attack', 'spell'] }),
      reminded('An action moves the double, which the DM runs.'),
    ],
  }),
  spell(
    'Modify Memory',
    'enchantment',
    30,
    'up to 1 minute',
    'Holds the target in a trance while a memory is rewritten. Outside a fight, its save has no advantage.',
    {
      targets: 1,
      effects: [
        inAFight(
          save(
            'wis',
            gain('charmed', TILL_DAMAGED),
            gain('incapacitated', { while: 'charmed' }),
            note('The changed memory.'),
          ),
        ),
      ],
    },
  ),
  spell('Passwall', 'transmutation', 30, '1 hour', 'Opens a passage up to 20 ft deep through wood, plaster or stone.'),
  spell(
    'Planar Binding',
    'abjuration',
    60,
    '24 hours',
    'Binds a creature of another plane to serve, for far longer with a higher slot.',
    {
      casting: '1 hour',
      targets: 1,
      effects: [only({ type: OTHERWORLDLY }, save('cha', note('It serves the caster.')))],
    },
  ),
  spell('Raise Dead', 'necromancy', 'touch', 'instant', 'Brings back a creature that died within 10 days.', {
    casting: '1 hour',
    targets: 1,
    effects: [{ type: 'revive' }, ...remove('poisoned'), ORDEAL],
  }),
  spell(
    'Reincarnate',
    'transmutation',
    'touch',
    'instant',
    'A humanoid that died within 10 days returns in a new body.',
    {
      casting: '1 hour',
      targets: 1,
      effects: [{ type: 'revive', full: true }, note('The new body, and its traits.')],
      in2024: { school: 'necromancy' },
    },
  ),
  spell(
    'Scrying',
    'divination',
    'self',
    'up to 10 minutes',
    'Spies on a place, or on a creature anywhere on the plane.',
    {
      casting: '10 minutes',
      effects: [
        again('action', [save('wis', note('The caster sees and hears it.'))], { cost: undefined, targets: 1 }),
        note('/use Scrying on a creature for its save, with a bonus from +5 to −15 by how well it is known.'),
      ],
    },
  ),
  spell('Seeming', 'illusion', 30, '8 hours', 'Disguises any number of creatures.', {
    choices: unlessWilling('cha', reminded('Looks like someone else, though not to the touch.')),
  }),
  spell('Summon Dragon', 'conjuration', 60, 'up to 1 hour', 'Calls a dragon spirit, which grows with the slot.', {
    only: '2024',
    choices: DRAGON_SPIRITS,
  }),
  spell(
    'Telekinesis',
    'transmutation',
    60,
    'up to 10 minutes',
    'Moves a Huge or smaller creature, or a heavy object, by thought.',
    {
      targets: 1,
      effects: lifting({ type: 'contest', against: [{ ability: 'str' }], win: LIFTED }),
      in2024: { effects: lifting(save('str', ...LIFTED)) },
    },
  ),
  spell('Telepathic Bond', 'divination', 30, '1 hour', 'The targets speak mind to mind, at any distance.', {
    aliases: ["Rary's Telepathic Bond"],
    targets: 8,
  }),
  spell(
    'Teleportation Circle',
    'conjuration',
    10,
    '1 round',
    'Opens a way to a permanent circle that the caster knows.',
    { casting: '1 minute', somatic: false },
  ),
  spell(
    'Tree Stride',
    'conjuration',
    'self',
    'up to 1 minute',
    'Once a turn the caster steps from one tree to another within 500 ft.',
  ),
  spell('Wall of Force', 'evocation', 120, 'up to 10 minutes', 'An invisible wall or dome that nothing can pass.', {
    area: wall(100),
    effects: [BARRIER, note('A dome or a globe, in place of a flat wall.')],
  }),
  spell(
    'Wall of Stone',
    'evocation',
    120,
    'up to 10 minutes',
    'Ten panels of stone, with AC 15 and 180 HP each. A Reflex save lets a creature escape being shut in.',
    { area: wall(100), effects: [BARRIER, note('Breaking a panel, and escaping from being shut in.')] },
  ),
];
