// The places worth putting an area, as a menu that says who would be caught.
import { createHash } from 'node:crypto';
import { comesFromActor, isRound } from '../engine/areas/placing.ts';
import { inSquares } from '../engine/areas/shapes.ts';
import { isAlive, isMarker } from '../engine/creatures/stats.ts';
import { feetBetween, isOnShow, isPlaced, type Placed, sideOf, spaceOf } from '../engine/grid/spaces.ts';
import { COMPASS_STEPS, positionName, squareName } from '../engine/grid/squares.ts';
import { centreOf } from '../engine/grid/walls.ts';
import type { Placement } from '../model/area.ts';
import type { Creature } from '../model/creature.ts';
import type { Square } from '../model/plan.ts';
import { clip } from '../text/markdown.ts';
import { listed, plural } from '../text/words.ts';
import type { Choice } from '../view/message.ts';
import type { AreaPlan } from './area-plan.ts';

const MOST_AIMED_AT = 10;
const MOST_SPOTS = 20;
/** How many creatures, over all the places tried, are looked at. */
const MOST_LOOKS = 3000;
const LONGEST_DETAIL = 100;
/** How many foes it takes to make up for an ally. */
const ALLY_WORTH = 2;

/** A pick carries it, so that one which would now catch others is refused. */
export const stampOf = (caught: Creature[]): string =>
  createHash('sha256')
    .update(caught.map(({ id }) => id).join())
    .digest('hex')
    .slice(0, 4);

export const scoreOf = (plan: AreaPlan, caught: Creature[]): number =>
  caught.reduce((sum, one) => sum + (plan.wants(one) ? (one.life === 'up' || plan.helps ? 1 : 0.1) : -ALLY_WORTH), 0);

/** Those whom it would harm by mishap come first, and are marked. */
export function caughtNames(plan: AreaPlan, caught: Creature[]): string[] {
  const [wanted, others] = [caught.filter(plan.wants), caught.filter((one) => !plan.wants(one))];
  const nameOf = ({ name, hidden }: Creature): string => (hidden ? `${name} (hidden)` : name);
  return [...others.map((one) => `⚠️ ${nameOf(one)}`), ...wanted.map(nameOf)];
}

/** The nearest first. */
export function worthAimingAt(plan: AreaPlan): Placed[] {
  const [{ table, viewer }, { from }] = [plan.context, plan.placer.terms];
  const feetTo = (one: Placed): number => (from ? feetBetween(table, from, spaceOf(one, one.at)) : 0);
  return table.creatures
    .filter(isPlaced)
    .filter((one) => plan.wants(one) && isAlive(one) && !isMarker(one) && (viewer.isDm || isOnShow(table, one)))
    .map((one) => ({ one, feet: feetTo(one) }))
    .sort((a, b) => a.feet - b.feet)
    .map(({ one }) => one);
}

/** On the creature, and then with the creature at its edge, or for a wall from it to one of the `others`. */
function placesBy({ placer, area }: AreaPlan, creature: Placed, isCentred: boolean, others: Placed[]): Placement[] {
  if (area.shape === 'wall' && !isCentred)
    return others.slice(others.indexOf(creature) + 1).flatMap((other) => placer.around([creature, other]));
  const side = sideOf(creature);
  const { x, y } = centreOf(creature.at, side);
  const half = isRound(area) ? inSquares(area.feet) : inSquares(area.feet) / 2;
  const far = comesFromActor(placer.terms) ? 1 : half + side / 2 - 1;
  const steps = isCentred ? [{ x: 0, y: 0 }] : COMPASS_STEPS;
  return steps.flatMap((step) => {
    const by = isRound(area) ? far / (Math.hypot(step.x, step.y) || 1) : far;
    const place = placer.at(placer.squareFor({ x: x + step.x * by, y: y + step.y * by }, creature.at.height));
    return typeof place === 'string' ? [] : place;
  });
}

function choiceFor(plan: AreaPlan, { at, to, origin }: Placement, caught: Placed[]): Choice {
  const spot = to ? `${squareName(at as Square)} to ${squareName(to)}` : positionName(at as Square);
  const wanted = caught.filter(plan.wants).length;
  const allies = (count: number): string => (count === 1 ? '1 ally' : `${count} allies`);
  const counts = [
    plan.helps ? allies(wanted) : plural(wanted, 'foe'),
    ...(caught.length > wanted ? [`⚠️ ${allies(caught.length - wanted)}`] : []),
  ];
  return {
    label: `${to ? 'From' : origin ? 'At' : 'Towards'} ${spot}: ${listed(counts)}`,
    value: `${spot} ~${stampOf(caught)}`,
    detail: clip(caughtNames(plan, caught).join(', '), LONGEST_DETAIL),
  };
}

/** The best first, and one for each set of creatures. */
export function spotsFor(plan: AreaPlan): Choice[] {
  const aimedAt = worthAimingAt(plan).slice(0, MOST_AIMED_AT);
  const spots = new Map<string, { place: Placement; caught: Placed[]; score: number }>();
  let looks = 0;
  for (const isCentred of [true, false])
    for (const creature of aimedAt)
      for (const place of looks < MOST_LOOKS ? placesBy(plan, creature, isCentred, aimedAt) : []) {
        const caught = plan.caught(place);
        looks += caught.length;
        const key = caught.map(({ id }) => id).join();
        if (caught.some(plan.wants) && !spots.has(key)) spots.set(key, { place, caught, score: scoreOf(plan, caught) });
      }
  return [...spots.values()]
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_SPOTS)
    .map(({ place, caught }) => choiceFor(plan, place, caught));
}
