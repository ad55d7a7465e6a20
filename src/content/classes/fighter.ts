import type { Build, Feature } from './feature.ts';
import { tacticalMaster, weaponMastery } from './mastery.ts';
import {
  extraAttack,
  fightingStyles,
  halfProficiency,
  halfSpeed,
  leftToTable,
  modifier,
  ofSubclass,
  oneBackPerShortRest,
  onSelf,
  opening,
  perShortRest,
  plus,
} from './parts.ts';
import { indomitable } from './reactions.ts';
import { secondChance } from './second-chances.ts';
import { reached } from './slots.ts';

function champion(build: Build): Feature[] {
  const { level, is2024, proficiency } = build;
  const regained = String(Math.max(1, 5 + modifier(build, 'con')));
  return [
    {
      name: 'Improved Critical',
      from: 3,
      trait: { modifiers: [{ changes: 'critical', from: level < 15 ? 19 : 18, when: { weapon: true } }] },
    },
    is2024
      ? {
          name: 'Remarkable Athlete',
          from: 3,
          trait: { modifiers: [{ on: [['initiative'], ['athletics']], effect: 'advantage' }] },
        }
      : {
          name: 'Remarkable Athlete',
          from: 7,
          initiative: Math.ceil(proficiency / 2),
          trait: halfProficiency(Math.ceil(proficiency / 2), [
            ['check', 'str'],
            ['check', 'dex'],
            ['check', 'con'],
          ]),
        },
    leftToTable('Heroic Warrior', is2024 && 10, 'Heroic Inspiration, and its reroll.'),
    {
      name: 'Survivor',
      from: 18,
      needs: ['con'],
      trait: {
        modifiers: is2024 ? [{ on: [['death']], effect: 'advantage' }] : undefined,
        triggers: [
          {
            at: 'turn-start',
            when: { bloodied: true, lacks: ['downed'] },
            effects: [{ type: 'heal', dice: regained }],
          },
        ],
      },
      left: is2024 ? 'A death save of 18 or 19 counting as a 20.' : undefined,
    },
  ];
}

export function fighter(build: Build): Feature[] {
  const { level, is2024 } = build;
  return [
    ...fightingStyles(1),
    ...weaponMastery(build),
    {
      name: 'Second Wind',
      from: 1,
      uses: is2024 ? oneBackPerShortRest(2 + reached(level, [4, 10])) : perShortRest(1),
      actions: [
        onSelf('bonus-action', [
          { type: 'heal', dice: plus('1d10', level) },
          ...(is2024 && level >= 5 ? [halfSpeed(true)] : []),
        ]),
      ],
    },
    {
      name: 'Action Surge',
      from: 2,
      uses: perShortRest(1 + reached(level, [17])),
      actions: [onSelf(undefined, [{ type: 'extra-action' }])],
    },
    {
      name: 'Tactical Mind',
      from: is2024 && 2,
      actions: [
        secondChance({ type: 'boost', dice: '1d10', on: ['check'], keptIfFails: true }, { spends: 'second-wind' }),
      ],
    },
    extraAttack(2 + reached(level, [11, 20])),
    indomitable(build),
    { name: 'Tactical Shift', from: is2024 && 5, builtIn: true },
    tacticalMaster(build),
    {
      name: 'Studied Attacks',
      from: is2024 && 13,
      trait: { triggers: [{ at: 'miss', effects: [opening('Studied')] }] },
    },
    ...ofSubclass(champion(build)),
  ];
}
