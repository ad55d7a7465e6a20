// Boons and banes of magic.

import type { Condition } from '../../model/condition.ts';
import type { RollTag } from '../../model/terms.ts';

const EVERY_D20: RollTag[][] = [['attack'], ['check'], ['save']];

export const MAGIC: Condition[] = [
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
      { on: [['fear']], effect: 'advantage', onlyWithTrack: true },
    ],
  },
  {
    id: 'hastened',
    name: 'Hastened',
    emoji: '💨',
    aliases: ['haste', 'hasted'],
    strength: 1,
    ac: 2,
    speed: { factor: 2 },
  },
  {
    id: 'shielded',
    name: 'Shielded',
    emoji: '🛡️',
    stacks: { max: 20, usual: 5 },
    duration: { edge: 'start' },
    ac: 1,
    notes: 'It comes from a reaction: /react use.',
  },
  {
    id: 'invisible',
    name: 'Invisible',
    emoji: '👻',
    aliases: ['invisibility'],
    modifiers: [{ on: [['attack']], effect: 'advantage' }],
    exposed: [{ effect: 'disadvantage' }],
    notes: 'It is still on the card. To keep a monster from the players altogether, /edit it to hidden.',
  },
];
