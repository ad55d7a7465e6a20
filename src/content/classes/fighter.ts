import type { Build, Feature } from './feature.ts';
import {
  counted,
  extraAttack,
  fightingStyles,
  leftToTable,
  modifier,
  ofSubclass,
  oneBackPerShortRest,
  onSelf,
  perLongRest,
  perShortRest,
  plus,
  weaponMastery,
} from './parts.ts';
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
      : leftToTable('Remarkable Athlete', 7, 'Half of the proficiency bonus on other checks than initiative.', {
          initiative: Math.ceil(proficiency / 2),
        }),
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
    weaponMastery(build),
    {
      name: 'Second Wind',
      from: 1,
      uses: is2024 ? oneBackPerShortRest(2 + reached(level, [4, 10])) : perShortRest(1),
      actions: [onSelf('bonus-action', [{ type: 'heal', dice: plus('1d10', level) }])],
    },
    {
      name: 'Action Surge',
      from: 2,
      uses: perShortRest(1 + reached(level, [17])),
      actions: [onSelf(undefined, [{ type: 'extra-action' }])],
    },
    leftToTable('Tactical Mind', is2024 && 2, 'Adding 1d10 to a failed check, for a Second Wind.'),
    extraAttack(2 + reached(level, [11, 20])),
    counted(
      'Indomitable',
      9,
      perLongRest(reached(level, [9, 13, 17])),
      undefined,
      `Rolling the failed save again${is2024 ? ", with the fighter's level added" : ''}.`,
    ),
    leftToTable('Studied Attacks', is2024 && 13, 'Advantage after a miss.'),
    ...ofSubclass(champion(build)),
  ];
}
