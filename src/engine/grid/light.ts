// What shines on a map, and what it lights.
import { spend } from '../../budget.ts';
import { memoised } from '../../memoised.ts';
import type { Creature } from '../../model/creature.ts';
import { FEET_A_SQUARE, type Light, type Plan } from '../../model/plan.ts';
import type { State } from '../actions/run.ts';
import { conditionOf } from '../scene.ts';
import { planOf } from './map.ts';
import { isPlaced, sideOf } from './spaces.ts';
import { centreOf, type Point, type Walls, wallsOf } from './walls.ts';

/** How far from its middle a fire shines brightly. */
const FIRE_FEET = 20;

/** Dim light reaches as far again as bright. */
const DIM = 2;

const fixedLights = (plan: Plan): Light[] => [
  ...plan.lights,
  ...plan.terrain
    .filter(({ kind }) => kind === 'fire')
    .map(({ from, to }) => ({
      x: (from.x + to.x + 1) / 2,
      y: (from.y + to.y + 1) / 2,
      feet: FIRE_FEET + Math.floor(Math.max(to.x - from.x, to.y - from.y) / 2) * FEET_A_SQUARE,
    })),
];

/** How far its conditions make it shine brightly. */
export const glowOf = ({ rules }: State, { applications }: Creature): number =>
  applications.reduce((most, one) => Math.max(most, conditionOf(rules, one).shines ?? 0), 0);

/** A hidden creature gives none. */
const glowingCreatures = (state: State): Light[] =>
  state.table.creatures.flatMap((creature) => {
    const feet = isPlaced(creature) && !creature.hidden && glowOf(state, creature);
    if (!feet || !creature.at) return [];
    const side = sideOf(creature);
    return { ...centreOf(creature.at, side), feet: feet + Math.floor((side - 1) / 2) * FEET_A_SQUARE };
  });

/** The plan's lights, its fires, and creatures that shine. Some may stand where the party has not seen. */
export const lightsOf = (state: State): Light[] => [
  ...fixedLights(planOf(state.table) as Plan),
  ...glowingCreatures(state),
];

/** Sets the squares of `marked` that are in a clear line from a point, within so many feet, and that `counts`. */
export function markInLine(
  walls: Walls,
  marked: Uint8Array,
  from: Point,
  feet: number,
  counts?: (x: number, y: number) => boolean,
): void {
  const { columns, rows } = walls.plan;
  const reach = feet / FEET_A_SQUARE + 0.5;
  const [left, right] = [Math.max(0, Math.ceil(from.x - reach - 0.25)), Math.min(columns, from.x + reach - 0.5)];
  for (let y = Math.max(0, Math.ceil(from.y - reach - 0.25)); y < Math.min(rows, from.y + reach - 0.5); y++) {
    spend((right - left) / 100);
    for (let x = left, index = y * columns + x; x < right; x++, index++)
      if (!marked[index] && counts?.(x, y) !== false && !walls.crosses(from.x, from.y, x + 0.5, y + 0.5))
        marked[index] = 1;
  }
}

const litByPlan = memoised((walls: Walls): Uint8Array => {
  const { plan } = walls;
  const lit = new Uint8Array(plan.columns * plan.rows);
  for (const light of fixedLights(plan)) markInLine(walls, lit, light, light.feet * DIM);
  return lit;
});

/** One byte a square, row by row: 1 where there is bright or dim light. */
export function litSquares(state: State): Uint8Array {
  const walls = wallsOf(state.table);
  const lit = litByPlan(walls).slice();
  for (const light of glowingCreatures(state)) markInLine(walls, lit, light, light.feet * DIM);
  return lit;
}
