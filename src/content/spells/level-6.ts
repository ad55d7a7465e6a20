import type { Effect, EffectOf, Lasting } from '../../model/action.ts';
import type { EndingTerms } from '../../model/effect.ts';
import type { DamageType } from '../../model/terms.ts';
import type { TraitModifier } from '../../model/trait-terms.ts';
import { CONJURED_FEY, CREATED_UNDEAD } from '../companions/summonings.ts';
import {
  advantage,
  again,
  attack,
  attackersHave,
  CHARMABLE,
  choicesOf,
  cube,
  damage,
  disadvantage,
  END,
  emanation,
  fleeing,
  floating,
  forHalf,
  type Granted,
  gain,
  granted,
  HUMANOID,
  hardening,
  harderFor,
  heal,
  immuneTo,
  LIVING,
  lasting,
  lifts,
  line,
  minutes,
  modified,
  note,
  nowAndAgain,
  onCaster,
  only,
  PLUS_MODIFIER,
  remove,
  repeated,
  SUMMONS,
  save,
  sphere,
  square,
  suggestion,
  THROUGH_ITS_TURN,
  TILL_CASTERS_TURN,
  TILL_DAMAGED,
  TILL_WOKEN,
  WEAPON_DAMAGE,
  WITH_IT,
  wall,
  zone,
  zoneAtOnce,
  zoneAtTurnStart,
} from './builders.ts';
import { type Details, spell, type WrittenSpell } from './spell.ts';

const glare = (sickened: Effect): Details => {
  const choices = [
    { name: 'Asleep', effects: [save('wis', gain('unconscious', TILL_WOKEN))] },
    {
      name: 'Panicked',
      effects: [
        save(
          'wis',
          gain('frightened'),
          lasting(
            {
              name: 'Panicked',
              triggers: [fleeing('Dashes away. The DM ends it once it is 60 ft off and out of sight.')],
            },
            { while: 'frightened' },
          ),
        ),
      ],
    },
    { name: 'Sickened', effects: [sickened] },
  ];
  return {
    choices,
    effects: [again('action', [], { range: { feet: 60 }, targets: 1, choices: choices as Granted['choices'] })],
  };
};

const dancing = (terms?: EndingTerms): EffectOf<'lasting'> =>
  lasting(
    {
      modifiers: [disadvantage('attack', ['save', 'reflex']), attackersHave('advantage')],
      speed: { factor: 0 },
      actions: [
        granted([{ ...save('wis'), success: [END] }], { name: 'Stop Dancing', cost: 'action', targets: 'self' }),
      ],
    },
    terms,
  );

const sunbeam = (): EffectOf<'save'> => forHalf('con', damage('6d8', 'radiant'), gain('blinded', TILL_CASTERS_TURN));

const feast = (...modifiers: TraitModifier[]): Effect[] => [
  ...remove('poisoned', 'frightened'),
  { type: 'raise-max-hp', dice: '2d10', terms: minutes(24 * 60) },
  lasting({ name: 'Well Fed', modifiers: [immuneTo('poisoned', 'frightened'), ...modifiers] }, minutes(24 * 60)),
];

const harm = (spares?: boolean, rounds?: number): Effect =>
  forHalf(
    'con',
    { ...damage('14d6', 'necrotic'), spares },
    { type: 'lower-max-hp', of: 'necrotic', duration: rounds ? { rounds } : undefined },
  );

const SHELTER = lasting({
  name: 'Shelter of the Globe',
  spellImmunity: { belowItsSlot: true },
  reminder: 'The DM ends this as it leaves the globe.',
});

const BLADE_COVER = note('The three-quarters cover that the wall gives.');

const CLOUD: Partial<Lasting> = {
  flySpeed: 300,
  prevents: ['harm', 'spell'],
  reminder: 'Can only Dash, or take a minute to change back.',
};

export const level6 = (): WrittenSpell[] => [
  spell(
    'Blade Barrier',
    'evocation',
    90,
    'up to 10 minutes',
    'A wall of blades gives three-quarters cover, and is difficult terrain.',
    {
      area: wall(100),
      effects: zoneAtTurnStart(forHalf('dex', damage('6d10', 'slashing')), BLADE_COVER),
      in2024: { effects: zoneAtOnce(forHalf('dex', damage('6d10', 'force')), BLADE_COVER) },
    },
  ),
  spell(
    'Chain Lightning',
    'evocation',
    150,
    'instant',
    'Lightning leaps from one target to others within 30 ft of it.',
    { targets: 4, scaling: { targets: 1 }, effects: [forHalf('dex', damage('10d8', 'lightning'))] },
  ),
  spell('Circle of Death', 'necromancy', 150, 'instant', 'A wide ripple of deathly power.', {
    area: sphere(60),
    scaling: { dice: '2d6' },
    effects: [forHalf('con', damage('8d6', 'necrotic'))],
    in2024: { scaling: { dice: '2d8' }, effects: [forHalf('con', damage('8d8', 'necrotic'))] },
  }),
  spell(
    'Conjure Fey',
    'conjuration',
    90,
    'up to 1 hour',
    "Calls a fey whose CR is at most the slot's level. It turns hostile if concentration breaks.",
    {
      casting: '1 minute',
      effects: [CONJURED_FEY],
      in2024: {
        casting: 'action',
        range: 60,
        duration: 'up to 10 minutes',
        summary: 'A fey spirit terrifies, and teleports 30 ft to strike again.',
        melee: true,
        targets: 1,
        scaling: { dice: '1d12' },
        effects: floating(30, attack(damage('3d12', 'psychic', PLUS_MODIFIER), gain('frightened', TILL_CASTERS_TURN))),
      },
    },
  ),
  spell(
    'Contingency',
    'evocation',
    'self',
    '10 days',
    'A spell of level 5 or lower waits for an event that the caster names.',
    { casting: '10 minutes', in2024: { school: 'abjuration' } },
  ),
  spell(
    'Create Undead',
    'necromancy',
    10,
    'instant',
    'Raises three ghouls by night, or more and stronger undead with a higher slot.',
    { casting: '1 minute', effects: CREATED_UNDEAD },
  ),
  spell('Disintegrate', 'transmutation', 60, 'instant', 'A green ray turns whatever it drops to dust.', {
    targets: 1,
    scaling: { dice: '3d6' },
    effects: [save('dex', damage('10d6+40', 'force'), { type: 'kill', when: { hpAtMost: 0 } })],
  }),
  spell(
    'Eyebite',
    'necromancy',
    'self',
    'up to 1 minute',
    "The caster's gaze strikes one creature within 60 ft each turn, but none that has saved against it.",
    {
      targets: 1,
      ...glare(repeated('wis', lasting({ name: 'Sickened', modifiers: [disadvantage('attack', 'check')] }))),
      in2024: glare(save('wis', gain('poisoned'))),
    },
  ),
  spell('Find the Path', 'divination', 'self', 'up to 24 hours', 'Shows the shortest way to a known place.', {
    casting: '1 minute',
  }),
  spell(
    'Flesh to Stone',
    'transmutation',
    60,
    'up to 1 minute',
    'The target slowly turns to stone, and stays so if the spell runs its course.',
    {
      targets: 1,
      effects: [hardening()],
      in2024: {
        effects: [
          only(
            { notType: ['construct'] },
            { ...hardening(), success: [lasting({ speed: { factor: 0 } }, TILL_CASTERS_TURN)] },
          ),
        ],
      },
    },
  ),
  spell(
    'Forbiddance',
    'abjuration',
    'touch',
    '24 hours',
    'Bars teleporting into a place, and burns chosen kinds of creature there.',
    {
      casting: '10 minutes',
      choices: choicesOf<DamageType>(['radiant', 'necrotic'], (type) => [
        zone('is of a chosen kind, on each turn that it spends in the area', damage('5d10', type)),
      ]),
    },
  ),
  spell('Freezing Sphere', 'evocation', 300, 'instant', 'A globe of cold bursts, and freezes any water.', {
    aliases: ["Otiluke's Freezing Sphere"],
    area: sphere(60),
    scaling: { dice: '1d6' },
    effects: [forHalf('con', damage('10d6', 'cold'))],
  }),
  spell(
    'Globe of Invulnerability',
    'abjuration',
    'self',
    'up to 1 minute',
    'Stops spells of a level below the slot from reaching into the area.',
    { area: emanation(10), effects: [SHELTER, onCaster(SHELTER), zone('enters the globe', SHELTER)] },
  ),
  spell('Guards and Wards', 'abjuration', 'touch', '24 hours', 'Fills a stronghold with fog, locks and webs.', {
    casting: '10 minutes',
    in2024: { casting: '1 hour' },
  }),
  spell('Harm', 'necromancy', 60, 'instant', 'A sickness ravages the target.', {
    targets: 1,
    effects: [harm(true, 600)],
    in2024: { effects: [harm()] },
  }),
  spell('Heal', 'evocation', 60, 'instant', 'A surge of healing.', {
    targets: 1,
    scaling: { dice: '10' },
    effects: [heal('70'), ...remove('blinded', 'deafened'), lifts('disease')].map((effect) => only(LIVING, effect)),
    in2024: { school: 'abjuration', effects: [heal('70'), ...remove('blinded', 'deafened', 'poisoned')] },
  }),
  spell("Heroes' Feast", 'conjuration', 30, 'instant', "An hour's feast fortifies the diners for a day.", {
    casting: '10 minutes',
    targets: 12,
    effects: feast({ changes: 'defences', immune: ['poison'] }, advantage(['save', 'will'])),
    in2024: { range: 'self', effects: feast({ changes: 'defences', resist: ['poison'] }) },
  }),
  spell(
    'Instant Summons',
    'conjuration',
    'touch',
    'until dispelled',
    'A marked object comes to hand when a sapphire is crushed.',
    { aliases: ["Drawmij's Instant Summons"], casting: '1 minute' },
  ),
  spell('Irresistible Dance', 'enchantment', 30, 'up to 1 minute', 'The target dances on the spot.', {
    aliases: ["Otto's Irresistible Dance"],
    somatic: false,
    targets: 1,
    effects: [only(CHARMABLE, dancing())],
    in2024: {
      effects: [
        only(CHARMABLE, {
          ...save('wis', dancing(), gain('charmed', WITH_IT)),
          success: [lasting({ speed: { factor: 0 } }, THROUGH_ITS_TURN)],
        }),
      ],
    },
  }),
  spell(
    'Magic Jar',
    'necromancy',
    'self',
    'until dispelled',
    "The caster's soul moves to a vessel, from which it can possess a humanoid.",
    {
      casting: '1 minute',
      effects: [
        again('action', [only(HUMANOID, { ...save('cha', note('The caster possesses it.')), immunity: true })], {
          range: { feet: 100 },
          targets: 1,
        }),
        note('The empty body, and the vessel.'),
      ],
    },
  ),
  spell(
    'Mass Suggestion',
    'enchantment',
    60,
    '24 hours',
    'A crowd follows a suggestion, for far longer with a higher slot.',
    { somatic: false, targets: 12, ...suggestion(), in2024: suggestion(gain('charmed', TILL_DAMAGED)) },
  ),
  spell('Move Earth', 'transmutation', 120, 'up to 2 hours', 'Slowly reshapes soil, sand or clay.', {
    area: square(40),
  }),
  spell('Planar Ally', 'conjuration', 60, 'instant', 'A great power sends a servant, which bargains for its help.', {
    casting: '10 minutes',
    effects: [SUMMONS],
  }),
  spell('Programmed Illusion', 'illusion', 120, 'until dispelled', 'A scene plays whenever something sets it off.', {
    area: cube(30),
  }),
  spell('Sunbeam', 'evocation', 'self', 'up to 1 minute', 'A beam of sunlight burns and blinds.', {
    area: line(60),
    effects: nowAndAgain('action', harderFor(['undead', 'ooze'], sunbeam()), { area: line(60) }),
    in2024: { effects: nowAndAgain('action', sunbeam(), { area: line(60) }) },
  }),
  spell('Transport via Plants', 'conjuration', 10, '1 round', 'Joins two large plants as a doorway.', {
    in2024: { duration: '1 minute' },
  }),
  spell('True Seeing', 'divination', 'touch', '1 hour', 'The target has truesight for 120 ft.', {
    targets: 1,
    effects: [modified({ changes: 'senses', sense: 'truesight' })],
  }),
  spell(
    'Wall of Ice',
    'evocation',
    120,
    'up to 10 minutes',
    'Ten panels of ice, with AC 12 and 30 HP each, which leave freezing air when broken.',
    {
      area: wall(100),
      scaling: { dice: '2d6' },
      effects: [
        forHalf('dex', damage('10d6', 'cold')),
        zone('passes through a broken panel', forHalf('con', damage('5d6', 'cold', { more: '1d6' }))),
        note('Breaking a panel, which has AC 12 and 30 HP.'),
      ],
    },
  ),
  spell(
    'Wall of Thorns',
    'conjuration',
    120,
    'up to 10 minutes',
    'A hedge blocks sight, and each foot through it costs four.',
    {
      area: wall(60),
      scaling: { dice: '1d8' },
      effects: [
        forHalf('dex', damage('7d8', 'piercing')),
        zone('enters the wall or ends a turn there', forHalf('dex', damage('7d8', 'slashing'))),
      ],
    },
  ),
  spell('Wind Walk', 'transmutation', 30, '8 hours', 'The company turns to cloud, and flies at 300 ft.', {
    casting: '1 minute',
    targets: 11,
    effects: [
      lasting({
        modifiers: [{ changes: 'defences', resist: WEAPON_DAMAGE, unless: ['magical'] }],
        ...CLOUD,
      }),
    ],
    in2024: {
      effects: [
        lasting({
          resist: WEAPON_DAMAGE,
          modifiers: [immuneTo('prone')],
          ...CLOUD,
        }),
      ],
    },
  }),
  spell('Word of Recall', 'conjuration', 5, 'instant', 'The caster and five others teleport to a prepared sanctuary.', {
    somatic: false,
    targets: 6,
  }),
];
