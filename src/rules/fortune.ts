// Spells that tilt every d20.
import type { Condition, RollTag } from '../engine/vocabulary.ts';

const EVERY_D20: RollTag[][] = [['attack'], ['check'], ['save']];

export const FORTUNE: Condition[] = [
  {
    id: 'baned',
    name: 'Baned',
    emoji: '🌑',
    aliases: ['bane'],
    strength: -1,
    modifiers: [{ on: EVERY_D20, effect: { dice: '-1d4', standsForTrack: true } }],
  },
  {
    id: 'blessed',
    name: 'Blessed',
    emoji: '✨',
    aliases: ['bless'],
    strength: 1,
    modifiers: [
      { on: EVERY_D20, effect: { dice: '1d4', standsForTrack: true } },
      { on: [['fear']], effect: 'advantage' },
    ],
  },
];
