// What changes of a map from turn to turn. Each history entry copies it, so it is kept small.
import * as z from 'zod';
import { int } from './fields.ts';
import { some } from './lists.ts';
import { MAP_LIMITS, MAP_PART_ID } from './plan.ts';

export const BATTLE_MAP = z.object({
  plan: MAP_PART_ID,
  /** By their place in the plan's list. */
  openDoors: some(int(0, MAP_LIMITS.doors - 1), MAP_LIMITS.doors).optional(),
});
export type BattleMap = z.infer<typeof BATTLE_MAP>;
