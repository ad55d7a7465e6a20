import { setImmediate } from 'node:timers/promises';
import type { Transaction } from 'better-sqlite3';
import { Bestiary } from './bestiary.ts';
import { Boards } from './boards.ts';
import { type Database, openDatabase, storageFault } from './database.ts';
import { Erasures } from './erasures.ts';
import { Guilds } from './guilds.ts';
import { History } from './history.ts';
import { SavedHomebrew } from './homebrew.ts';
import { Maps } from './maps.ts';
import { Outbox } from './outbox.ts';
import { People } from './people.ts';
import { Prompts } from './prompts.ts';
import { Servers } from './servers.ts';
import { Tables } from './tables.ts';
import { Timers } from './timers.ts';
import { Usage } from './usage.ts';
import { Wiper } from './wiper.ts';

export class Store {
  readonly tables: Tables;
  readonly history: History;
  readonly guilds: Guilds;
  readonly servers: Servers;
  readonly erasures: Erasures;
  readonly people: People;
  readonly timers: Timers;
  readonly boards: Boards;
  readonly bestiary: Bestiary;
  readonly homebrew: SavedHomebrew;
  readonly maps: Maps;
  readonly outbox: Outbox;
  readonly prompts: Prompts;
  readonly usage: Usage;
  readonly wiper: Wiper;
  readonly db: Database;
  readonly #withTransaction: <T>(use: (transaction: Transaction<(work: () => unknown) => unknown>) => T) => T;
  #failing = false;
  #tidying = false;

  constructor(path: string) {
    this.db = openDatabase(path);
    this.maps = new Maps(this.db);
    this.tables = new Tables(this.db, this.maps, () => this.clearCache());
    this.history = new History(this.db);
    this.guilds = new Guilds(this.db);
    this.people = new People(this.db);
    this.timers = new Timers(this.db);
    this.boards = new Boards(this.db);
    this.bestiary = new Bestiary(this.db);
    this.homebrew = new SavedHomebrew(this.db);
    this.wiper = new Wiper(this.db.$client, () => this.clearCache());
    this.servers = new Servers(this.db, this.wiper);
    this.erasures = new Erasures(this.db);
    this.outbox = new Outbox(this.db);
    this.prompts = new Prompts(this.db);
    this.usage = new Usage(this.db);
    this.#withTransaction = this.db.$client.lasting((client) => client.transaction((work: () => unknown) => work()));
  }

  /** All of `work` is on disk when this returns, or none of it if it throws. */
  write<T>(work: () => T): T {
    try {
      // Within another write it is a savepoint, and shares that one's sync.
      if (this.db.$client.inTransaction) return this.#withTransaction((transaction) => transaction(work)) as T;
      const result = this.#withTransaction((transaction) =>
        transaction.immediate(() => {
          this.outbox.deleteDelivered();
          return work();
        }),
      );
      this.outbox.delivered.clear();
      this.#failing = false;
      return result as T;
    } catch (error) {
      // They may have been read from what was rolled back.
      this.guilds.clearRevisions();
      this.people.clearCache();
      this.#failing ||= Boolean(storageFault(error));
      throw error;
    }
  }

  /** Finishes what deletions have left, while commands go on. Only the holder of the database's lock may call it. */
  async tidy(): Promise<void> {
    if (this.#tidying) return;
    this.#tidying = true;
    try {
      const { closing } = this.db.$client;
      while (!closing.aborted) {
        const guildId = this.servers.interrupted();
        if (!guildId) break;
        this.write(() => this.servers.finishSome(guildId));
        await setImmediate();
      }
    } finally {
      this.#tidying = false;
    }
    await this.wiper.run();
  }

  /** False from a write that the disk refused until one that it took, and while the database is damaged. */
  get isWorking(): boolean {
    return !this.#failing && !this.db.$client.damage.isKnown;
  }

  /** Drops what was kept in memory from a write that did not reach the disk, or from before one that went round it. */
  clearCache(): void {
    this.tables.clearCache();
    this.guilds.clearCache();
    this.people.clearCache();
    this.usage.clearCache();
  }

  /** Records deliveries when no command has come to do it. Losing this write only repeats a message, so it is not synced. */
  recordDeliveries(): void {
    if (!this.outbox.delivered.size) return;
    this.db.$client.pragma('synchronous = NORMAL');
    try {
      this.write(() => undefined);
    } finally {
      this.db.$client.pragma('synchronous = FULL');
    }
  }

  /** Every command is on disk already, so a disk that fails now can only make a message repeat. */
  close(): void {
    try {
      this.recordDeliveries();
    } catch (error) {
      if (!storageFault(error)) throw error;
    } finally {
      this.db.$client.close();
    }
  }
}
