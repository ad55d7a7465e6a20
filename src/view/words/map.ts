// What happens to a map, and on it.
import type * as z from 'zod';
import type { MAP_EVENTS, TOKEN_EVENTS } from '../../model/events/map.ts';
import { bracketed } from './wording.ts';

type MapEvent = z.infer<(typeof MAP_EVENTS)[number] | (typeof TOKEN_EVENTS)[number]>;

export const MAP: { [Type in MapEvent['type']]: (event: Extract<MapEvent, { type: Type }>, who: string) => string } = {
  'map-set': ({ columns, rows, dark }) =>
    `🗺️ The fight has a new map of ${columns}×${rows} squares.${dark ? ' It is dark until the party sees it.' : ''}`,
  'map-changed': ({ text }) => `🗺️ ${text}`,
  placed: ({ at, why }, who) => `📍 ${who} is ${at ? `at **${at}**` : 'off the map'}${bracketed(why)}.`,
};
