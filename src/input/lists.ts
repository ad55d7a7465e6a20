import { fold, keyOf } from '../text/typed.ts';

const SEPARATOR = /( ?[,;，、] ?(?:and )?| and | & | \+ )/i;
/** The most separators that one name may hold and still be found inside a list. */
const SEPARATORS_IN_A_NAME = 3;

export const isNone = (text: string): boolean => /^(none|nothing|no|-)$/.test(fold(text));

/** The items of "a, b and c". A known name stays whole even if it holds a comma or an "and". */
export function splitList(text: string, isName: (text: string) => unknown = () => false): string[] {
  if (isName(text)) return [text];
  const parts = text.split(SEPARATOR);
  const items: string[] = [];
  for (let start = 0; start < parts.length; ) {
    let end = Math.min(start + 2 * SEPARATORS_IN_A_NAME, parts.length - 1);
    while (end > start && !isName(parts.slice(start, end + 1).join(''))) end -= 2;
    items.push(parts.slice(start, end + 1).join(''));
    start = end + 2;
  }
  return items.filter(Boolean);
}

/** Completes the last item of a list, and keeps those before it. */
export function completeList(typed: string, suggest: (last: string) => string[]): string[] {
  const before = typed.split(',').map((item) => item.trim());
  const last = before.pop() ?? '';
  const taken = before.map(keyOf);
  return suggest(last)
    .filter((item) => !taken.includes(keyOf(item)))
    .map((item) => [...before, item].join(', '));
}
