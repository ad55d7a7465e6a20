// Every command that changed a table: what it told, and what it takes to reverse it.

import { and, eq, getTableColumns, sql } from 'drizzle-orm';
import { costOfJson, spend } from '../budget.ts';
import type { Event } from '../model/events.ts';
import type { Amendment, Move } from '../model/move.ts';
import { type Database, param, params } from './database.ts';
import { pack, unpack } from './packing.ts';
import { currentRecord, RECORD_VERSION } from './record-versions.ts';
import { history } from './schema.ts';
import type { CreatureRow } from './tables.ts';

const READ_COST = 20;

/** The state on the far side of a command: before it, or after it while it is undone. */
export interface Image {
  state: string;
  creatures: {
    id: string;
    row?: CreatureRow;
    /** The stamp that the row must still carry for the image to be good. Absent when there must be no row. */
    expects?: string;
    /** When `row` sat in another channel: how many entries that channel had. */
    entriesThere?: number;
    /** The last undo or redo left this character as it was, so the next has nothing to put back. */
    skipped?: boolean;
  }[];
}

/** Each die's sides and face, and whom it concerned. */
export type RolledDie = [sides: number, face: number, about: string];

/** What it takes to apply an entry's change again. */
export type Replay =
  | {
      move: Move;
      /** That of the server's conditions at the time. */
      revision: number;
      dice: RolledDie[];
      ids: string[];
    }
  | {
      amendment: Amendment;
      /** What its replay had to roll anew, by entry. */
      freshDice: Record<number, RolledDie[]>;
    };

export interface Entry {
  channelId: string;
  entry: number;
  at: number;
  userId: string;
  command: string;
  rolled: boolean;
  below: number;
  events: Event[];
  /** Absent for what is not undone, such as naming a DM. */
  image?: Image;
  replay?: Replay;
  /** Its row is of an older version, and may hold more than was read from it. */
  upgraded?: boolean;
}

function prepare(db: Database) {
  const { interactionId, ...readable } = getTableColumns(history);
  const byEntry = and(eq(history.channelId, param('channelId')), eq(history.entry, param('entry')));
  return {
    seen: db
      .select({ entry: history.entry })
      .from(history)
      .where(eq(interactionId, param('id')))
      .prepare(),
    add: db.insert(history).values(params(history)).prepare(),
    get: db.select(readable).from(history).where(byEntry).prepare(),
    rewrite: db
      .update(history)
      .set({ userId: sql`${param('userId')}`, record: sql`${param('record')}`, version: RECORD_VERSION })
      .where(byEntry)
      .prepare(),
  };
}

const recordOf = ({ events, image, replay }: Entry): Buffer => pack({ events, image, replay });

export class History {
  readonly #query: ReturnType<typeof prepare>;

  constructor(db: Database) {
    this.#query = prepare(db);
  }

  has(interactionId: string): boolean {
    return this.#query.seen.get({ id: BigInt(interactionId) }) !== undefined;
  }

  add(interactionId: string, entry: Entry): void {
    this.#query.add.run({ interactionId, version: RECORD_VERSION, record: recordOf(entry), ...entry });
  }

  get(channelId: string, entry: number): Entry | undefined {
    const row = this.#query.get.get({ channelId, entry });
    if (!row) return undefined;
    const record = currentRecord(row.version, () => {
      const text = unpack(row.record);
      spend(READ_COST + costOfJson(text));
      return JSON.parse(text);
    });
    return { ...row, ...(record as Pick<Entry, 'events'>), upgraded: row.version < RECORD_VERSION };
  }

  rewrite(entry: Entry): void {
    this.#query.rewrite.run({
      channelId: entry.channelId,
      entry: entry.entry,
      userId: entry.userId,
      record: recordOf(entry),
    });
  }
}
