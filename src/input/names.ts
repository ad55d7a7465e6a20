// What a typed name means among the creatures that the caller can see.

import type { Context } from '../app/context.ts';
import { spend } from '../budget.ts';
import { isAlive } from '../engine/creatures/stats.ts';
import { groupBy } from '../group-by.ts';
import { memoised } from '../memoised.ts';
import type { Creature } from '../model/creature.ts';
import type { Lookup } from '../text/lookup.ts';
import { bold, quoted } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { fold, keyOf } from '../text/typed.ts';
import { listed, singularsOf } from '../text/words.ts';
import { handleOf } from '../view/message.ts';
import { groupSeenBy } from '../view/secrets.ts';
import { labelsOf } from './labels.ts';
import { splitList } from './lists.ts';
import { type Listing, sharedNames, singleNames } from './name-index.ts';
import { initialsOf, isSmallWord, type NameParts, namePartsOf, wordsIn } from './name-parts.ts';

/** One meaning of a typed name. */
export interface Named {
  name: string;
  creatures: Creature[];
  /** A group, a plural or a range, which takes in however many there are. */
  shared?: boolean;
  isRange?: boolean;
}

const ARTICLE = /^(?:(?:all|both) (?:of )?(?:the )?|the )/i;
const HANDLE = /^#[\w-]{12}$/;
const NUMBERED = /^(.*[^\d #]) ?#?(\d+)\.?$/;
const RANGE = /^(.*[^\d ]) ?(\d+)(?: ?(?:-|\.\.) ?| (?:to|through|thru) )(.*[^\d ])? ?(\d+)\.?$/;
const NUMBERS_ALONE = /^\d+(?:(?: ?[-\u2010-\u2015−] ?| to )\d+)?$/;
const NUMBERS_APART = /\d[ _-]+\d/;

const alone = (creature: Creature): Named => ({ name: creature.name, creatures: [creature] });

const hasWords = ({ words }: NameParts, typed: string[]): boolean =>
  !typed.every(isSmallWord) && typed.every((word) => words.includes(word));

const startsWithWords = ({ words }: NameParts, typed: string[]): boolean =>
  typed.length > 0 && typed.every((word, index) => words[index]?.startsWith(word));

const firstWithAny = <T>(...searches: (() => T[])[]): T[] =>
  searches.reduce<T[]>((found, search) => (found.length ? found : search()), []);

/** Several are named only by a whole word or a range, so a slip never hits a crowd. */
export class Names {
  readonly #context: Context;
  readonly #single: Lookup<Listing>;
  #sharedNames?: Lookup<Listing>;
  #nameParts?: NameParts[];
  readonly #lists = new Map<string, Named[]>();
  readonly #exact = new Map<string, Named | undefined>();
  #labels?: ReadonlyMap<string, string>;

  constructor(context: Context) {
    this.#context = context;
    this.#single = singleNames(context);
  }

  /** A line is read several ways, and each asks about the same words. */
  exact(text: string): Named | undefined {
    if (!this.#exact.has(text)) this.#exact.set(text, this.#findExact(text));
    return this.#exact.get(text);
  }

  #findExact(text: string): Named | undefined {
    const called = (name: string): Listing | undefined => this.#single.exact(name) ?? this.#shared.exact(name);
    const found = called(text) ?? (ARTICLE.test(text) ? called(text.replace(ARTICLE, '')) : undefined);
    // "Kobold 1-3" has the same key as Kobold 13.
    if (!found || (NUMBERS_APART.test(fold(text)) && !NUMBERS_APART.test(fold(found.name)))) return undefined;
    return this.#named(found);
  }

  /** Whether every name in a list is exact. */
  knowsExactly(text: string): boolean {
    return this.#items(text).every((item) => this.exact(item));
  }

  /** Whether every name in a list is sure to be a name, if only an ambiguous one. A mere start could be any word. */
  knows(text: string): boolean {
    return this.#items(text).every((item) => this.#meanings(item, false).length);
  }

  /** Whether every name in a list is a name, or the start of one. */
  mayMean(text: string): boolean {
    return this.#items(text).every((item) => HANDLE.test(item) || this.#meanings(item, true).length);
  }

  list(text: string): Named[] {
    const found = this.#lists.get(text) ?? this.#items(text).map((item) => this.#byHandle(item) ?? this.#find(item));
    if (!found.length) refuse(`${quoted(text)} names nobody. Give a creature's name.`);
    this.#lists.set(text, found);
    return found;
  }

  /** Whether each name is one creature's own. */
  areSingle(text: string): boolean {
    return this.list(text).every(({ shared }) => !shared);
  }

  /** Whether each name is one creature's own, or a range of those in sight, which is such a list in short. */
  areSpelledOut(text: string): boolean {
    return this.list(text).every(
      ({ shared, isRange, creatures }) => !shared || (isRange && !creatures.some(({ hidden }) => hidden)),
    );
  }

  suggest(typed: string): string[] {
    const meant = typed ? this.#meanings(typed, false) : [];
    const singles = [
      ...meant.filter(({ shared }) => !shared),
      ...this.#single.suggest(typed).map(({ value }) => this.#named(value)),
    ].sort((a, b) => Number(!a.creatures.some(isAlive)) - Number(!b.creatures.some(isAlive)));
    const begun = this.#shared.entries.filter(({ name }) => name.toLowerCase().startsWith(typed.toLowerCase()));
    // A plural or a range comes first, or picking a suggestion would narrow it to one creature.
    const crowds = meant.filter((named) => named.shared && !begun.some(({ name }) => name === named.name));
    return [...(meant.length === 1 && crowds.length ? [typed] : []), ...[...singles, ...begun].map(({ name }) => name)];
  }

  #named({ name, places, shared }: Listing): Named {
    const { creatures } = this.#context.table;
    return { name, creatures: places.map((place) => creatures[place] as Creature), shared };
  }

  get #shared(): Lookup<Listing> {
    this.#sharedNames ??= sharedNames(this.#context);
    return this.#sharedNames;
  }

  get #parts(): NameParts[] {
    this.#nameParts ??= namePartsOf(this.#context.visible);
    spend(this.#nameParts.length / 10);
    return this.#nameParts;
  }

  /** "Goblin 1, 2 and 4-6" is five goblins. */
  #items(text: string): string[] {
    let stem = '';
    return splitList(text, (name) => this.exact(name)).map((item) => {
      if (NUMBERS_ALONE.test(item)) return this.exact(item) ? item : `${stem}${item}`;
      const plain = fold(item);
      const range = RANGE.exec(plain);
      stem = range ? `${range[1]} ` : (/^(.*\D)\d+$/.exec(item)?.[1] ?? '');
      return item;
    });
  }

  #find(text: string): Named {
    const [first, ...others] = this.#meanings(text, true);
    if (!first) return this.#refuseUnknown(text);
    if (!others.length) return first;
    const names = [first, ...others].map(({ name }) => bold(name));
    return refuse(`${quoted(text)} could be ${listed(names, 'or')}. Type more of the name.`);
  }

  #refuseUnknown(text: string): never {
    const ends = this.#endsOfRange(text);
    if (!ends) return this.#single.refuseUnknown(text);
    for (const end of ends) this.#find(end);
    return refuse(`${quoted(text)} is no range. A range is of one kind, such as \`Kobold 1-3\`.`);
  }

  /** All that the text could mean. An exact name or a label means nothing else. */
  #meanings(typed: string, withStarts: boolean): Named[] {
    const exact = this.exact(typed);
    if (exact) return [exact];
    spend(30 + this.#single.entries.length / 4);
    const starts = (text: string): Creature[] =>
      withStarts && !NUMBERS_APART.test(fold(text))
        ? this.#single.matches(text).flatMap(({ value }) => this.#named(value).creatures)
        : [];
    const text = typed.replace(ARTICLE, '');
    let plurals: Named[] = [];
    return firstWithAny(
      () => this.#byLabel(text),
      () => this.#ranges(text),
      () => {
        plurals = this.#plurals(text);
        // "bos" is the start of Boss sooner than the plural of Bo.
        const crowds = plurals.some(({ creatures }) => creatures.length > 1) ? plurals : [];
        const begun = crowds.length ? [] : firstWithAny(...[typed, text].map((one) => () => starts(one)));
        return [...crowds, ...[...new Set([...begun, ...this.#byWords(text)])].map(alone)];
      },
      () => plurals,
      () => this.#byInitials(text),
    );
  }

  #byLabel(text: string): Named[] {
    const label = keyOf(text).normalize().toUpperCase();
    if ([...label].length !== 2) return [];
    const { visible } = this.#context;
    this.#labels ??= labelsOf(visible);
    return visible.filter(({ id }) => this.#labels?.get(id) === label).map(alone);
  }

  /** "red dragon". With a number, the start of a name or its plural will do: "gob2", "wolves 2". */
  #byWords(text: string): Creature[] {
    const [, stem, digits] = NUMBERED.exec(text) ?? [];
    const words = wordsIn(text);
    const found = this.#parts.filter((parts) => hasWords(parts, words));
    if (!stem) return found.map(({ creature }) => creature);
    const numbered = this.#parts.filter(({ number }) => number === Number(digits));
    const spellings = [stem, ...singularsOf(stem)];
    const [keys, [typed = [], ...singulars]] = [spellings.map(keyOf), spellings.map(wordsIn)];
    const fitting = firstWithAny(
      () => numbered.filter(({ kind }) => keys.includes(kind)),
      () =>
        numbered.filter(
          (parts) => startsWithWords(parts, typed) || [typed, ...singulars].some((one) => hasWords(parts, one)),
        ),
    );
    return [...found, ...fitting].map(({ creature }) => creature);
  }

  /** "yrd", "dw2". */
  #byInitials(text: string): Named[] {
    const key = keyOf(text);
    return this.#parts
      .filter(({ words, number = '' }) => words.length > 1 && `${initialsOf(words).join('')}${number}` === key)
      .map(({ creature }) => alone(creature));
  }

  /** A group of that name with all of that kind; failing those, each kind that has the word. */
  #plurals(text: string): Named[] {
    const singulars = singularsOf(text.replace(/\.$/, ''));
    if (!singulars.length) return [];
    const crowd = (name: string, creatures: Creature[]): Named[] =>
      creatures.length ? [{ name, creatures, shared: true }] : [];
    const { viewer } = this.#context;
    const keys = singulars.map(keyOf);
    const exact = this.#parts
      .filter(({ kind, creature }) => keys.includes(kind) || keys.includes(keyOf(groupSeenBy(viewer, creature) ?? ' ')))
      .map(({ creature }) => creature);
    if (exact.length) return crowd(exact.length > 1 ? `all the ${text}` : (exact[0]?.name ?? ''), exact);
    const spellings = singulars.map(wordsIn);
    const fitting = this.#parts.filter((parts) => spellings.some((words) => hasWords(parts, words)));
    return [...groupBy(fitting, ({ kind }) => kind).values()].flatMap((members) =>
      crowd(
        members[0]?.stem ?? '',
        members.map(({ creature }) => creature),
      ),
    );
  }

  #endsOfRange(text: string): [string, string] | undefined {
    const [, stem, from, otherStem = stem, to] = RANGE.exec(fold(text)) ?? [];
    return stem ? [`${stem} ${from}`, `${otherStem} ${to}`] : undefined;
  }

  /** Both ends must be here. Those between them need not be. */
  #ranges(text: string): Named[] {
    const ends = this.#endsOfRange(text);
    if (!ends || ends.some((end) => this.#endsOfRange(end))) return [];
    const [firsts = [], lasts = []] = ends.map((end) => {
      const meant = this.#meanings(end, false).flatMap(({ creatures, shared }) => (shared ? [] : creatures));
      return this.#parts.filter(({ creature, number }) => number !== undefined && meant.includes(creature));
    });
    return firsts.flatMap(({ stem, kind, number: from = 0 }) => {
      const to = lasts.find((last) => last.kind === kind)?.number;
      if (to === undefined) return [];
      const creatures = this.#parts
        .filter((parts) => parts.kind === kind && parts.number !== undefined)
        .filter(({ number = 0 }) => number >= Math.min(from, to) && number <= Math.max(from, to))
        .sort((a, b) => ((a.number ?? 0) - (b.number ?? 0)) * Math.sign(to - from))
        .map(({ creature }) => creature);
      return { name: `${stem} ${from}-${to}`, creatures, shared: true, isRange: true };
    });
  }

  #byHandle(text: string): Named | undefined {
    if (!HANDLE.test(text)) return undefined;
    const creature = this.#context.visible.find((one) => handleOf(one) === text);
    return creature ? alone(creature) : refuse('That creature is no longer here. See `/status`.');
  }
}

export const namesAt = memoised((context: Context): Names => new Names(context));
