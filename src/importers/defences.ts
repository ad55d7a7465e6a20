// Resistances and immunities as a stat block words them.

import { validated } from '../files/text-file.ts';
import { TYPES } from '../input/damage.ts';
import { isNone, splitList } from '../input/lists.ts';
import { immunities } from '../input/sheet.ts';
import type { Rulebook } from '../model/condition.ts';
import { LIMITS } from '../model/limits.ts';
import type { Sheet } from '../model/sheet.ts';
import { SHEET } from '../model/sheet.ts';
import { DAMAGE_TYPES, type DamageType, type Quality } from '../model/terms.ts';
import type { Sliced } from '../slices.ts';
import type { Lookup } from '../text/lookup.ts';
import { fold, tidy } from '../text/typed.ts';
import { typesIn, whole } from './stat-text/phrases.ts';

export const LABELS = { resist: 'Resists', vulnerable: 'Vulnerable to', immune: 'Immune to' };
export type Defence = keyof typeof LABELS;

/** The names that a clause lists, or nothing if it is prose. */
function* wordsIn(lookup: Lookup<unknown>, clause: string): Sliced<Set<string> | undefined> {
  const items = splitList(clause.replace(/\.$/, '').replaceAll('/', ',')).map((item) => item.replace(/ damage$/i, ''));
  const words = new Set<string>();
  let [spaced, unknown] = [false, false];
  for (const item of new Set(items)) {
    const parts = lookup.exact(item) ? [item] : item.split(' ');
    spaced ||= parts.length > 1;
    for (const part of parts) {
      if (!words.has(part)) unknown ||= !lookup.exact(part);
      words.add(part);
    }
    if (spaced && unknown) return undefined;
    yield;
  }
  return words;
}

const MOST_PROVISOS = 8;
const NONMAGICAL = whole(
  "(?<plain>(?:TYPE,? ){0,9}?)(?<types>(?:(?:bludgeoning|piercing|slashing)(?:,? and |, )?){1,3})(?: damage)? from non-?magical (?:weapons|attacks)(?: (?:that aren't|that are not|not made with) (?<metal>silvered|adamantine)(?: weapons)?)?",
);

/** False if the proviso is not one that the bot can judge. */
export function addProviso(sheet: Sheet, level: Defence, clause: string): boolean {
  const text = clause.length > LIMITS.note ? '' : fold(clause).replace(/\.$/, '');
  const { plain, types, metal } = NONMAGICAL(text) ?? {};
  const known = sheet.defences ?? [];
  if ((!types && text !== 'damage from spells') || known.length >= MOST_PROVISOS) return false;
  const unless: Quality[] = metal ? ['magical', metal as Quality] : ['magical'];
  const added = types ? { types: typesIn(types), unless } : { types: [...DAMAGE_TYPES], only: ['spell' as const] };
  sheet.defences = [...known, { level, ...added }];
  if (plain) sheet[level] = [...new Set([...(sheet[level] ?? []), ...typesIn(plain)])] as DamageType[];
  return true;
}

/** A clause with any other proviso becomes a note for the DM: none of it is applied. */
export function* addDefences(sheet: Sheet, rules: Rulebook, defence: Defence, texts: string[]): Sliced<void> {
  const lookup: Lookup<string | string[]> = defence === 'immune' ? immunities(rules) : TYPES;
  for (const text of texts.filter(Boolean)) {
    for (const raw of new Set(text.split(/[;\n]/))) {
      yield;
      const clause = tidy(raw);
      if (!clause || isNone(clause)) continue;
      const words = yield* wordsIn(lookup, clause);
      if (!words) {
        if (addProviso(sheet, defence, clause)) continue;
        // Checked as they come, or a file could pile up a million.
        sheet.notes = validated(SHEET, {
          notes: [...(sheet.notes ?? []), `${LABELS[defence]} ${clause}`],
        }).notes;
        continue;
      }
      const found = new Set<string>(sheet[defence]);
      for (const word of words) {
        for (const id of [lookup.find(word)].flat()) found.add(id);
        yield;
      }
      sheet[defence] = [...found] as DamageType[];
    }
  }
}
