// Finds what a typed name means, among creatures, conditions or any other named things.
import { distance } from 'fastest-levenshtein';
import { bold, clip, quoted } from './markdown.ts';
import { refuse } from './refusal.ts';
import { fold, keyOf } from './typed.ts';
import { listed } from './words.ts';

export interface Entry<T> {
  name: string;
  aliases?: readonly string[];
  value: T;
}

const wordsOf = (text: string): string[] =>
  fold(text)
    .replaceAll("'", '')
    .split(/[ _-]+/);
const namesOf = (entry: Entry<unknown>): string[] => [entry.name, ...(entry.aliases ?? [])];

const either = (entries: readonly Entry<unknown>[], most?: number): string =>
  listed(
    entries.map(({ name }) => bold(name)),
    'or',
    most,
  );

/** "gob 2" begins "Goblin 2". A number counts whole, so that "Goblin 1" never means Goblin 12. */
function begins(name: string, typed: string[]): boolean {
  const words = wordsOf(name);
  return typed.every((part, index) => {
    const word = words[index] ?? '';
    return word.startsWith(part) && !(/\d$/.test(part) && /\d/.test(word.charAt(part.length)));
  });
}

export class Lookup<T> {
  readonly entries: readonly Entry<T>[];
  readonly #noun: string;
  readonly #wayOut: string;
  #keyed?: { entry: Entry<T>; keys: string[] }[];
  #byKey?: Map<string, Entry<T>>;

  /** Of entries that share a name, the first wins. `wayOut` closes a refusal that has no near match to offer. */
  constructor(noun: string, entries: readonly Entry<T>[], wayOut?: string) {
    this.entries = entries;
    this.#noun = noun;
    this.#wayOut = wayOut ?? '';
  }

  /** Each entry with the key of its name, then those of its aliases. */
  #withKeys(): { entry: Entry<T>; keys: string[] }[] {
    this.#keyed ??= this.entries.map((entry) => ({ entry, keys: namesOf(entry).map(keyOf) }));
    return this.#keyed;
  }

  #named(text: string): Entry<T> | undefined {
    if (!this.#byKey) {
      const lastFirst = this.#withKeys().toReversed();
      this.#byKey = new Map();
      for (const { entry, keys } of lastFirst) for (const alias of keys.slice(1)) this.#byKey.set(alias, entry);
      for (const { entry, keys } of lastFirst) this.#byKey.set(keys[0] as string, entry);
    }
    return this.#byKey.get(keyOf(text));
  }

  exact(text: string): T | undefined {
    return this.#named(text)?.value;
  }

  /** The exact name alone if there is one, else all that the text begins. Names come before aliases. */
  matches(text: string): Entry<T>[] {
    const exact = this.#named(text);
    if (exact) return [exact];
    const typed = wordsOf(text);
    if (!typed.some(Boolean)) return [];
    const byName = this.entries.filter(({ name }) => begins(name, typed));
    return byName.length
      ? byName
      : this.entries.filter(({ aliases }) => aliases?.some((alias) => begins(alias, typed)));
  }

  /** The one thing meant, or a refusal with the nearest matches. */
  find(text: string): T {
    const [first, ...others] = this.matches(text);
    if (first && !others.length) return first.value;
    if (first) return refuse(`${quoted(text)} could be ${either([first, ...others])}. Type more of the name.`);
    return this.refuseUnknown(text);
  }

  refuseUnknown(text: string): never {
    const near = this.nearest(text);
    const wayOut = this.#wayOut || (this.entries.length ? `Try ${either(this.entries, 14)}.` : '');
    return refuse(
      `I know no ${this.#noun} called ${quoted(text)}. ${near.length ? `Did you mean ${either(near)}?` : wayOut}`,
    );
  }

  /** For autocomplete: what the text begins, then what holds it, else the near misses. */
  suggest(text: string): Entry<T>[] {
    const key = text && keyOf(text);
    const leading: Entry<T>[] = [];
    const holding: Entry<T>[] = [];
    for (const { entry, keys } of this.#withKeys()) {
      if (keys.some((name) => name.startsWith(key))) leading.push(entry);
      else if (keys.some((name) => name.includes(key))) holding.push(entry);
    }
    return leading.length || holding.length ? [...leading, ...holding] : this.nearest(text);
  }

  suggestNames(text: string): string[] {
    return this.suggest(text).map(({ name }) => name);
  }

  nearest(text: string): Entry<T>[] {
    const key = keyOf(clip(text, 100));
    const apart = (name: string): number => (key.length > 2 && name.includes(key) ? 1 : distance(key, name));
    return this.#withKeys()
      .map(({ entry, keys }) => ({ entry, edits: Math.min(...keys.map(apart)) }))
      .filter(({ edits }) => edits <= Math.max(2, key.length / 3) && edits < key.length)
      .sort((a, b) => a.edits - b.edits)
      .slice(0, 3)
      .map(({ entry }) => entry);
  }
}
