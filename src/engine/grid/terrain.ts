import { memoised } from '../../memoised.ts';
import type { Plan, Square, Terrain } from '../../model/plan.ts';
import { fitsOn, type Rectangle, squaresIn } from './squares.ts';

export const TERRAIN_BITS: Record<Terrain, number> = { difficult: 1, fire: 2 };

/** Sets bits on the squares of a rectangle that lie on the map. */
export function mark(squares: Uint8Array, { columns, rows }: Plan, { from, to }: Rectangle, bits: number): void {
  for (let y = Math.max(0, from.y); y <= Math.min(rows - 1, to.y); y++)
    for (let x = Math.max(0, from.x); x <= Math.min(columns - 1, to.x); x++)
      squares[y * columns + x] = (squares[y * columns + x] as number) | bits;
}

/** The `TERRAIN_BITS` of each square, row by row. */
export const terrainOf = memoised((plan: Plan): Uint8Array => {
  const squares = new Uint8Array(plan.columns * plan.rows);
  for (const patch of plan.terrain) mark(squares, plan, patch, TERRAIN_BITS[patch.kind]);
  return squares;
});

export const squaresWith = (plan: Plan, kind: Terrain, area: Rectangle): Square[] =>
  squaresIn(area).filter(
    (one) => fitsOn(plan, one) && (terrainOf(plan)[one.y * plan.columns + one.x] as number) & TERRAIN_BITS[kind],
  );
