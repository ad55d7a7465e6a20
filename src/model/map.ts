// What changes of a map from turn to turn. Each history entry copies it, so it is kept small.
import * as z from 'zod';
import { LASTING_AREAS } from './area.ts';
import { FLAG, int } from './fields.ts';
import { CREATURE_ID } from './ids.ts';
import { some } from './lists.ts';
import { MAP_LIMITS, MAP_PART_ID, SQUARE } from './plan.ts';

export const HIGHEST = 1000;
export const LONGEST_TRAIL = 200;

/** A creature's top left square, and how many feet it is above the ground. */
export const POSITION = SQUARE.extend({
  height: int(1, HIGHEST).optional(),
  /** A spell holds it up, so it falls when that ends. */
  bySpell: FLAG,
  /** It is in a gap, and takes up a space one square narrower than its own. */
  squeezed: FLAG,
});
export type Position = z.infer<typeof POSITION>;

/** A move that is not out of its turn's movement. */
const GRANT = z.object({
  how: z.enum(['walk', 'crawl', 'teleport']),
  feet: int(0, 99_999),
  unprovoking: FLAG,
  /** A teleport must end in a clear line from where it began. */
  inSight: FLAG,
  /** Where a teleport began, if the creature has been set down elsewhere until it says where it goes. */
  from: POSITION.optional(),
});
export type Grant = z.infer<typeof GRANT>;

/** What a creature has done with its movement since its turn last started. */
export const MOVEMENT = z.object({
  /** The feet of its speed that are gone. */
  used: int(0, 1e6).optional(),
  /** The feet that it has covered. */
  covered: int(0, 1e6).optional(),
  /** Its next diagonal step is a long one. */
  oddDiagonal: FLAG,
  dashes: int(1, 99).optional(),
  granted: GRANT.optional(),
  /** It is down, and no ally has yet answered its shout. */
  shouted: FLAG,
  /** It has just been summoned, and may be put anywhere so many feet from its summoner. */
  summonedWithin: int(1, 9999).optional(),
});
export type Movement = z.infer<typeof MOVEMENT>;

/** By their place in the plan's list. */
const DOORS = some(int(0, MAP_LIMITS.doors - 1), MAP_LIMITS.doors);

export const FURTHEST_SIGHT = 500;

export const BATTLE_MAP = z.object({
  plan: MAP_PART_ID,
  openDoors: DOORS.optional(),
  /** The DM's secret, until a player tries one. */
  lockedDoors: DOORS.optional(),
  /** How many feet anyone sees where there is no light. Left out, it is light everywhere. */
  sight: int(0, FURTHEST_SIGHT).optional(),
  /** What the party has seen: a bit a square, row by row, in base64url. Left out, all of it. */
  seen: z.lazy(() => z.string().regex(/^[\w-]{0,1700}$/)).optional(),
  areas: LASTING_AREAS.optional(),
  /** The latest move that players saw: where it began, turned and ended, as top left squares. */
  lastMove: z.object({ creature: CREATURE_ID, path: some(SQUARE, LONGEST_TRAIL, 2) }).optional(),
});
export type BattleMap = z.infer<typeof BATTLE_MAP>;
