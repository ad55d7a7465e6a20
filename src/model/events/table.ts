// What happens to the whole table, and to no one creature.
import * as z from 'zod';
import { FLAG } from '../fields.ts';
import { SETTINGS } from '../table.ts';
import { event, LABEL, NUMBER, REF, TEXT, TEXTS, YES_NO } from './parts.ts';

export const TABLE_EVENTS = [
  event('fight-started', { name: TEXT.optional(), dm: TEXT, imported: FLAG }),
  event('fight-ended', { name: TEXT.optional(), rounds: NUMBER, fallen: z.array(REF) }),
  event('round-ended', { round: NUMBER }),
  event('round-began', { round: NUMBER }),
  event('settings', {
    settings: SETTINGS.pick({ track: true, tokens: true, crShortcut: true, locked: true, order: true })
      .required()
      .extend({ edition: SETTINGS.shape.edition }),
    sunlight: FLAG,
  }),
  event('turn-opened', { up: z.array(REF) }),
  event('pace', { remind: NUMBER.optional(), deadline: NUMBER.optional(), paused: YES_NO, cannotPost: YES_NO }),
  event('board', { on: YES_NO, cannotPost: YES_NO }),
  event('away', { user: TEXT, until: NUMBER.optional(), proxy: TEXT.optional() }),
  event('house-rule', {
    user: TEXT,
    change: z.enum(['defined', 'changed', 'deleted', 'restored']),
    condition: LABEL,
    effects: TEXTS,
  }),
  event('editors', { role: TEXT.optional() }),
  event('dm', { user: TEXT, removed: YES_NO, dms: TEXTS }),
  event('rewound', { direction: z.enum(['undo', 'redo']), user: TEXT, command: TEXT, spared: TEXT.optional() }),
] as const;
