import type { Roller } from '../dice/roll.ts';
import type { Event } from '../engine/events.ts';
import type { Creature, Table } from '../engine/model.ts';
import type { Scene } from '../engine/scene.ts';
import type { Rulebook } from '../engine/vocabulary.ts';
import type { Store } from '../store/store.ts';
import type { Channel, Loaded } from '../store/tables.ts';
import { canSee, type Viewer } from '../view/secrets.ts';
import type { Command } from './command.ts';
import { rulesAt } from './house-rules.ts';
import type { Caller } from './request.ts';

/** What the app is built from. Tests bring their own dice and clock. */
export interface Services {
  store: Store;
  commands: readonly Command[];
  /** The built-in conditions. */
  rules: Rulebook;
  roller: Roller;
  now: () => number;
  newId: () => string;
}

/** One command in progress: who asks, at which table. It is the engine's scene, and the view's sight. */
export class Call implements Scene {
  readonly services: Services;
  readonly caller: Caller;
  readonly viewer: Viewer;
  /** The server's rules, with those that this fight keeps a copy of. */
  rules: Rulebook;
  readonly newId: () => string;
  readonly events: Event[] = [];
  loaded: Loaded;
  /** Whether the bot rolled a die. */
  rolled = false;
  /** Whether the options give a secret away, so that the answer must be private. */
  secret = false;
  /** Whether it goes on the undo stack. */
  undoable = true;
  /** For a button: the typed command under whose name history tells of it. */
  recordedAs?: string;

  constructor(services: Services, caller: Caller) {
    this.services = services;
    this.caller = caller;

    this.newId = services.newId;
    this.loaded = services.store.tables.load(caller.guildId, caller.channelId);
    this.rules = rulesAt(this);
    this.viewer = { userId: caller.userId, isDm: this.channel.dms.includes(caller.userId) };
  }

  readonly roller: Roller = (sides) => {
    this.rolled = true;
    return this.services.roller(sides);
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

  controls(creature: Creature): boolean {
    return this.viewer.isDm || creature.owner === this.caller.userId;
  }
}
