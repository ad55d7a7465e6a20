import type { Ability } from '../../model/abilities.ts';
import type { Effect, EffectOf } from '../../model/action.ts';
import { CONJURED_CELESTIAL } from '../companions/summonings.ts';
import {
  attack,
  cone,
  cube,
  cylinder,
  damage,
  disadvantage,
  END,
  floating,
  forHalf,
  gain,
  granted,
  HUMANOID,
  heal,
  lasting,
  minutes,
  note,
  ORDEAL,
  OTHERWORLDLY,
  onA,
  onCaster,
  only,
  PLUS_MODIFIER,
  prismatic,
  remove,
  SENT_HOME,
  SUMMONS,
  save,
  sentAway,
  sphere,
  TILL_DAMAGED,
  TILL_WOKEN,
  trigger,
  zone,
} from './builders.ts';
import { type Details, ITS_NAME, spell, type WrittenSpell } from './spell.ts';

const lights = (): NonNullable<Details['choices']> => [
  { name: 'Searing Light', effects: [forHalf('dex', damage('6d12', 'radiant'))] },
  { name: 'Healing Light', effects: [heal('4d12', PLUS_MODIFIER)] },
];

const glyph = (name: string, effect: Effect): { name: string; effects: Effect[] } => ({
  name,
  effects: [zone('is within 60 ft as it goes off, or enters or ends a turn there in the next 10 minutes', effect)],
});

const glyphs = (discord: Ability): NonNullable<Details['choices']> => [
  glyph('Death', forHalf('con', damage('10d10', 'necrotic'))),
  glyph(
    'Discord',
    save(discord, lasting({ name: 'Discord', modifiers: [disadvantage('attack', 'check')] }, minutes(1))),
  ),
  glyph('Fear', save('wis', gain('frightened', minutes(1)))),
  glyph('Pain', save('con', gain('incapacitated', minutes(1)))),
  glyph('Sleep', save('wis', gain('unconscious', { ...minutes(10), ...TILL_WOKEN }))),
  glyph('Stunning', save('wis', gain('dazed', minutes(1)))),
];

const between = (hpAbove: number, hpAtMost: number, condition: string, length: number): EffectOf<'apply'> =>
  only({ hpAbove, hpAtMost }, gain(condition, minutes(length)));

const spray = (dice: string): Details => ({
  effects: [
    { type: 'roll', sides: 8, twiceOn: 8 },
    ...prismatic(dice).flatMap(({ effects }, index) => effects.map((effect) => onA(index + 1, index + 1, effect))),
  ],
});

export const level7 = (): WrittenSpell[] => [
  spell('Arcane Sword', 'evocation', 60, 'up to 1 minute', 'A floating sword strikes, and moves to strike again.', {
    aliases: ["Mordenkainen's Sword"],
    melee: true,
    targets: 1,
    effects: floating(20, attack(damage('3d10', 'force'))),
    in2024: {
      range: 90,
      effects: floating(30, attack(damage('4d12', 'force', PLUS_MODIFIER))),
    },
  }),
  spell(
    'Conjure Celestial',
    'conjuration',
    90,
    'up to 1 hour',
    'Calls a celestial of CR 4, or of CR 5 with a slot of level 9.',
    {
      casting: '1 minute',
      effects: [CONJURED_CELESTIAL],
      in2024: {
        casting: 'action',
        duration: 'up to 10 minutes',
        summary: 'A moving pillar of light sears foes and heals friends.',
        area: cylinder(10),
        scaling: { dice: '1d12' },
        choices: lights(),
        effects: [
          onCaster(
            lasting({
              actions: lights().map(({ name, effects }) => granted(effects, { name })),
              reminder: '/use Searing Light or Healing Light on whoever is in the pillar, once a turn each.',
            }),
          ),
        ],
      },
    },
  ),
  spell(
    'Delayed Blast Fireball',
    'evocation',
    150,
    'up to 1 minute',
    'A glowing bead gathers strength until it bursts.',
    {
      area: sphere(20),
      scaling: { dice: '1d6' },
      effects: [
        onCaster(
          lasting({
            actions: [granted([forHalf('dex', damage('12d6', 'fire')), onCaster(END)], { area: sphere(20) })],
            triggers: [trigger('turn-end', [{ type: 'deepen', name: ITS_NAME, by: '1d6' }])],
            reminder: '/use Delayed Blast Fireball to set it off. The DM deals its damage if the spell ends first.',
          }),
        ),
      ],
    },
  ),
  spell(
    'Divine Word',
    'evocation',
    30,
    'instant',
    'A holy word fells the weak, and sends creatures of other planes home.',
    {
      casting: 'bonus-action',
      somatic: false,
      effects: [
        save(
          'cha',
          between(40, 50, 'deafened', 1),
          between(30, 40, 'deafened', 10),
          between(30, 40, 'blinded', 10),
          ...['deafened', 'blinded', 'dazed'].map((condition) => between(20, 30, condition, 60)),
          { type: 'kill', when: { hpAtMost: 20 } },
          only({ type: OTHERWORLDLY }, SENT_HOME),
        ),
      ],
    },
  ),
  spell('Etherealness', 'transmutation', 'self', '8 hours', 'The caster steps onto the Ethereal Plane.', {
    effects: [sentAway('Ethereal')],
    in2024: { school: 'conjuration' },
  }),
  spell('Finger of Death', 'necromancy', 60, 'instant', 'Deathly power racks the target.', {
    targets: 1,
    effects: [
      forHalf('con', damage('7d8+30', 'necrotic')),
      only({ ...HUMANOID, hpAtMost: 0 }, note("A humanoid that it kills rises as the caster's zombie.")),
    ],
  }),
  spell('Fire Storm', 'evocation', 150, 'instant', 'Flame fills ten adjoining cubes.', {
    area: cube(10),
    effects: [forHalf('dex', damage('7d10', 'fire'))],
  }),
  spell('Forcecage', 'evocation', 100, '1 hour', 'A prison of force, left only by teleporting after a Will save.', {
    area: cube(20),
    in2024: { duration: 'up to 1 hour' },
  }),
  spell(
    'Magnificent Mansion',
    'conjuration',
    300,
    '24 hours',
    'A hidden door opens on a house with food and servants.',
    { aliases: ["Mordenkainen's Magnificent Mansion"], casting: '1 minute' },
  ),
  spell('Mirage Arcane', 'illusion', 'sight', '10 days', 'A square mile of land looks and feels like other land.', {
    casting: '10 minutes',
  }),
  spell(
    'Plane Shift',
    'conjuration',
    'touch',
    'instant',
    'Takes the caster and eight others to another plane, or banishes one foe there.',
    {
      targets: 9,
      choices: [
        { name: 'Banish', effects: [attack(save('cha', sentAway('Banished')))] },
        { name: 'Travel', effects: [note('Where they arrive.')] },
      ],
      in2024: { summary: 'Takes the caster and eight others to another plane.', choices: undefined },
    },
  ),
  spell(
    'Prismatic Spray',
    'evocation',
    'self',
    'instant',
    'A ray strikes each creature, in a colour that a d8 picks.',
    { area: cone(60), ...spray('10d6'), in2024: spray('12d6') },
  ),
  spell(
    'Project Image',
    'illusion',
    '500 miles',
    'up to 24 hours',
    'The caster sees and speaks through a distant double.',
  ),
  spell('Regenerate', 'transmutation', 'touch', '1 hour', 'Heals, goes on healing, and regrows lost limbs.', {
    casting: '1 minute',
    targets: 1,
    effects: [heal('4d8+15'), lasting({ triggers: [trigger('turn-start', [heal('1')], { when: { hurt: true } })] })],
  }),
  spell(
    'Resurrection',
    'necromancy',
    'touch',
    'instant',
    'Brings back, whole, a creature that died within a century.',
    { casting: '1 hour', targets: 1, effects: [{ type: 'revive', full: true }, ...remove('poisoned'), ORDEAL] },
  ),
  spell('Reverse Gravity', 'transmutation', 100, 'up to 1 minute', 'Everything loose falls 100 ft upwards.', {
    area: cylinder(50),
    effects: [save('dex', note('It catches hold of nothing, and falls upwards.'))],
  }),
  spell(
    'Sequester',
    'transmutation',
    'touch',
    'until dispelled',
    'Hides a willing creature or an object from sight, magic and time.',
    { targets: 1, effects: [gain('invisible', TILL_DAMAGED), gain('unconscious', TILL_DAMAGED)] },
  ),
  spell(
    'Simulacrum',
    'illusion',
    'touch',
    'until dispelled',
    'Makes an obedient copy of a creature, with half its HP.',
    { casting: '12 hours', effects: [SUMMONS] },
  ),
  spell(
    'Symbol',
    'abjuration',
    'touch',
    'until dispelled',
    'A hidden glyph strikes those near it when it is set off.',
    {
      casting: '1 minute',
      area: sphere(60),
      choices: [
        ...glyphs('con'),
        glyph('Hopelessness', save('cha', lasting({ name: 'Hopeless', prevents: ['harm'] }, minutes(1)))),
        glyph(
          'Insanity',
          save('int', lasting({ name: 'Insane', forbids: ['action'], reminder: 'The DM moves it.' }, minutes(1))),
        ),
      ],
      in2024: { choices: glyphs('wis') },
    },
  ),
  spell(
    'Teleport',
    'conjuration',
    10,
    'instant',
    'The caster and eight others travel anywhere on the plane, at some risk of a mishap.',
    { somatic: false, targets: 9 },
  ),
];
