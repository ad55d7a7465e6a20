// An area's squares, and how one that spreads round corners gets to them.
import { spend } from '../../budget.ts';
import { memoised } from '../../memoised.ts';
import { MAP_LIMITS, type Square } from '../../model/plan.ts';
import { COMPASS_STEPS, overlap, type Rectangle, sameSquare, spaceAt } from '../grid/squares.ts';
import { centreOf, type Point } from '../grid/walls.ts';

/** An area as it would be with no walls. */
export interface Region {
  origin: Point;
  bounds: Rectangle;
  /** `level` is in squares above the ground. */
  holds(x: number, y: number, level: number): boolean;
  /** Of one that spreads round corners: the level at which it is widest, and a key that only its like share. */
  spread?: { level: number; key: string };
}

/** Whether nothing stops the line between two points. `solid` are the squares that spells have walled up. */
export type IsClear = ((a: Point, b: Point) => boolean) & { solid?: Square[] };

const MOST_REMEMBERED = 40;

/** For each area, the squares of which it is known whether it gets there. */
const answersPast = memoised((_: IsClear) => new Map<string, Map<number, boolean>>());

const indexOf = ({ x, y }: Square): number => y * MAP_LIMITS.side + x;

/** Whether steps within the area lead from the square to one that is in line with its origin. */
export function spreadsTo({ origin, bounds, holds, spread }: Region, square: Square, isClear: IsClear): boolean {
  const isSolid = (one: Square): boolean => isClear.solid?.some((other) => sameSquare(one, other)) ?? false;
  if (!spread || isSolid(square)) return false;
  const remembered = answersPast(isClear);
  const answers = remembered.get(spread.key) ?? new Map<number, boolean>();
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(spread.key, answers);

  const joined = new Map([[indexOf(square), square]]);
  let answer: boolean | undefined;
  // The loop also visits what is added meanwhile.
  for (const [index, from] of joined) {
    answer = answers.get(index) ?? (isClear(origin, centreOf(from)) || undefined);
    if (answer !== undefined) break;
    spend(1);
    for (const step of COMPASS_STEPS) {
      const next = { x: from.x + step.x, y: from.y + step.y };
      const isNew =
        overlap(bounds, spaceAt(next, 1)) && !joined.has(indexOf(next)) && holds(next.x, next.y, spread.level);
      if (isNew && isClear(centreOf(from), centreOf(next)) && !isSolid(next)) joined.set(indexOf(next), next);
    }
  }
  for (const index of joined.keys()) answers.set(index, answer ?? false);
  return answer ?? false;
}
