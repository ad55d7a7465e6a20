import type { Roller } from '../dice/roll.ts';
import type { Scene } from '../engine/scene.ts';
import type { Rulebook } from '../model/condition.ts';
import type { Creature } from '../model/creature.ts';
import type { Event } from '../model/events.ts';
import type { Monster } from '../model/monster.ts';
import type { Table } from '../model/table.ts';
import type { Image, Tape } from '../store/history.ts';
import type { Store } from '../store/store.ts';
import type { Channel, Loaded } from '../store/tables.ts';
import type { Lookup } from '../text/lookup.ts';
import { refuse } from '../text/refusal.ts';
import type { Message } from '../view/message.ts';
import { canSee, type Viewer } from '../view/secrets.ts';
import type { Command } from './command.ts';
import { rulesAt } from './house-rules.ts';
import type { Answer, Caller, RawOptions, Upload } from './request.ts';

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
  storageLimits: { user: number; server: number };
}

/** Who is up, in which round. A command that is played again must find the same. */
export const momentOf = ({ fight }: Table): string =>
  `${fight?.round}:${fight?.turn?.pending.length}:${fight?.turn?.pending[0]}`;

/** One command in progress: who asks, at which table. It is the engine's scene, and the view's sight. */
export class Context implements Scene {
  readonly services: Services;
  readonly caller: Caller;
  readonly viewer: Viewer;
  /** The server's rules, with those that this fight keeps a copy of. */
  rules: Rulebook;
  readonly events: Event[] = [];
  readonly cutShort = new Set<string>();
  /** All that chance gave this command. */
  readonly tape: Tape;
  loaded: Loaded;
  /** Whether the options give a secret away, so that the answer must be private. */
  secret = false;
  /** Whether it goes on the undo stack. */
  undoable = true;
  restartsClock = false;
  /** From a command that has saved its own changes, and belongs in no channel's history. */
  answer?: Answer;
  /** For a button: the typed command under whose name history tells of it. */
  recordedAs?: string;
  /** A private answer, in place of the receipt. */
  reply?: Message;
  upload?: Upload;
  /** What the command worked out from the state. Played again, it is given these as options, and so means the same. */
  settled?: RawOptions;
  /** When it is played again: the creatures that it changed, as they were before it. */
  past?: Image['creatures'];
  #standsInFor?: string[];

  constructor(
    services: Services,
    caller: Caller,
    loaded = services.store.tables.load(caller.guildId, caller.channelId),
  ) {
    this.services = services;
    this.caller = caller;
    if (loaded.channel.guildId !== caller.guildId) refuse('That belongs to another server.');
    this.loaded = loaded;
    this.rules = rulesAt(this);
    this.viewer = { userId: caller.userId, isDm: this.channel.dms.includes(caller.userId) };
    this.tape = { dice: [], ids: [], moment: momentOf(loaded.table) };
  }

  readonly roller: Roller = (sides, about) => {
    const face = this.services.roller(sides, about);
    this.tape.dice.push([sides, face, about ?? '']);
    return face;
  };

  readonly newId = (): string => {
    const id = this.services.newId();
    this.tape.ids.push(id);
    return id;
  };

  get table(): Table {
    return this.loaded.table;
  }

  get channel(): Channel {
    return this.loaded.channel;
  }

  get visible(): Creature[] {
    return this.table.creatures.filter((creature) => canSee(this.viewer, creature));
  }

  /** The caller's characters at this table. */
  get own(): Creature[] {
    return this.table.creatures.filter(({ owner }) => owner === this.caller.userId);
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
