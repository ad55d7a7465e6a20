// Where a creature is told to go: "F2", "Orc", "toward F9", "away from Orc", "up 20".

import type { Context } from '../app/context.ts';
import { OverBudget } from '../budget.ts';
import { isAlive } from '../engine/creatures/stats.ts';
import { doorSides } from '../engine/grid/doors.ts';
import { gaitOf, type Order } from '../engine/grid/gait.ts';
import { isSeen } from '../engine/grid/map.ts';
import { routeFor } from '../engine/grid/route.ts';
import { feetApart, gap, isOnShow, isPlaced, type Placed } from '../engine/grid/spaces.ts';
import { type Extent, feetOf, fitsOn, parseSquare, squareName } from '../engine/grid/squares.ts';
import { wallsOf } from '../engine/grid/walls.ts';
import type { Creature } from '../model/creature.ts';
import type { Goal } from '../model/goal.ts';
import { HIGHEST } from '../model/map.ts';
import { FEET_A_SQUARE, type Square } from '../model/plan.ts';
import { bold } from '../text/markdown.ts';
import { Refusal, refuse } from '../text/refusal.ts';
import { fold } from '../text/typed.ts';
import { ask } from './ask.ts';
import { creaturesNamed } from './creatures.ts';
import { namesAt } from './names.ts';
import { requirePlan, squareOn } from './squares.ts';

/** In words. */
const LONGEST_NAME = 8;

const LEAD =
  /^(?:(?<away>away(?: from)?|from|flee(?: from)?)|(?<toward>towards?|closer to)|(?<beside>next to|beside|adjacent to|up to)|to|the|nearest|closest|(?<square>square)) /i;
const VERTICAL =
  /^(?:(?<way>up|down)(?: (?<feet>\d{1,4}))?|(?<before>\d{1,4}) ?(?:ft\.?|feet|')? (?<after>up|down)|land)(?: ?(?:ft\.?|feet|'))?$/i;

const COMPASS =
  /^(?:(?<before>\d{1,3}) ?(?<unit>ft|feet|squares?)? )?(?<ns>north|south)?[ -]?(?<we>west|east|left|right)?(?: (?<after>\d{1,3}) ?(?<lastUnit>ft|feet|squares?)?)?$/;
const POINTS: Record<string, string> = { n: 'north', s: 'south', e: 'east', w: 'west' };

/** "10 ft NE" and "2 squares down". A letter before a number is a square, and up by the foot is a height. */
const inFull = (plain: string): string =>
  plain
    .replace(/(?<=^| )(?:[ns][ew]?|[ew])$/, (letters) => [...letters].map((letter) => POINTS[letter]).join(''))
    .replace(/\b(?:up|down)\b/, (way) => (plain.includes('square') ? (way === 'up' ? 'north' : 'south') : way));

const RETREAT = /^(away|back|flee|retreat|run away)$/;

export const isInView = ({ viewer, table }: Context, creature: Creature): creature is Placed =>
  viewer.isDm ? isPlaced(creature) : isOnShow(table, creature);

function canGo(context: Context, mover: Placed, goal: Goal, order: Order): boolean {
  try {
    return Boolean(routeFor(context, mover, goal, order));
  } catch (error) {
    if (error instanceof Refusal && !(error instanceof OverBudget)) return false;
    throw error;
  }
}

/** A label such as K2 is a square too. The square is meant, unless the mover could do as told about that creature. */
function askIfLabel(context: Context, movers: Placed[], { how }: Goal, text: string, order: Order): void {
  const [other, second] = namesAt(context).knows(text)
    ? namesAt(context)
        .list(text)
        .flatMap(({ creatures }) => creatures)
    : [];
  if (!other || second || !isInView(context, other) || movers.includes(other)) return;
  if (!movers.some((mover) => canGo(context, mover, { how, of: { creature: other.id } }, order))) return;
  const [name, lead] = [text.toUpperCase(), { to: '', toward: 'toward ', away: 'away from ' }[how]];
  ask(`${name} is a square, and also stands for ${bold(other.name)}. Which do you mean?`, 'to', [
    { label: `The square ${name}`, value: `${lead}square ${name}` },
    {
      label: `${how === 'to' ? 'Next to ' : ''}${other.name}, at ${squareName(other.at)}`,
      value: `${lead}#${other.id}`,
    },
  ]);
}

/** Of several, the nearest that lives and can be seen. */
function nearestOf(context: Context, movers: Placed[], named: Creature[]): Creature {
  const candidates = named
    .filter((one) => isInView(context, one))
    .filter((one) => isAlive(one) && !movers.includes(one));
  const feetTo = (one: Placed): number => Math.min(...movers.map((mover) => feetApart(context.table, mover, one)));
  const ranked = candidates.map((one) => ({ one, feet: feetTo(one) })).sort((a, b) => a.feet - b.feet);
  return ranked[0]?.one ?? (named[0] as Creature);
}

function verticalGoal(
  [mover, second]: Placed[],
  words: Record<string, string | undefined>,
): { goal: Goal; height: number } {
  if (!mover || second) refuse('A group goes up or down on its way somewhere. Give a place, and a `height`.');
  const [way = 'down', feet] = [(words.way ?? words.after)?.toLowerCase(), words.feet ?? words.before];
  if (way === 'up' && !feet) refuse('How far up? Say `up 20`.');
  const { x, y, height: now = 0 } = mover.at;
  if (way === 'down' && !now)
    refuse(`${bold(mover.name)} is on the ground. To go down the map, say \`10 ft south\` or \`2 squares down\`.`);
  const height = way === 'up' ? now + Number(feet) : Math.max(0, now - Number(feet ?? now));
  if (height > HIGHEST) refuse(`A creature can be at most ${HIGHEST} ft up.`);
  return { goal: { how: 'to', of: { x, y } }, height };
}

/** "10 ft north" is one square. With no length, it goes that way as far as it can. */
function compassGoal(plan: Extent, at: Square, left: number, words: Record<string, string | undefined>): Goal {
  const length = words.before ?? words.after;
  const feet = Number(length) * (/square/.test(words.unit ?? words.lastUnit ?? '') ? FEET_A_SQUARE : 1);
  if (length && feet % FEET_A_SQUARE) refuse(`Give the feet in fives, or say \`${length} squares\`.`);
  const dx = words.we ? (/west|left/.test(words.we) ? -1 : 1) : 0;
  const dy = words.ns ? (words.ns === 'north' ? -1 : 1) : 0;
  const after = (steps: number): Square => ({ x: at.x + dx * steps, y: at.y + dy * steps });
  let steps = length ? feet / FEET_A_SQUARE : 1;
  if (!fitsOn(plan, after(steps))) refuse('That is off the map.');
  while (!length && feetOf(steps + 1) <= left && fitsOn(plan, after(steps + 1))) steps++;
  return { how: length ? 'to' : 'toward', of: after(steps) };
}

/** To the near side of the nearest door that the caller knows of. */
function doorGoal({ table, viewer }: Context, mover: Placed, how: Goal['how']): Goal {
  const { plan } = wallsOf(table);
  const sides = plan.doors.flatMap((door) => doorSides(plan, door)).filter((one) => viewer.isDm || isSeen(table, one));
  const [nearest] = sides.sort((a, b) => gap(a, mover.at) - gap(b, mover.at));
  return { how: how === 'away' ? how : 'toward', of: nearest ?? refuse('There is no door in sight.') };
}

/** "Goblin 2 to J9" and "goblins away from Bob" name who moves first. */
export function leadingMover(context: Context, line: string): { by?: string; place: string } {
  const [names, words] = [namesAt(context), line.split(' ')];
  for (let count = Math.min(words.length - 1, LONGEST_NAME); count > 0 && !names.exact(line); count--) {
    const [by, place] = [words.slice(0, count).join(' '), words.slice(count).join(' ')];
    const isPlace = LEAD.test(place) || VERTICAL.test(place) || parseSquare(place);
    if (isPlace && !LEAD.test(`${by} `) && names.knows(by) && !names.knows(line)) return { by, place };
  }
  return { place: line };
}

export function destinationOf(
  context: Context,
  movers: Placed[],
  typed: string,
  order: Order,
): { goal: Goal; height?: number } {
  const plan = requirePlan(context);
  const names = namesAt(context);
  const vertical = names.exact(typed) ? undefined : VERTICAL.exec(typed)?.groups;
  if (vertical) return verticalGoal(movers, vertical);
  const [mover] = movers as [Placed];
  const plain = names.exact(typed) ? '' : fold(typed);
  const compass = COMPASS.exec(names.knows(typed) ? plain : inFull(plain))?.groups;
  if (compass?.ns || compass?.we) {
    if (movers.length > 1) refuse('A group moves toward a square or a creature, or away from one.');
    return { goal: compassGoal(plan, mover.at, gaitOf(context, mover, order).left, compass) };
  }
  if (RETREAT.test(plain)) {
    const foes = context.visible.filter(
      (one) => one.side !== mover.side && one.life === 'up' && isInView(context, one),
    );
    if (!foes.length) refuse('There is no foe in sight to move away from.');
    return { goal: { how: 'away', of: { creature: nearestOf(context, movers, foes).id } } };
  }
  const said: Record<string, string | undefined> = {};
  let text = typed;
  for (let lead = LEAD.exec(text); lead && !names.exact(text); lead = LEAD.exec(text)) {
    for (const [name, words] of Object.entries(lead.groups ?? {})) said[name] ??= words;
    text = text.slice(lead[0].length);
  }
  const how = said.away ? 'away' : said.toward || movers.length > 1 ? 'toward' : 'to';
  const square = parseSquare(text);
  const meansCreature = !said.square && names.knows(text) && (said.beside || !square || !fitsOn(plan, square));
  if (said.square || (square && !meansCreature)) {
    if (said.beside) refuse('Name a creature to go next to, or just the square to go to.');
    const goal: Goal = { how, of: squareOn(plan, text) };
    if (!said.square) askIfLabel(context, movers, goal, text, order);
    return { goal };
  }
  if (!names.knows(text)) {
    if (/^door$/i.test(text)) return { goal: doorGoal(context, mover, how) };
    const [first, second] = text.split(/[\s,;>]+(?:then )?/).map(parseSquare);
    if (first && second)
      refuse(`A move goes to one place. To choose the way, move in parts: \`/move ${squareName(first)}\` first.`);
  }
  const other = nearestOf(context, movers, creaturesNamed(context, text));
  if (movers.length === 1 && movers[0] === other)
    refuse(`That is ${bold(other.name)} themselves. Name a square, or someone else.`);
  if (!isInView(context, other)) refuse(`${bold(other.name)} is nowhere on the map that you can see.`);
  return { goal: { how, of: { creature: other.id } } };
}
