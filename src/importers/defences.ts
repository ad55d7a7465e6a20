// Resistances and immunities as a stat block words them.

import { spend } from '../budget.ts';
import { TYPES } from '../input/damage.ts';
import { isNone, splitList } from '../input/lists.ts';
import { immunities } from '../input/sheet.ts';
import type { Rulebook } from '../model/condition.ts';
import { LIMITS } from '../model/limits.ts';
import type { Sheet } from '../model/sheet.ts';
import { DAMAGE_TYPES, type DamageType, type Quality } from '../model/terms.ts';
import type { Sliced } from '../slices.ts';
import type { Lookup } from '../text/lookup.ts';
import { fold } from '../text/typed.ts';
import { DEFENCE_LABELS } from './defence-labels.ts';
import { plainText } from './monsters/markup.ts';
import { gistOf, LONGEST_CELL, MOST_ITEMS, type Reading } from './monsters/reading.ts';
import { typesIn, whole } from './stat-text/phrases.ts';

export type Defence = keyof typeof DEFENCE_LABELS;

const PHYSICAL = /^(bludgeoning|piercing|slashing)$/i;
const HAS_PROVISO =
  /[(*]|\b(from|while|when|if|except|that|by|with|against|unless|only|in|during|not?|(non)?magic(al)?)\b/i;

const spelledOut = (text: string): string =>
  text.replace(/\bb ?[/,]? ?p ?[/,]? ?s\b/gi, 'bludgeoning, piercing, and slashing').replace(/(?<=ing)\//g, ', ');

const MOST_PROVISOS = 8;
const NONMAGICAL = whole(
  "(?<plain>(?:TYPE,? ){0,9}?)(?<types>(?:(?:bludgeoning|piercing|slashing)(?:,? and |, )?){1,3})(?: damage)? from non-?magical (?:weapons?|attacks?|weapon attacks|sources|damage)(?: (?:that aren't|that are not|that isn't|not made with) (?<metal>silver(?:ed)?|adamantine)(?: weapons)?)?",
);

/** "Nonmagical B/P/S" and the like, as a stat block has it. */
const inUsualWords = (clause: string): string =>
  spelledOut(fold(clause))
    .replace(/\.$/, '')
    .replace(/,(?=\w)/g, ', ')
    .replace(/piercing,? or slashing/, 'piercing, and slashing')
    .replace(/\bw\/ ?/, 'with ')
    .replace('non magic', 'nonmagic')
    .replace(/ (?:with|by) (?=non-?magic)/, ' from ')
    .replace(/^(?:all |physical )?damage(?= from non)/, 'bludgeoning, piercing, and slashing')
    .replace(/ \((?:from )?(non-?magic[^()]*)\)$/, ' from $1')
    .replace(
      /non-?magic(?:al)? ((?:(?:bludgeoning|piercing|slashing)(?:,? and |, )?){1,3})(?: damage| attacks| weapons)?(?= not made|$)/,
      '$1 from nonmagical attacks',
    )
    .replace(
      /from non-?magic(?:al)?(?: ?[,/] ?non-?(silver(?:ed)?|adamantine))?(?: attacks| weapons)?$/,
      (_, metal) => `from nonmagical attacks${metal ? ` that aren't ${metal}` : ''}`,
    );

/** False if the proviso is not one that the bot can judge. */
export function addProviso(sheet: Sheet, level: Defence, clause: string): boolean {
  const text = clause.length > LIMITS.note ? '' : inUsualWords(clause);
  const { plain, types, metal } = NONMAGICAL(text) ?? {};
  const known = sheet.defences ?? [];
  if ((!types && text !== 'damage from spells') || known.length >= MOST_PROVISOS) return false;
  const unless: Quality[] = metal ? ['magical', metal === 'adamantine' ? metal : 'silvered'] : ['magical'];
  const added = types ? { types: typesIn(types), unless } : { types: [...DAMAGE_TYPES], only: ['spell' as const] };
  sheet.defences = [...known, { level, ...added }];
  if (plain) sheet[level] = [...new Set([...(sheet[level] ?? []), ...typesIn(plain)])] as DamageType[];
  return true;
}

/** Some tools cut "bludgeoning, piercing, and slashing from…" at its commas. */
function clausesIn(items: unknown[]): string[] {
  const clauses: string[] = [];
  spend(items.reduce<number>((sum, item) => sum + (typeof item === 'string' ? item.length / 10 : 0), 0));
  const parts = items.flatMap((item) =>
    typeof item === 'string'
      ? plainText(item.slice(0, LONGEST_CELL)).split(
          /[;\n]|(?<=magical (?:attacks|weapons)), ?(?!that|not|and|or|unless|except)/,
        )
      : item,
  );
  for (const part of parts.slice(0, MOST_ITEMS).map(gistOf)) {
    const follows = /^and /i.test(part) || (/^slashing .*from/i.test(part) && /^piercing$/i.test(clauses.at(-1) ?? ''));
    const start = follows ? clauses.findLastIndex((one) => !PHYSICAL.test(one)) + 1 : clauses.length;
    if (part && !isNone(part) && !/^(false|0)$/i.test(part)) clauses.push([...clauses.splice(start), part].join(', '));
  }
  // Brackets in the middle of a list are about the one word before them.
  return clauses.flatMap((clause) => (/\bfrom\b/.test(clause) ? clause : clause.split(/(?<=^|, )(\w+ \([^()]*\)), /)));
}

/** Of an item such as "fire" or "fire cold". Undefined if any of it is unknown. */
function idsIn(lookup: Lookup<string | string[]>, item: string): string[] | undefined {
  const named = (word: string): string | string[] | undefined => {
    const [only, other] = word.length > 2 ? lookup.matches(word) : [];
    return other ? undefined : only?.value;
  };
  const ids = named(item) ? [named(item)] : item.split(' ', LIMITS.effects).map((word) => lookup.exact(word));
  return ids.includes(undefined) ? undefined : (ids.flat() as string[]);
}

const COLUMNS: [string, Defence][] = [
  ['resist', 'resist'],
  ['vulnerable', 'vulnerable'],
  ['immune', 'immune'],
  ['conditionimmune', 'immune'],
];

/** An unknown word, or a proviso that the bot cannot judge, becomes a note for the DM, and is not applied. */
export function* addDefences(sheet: Sheet, rules: Rulebook, reading: Reading): Sliced<void> {
  for (const [column, defence] of COLUMNS) {
    const lookup: Lookup<string | string[]> = defence === 'immune' ? immunities(rules) : TYPES;
    const items = reading.values(column).flatMap((value) => reading.items('defences', value));
    yield;
    for (const clause of new Set(clausesIn(items))) {
      yield;
      const hasProviso = HAS_PROVISO.test(clause);
      if (hasProviso && addProviso(sheet, defence, clause)) continue;
      // In "cold, fire, and slashing from silver" the proviso is on the weapon damage alone.
      const [, plain = '', rest] = hasProviso
        ? (/^((?:\w+, ){0,12}?)((?:and )?(?:bludgeoning|piercing|slashing)\b.*)/i.exec(clause) ?? ['', '', clause])
        : ['', clause];
      if (rest) reading.note(`${DEFENCE_LABELS[defence]} ${rest}`);
      for (const given of new Set(splitList(spelledOut(plain).replace(/\.$/, '').replaceAll('/', ',')))) {
        const item = given
          .replace(/ damage$/i, '')
          .replace(/^poison$/i, column === 'conditionimmune' ? 'poisoned' : '$&');
        const ids = idsIn(lookup, item);
        if (ids) sheet[defence] = [...new Set([...(sheet[defence] ?? []), ...ids])] as DamageType[];
        else reading.note(`${DEFENCE_LABELS[defence]} ${given}`);
        yield;
      }
    }
  }
}
