import type { Effect, EffectOf } from '../../model/action.ts';
import type { EndingTerms } from '../../model/effect.ts';
import type { When } from '../../model/when.ts';
import { animalShapes } from '../companions/shapes.ts';
import {
  advantage,
  attackersHave,
  damage,
  domination,
  emanation,
  forHalf,
  type Granted,
  gain,
  granted,
  harderFor,
  JOLTED,
  JOLTING,
  lasting,
  minutes,
  modified,
  note,
  offMap,
  onCaster,
  only,
  PRONE,
  save,
  sentAway,
  sphere,
  THROUGH_ITS_TURN,
  TILL_CASTERS_TURN,
  trigger,
  untilSaved,
  wall,
  zone,
  zoneAtOnce,
} from './builders.ts';
import { type Details, spell, type WrittenSpell } from './spell.ts';

const aura = (blinded: EndingTerms, near?: When): Effect =>
  lasting({
    modifiers: [{ ...advantage('save'), when: near }, attackersHave('disadvantage', near)],
    triggers: [
      trigger('hit-by', [save('con', gain('blinded', blinded))], {
        when: { ...near, melee: true, other: { type: ['fiend', 'undead'] } },
      }),
    ],
  });

const STUN = only({ hpAtMost: 150 }, untilSaved('con', gain('dazed')));

const sunburst = (): EffectOf<'save'> => ({
  ...forHalf('con', damage('12d6', 'radiant'), gain('blinded', minutes(1))),
  repeat: true,
});

const quake = (...effects: Effect[]): Effect[] => [
  ...effects,
  zone("is on the ground in the area as the caster's turn ends", effects),
];

const feeble = (reminder: string): EffectOf<'lasting'> =>
  lasting({ prevents: ['spell'], reminder: `${reminder} It may save again every 30 days.` });

const lure = (...drawn: EffectOf<'apply'>[]): Details['choices'] => [
  {
    name: 'Antipathy',
    effects: [
      zone(
        'is of that kind and comes near',
        save('wis', gain('frightened'), note('It flees, and may save again once it is far off.')),
      ),
    ],
  },
  {
    name: 'Sympathy',
    effects: [
      zone(
        'is of that kind and comes near',
        save('wis', ...drawn, note('It goes to the thing, and may save again if it is harmed or far off.')),
      ),
    ],
  },
];

export const level8 = (): WrittenSpell[] => [
  spell('Animal Shapes', 'transmutation', 30, 'up to 24 hours', 'Willing creatures become beasts of CR 4 or lower.', {
    ...animalShapes('2014'),
    in2024: { duration: '24 hours', ...animalShapes('2024') },
  }),
  spell('Antimagic Field', 'abjuration', 'self', 'up to 1 hour', 'No magic works near the caster.', {
    area: emanation(10),
  }),
  spell('Antipathy/Sympathy', 'enchantment', 60, '10 days', 'A thing repels or draws creatures of one kind.', {
    aliases: ['Antipathy', 'Sympathy'],
    casting: '1 hour',
    choices: lure(),
    in2024: { choices: lure(gain('charmed')) },
  }),
  spell('Clone', 'necromancy', 'touch', 'instant', 'Grows a spare body, to which the soul goes at death.', {
    casting: '1 hour',
  }),
  spell(
    'Control Weather',
    'transmutation',
    'self',
    'up to 8 hours',
    'Changes the weather within 5 miles, step by step.',
    { casting: '10 minutes' },
  ),
  spell('Demiplane', 'conjuration', 60, '1 hour', 'A door opens on a room outside the world.', { verbal: false }),
  spell(
    'Dominate Monster',
    'enchantment',
    60,
    'up to 1 hour',
    'A creature obeys the caster. Outside a fight, its save has no advantage.',
    domination(undefined, [4800]),
  ),
  spell('Earthquake', 'evocation', 500, 'up to 1 minute', 'The ground heaves, splits and brings buildings down.', {
    area: sphere(100),
    effects: [...quake(save('dex', PRONE), JOLTING), note('Fissures and falling buildings.')],
    in2024: {
      school: 'transmutation',
      effects: [...quake(save('dex', PRONE, JOLTED)), note('Fissures and falling buildings.')],
    },
  }),
  spell('Feeblemind', 'enchantment', 150, 'instant', "Shatters the target's mind.", {
    targets: 1,
    effects: [
      damage('4d6', 'psychic'),
      save('int', feeble("The DM counts its Intelligence and Charisma as 1. It can't use language.")),
    ],
    in2024: {
      name: 'Befuddlement',
      effects: [forHalf('int', damage('10d12', 'psychic'), feeble("Can't take the Magic action."))],
    },
  }),
  spell(
    'Glibness',
    'transmutation',
    'self',
    '1 hour',
    "The d20 of the caster's Charisma checks may count as 15, and lies pass as true.",
    {
      somatic: false,
      effects: [modified({ changes: 'floor', rolls: [['check', 'cha']], natural: 15 })],
      in2024: { school: 'enchantment' },
    },
  ),
  spell(
    'Holy Aura',
    'abjuration',
    'self',
    'up to 1 minute',
    'Holy light guards the chosen, and blinds fiends and undead that strike them.',
    {
      area: emanation(30),
      effects: [aura({})],
      in2024: {
        effects: [
          aura(THROUGH_ITS_TURN, { nearSource: 30 }),
          offMap(note('Without a map, that it guards them only within 30 ft of the caster.')),
        ],
      },
    },
  ),
  spell(
    'Incendiary Cloud',
    'conjuration',
    150,
    'up to 1 minute',
    'Smoke and embers heavily obscure the area, and drift 10 ft away each turn.',
    { area: sphere(20), effects: zoneAtOnce(forHalf('dex', damage('10d8', 'fire'))) },
  ),
  spell('Maze', 'conjuration', 60, 'up to 10 minutes', 'Sends the target into a labyrinth outside the world.', {
    targets: 1,
    effects: [sentAway('Maze', { escape: { dc: 20, ability: 'int' } })],
  }),
  spell('Mind Blank', 'abjuration', 'touch', '24 hours', "Nothing can read, find or sway the target's mind.", {
    targets: 1,
    effects: [modified({ changes: 'defences', immune: ['psychic'], conditions: ['charmed'] })],
  }),
  spell('Power Word Stun', 'enchantment', 60, 'instant', 'One word overwhelms a weakened mind.', {
    somatic: false,
    targets: 1,
    effects: [STUN],
    in2024: { effects: [STUN, only({ hpAbove: 150 }, lasting({ speed: { factor: 0 } }, TILL_CASTERS_TURN))] },
  }),
  spell('Sunburst', 'evocation', 150, 'instant', 'A flash of sunlight burns, blinds and ends magical darkness.', {
    area: sphere(60),
    effects: [harderFor(['undead', 'ooze'], sunburst())],
    in2024: { effects: [sunburst()] },
  }),
  spell('Tsunami', 'conjuration', 5280, 'up to 6 rounds', 'A wall of water rolls 50 ft away each turn.', {
    only: '2024',
    casting: '1 minute',
    area: wall(300),
    effects: [
      forHalf('str', damage('6d10', 'bludgeoning')),
      onCaster(
        lasting({
          actions: [
            granted([], {
              choices: [5, 4, 3, 2, 1].map((dice) => ({
                name: `Round ${7 - dice}`,
                effects: [only({ maxSize: 'huge' }, save('str', damage(`${dice}d10`, 'bludgeoning')))],
              })) as Granted['choices'],
            }),
          ],
          reminder: '/use Tsunami on whoever is in the wave as this turn starts.',
        }),
      ),
    ],
  }),
];
