// The moves that set a map up, and that are made on one.
import * as z from 'zod';
import { FLAG } from './fields.ts';
import { MAP_PART_ID } from './plan.ts';

const move = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape, private: FLAG });

export const MAP_MOVES = [
  // With no plan, the fight goes on without a map.
  move('set-map', { plan: MAP_PART_ID.optional(), dark: FLAG }),
] as const;
export type MapMove = z.infer<(typeof MAP_MOVES)[number]>;
