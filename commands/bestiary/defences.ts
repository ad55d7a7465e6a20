// Resistances and immunities as a stat block words them.
import type { Sheet } from '../../src/engine/model.ts';
import type { DamageType, Rulebook } from '../../src/engine/vocabulary.ts';
import { tidy } from '../../src/text/typed.ts';
import { TYPES } from '../input/damage.ts';
import { isNone, splitList } from '../input/lists.ts';
import { immunities } from '../input/sheet.ts';

const LABELS = { resist: 'Resists', vulnerable: 'Vulnerable to', immune: 'Immune to' };
export type Defence = keyof typeof LABELS;

/** A clause with a proviso, such as "from nonmagical weapons", becomes a note for the DM: none of it is applied. */
export function addDefences(sheet: Sheet, rules: Rulebook, defence: Defence, clauses: string[]): void {
  const lookup = defence === 'immune' ? immunities(rules) : TYPES;
  for (const clause of clauses
    .flatMap((text) => text.split(/[;\n]/))
    .map(tidy)
    .filter((text) => text && !isNone(text))) {
    const items = splitList(clause.replace(/\.$/, '').replaceAll('/', ',')).map((item) =>
      item.replace(/ damage$/i, ''),
    );
    const words = items.flatMap((item) => (lookup.exact(item) ? item : item.split(' ')));
    if (words.length > items.length && !words.every((word) => lookup.exact(word)))
      sheet.notes = [...(sheet.notes ?? []), `${LABELS[defence]} ${clause}`];
    else
      sheet[defence] = [
        ...new Set([...(sheet[defence] ?? []), ...words.flatMap((word) => lookup.find(word))]),
      ] as DamageType[];
  }
}
