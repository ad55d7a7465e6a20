// The moves that set a map up, and that are made on one.

import * as z from 'zod';
import { USE } from './action.ts';
import { FLAG } from './fields.ts';
import { HIT_TERMS } from './follow-up.ts';
import { GOAL } from './goal.ts';
import { CREATURE_ID } from './ids.ts';
import { MAP_PART_ID, SQUARE } from './plan.ts';

const NUMBER = z.number();
const CREATURES = z.array(CREATURE_ID);

const move = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape, private: FLAG });

/** An opportunity attack, made as `target` leaves the reach of `creature`. `seed` begins the ids that it needs. */
export const OPPORTUNITY = z.object({
  creature: CREATURE_ID,
  target: CREATURE_ID,
  use: USE.extend(HIT_TERMS),
  seed: z.string(),
});
export type Opportunity = z.infer<typeof OPPORTUNITY>;

const WALK = move('walk', {
  creatures: CREATURES,
  goal: GOAL,
  height: NUMBER.optional(),
  /** It takes that action first. */
  dash: FLAG,
  disengage: FLAG,
  /** It stays Prone. */
  crawl: FLAG,
  /** It lets go of those whom it would drag. */
  release: FLAG,
  /** It answers an ally's shout, even on its own turn. */
  shout: FLAG,
  force: FLAG,
  /** Its way may lead through the dark. */
  byDm: FLAG,
  /** The foes whose reach is more than 5 ft. */
  reaches: z.array(z.object({ id: CREATURE_ID, feet: NUMBER })).optional(),
  /** Filled in by a replay, from the amendments. */
  attacks: z.array(OPPORTUNITY).optional(),
});
export type Walk = z.infer<typeof WALK>;

export const DOOR_STATES = ['open', 'closed', 'locked'] as const;
export type DoorState = (typeof DOOR_STATES)[number];

export const MAP_MOVES = [
  // With no plan, the fight goes on without a map.
  move('set-map', { plan: MAP_PART_ID.optional(), dark: FLAG, openDoors: z.array(NUMBER).optional() }),
  // `text` says what is new in the plan.
  move('edit-map', { plan: MAP_PART_ID, text: z.string() }),
  // With no `at`, they are taken off the map. `inView` keeps them to what the party has seen.
  move('place', { creatures: CREATURES, at: SQUARE.optional(), height: NUMBER.optional(), inView: FLAG }),
  move('door', { door: NUMBER, state: z.enum(DOOR_STATES), by: CREATURE_ID.optional() }),
  // With no `area`, the whole map.
  move('fog', { shows: z.boolean(), area: z.object({ from: SQUARE, to: SQUARE }).optional() }),
  // With no `sight`, it is light everywhere.
  move('darkness', { sight: NUMBER.optional() }),
  move('diagonals', { long: z.boolean() }),
  WALK,
] as const;
export type MapMove = z.infer<(typeof MAP_MOVES)[number]>;
