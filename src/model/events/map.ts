// What happens to a map, and on it.
import { FLAG } from '../fields.ts';
import { event, NUMBER, TEXT } from './parts.ts';

export const MAP_EVENTS = [
  event('map-set', { columns: NUMBER, rows: NUMBER, dark: FLAG }),
  event('map-changed', { text: TEXT }),
] as const;

export const TOKEN_EVENTS = [
  // With no `at`, it is taken off the map.
  event('placed', { at: TEXT.optional(), why: TEXT.optional() }),
] as const;
