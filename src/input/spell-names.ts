// The spells that a caster can name: homebrew, then the SRD's of their edition.

import type { Context } from '../app/context.ts';
import { editionOf } from '../engine/settings.ts';
import type { KnownSpell } from '../model/classes.ts';
import type { Creature } from '../model/creature.ts';
import { Lookup } from '../text/lookup.ts';
import { keyOf } from '../text/typed.ts';
import { homebrewSpell, homebrewSpellNames } from './homebrew.ts';
import type { NamedAction } from './known-actions.ts';
import { initialsOf, wordsIn } from './name-parts.ts';
import { savedSpell } from './saved-attacks.ts';
import { spellsOf } from './spells.ts';

const namesLookup = (names: string[]): Lookup<string> =>
  new Lookup(
    'spell',
    names.map((name) => ({ name, value: name })),
  );

/** "eb" for Eldritch Blast. */
function withInitials(lookups: Lookup<unknown>[], text: string): string[] {
  const key = keyOf(text);
  if (key.length < 2 || key.length > 3) return [];
  const names = lookups.flatMap(({ entries }) => entries.map(({ name }) => name));
  return names.filter((name) => initialsOf(wordsIn(name)).join('') === key);
}

export class SpellNames {
  readonly #context: Context;
  readonly #caster?: Creature;
  readonly #srd: Lookup<NamedAction>;
  /** Those on the sheet. */
  readonly #own: Lookup<string>;
  readonly #homebrew: Lookup<string>;

  constructor(context: Context, caster?: Creature) {
    const { spells = [], actions = [] } = caster?.sheet ?? {};
    this.#context = context;
    this.#caster = caster;
    this.#srd = spellsOf(editionOf(context.table.settings, caster?.sheet));
    this.#own = namesLookup([...spells, ...actions.filter(({ kind }) => kind === 'spell')].map(({ name }) => name));
    this.#homebrew = namesLookup(homebrewSpellNames(context));
  }

  exact(name: string): NamedAction | undefined {
    const mayBeHomebrew = this.#own.exact(name) ?? this.#homebrew.exact(name);
    const homebrew = mayBeHomebrew && homebrewSpell(this.#context, name, this.#caster);
    return homebrew || savedSpell(this.#caster?.sheet, name) || this.#srd.exact(name);
  }

  /** The one spell on the caster's sheet that the text begins. */
  begun(text: string): NamedAction | undefined {
    const [first, second] = this.#own.matches(text);
    return first && !second ? this.exact(first.name) : undefined;
  }

  /** The sheet may know it by another of its names. */
  listed(spell: NamedAction): KnownSpell | undefined {
    const key = keyOf(spell.name);
    return this.#caster?.sheet.spells?.find(({ name }) => keyOf(name) === key || this.#srd.exact(name) === spell);
  }

  /** Whether the caster has a list of spells, and this one of the SRD's is not on it. */
  isUnlisted(spell: NamedAction): boolean {
    return Boolean(this.#caster?.sheet.spells?.length) && this.#srd.exact(spell.name) === spell && !this.listed(spell);
  }

  /** What may have been meant by a name that is not exact. */
  likely(text: string): string[] {
    const lookups = [this.#own, this.#homebrew, this.#srd];
    const begun = lookups.flatMap((lookup) => lookup.matches(text).map(({ name }) => name));
    const near = (): string[] => lookups.flatMap((lookup) => lookup.nearest(text).map(({ name }) => name));
    const found = begun.length ? begun : withInitials(lookups, text);
    return [...new Set(found.length ? found : near())].filter((name) => this.exact(name));
  }

  /** The caster's own come first. */
  suggest(text: string): string[] {
    const key = text && keyOf(text);
    const all = [this.#own, this.#homebrew, this.#srd].flatMap((lookup) => lookup.suggestNames(text));
    const holding = all.slice(0, 100).filter((name) => keyOf(name).includes(key));
    return holding.length ? holding : all;
  }
}
