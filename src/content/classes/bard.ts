import { PLAIN_SKILLS } from '../../model/abilities.ts';
import type { Build, Feature } from './feature.ts';
import {
  halfProficiency,
  lasting,
  leftToTable,
  modifier,
  ofSubclass,
  onOthers,
  onSelf,
  perLongRest,
  perShortRest,
  TEN_MINUTES,
  THROUGH_OWN_TURN,
  toppedUp,
} from './parts.ts';
import { cuttingWords } from './reactions.ts';
import { secondChance } from './second-chances.ts';
import { reached } from './slots.ts';

const COUNTERCHARM = lasting(
  {
    name: 'Countercharm',
    modifiers: [
      {
        on: [
          ['save', 'fear'],
          ['save', 'charmed'],
        ],
        effect: 'advantage',
      },
    ],
  },
  { ...THROUGH_OWN_TURN, endsOn: ['source-incapacitated'] },
);

export function bard(build: Build): Feature[] {
  const { level, is2024, proficiency } = build;
  const dice = `1d${6 + 2 * reached(level, [5, 10, 15])}`;
  const inspired = lasting(
    {
      name: 'Bardic Inspiration',
      modifiers: [{ on: [['attack'], ['check'], ['save']], effect: { dice }, usedUp: true, onFailure: true }],
    },
    { duration: is2024 ? { rounds: 600 } : TEN_MINUTES },
  );
  const spends = 'bardic-inspiration';
  return [
    {
      name: 'Bardic Inspiration',
      from: 1,
      needs: ['cha'],
      uses: (level < 5 ? perLongRest : perShortRest)(modifier(build, 'cha')),
      actions: [onOthers('bonus-action', [inspired], { targets: 1, range: { feet: 60 } })],
    },
    {
      name: 'Jack of All Trades',
      from: 2,
      trait: halfProficiency(Math.floor(proficiency / 2), is2024 ? PLAIN_SKILLS.map((skill) => [skill]) : [['check']]),
      initiative: is2024 ? undefined : Math.floor(proficiency / 2),
    },
    {
      name: 'Font of Inspiration',
      from: is2024 && 5,
      needs: ['cha'],
      actions: [onSelf(undefined, [{ type: 'regain', resource: spends, amount: 1 }], { spends: 'slot' })],
    },
    { name: 'Song of Rest', from: !is2024 && 2, builtIn: true },
    is2024
      ? leftToTable('Countercharm', 7, 'Rolling the failed save again, with advantage.', {
          actions: [onSelf('reaction', [])],
        })
      : {
          name: 'Countercharm',
          from: 6,
          actions: [onOthers('action', [COUNTERCHARM], { area: { shape: 'emanation', feet: 30 } })],
        },
    { name: 'Superior Inspiration', from: is2024 ? 18 : 20, trait: toppedUp(spends, is2024 ? 2 : 1) },
    ...ofSubclass([
      cuttingWords(dice, spends),
      {
        name: 'Peerless Skill',
        from: 14,
        actions: [
          secondChance(
            { type: 'boost', dice, on: is2024 ? ['check', 'attack'] : ['check'], keptIfFails: is2024 },
            { spends },
          ),
        ],
      },
    ]),
  ];
}
