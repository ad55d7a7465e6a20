import type { TestTable } from './table.ts';

/**
 * How a roll went, from its total alone: the d20s show 15 and 5, and every d4 shows 2.
 * So a plain roll is 15, advantage is 15 with two d20s, and disadvantage is 5.
 */
export function rollOf(table: TestTable, line: string): string {
  const d20s = [15, 5];
  table.dice();
  table.fallback = (sides) => (sides === 20 ? (d20s.shift() ?? 0) : 2);
  const { text } = table.say(line);
  const total = Number(/: (−?\d+)(?: \(|\.| against|,)/.exec(text)?.[1]?.replace('−', '-'));
  if (/fails outright/.test(text)) return 'fails';
  if (d20s.length) return total === 15 ? 'plain' : String(total - 15);
  const [edge, kept] = /d20 5 /.test(text) || total < 10 ? ['disadvantage', 5] : ['advantage', 15];
  return total === kept ? edge : `${edge} ${total - kept}`;
}
