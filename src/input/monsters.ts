// The monsters that a caller may know of: their private ones, then the server's for an editor, then the SRD's.

import { distance } from 'fastest-levenshtein';
import { readableBestiaries } from '../app/bestiaries.ts';
import type { Context } from '../app/context.ts';
import type { Completer } from '../app/options.ts';
import { withoutBudget } from '../budget.ts';
import { memoised } from '../memoised.ts';
import { LIMITS } from '../model/limits.ts';
import type { Monster } from '../model/monster.ts';
import type { BestiaryKey } from '../store/bestiary.ts';
import { Lookup } from '../text/lookup.ts';
import { clip, quoted } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { keyOf } from '../text/typed.ts';
import { isEditor } from './editor.ts';

const MOST = { suggestions: 24, matches: 200 };

export interface Found {
  monster: Monster;
  /** None for the SRD's. */
  bestiaryKey?: BestiaryKey;
}

/** Worked out once for everyone, so it is not charged to whoever asks first. */
const namesByKey = memoised((srd: Lookup<() => Monster>) =>
  withoutBudget(() => new Map(srd.entries.map(({ name }) => [keyOf(name), name]))),
);

/** The SRD's stat blocks are those of the monsters in play, which players do not see. */
export const mayReadSrd = (context: Context): boolean => context.viewer.isDm || isEditor(context);

/** There may be thousands, so their stored keys are sifted first, and only the few that are left get a `Lookup`. */
export class KnownMonsters {
  readonly #context: Context;
  readonly #bestiaryKeys: BestiaryKey[];
  readonly #withSrd: boolean;

  constructor(context: Context, bestiaryKeys = readableBestiaries(context), withSrd = mayReadSrd(context)) {
    this.#context = context;
    this.#bestiaryKeys = bestiaryKeys;
    this.#withSrd = withSrd;
  }

  exact(name: string): Found | undefined {
    const { store, monsters } = this.#context.services;
    for (const bestiaryKey of this.#bestiaryKeys) {
      const monster = store.bestiary.get(bestiaryKey, name);
      if (monster) return { monster, bestiaryKey };
    }
    const monster = this.#withSrd && monsters().exact(name)?.();
    return monster ? { monster } : undefined;
  }

  /** The one monster meant, or a refusal with the nearest names. */
  find(text: string, wayOut: string): Found {
    const exact = this.exact(text);
    if (exact) return exact;
    const keys = this.#keys();
    const words = clip(text, 4 * LIMITS.name).split(/[ _-]+/);
    const parts = [...new Set(words.filter(Boolean).map(keyOf))];
    const fitting = keys.filter((key) => key.startsWith(parts[0] ?? '') && parts.every((part) => key.includes(part)));
    if (fitting.length > MOST.matches) refuse(`${quoted(text)} could be many monsters. Type more of the name.`);
    return this.exact(this.#lookup([...fitting, ...closest(keys, text)], wayOut).find(text)) as Found;
  }

  suggest(text: string): string[] {
    return this.#lookup(closest(this.#keys(), text)).suggestNames(text);
  }

  nearest(text: string): string[] {
    return this.#lookup(closest(this.#keys(), text))
      .nearest(text)
      .map(({ name }) => name);
  }

  #srdNames(): Map<string, string> {
    return this.#withSrd ? namesByKey(this.#context.services.monsters()) : new Map();
  }

  #keys(): string[] {
    const { bestiary } = this.#context.services.store;
    return [
      ...new Set(
        this.#bestiaryKeys.flatMap((bestiaryKey) => bestiary.keys(bestiaryKey)).concat([...this.#srdNames().keys()]),
      ),
    ];
  }

  #lookup(keys: string[], wayOut?: string): Lookup<string> {
    const { bestiary } = this.#context.services.store;
    const names = [...new Set(keys)].flatMap(
      (key) =>
        this.#bestiaryKeys.map((bestiaryKey) => bestiary.nameAt(bestiaryKey, key)).find(Boolean) ??
        this.#srdNames().get(key) ??
        [],
    );
    return new Lookup(
      'monster',
      names.map((name) => ({ name, value: name })),
      wayOut,
    );
  }
}

/** Those that the text begins, then those that hold it, then those that are fewest slips away. */
function closest(keys: string[], text: string): string[] {
  const typed = text && keyOf(clip(text, 100));
  const holding = keys.filter((key) => key.includes(typed));
  const found = new Set([...holding.filter((key) => key.startsWith(typed)), ...holding]);
  if (found.size < MOST.suggestions) {
    const slack = Math.max(2, typed.length / 3);
    const near = keys
      .filter((key) => Math.abs(key.length - typed.length) <= slack)
      .map((key) => ({ key, edits: distance(key.slice(0, 100), typed.slice(0, 100)) }))
      .filter(({ edits }) => edits <= slack);
    for (const { key } of near.sort((a, b) => a.edits - b.edits)) found.add(key);
  }
  return [...found].slice(0, MOST.suggestions);
}

/** What was typed is offered too, since any name will do. */
export const completeMonster: Completer = (context, typed) => {
  const found = new KnownMonsters(context).suggest(typed);
  return typed && !found.some((name) => name.toLowerCase() === typed.toLowerCase()) ? [...found, typed] : found;
};
