// The conditions of going down. The engine moves their stacks; the entries say what they do to the bearer.

import type { Condition } from '../../model/condition.ts';
import { LIMITS } from '../../model/limits.ts';

const exhaustion = (id: string, name: string, emoji: string): Condition => ({
  id,
  name,
  emoji,
  persistent: true,
  stacks: { max: LIMITS.stacks },
  dmClears: true,
  notes: 'Half of exhaustion: each level is 1 Fatigue and 1 Strife. It is counted, and has no effect of its own.',
});

export const DYING: Condition[] = [
  {
    id: 'doomed',
    name: 'Doomed',
    emoji: '⏳',
    aliases: ['doom'],
    persistent: true,
    stacks: { max: 3 },
    dmClears: true,
    notes: 'At the next drop to 0 HP its stacks become failed death saves, so three are death.',
  },
  {
    id: 'downed',
    name: 'Downed',
    emoji: '🔻',
    aliases: ['down'],
    implies: ['incapacitated', 'immobilized', 'defenseless', 'helpless'],
    modifiers: [
      { on: [['check']], effect: 'disadvantage' },
      { on: [['save', 'reflex']], effect: 'fail' },
    ],
    reminder: 'can say a few words, heard within 10 ft',
    notes: 'Comes at 0 HP, with Prone and a stack of Wounded, and ends when HP return. Whatever was held is dropped.',
  },
  {
    id: 'wounded',
    name: 'Wounded',
    emoji: '🩹',
    aliases: ['wound', 'wounds'],
    persistent: true,
    stacks: { max: 5 },
    remedies: { 'spare-the-dying': 1, 'lesser-restoration': 2, 'greater-restoration': 'all' },
    dmClears: true,
    notes:
      'Every two stacks become a failed death save at the next drop to 0 HP, or a level of exhaustion when combat ends.',
  },
  exhaustion('fatigue', 'Fatigue', '😮‍💨'),
  exhaustion('strife', 'Strife', '😣'),
];
