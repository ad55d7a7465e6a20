// From typed names to creatures. Only those that the caller can see exist here.

import type { Context } from '../app/context.ts';
import type { Completer } from '../app/options.ts';
import { spend } from '../budget.ts';
import { isAlive } from '../engine/creatures/stats.ts';
import { memoised } from '../memoised.ts';
import type { Creature } from '../model/creature.ts';
import { PARTY } from '../model/creature.ts';
import { type Entry, Lookup } from '../text/lookup.ts';
import { bold, quoted } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { listed } from '../text/words.ts';
import { handleOf } from '../view/message.ts';
import { groupSeenBy } from '../view/secrets.ts';
import { completeList, splitList } from './lists.ts';

/** One creature by its own name, or several by a name that they share. */
type Named = Creature[];

const THE = /^the /i;
const HANDLE = /^#[\w-]{12}$/;

function collectives(context: Context, visible: Creature[]): Entry<Named>[] {
  const entry = (name: string, creatures: Creature[], aliases: string[] = []): Entry<Named>[] =>
    creatures.length ? [{ name, aliases, value: creatures }] : [];
  const groups = new Set(visible.flatMap((creature) => groupSeenBy(context.viewer, creature) ?? []));
  return [
    ...[...groups].flatMap((name) =>
      entry(
        name,
        visible.filter((creature) => groupSeenBy(context.viewer, creature) === name),
        [`${name}s`],
      ),
    ),
    ...entry('me', context.own, ['myself', 'self']),
    ...entry(
      'party',
      visible.filter(({ side }) => side === PARTY),
      ['the party', 'players'],
    ),
    ...entry(
      'enemies',
      visible.filter(({ side }) => side !== PARTY),
      ['the enemies', 'monsters'],
    ),
    ...entry('everyone', visible, ['all']),
  ];
}

/** The names that the caller may use. A shared name counts only when typed whole, so a slip never hits a crowd. */
export class Names {
  readonly #context: Context;
  readonly #single: Lookup<Named>;
  #shared?: Lookup<Named>;

  constructor(context: Context) {
    this.#context = context;
    const entries = context.visible.map((creature) => ({ name: creature.name, value: [creature] }));
    this.#single = new Lookup('creature here', entries, entries.length ? undefined : 'Nobody is here yet.');
  }

  get shared(): Lookup<Named> {
    this.#shared ??= new Lookup('group', collectives(this.#context, this.#context.visible));
    return this.#shared;
  }

  exact(name: string): Named | undefined {
    return (
      this.#single.exact(name) ??
      this.shared.exact(name) ??
      (THE.test(name) ? this.exact(name.replace(THE, '')) : undefined)
    );
  }

  /** Whether every name in a list is exact. */
  knows(text: string): boolean {
    return this.#items(text).every((name) => this.exact(name));
  }

  list(text: string): Named[] {
    const found = this.#items(text).map(
      (name) =>
        this.exact(name) ??
        this.#byHandle(name) ??
        this.#single.find(this.#single.matches(name).length ? name : name.replace(THE, '')),
    );
    if (!found.length) refuse(`${quoted(text)} names nobody. Give a creature's name.`);
    return found;
  }

  /** Whether each name is one creature's own. */
  areSingle(text: string): boolean {
    return this.list(text).every((named) => !this.#shared?.entries.some(({ value }) => value === named));
  }

  suggest(typed: string): string[] {
    const singles = this.#single
      .suggest(typed)
      .sort((a, b) => Number(!a.value.some(isAlive)) - Number(!b.value.some(isAlive)));
    const shared = this.shared.entries.filter(({ name }) => name.toLowerCase().startsWith(typed.toLowerCase()));
    return [...singles, ...shared].map(({ name }) => name);
  }

  /** "Goblin 1 and 2" is two goblins. */
  #items(text: string): string[] {
    let stem = '';
    return splitList(text, (name) => this.exact(name)).map((item) => {
      if (/^\d+$/.test(item)) return this.exact(item) ? item : `${stem}${item}`;
      stem = /^(.*\D)\d+$/.exec(item)?.[1] ?? '';
      return item;
    });
  }

  #byHandle(text: string): Named | undefined {
    if (!HANDLE.test(text)) return undefined;
    const creature = this.#context.visible.find((one) => handleOf(one) === text);
    return creature ? [creature] : refuse('That creature is no longer here. See `/status`.');
  }
}

export const namesAt = memoised((context: Context): Names => new Names(context));

/**
 * For `holdsNoSecret`. A shared name may take in hidden creatures, and a target that was left out would have been asked
 * for beside one. An answer that was private only when there are some would tell as much.
 */
export const namedOneByOne = (context: Context, typed: string | undefined): boolean =>
  !context.viewer.isDm || (typed !== undefined && namesAt(context).areSingle(typed));

/** Why a creature cannot be the target, to follow its name; nothing if it can. */
export type Objection = (creature: Creature) => string | undefined;

/**
 * Someone named outright must be a fit target. Of a group, the fit ones are taken. With `repeats`, a creature is listed
 * each time that it is named, as for three darts at one orc.
 */
export function creaturesNamed(
  context: Context,
  text: string,
  objection: Objection = () => undefined,
  { repeats = false } = {},
): Creature[] {
  const chosen = namesAt(context)
    .list(text)
    .flatMap((creatures) => {
      spend(creatures.length);
      const fit = creatures.filter((creature) => !objection(creature));
      if (!fit.length && creatures[0]) refuse(`${bold(creatures[0].name)} ${objection(creatures[0])}`);
      return fit;
    });
  return repeats ? chosen : [...new Set(chosen)];
}

export function onlyOne([first, ...others]: Creature[], option: string): Creature {
  if (first && !others.length) return first;
  return refuse(
    `\`${option}\` takes one creature, such as ${listed(
      [first, ...others].flatMap((one) => (one ? bold(one.name) : [])),
      'or',
      4,
    )}.`,
  );
}

export const creatureNamed = (context: Context, text: string, option: string, objection?: Objection): Creature =>
  onlyOne(creaturesNamed(context, text, objection), option);

export const completeCreature: Completer = (context, typed) => namesAt(context).suggest(typed);

export const completeCreatures: Completer = (context, typed) => {
  const names = namesAt(context);
  return completeList(typed, (last) => names.suggest(last));
};
