// The AC, speed and defences of a 5etools monster, in the words of a stat block.
import { SIZES } from '../../model/abilities.ts';
import { listed } from '../../text/words.ts';
import { isRecord, type Loose, textAt, wordsAt } from '../loose.ts';
import { untagged } from './five-e-tools-text.ts';
import { itemsIn, MOST_ITEMS, wordsOf } from './reading.ts';

/** A clause each. One with a note is a defence with a proviso. */
export function clausesOf(items: unknown, field: string, depth = 0): string[] {
  return itemsIn(items)
    .slice(0, MOST_ITEMS / 10)
    .map((item) => {
      if (!isRecord(item) || depth > 1) return untagged(wordsOf(item));
      const types = listed(clausesOf(item[field], field, depth + 1), 'and', MOST_ITEMS).replace(
        /^(.*,.*) and /,
        '$1, and ',
      );
      const [before, after] = ['preNote', 'note'].map((key) => untagged(textAt(item, key)));
      const isUsual = /^from |^$/.test(after ?? '');
      return [
        before && `(${before})`,
        types,
        isUsual ? after : `(${after?.replace(/^\(|\)$/g, '')})`,
        untagged(textAt(item, 'special')),
      ]
        .join(' ')
        .trim();
    });
}

export function speedOf({ speed }: Loose): unknown {
  if (!isRecord(speed)) return speed;
  const { alternate: _a, canHover: _h, choose, ...ways } = speed;
  const words = Object.entries(ways)
    .slice(0, SIZES.length)
    .map(([way, feet]) => {
      const condition = untagged(textAt(feet, 'condition')).replace(/^(?!\()(.+)/, '($1)');
      return `${way} ${textAt(feet, 'number') || wordsOf(feet)} ${condition}`.trim();
    });
  return [...words, ...(choose ? [`${listed(wordsAt(choose, 'from'), 'or')} ${textAt(choose, 'amount')}`] : [])].join(
    ', ',
  );
}

export const armourOf = (ac: unknown): string =>
  untagged(
    isRecord(ac) ? `${textAt(ac, 'ac') || textAt(ac, 'special')} ${textAt(ac, 'condition')}`.trim() : wordsOf(ac),
  );
