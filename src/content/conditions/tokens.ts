// The stacking effects. Each token counts, and each has its own end.

import type { Condition } from '../../model/condition.ts';
import { LIMITS } from '../../model/limits.ts';
import type { RollTag } from '../../model/terms.ts';

const token = (id: string, name: string, emoji: string, effects: Partial<Condition>): Condition => ({
  id,
  name,
  emoji,
  token: true,
  stacks: { max: LIMITS.stacks },
  duration: { edge: 'end' },
  remedies: { help: 'one' },
  ...effects,
});

const penalty = (...on: RollTag[][]): Partial<Condition> => ({ modifiers: [{ on, effect: { dice: '-1d4' } }] });

export const TOKENS: Condition[] = [
  token('bleeding-token', 'Bleeding Token', '🗡️', {
    aliases: ['bleeding tokens', 'bleed token'],
    duration: undefined,
    ongoing: { amount: '1d4', when: 'exertion' },
    endsOnHealing: 'magical',
    remedies: { medicine: 'all' },
    notes:
      'Each token keeps the type of the damage that caused it. Medicine on oneself and a healing item do not set it off.',
  }),
  token('disarmed', 'Disarmed', '🤺', { ac: -2 }),
  token('hobbled', 'Hobbled', '🦶', { speed: { feet: -10 }, helperMustBeFree: true }),
  token('pained', 'Pained', '😖', {
    ...penalty(['save', 'concentration'], ['check', 'spell'], ['attack', 'spell']),
    endsOnHealing: 'magical',
  }),
  token(
    'staggered',
    'Staggered',
    '🥴',
    penalty(['save', 'str'], ['save', 'reflex'], ['check', 'str'], ['check', 'dex']),
  ),
  token('confused', 'Confused', '❓', { ...penalty(['check', 'insight'], ['check', 'int']), helperMustBeFree: true }),
  token('distracted', 'Distracted', '🦋', {
    ...penalty(['check', 'wis', 'perception']),
    passivePerception: -2,
    helperMustBeFree: true,
  }),
  token('intimidated', 'Intimidated', '😨', { ...penalty(['check']), savedAs: 'fear', helperMustBeFree: true }),
];
