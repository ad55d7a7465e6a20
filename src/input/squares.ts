// From typed squares, areas and lines to those of the fight's map.
import { fightOf } from '../app/access.ts';
import type { Context } from '../app/context.ts';
import { planOf } from '../engine/grid/map.ts';
import { type Extent, fitsOn, parseSquare, type Rectangle, squareName } from '../engine/grid/squares.ts';
import type { Plan, Segment, Square } from '../model/plan.ts';
import { quoted } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { fold } from '../text/typed.ts';

const MOST_POINTS = 100;

export function requirePlan(context: Context): Plan {
  fightOf(context);
  return planOf(context.table) ?? refuse('This fight has no map. The DM makes one with `/map new` or `/map import`.');
}

const lastOf = ({ columns, rows }: Extent): string => squareName({ x: columns - 1, y: rows - 1 });

export function squareOn(plan: Extent, text: string): Square {
  const square =
    parseSquare(text) ?? refuse(`${quoted(text)} is no square. Give its column and its row, such as \`B3\`.`);
  return fitsOn(plan, square)
    ? square
    : refuse(`${quoted(text)} is off the map, which runs from A1 to ${lastOf(plan)}.`);
}

/** The names in a list, whatever stands between them. "B2G2" is OTFBM's way. */
function namesIn(text: string): string[] {
  const plain = fold(text).replace(/\b(?:from|to|and|through)\b/g, ' ');
  const names = plain.match(/[a-z]{1,2} ?\d{1,3}/g) ?? [];
  const rest = plain.replace(/[a-z]{1,2} ?\d{1,3}/g, '');
  return /^[\s,;:_>→.-]*$/.test(rest) && names.length ? names : [text];
}

/** `C3:E5`, with its corners in any order, or one square. */
export function areaOn(plan: Extent, text: string): Rectangle {
  const [first, second = first, third] = namesIn(text).map((name) => squareOn(plan, name));
  if (!first || !second || third) refuse(`${quoted(text)} is no area. Give two opposite corners, such as \`C3:E5\`.`);
  return {
    from: { x: Math.min(first.x, second.x), y: Math.min(first.y, second.y) },
    to: { x: Math.max(first.x, second.x), y: Math.max(first.y, second.y) },
  };
}

/** A point is the top left corner of a square, so the far edges take one column or row more than the map has. */
function linesThrough({ columns, rows }: Extent, text: string): Segment[] {
  const names = namesIn(text);
  if (names.length > MOST_POINTS) refuse(`A path has at most ${MOST_POINTS} points. Draw it in parts.`);
  const points = names.map((name) => squareOn({ columns: columns + 1, rows: rows + 1 }, name));
  const lines = points.slice(1).map(({ x, y }, index): Segment => [points[index]?.x ?? 0, points[index]?.y ?? 0, x, y]);
  const long = lines.filter(([x1, y1, x2, y2]) => x1 !== x2 || y1 !== y2);
  return long.length
    ? long
    : refuse('A path needs two points or more, such as `B2 G2 G4`. Each is the top left corner of that square.');
}

/** `B2 G2 G4`, or `B2:G4` for all round those squares. A semicolon lifts the pen. */
export function linesOn(plan: Extent, text: string): Segment[] {
  const lines = text
    .split(';')
    .filter((part) => part.trim())
    .flatMap((part): Segment[] => {
      if (!part.includes(':')) return linesThrough(plan, part);
      const { from, to } = areaOn(plan, part);
      const [left, top, right, bottom] = [from.x, from.y, to.x + 1, to.y + 1];
      return [
        [left, top, right, top],
        [right, top, right, bottom],
        [right, bottom, left, bottom],
        [left, bottom, left, top],
      ];
    });
  if (lines.length > MOST_POINTS) refuse(`A path has at most ${MOST_POINTS} points. Draw it in parts.`);
  return lines.length ? lines : linesThrough(plan, text);
}
