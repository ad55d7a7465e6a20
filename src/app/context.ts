import type { Roller } from '../dice/roll.ts';
import { Tape } from '../history/tape.ts';
import type { Rulebook } from '../model/condition.ts';
import type { Creature } from '../model/creature.ts';
import type { Monster } from '../model/monster.ts';
import type { Table } from '../model/table.ts';
import type { Store } from '../store/store.ts';
import type { Channel, Loaded } from '../store/tables.ts';
import type { StorageLimits } from '../store/usage.ts';
import type { Lookup } from '../text/lookup.ts';
import { refuse } from '../text/refusal.ts';
import { canSee, type Viewer } from '../view/secrets.ts';
import type { Viewpoint } from '../view/table-view.ts';
import type { Command } from './command.ts';
import { rulesAt, serverRules } from './house-rules.ts';
import type { Caller } from './request.ts';

/** What the app is built from. Tests bring their own dice and clock. */
export interface Services {
  store: Store;
  commands: readonly Command[];
  /** The built-in conditions. */
  rules: Rulebook;
  /** The built-in monsters, which are read when first asked for. */
  monsters: () => Lookup<() => Monster>;
  roller: Roller;
  now: () => number;
  newId: () => string;
  /** The most bytes that one user's commands, and one server's, may store. */
  storageLimits: StorageLimits;
}

/** Who asks, at which table. A command reads it to decide, and changes nothing in it. */
export class Context implements Viewpoint {
  readonly services: Services;
  readonly caller: Caller;
  readonly viewer: Viewer;
  readonly loaded: Loaded;
  /** The server's rules, with those that this table keeps a copy of. */
  readonly rules: Rulebook;
  /** For what a command rolls as it reads its options, such as a duration of `1d4 rounds`. */
  readonly tape: Tape;
  #standsInFor?: string[];

  constructor(
    services: Services,
    caller: Caller,
    loaded = services.store.tables.load(caller.guildId, caller.channelId),
    rules?: Rulebook,
  ) {
    if (loaded.channel.guildId !== caller.guildId) refuse('That belongs to another server.');
    this.services = services;
    this.caller = caller;
    this.loaded = loaded;
    this.rules = rules ?? rulesAt(loaded.table, serverRules(this), services.rules);
    this.viewer = { userId: caller.userId, isDm: this.channel.dms.includes(caller.userId) };
    this.tape = new Tape(services);
  }

  get roller(): Roller {
    return this.tape.roller;
  }

  get table(): Table {
    return this.loaded.table;
  }

  get channel(): Channel {
    return this.loaded.channel;
  }

  get visible(): Creature[] {
    return this.table.creatures.filter((creature) => canSee(this.viewer, creature));
  }

  /** The caller's characters at this table, without their companions. */
  get own(): Creature[] {
    return this.table.creatures.filter(({ owner, companion }) => owner === this.caller.userId && !companion);
  }

  /** Whether the caller is this player, or acts for them while they are away. */
  playsFor(owner: string | undefined): boolean {
    if (!owner || owner === this.caller.userId) return Boolean(owner);
    const { store, now } = this.services;
    this.#standsInFor ??= store.people
      .coveredBy(this.caller.userId, now())
      .flatMap(({ guildId, userId }) => (guildId === this.caller.guildId ? userId : []));
    return this.#standsInFor.includes(owner);
  }

  controls(creature: Creature): boolean {
    return this.viewer.isDm || this.playsFor(creature.owner);
  }
}

/** For what the bot does by itself. */
export const botContext = (services: Services, guildId: string, channelId: string): Context =>
  new Context(services, { guildId, channelId, userId: '', managesServer: false, roleIds: [], botCanPost: true });
