// What is stored of a channel's table. A change to these schemas is a change of format: see docs/architecture.md.
import * as z from 'zod';
import { EDITIONS } from './classes.ts';
import { CREATURE } from './creature.ts';
import { FLAG } from './fields.ts';
import { FIGHT } from './fight.ts';
import type { Plan } from './plan.ts';

export const ORDERS = ['individual', 'blocks', 'sides'] as const;
export type Order = (typeof ORDERS)[number];

/** A channel's choices. Left out, the track and the tokens are on, and the rest off. */
export const SETTINGS = z.object({
  track: FLAG,
  tokens: FLAG,
  crShortcut: FLAG,
  locked: FLAG,
  order: z.enum(ORDERS).optional(),
  /** Whose spells and class features apply. Left out, 2014's. */
  edition: z.enum(EDITIONS).optional(),
  /** On a map, every second diagonal step counts 10 ft. */
  longDiagonals: FLAG,
  /** In milliseconds; 0 is off. Left out, a day and off. */
  remindAfter: z.number().optional(),
  passAfter: z.number().optional(),
  paused: FLAG,
});
export type Settings = z.infer<typeof SETTINGS>;

export const TABLE = z.object({
  settings: SETTINGS.optional(),
  fight: FIGHT.optional(),
  /** In turn order. Between fights, the party. */
  creatures: z.array(CREATURE),
});
export type Table = z.infer<typeof TABLE> & {
  /** Plans are stored apart, and never change. Being a function, this is left out of the table's JSON. */
  planById?: (id: string) => Plan;
};
