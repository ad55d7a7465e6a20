// From typed names to creatures. Only those that the caller can see exist here.

import type { Call } from '../../src/app/call.ts';
import type { Completer } from '../../src/app/options.ts';
import { type Creature, PARTY } from '../../src/engine/model.ts';
import { isAlive } from '../../src/engine/stats.ts';
import { type Entry, Lookup } from '../../src/text/lookup.ts';
import { bold, quoted } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { listed } from '../../src/text/words.ts';
import { handleOf } from '../../src/view/message.ts';
import { groupSeenBy } from '../../src/view/secrets.ts';
import { completeList, splitList } from './lists.ts';

/** One creature by its own name, or several by a name that they share. */
type Named = Creature[];

const THE = /^the /i;
const HANDLE = /^#[\w-]{12}$/;

function collectives(call: Call, visible: Creature[]): Entry<Named>[] {
  const entry = (name: string, creatures: Creature[], aliases: string[] = []): Entry<Named>[] =>
    creatures.length ? [{ name, aliases, value: creatures }] : [];
  const groups = new Set(visible.flatMap((creature) => groupSeenBy(call.viewer, creature) ?? []));
  return [
    ...[...groups].flatMap((name) =>
      entry(
        name,
        visible.filter((creature) => groupSeenBy(call.viewer, creature) === name),
        [`${name}s`],
      ),
    ),
    ...entry('me', call.own, ['myself', 'self']),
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
  readonly #call: Call;
  readonly #single: Lookup<Named>;
  #shared?: Lookup<Named>;

  constructor(call: Call) {
    this.#call = call;
    const entries = call.visible.map((creature) => ({ name: creature.name, value: [creature] }));
    this.#single = new Lookup('creature here', entries, entries.length ? undefined : 'Nobody is here yet.');
  }

  get shared(): Lookup<Named> {
    this.#shared ??= new Lookup('group', collectives(this.#call, this.#call.visible));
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
    // A shared name may take in hidden creatures. An answer that was private only when it did would tell as much.
    const mayHide = (named: Named): boolean =>
      named.some(({ hidden }) => hidden) || Boolean(this.#shared?.entries.some(({ value }) => value === named));
    if (this.#call.viewer.isDm && found.some(mayHide)) this.#call.secret = true;
    return found;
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
    const creature = this.#call.visible.find((one) => handleOf(one) === text);
    return creature ? [creature] : refuse('That creature is no longer here. See `/status`.');
  }
}

/** Why a creature cannot be the target, to follow its name; nothing if it can. */
export type Objection = (creature: Creature) => string | undefined;

/** Someone named outright must be a fit target. Of a group, the fit ones are taken. */
export function creaturesNamed(call: Call, text: string, objection: Objection = () => undefined): Creature[] {
  const chosen = new Set<Creature>();
  for (const creatures of new Names(call).list(text)) {
    const fit = creatures.filter((creature) => !objection(creature));
    if (!fit.length && creatures[0]) refuse(`${bold(creatures[0].name)} ${objection(creatures[0])}`);
    for (const creature of fit) chosen.add(creature);
  }
  return [...chosen];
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

export const creatureNamed = (call: Call, text: string, option: string, objection?: Objection): Creature =>
  onlyOne(creaturesNamed(call, text, objection), option);

export const completeCreature: Completer = (call, typed) => new Names(call).suggest(typed);

export const completeCreatures: Completer = (call, typed) => {
  const names = new Names(call);
  return completeList(typed, (last) => names.suggest(last));
};
