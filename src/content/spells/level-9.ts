import type { Effect } from '../../model/action.ts';
import type { EndingTerms } from '../../model/effect.ts';
import type { TraitModifier } from '../../model/trait-terms.ts';
import { shapechange, truePolymorph } from '../companions/shapes.ts';
import {
  advantage,
  attackersHave,
  cylinder,
  damage,
  forHalf,
  type Granted,
  gain,
  granted,
  heal,
  immuneTo,
  LIVING,
  lasting,
  lifts,
  minutes,
  modified,
  nightmare,
  onCaster,
  only,
  prismatic,
  reminded,
  remove,
  save,
  sphere,
  wall,
  zone,
} from './builders.ts';
import { spell, type WrittenSpell } from './spell.ts';

const foresight = (...modifiers: TraitModifier[]): Effect =>
  modified(advantage('attack', 'check', 'save'), attackersHave('disadvantage'), ...modifiers);

const storm = (acid: string, deafened: EndingTerms): Effect[] => [
  save('con', damage('2d6', 'thunder'), gain('deafened', deafened)),
  onCaster(
    lasting({
      actions: [
        granted([damage(acid, 'acid')], { name: 'Acid Rain' }),
        granted([forHalf('dex', damage('10d6', 'lightning'))], { name: 'Storm Bolts', targets: 6 }),
        granted([damage('2d6', 'bludgeoning')], { name: 'Hailstones' }),
        granted([damage('1d6', 'cold')], { name: 'Freezing Rain' }),
      ],
      reminder:
        '/use Acid Rain in round 2, Storm Bolts in 3, Hailstones in 4, and then Freezing Rain, which obscures the area and stops ranged weapons.',
    }),
  ),
];

const massHeal = (...cured: string[]): Effect[] => [{ ...heal('700'), shared: true }, ...remove(...cured)];

const prism = (dice: string): Effect[] => [
  zone(
    'comes or starts a turn within 20 ft of the wall; and Prismatic Layer for each colour that is crossed',
    save('con', gain('blinded', minutes(1))),
    granted([], { name: 'Prismatic Layer', choices: prismatic(dice) as Granted['choices'] }),
  ),
];

export const level9 = (): WrittenSpell[] => [
  spell(
    'Astral Projection',
    'necromancy',
    10,
    'special',
    'The caster and eight others leave their bodies for the Astral Plane.',
    { casting: '1 hour', targets: 9, in2024: { duration: 'until dispelled' } },
  ),
  spell('Foresight', 'divination', 'touch', '8 hours', 'The target sees a moment ahead.', {
    casting: '1 minute',
    targets: 1,
    effects: [foresight(immuneTo('surprised'))],
    in2024: { effects: [foresight()] },
  }),
  spell(
    'Gate',
    'conjuration',
    60,
    'up to 1 minute',
    'Opens a portal to another plane, and can pull a named creature through.',
  ),
  spell(
    'Imprisonment',
    'abjuration',
    30,
    'until dispelled',
    'Buries, chains, shrinks, walls in or lulls the target for good.',
    {
      casting: '1 minute',
      targets: 1,
      effects: [
        { ...save('wis', reminded('Is held in the prison that the caster chose, which the DM runs.')), immunity: true },
      ],
    },
  ),
  spell('Mass Heal', 'evocation', 60, 'instant', 'A flood of healing, shared among any number.', {
    effects: [...massHeal('blinded', 'deafened'), lifts('disease')].map((effect) => only(LIVING, effect)),
    in2024: { school: 'abjuration', effects: massHeal('blinded', 'deafened', 'poisoned') },
  }),
  spell(
    'Meteor Swarm',
    'evocation',
    5280,
    'instant',
    'Four meteors fall, each on its own sphere. Nobody is struck twice.',
    {
      area: sphere(40),
      effects: [
        forHalf('dex', {
          type: 'damage',
          amounts: [
            { dice: '20d6', type: 'fire' },
            { dice: '20d6', type: 'bludgeoning' },
          ],
        }),
      ],
    },
  ),
  spell(
    'Power Word Heal',
    'enchantment',
    60,
    'instant',
    'One word restores all HP. A prone target may stand as a reaction.',
    {
      only: '2024',
      somatic: false,
      targets: 1,
      effects: [{ ...heal('0'), upTo: 'full' }, ...remove('charmed', 'frightened', 'paralyzed', 'poisoned', 'dazed')],
    },
  ),
  spell('Power Word Kill', 'enchantment', 60, 'instant', 'One word ends a weakened life.', {
    somatic: false,
    targets: 1,
    effects: [{ type: 'kill', when: { hpAtMost: 100 } }],
    in2024: {
      effects: [{ type: 'kill', when: { hpAtMost: 100 } }, only({ hpAbove: 100 }, damage('12d12', 'psychic'))],
    },
  }),
  spell(
    'Prismatic Wall',
    'abjuration',
    60,
    '10 minutes',
    'A wall of seven colours dazzles, and punishes whoever crosses it.',
    { area: wall(90), effects: prism('10d6'), in2024: { effects: prism('12d6') } },
  ),
  spell(
    'Shapechange',
    'transmutation',
    'self',
    'up to 1 hour',
    "The caster becomes a creature whose CR is at most the caster's level.",
    { ...shapechange('2014'), in2024: shapechange('2024') },
  ),
  spell('Storm of Vengeance', 'conjuration', 'sight', 'up to 1 minute', 'A vast storm brings a new harm each round.', {
    area: cylinder(360),
    effects: storm('1d6', { ...minutes(5), lingers: true }),
    in2024: { range: 5280, area: cylinder(300), effects: storm('4d6', {}) },
  }),
  spell(
    'Time Stop',
    'transmutation',
    'self',
    'instant',
    'The caster takes 1d4 + 1 turns in a row, or until another creature is affected.',
    { somatic: false },
  ),
  spell(
    'True Polymorph',
    'transmutation',
    30,
    'up to 1 hour',
    'Turns a creature or an object into another, for good if the spell runs its course.',
    { targets: 1, ...truePolymorph('2014'), in2024: truePolymorph('2024') },
  ),
  spell(
    'True Resurrection',
    'necromancy',
    'touch',
    'instant',
    'Brings back a creature that died within 200 years, even with no body.',
    { casting: '1 hour', targets: 1, effects: [{ type: 'revive', full: true }, ...remove('poisoned')] },
  ),
  spell('Weird', 'illusion', 120, 'up to 1 minute', 'Nightmares hound a crowd.', {
    area: sphere(30),
    effects: [nightmare('4d10', gain('frightened'))],
    in2024: { effects: [{ ...nightmare('5d10', damage('10d10', 'psychic'), gain('frightened')), half: true }] },
  }),
  spell(
    'Wish',
    'conjuration',
    'self',
    'instant',
    'Copies any spell of level 8 or lower, or changes the world at a price.',
    { somatic: false },
  ),
];
