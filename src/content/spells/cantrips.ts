import { PLAIN_SKILLS } from '../../model/abilities.ts';
import type { EffectOf } from '../../model/action.ts';
import { DAMAGE_TYPES, type DamageType } from '../../model/terms.ts';
import { capitalised } from '../../text/words.ts';
import {
  atLevels,
  attack,
  attackersHave,
  bonus,
  choicesOf,
  cube,
  damage,
  disadvantage,
  ELEMENTS,
  granted,
  IN_REACH,
  immuneTo,
  lasting,
  modified,
  note,
  onCaster,
  once,
  only,
  PLUS_MODIFIER,
  readied,
  save,
  sphere,
  THROUGH_CASTERS_TURN,
  THROUGH_ITS_TURN,
  TILL_CASTERS_TURN,
  TILL_ITS_TURN,
} from './builders.ts';
import { type Details, spell, type WrittenSpell } from './spell.ts';

const shillelagh = (dice: string): EffectOf<'lasting'> =>
  onCaster(
    lasting({
      actions: [
        granted([{ ...attack(damage(dice, 'bludgeoning', PLUS_MODIFIER)), qualities: ['magical'] }], {
          kind: 'attack',
          cost: 'action',
          spell: undefined,
          ...IN_REACH,
        }),
      ],
      reminder: '/use Shillelagh, or /attack with it.',
    }),
  );

const SOFTENED = DAMAGE_TYPES.filter((type) => type !== 'force' && type !== 'psychic');

const mockery = (dice: string): Details => ({
  targets: 1,
  scaling: { dice },
  effects: [
    save('wis', damage(dice, 'psychic'), lasting({ modifiers: [once(disadvantage('attack'))] }, THROUGH_ITS_TURN)),
  ],
});

export const cantrips = (): WrittenSpell[] => [
  spell(
    'Acid Splash',
    'conjuration',
    60,
    'instant',
    'Acid splashes one creature, or two that stand within 5 ft of each other.',
    {
      targets: 2,
      scaling: { dice: '1d6' },
      effects: [save('dex', damage('1d6', 'acid'))],
      in2024: { school: 'evocation', summary: 'A bubble of acid bursts.', targets: undefined, area: sphere(5) },
    },
  ),
  spell('Chill Touch', 'necromancy', 120, '1 round', 'A deathly hand keeps the target from healing.', {
    targets: 1,
    scaling: { dice: '1d8' },
    effects: [
      attack(
        damage('1d8', 'necrotic'),
        lasting({ modifiers: [{ changes: 'healing', effect: 'none' }] }, TILL_CASTERS_TURN),
        only(
          { type: ['undead'] },
          lasting(
            { name: 'Chilled', modifiers: [{ ...disadvantage('attack'), when: { other: { isSource: true } } }] },
            THROUGH_CASTERS_TURN,
          ),
        ),
      ),
    ],
    in2024: {
      range: 'touch',
      duration: 'instant',
      scaling: { dice: '1d10' },
      effects: [
        attack(
          damage('1d10', 'necrotic'),
          lasting({ modifiers: [{ changes: 'healing', effect: 'none' }] }, THROUGH_CASTERS_TURN),
        ),
      ],
    },
  }),
  spell('Dancing Lights', 'evocation', 120, 'up to 1 minute', 'Four small lights float where the caster sends them.', {
    in2024: { school: 'illusion' },
  }),
  spell(
    'Druidcraft',
    'transmutation',
    30,
    'instant',
    'A small sign of nature: a forecast, a bloom, a breeze or a spark.',
  ),
  spell('Eldritch Blast', 'evocation', 120, 'instant', 'Beams of force, each with its own attack.', {
    scaling: { times: 1 },
    effects: [{ type: 'use', times: 1, effects: [attack(damage('1d10', 'force'))] }],
  }),
  spell('Elementalism', 'transmutation', 30, 'instant', 'Stirs up a little air, earth, fire or water.', {
    only: '2024',
    area: cube(5),
  }),
  spell('Fire Bolt', 'evocation', 120, 'instant', 'A bolt of fire, which also lights loose things that burn.', {
    targets: 1,
    scaling: { dice: '1d10' },
    effects: [attack(damage('1d10', 'fire'))],
  }),
  spell('Guidance', 'divination', 'touch', 'up to 1 minute', 'Helps with the next check.', {
    targets: 1,
    effects: [modified(once(bonus('1d4', 'check')))],
    in2024: {
      summary: 'Helps with one skill.',
      effects: undefined,
      choices: PLAIN_SKILLS.map((skill) => ({
        name: capitalised(skill.replaceAll('-', ' ')),
        effects: [modified(bonus('1d4', skill))],
      })),
    },
  }),
  spell(
    'Light',
    'evocation',
    'touch',
    '1 hour',
    'An object sheds bright light for 20 ft, and dim light for 20 ft more.',
    { somatic: false },
  ),
  spell('Mage Hand', 'conjuration', 30, '1 minute', 'A floating hand fetches and handles up to 10 lb.'),
  spell('Mending', 'transmutation', 'touch', 'instant', 'Repairs one break or tear of up to 1 ft.', {
    casting: '1 minute',
  }),
  spell('Message', 'transmutation', 120, '1 round', 'A whisper reaches one creature, which can whisper back.', {
    in2024: { verbal: false },
  }),
  spell('Minor Illusion', 'illusion', 30, '1 minute', 'Makes a sound, or a still image of an object.', {
    verbal: false,
    area: cube(5),
  }),
  spell('Poison Spray', 'conjuration', 10, 'instant', 'A puff of poison.', {
    targets: 1,
    scaling: { dice: '1d12' },
    effects: [save('con', damage('1d12', 'poison'))],
    in2024: { school: 'necromancy', range: 30, effects: [attack(damage('1d12', 'poison'))] },
  }),
  spell(
    'Prestidigitation',
    'transmutation',
    10,
    '1 hour',
    'A harmless trick: sparks, a clean shirt, a warm meal or a mark.',
  ),
  spell('Produce Flame', 'conjuration', 30, '10 minutes', 'A flame in the hand gives light, and can be thrown.', {
    targets: 1,
    scaling: { dice: '1d8' },
    effects: [attack(damage('1d8', 'fire'))],
    in2024: {
      casting: 'bonus-action',
      range: 'self',
      targets: 'self',
      effects: [readied(attack(damage('1d8', 'fire')), { range: { feet: 60 }, targets: 1 })],
    },
  }),
  spell('Ray of Frost', 'evocation', 60, 'instant', 'A cold ray slows its target.', {
    targets: 1,
    scaling: { dice: '1d8' },
    effects: [attack(damage('1d8', 'cold'), lasting({ speed: { feet: -10 } }, TILL_CASTERS_TURN))],
  }),
  spell('Resistance', 'abjuration', 'touch', 'up to 1 minute', 'Helps with the next save.', {
    targets: 1,
    effects: [modified(once(bonus('1d4', 'save')))],
    in2024: {
      summary: 'Softens one type of damage.',
      effects: undefined,
      choices: choicesOf(SOFTENED, (type) => [modified({ changes: 'damage-reduction', dice: '1d4', types: [type] })]),
    },
  }),
  spell('Sacred Flame', 'evocation', 60, 'instant', 'Radiance falls on the target, whatever its cover.', {
    targets: 1,
    scaling: { dice: '1d8' },
    effects: [save('dex', damage('1d8', 'radiant'))],
  }),
  spell(
    'Shillelagh',
    'transmutation',
    'touch',
    '1 minute',
    "A club or a quarterstaff strikes with the caster's spellcasting ability.",
    {
      casting: 'bonus-action',
      targets: 'self',
      effects: [shillelagh('1d8')],
      in2024: {
        range: 'self',
        summary:
          "A club or a quarterstaff strikes with the caster's spellcasting ability. Add type:force for that damage.",
        scaling: {},
        effects: [
          atLevels(1, 4, shillelagh('1d8')),
          atLevels(5, 10, shillelagh('1d10')),
          atLevels(11, 16, shillelagh('1d12')),
          atLevels(17, 20, shillelagh('2d6')),
        ],
      },
    },
  ),
  spell('Shocking Grasp', 'evocation', 'touch', 'instant', 'A jolt stops reactions.', {
    targets: 1,
    scaling: { dice: '1d8' },
    effects: [
      attack(damage('1d8', 'lightning'), lasting({ forbids: ['reaction'] }, TILL_ITS_TURN)),
      note('Advantage, if the target wears metal armour.'),
    ],
    in2024: {
      summary: 'A jolt stops opportunity attacks.',
      effects: [
        attack(
          damage('1d8', 'lightning'),
          lasting({ noOpportunityAttacks: true, reminder: 'Makes no opportunity attacks.' }, TILL_ITS_TURN),
        ),
      ],
    },
  }),
  spell(
    'Sorcerous Burst',
    'evocation',
    120,
    'instant',
    "Raw magic, of a type that the caster picks. Each 8 brings another d8, up to the caster's modifier.",
    {
      only: '2024',
      targets: 1,
      scaling: { dice: '1d8' },
      choices: choicesOf<DamageType>([...ELEMENTS, 'poison', 'psychic'], (type) => [
        { ...attack(damage('1d8', type)), bursts: 'modifier' },
      ]),
    },
  ),
  spell('Spare the Dying', 'necromancy', 'touch', 'instant', 'Stabilizes a dying creature, and closes one wound.', {
    targets: 1,
    effects: [{ type: 'stabilize' }, { type: 'cure', remedy: 'spare-the-dying' }],
    in2024: { range: 15, scaling: { doublesRange: true } },
  }),
  spell('Starry Wisp', 'evocation', 60, 'instant', 'A mote of light clings to the target.', {
    only: '2024',
    targets: 1,
    scaling: { dice: '1d8' },
    effects: [attack(damage('1d8', 'radiant'), lasting({ modifiers: [immuneTo('invisible')] }, THROUGH_CASTERS_TURN))],
  }),
  spell(
    'Thaumaturgy',
    'transmutation',
    30,
    '1 minute',
    'A small wonder: a booming voice, a tremor or a slamming door.',
    { somatic: false },
  ),
  spell('True Strike', 'divination', 30, 'up to 1 round', "The caster's next attack finds a gap.", {
    verbal: false,
    targets: 1,
    effects: [
      lasting({ modifiers: [once(attackersHave('advantage', { other: { isSource: true } }))] }, THROUGH_CASTERS_TURN),
    ],
    in2024: {
      range: 'self',
      duration: 'instant',
      summary:
        "One attack with a weapon, by the caster's spellcasting ability. Add type:radiant for all of its damage to be so.",
      scaling: { dice: '1d6' },
      effects: [{ ...attack(damage('0', 'radiant')), withWeapon: true }],
    },
  }),
  spell(
    'Vicious Mockery',
    'enchantment',
    60,
    'instant',
    'An insult stings a creature that hears it, and spoils its next attack.',
    { somatic: false, ...mockery('1d4'), in2024: mockery('1d6') },
  ),
];
