// The table of abilities in a pasted stat block, in each of the ways that it is laid out.
import { ABILITIES, ABILITY } from '../../model/abilities.ts';

const NAMES = Object.entries(ABILITIES).map(([short, long]) => `(?:${long}|${short[0]} ?${short.slice(1)})`);
const HEADS = '(?:(?:Ability|Stat|Score|Mod|Save) ?){0,12}';
const MODIFIER = '(?: ?\\(?[+-] ?\\d+\\)?| \\(0\\))';
const row = (cell: string): string => cell.repeat(NAMES.length);

/** The names above the scores. Modifiers follow each score, or have a row of their own, as saves may. */
const BELOW = new RegExp(
  [
    `\\b${HEADS}${NAMES.join(' ')}(?: Scores?)?${row(` (\\d+)${MODIFIER}??`)}`,
    `(?:(?: Mod(?:ifier)?s?)?${row(MODIFIER)}|${MODIFIER})?`,
    `(?: Saves?${row(' ([+-]?\\d+)')})?`,
  ].join(''),
  'i',
);
/** Each name before its own score, and in 2024 a save after each modifier. A web page may give no space between cells. */
const BESIDE = new RegExp(
  `\\b${NAMES.map((name) => `${HEADS}${name}:? ?(\\d+)(?:${MODIFIER}((?: ?[+-]| )\\d+)?)?`).join(',? ?')}`,
  'i',
);

/** The table is taken out of the head, which leaves labelled lines. */
export function scoresIn(head: string): { fields: Record<string, string | undefined>; rest: string } {
  const flat = head.replaceAll('\n', ' ');
  const below = BELOW.exec(flat);
  const table = below ?? BESIDE.exec(flat);
  if (!table) return { fields: {}, rest: head };
  const fields = ABILITY.options.flatMap((ability, index) => [
    [ability, table[below ? index + 1 : 2 * index + 1]],
    [`${ability} save`, table[below ? NAMES.length + index + 1 : 2 * index + 2]],
  ]);
  return {
    fields: Object.fromEntries(fields),
    rest: head.slice(0, table.index) + head.slice(table.index + table[0].length),
  };
}
