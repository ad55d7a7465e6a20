// What happens to a map, and on it. Squares are given by name.
import * as z from 'zod';
import { FLAG } from '../fields.ts';
import { USER_ID } from '../ids.ts';
import { POSITION } from '../map.ts';
import { DOOR_STATES } from '../map-moves.ts';
import { event, NUMBER, TEXT, TEXTS } from './parts.ts';

export const MAP_EVENTS = [
  event('map-set', { columns: NUMBER, rows: NUMBER, dark: FLAG }),
  event('map-changed', { text: TEXT }),
] as const;

const WAY = z.object({ from: TEXT, to: TEXT, feet: NUMBER });

export const TOKEN_EVENTS = [
  // With no `at`, it is taken off the map. `others` were placed with it.
  event('placed', {
    at: TEXT.optional(),
    why: TEXT.optional(),
    others: z.array(z.object({ name: TEXT, at: TEXT })).optional(),
  }),
  // What lies in the dark is left out, but for under `sheet`.
  event('moved', {
    how: z.enum(['moves', 'crawls', 'flies', 'teleports']),
    ...WAY.partial().shape,
    sheet: WAY.extend({ cost: NUMBER.optional(), causes: TEXTS, left: NUMBER.optional() }).optional(),
  }),
  // One of a group.
  event('stayed', { sheet: z.object({ why: TEXT }).optional() }),
  event('may-move', { how: z.enum(['walk', 'crawl', 'teleport']) }),
  // With `other`, who has shouted.
  event('may-answer', { player: USER_ID.optional() }),
  // With `other`, the hidden creature in its way.
  event('bumped', {}),
  // The hidden creature, with `other` in its space.
  event('shares-space', {}),
  // `other` has left its reach. `from` and `at` are where the two then stood.
  event('provoked', { player: USER_ID.optional(), from: POSITION, at: POSITION }),
  // So many of the events after it are the attack's.
  event('opportunity-attack', { length: NUMBER }),
  event('plummeted', { feet: NUMBER, cause: TEXT }),
  event('item-landed', { at: TEXT }),
  event('door', { state: z.enum(DOOR_STATES), at: TEXT }),
] as const;
