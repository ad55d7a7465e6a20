// A channel's table: loaded whole, and saved by the rows that changed.

import { and, eq, sql } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { sortOrder } from '../engine/turns/order.ts';
import type { Creature } from '../model/creature.ts';
import type { Table } from '../model/table.ts';
import { sameJson } from '../same-json.ts';
import { keyOf } from '../text/typed.ts';
import type { Statement } from './connection.ts';
import { type Database, param, params } from './database.ts';
import { areAlike, type Imprint, imprintOf } from './imprint.ts';
import type { Maps } from './maps.ts';
import { channels, creatures } from './schema.ts';

export type Channel = typeof channels.$inferSelect;
export type CreatureRow = typeof creatures.$inferSelect;

/** A table as it was read, beside the copy that the engine changes. */
export interface Loaded {
  channel: Channel;
  table: Table;
  /** `imprint` is of the creature as its row holds it. */
  known: Map<string, { row: CreatureRow; creature: Creature; imprint?: Imprint }>;
}

/** A creature's row before and after a command. Absent means that there was none. */
export interface RowChange {
  id: string;
  before?: CreatureRow;
  after?: CreatureRow;
}

function prepare(db: Database) {
  const byId = eq(creatures.id, param('id'));
  const ownedBy = and(eq(creatures.guildId, param('guildId')), eq(creatures.ownerId, param('ownerId')));
  return {
    channel: db
      .select()
      .from(channels)
      .where(eq(channels.id, param('id')))
      .prepare(),
    saveChannel: db
      .insert(channels)
      .values(params(channels))
      .onConflictDoUpdate({
        target: channels.id,
        set: {
          dms: sql`excluded.dms`,
          state: sql`excluded.state`,
          entries: sql`excluded.entries`,
          turn: sql`excluded.turn`,
          members: sql`excluded.members`,
          clock: sql`excluded.clock`,
          undoable: sql`excluded.undoable`,
          undone: sql`excluded.undone`,
        },
      })
      .prepare(),
    seated: db
      .select()
      .from(creatures)
      .where(eq(creatures.channelId, param('id')))
      .prepare(),
    creature: db.select().from(creatures).where(byId).prepare(),
    characters: db.select().from(creatures).where(ownedBy).prepare(),
    character: db
      .select()
      .from(creatures)
      .where(and(ownedBy, eq(creatures.nameKey, param('nameKey'))))
      .prepare(),
    ownedBy: db
      .select({ id: creatures.id, guildId: creatures.guildId, channelId: creatures.channelId })
      .from(creatures)
      .where(eq(creatures.ownerId, param('ownerId')))
      .prepare(),
    insert: db.insert(creatures).values(params(creatures)).prepare(),
    update: db
      .update(creatures)
      .set({ body: sql`${param('body')}`, stamp: sql`${param('stamp')}` })
      .where(byId)
      .prepare(),
    remove: db.delete(creatures).where(byId).prepare(),
  };
}

export const creatureIn = (row: CreatureRow): Creature => JSON.parse(row.body);

export function rowFor(
  creature: Creature,
  place: Pick<CreatureRow, 'guildId' | 'channelId' | 'stamp'>,
  body = JSON.stringify(creature),
): CreatureRow {
  const { id, owner = null, name, copy } = creature;
  return {
    id,
    guildId: place.guildId,
    channelId: place.channelId,
    ownerId: owner,
    nameKey: copy ? `#${id}` : keyOf(name),
    body,
    stamp: place.stamp,
  };
}

export const isFighting = (channel: Channel): boolean => Boolean((JSON.parse(channel.state) as Partial<Table>).fight);

const unusedChannel = (guildId: string, id: string): Channel => ({
  id,
  guildId,
  dms: [],
  members: [],
  state: '{}',
  entries: 0,
  turn: 0,
  clock: { since: 0 },
  undoable: 0,
  undone: [],
});

const TABLES_KEPT = 200;

export class Tables {
  readonly #query: ReturnType<typeof prepare>;
  /** Tables as they were last saved. It only saves reading them again. A slot is empty while its table is in use. */
  readonly #kept = new LRUCache<string, { loaded?: Loaded }>({ max: TABLES_KEPT });
  readonly #maps: Maps;
  readonly #onOutsideWrite: () => void;

  /** Changes when another program writes to the file. */
  readonly #fileVersion: Statement;
  #keptAt: unknown;

  constructor(db: Database, maps: Maps, onOutsideWrite: () => void) {
    this.#maps = maps;
    this.#onOutsideWrite = onOutsideWrite;
    this.#query = prepare(db);
    this.#fileVersion = db.$client.prepare('pragma data_version').pluck();
  }

  channel(id: string): Channel | undefined {
    return this.#query.channel.get({ id });
  }

  saveChannel(channel: Channel): void {
    this.#take(channel.id);
    this.#query.saveChannel.run(channel);
  }

  /** The caller has the table to itself, to change at will. A channel that was never used has an empty one, and no DM. */
  load(guildId: string, id: string): Loaded {
    const version = this.#fileVersion.get();
    if (version !== this.#keptAt) this.#onOutsideWrite();
    this.#keptAt = version;
    return this.#take(id) ?? this.open(this.channel(id) ?? unusedChannel(guildId, id));
  }

  #take(id: string): Loaded | undefined {
    const slot = this.#kept.get(id) ?? {};
    const { loaded } = slot;
    slot.loaded = undefined;
    return loaded;
  }

  /** Hands back a table that is exactly what the database holds. One that is never handed back is read again. */
  keep(loaded: Loaded): void {
    const slot = this.#kept.get(loaded.channel.id);
    if (slot) slot.loaded = loaded;
    else this.#kept.set(loaded.channel.id, { loaded });
  }

  clearCache(): void {
    this.#kept.clear();
  }

  /** Creatures whose rows are as they were in `earlier`, which nothing has changed since, are not read again. */
  open(channel: Channel, earlier?: Loaded): Loaded {
    const known: Loaded['known'] = new Map();
    const table: Table = { ...JSON.parse(channel.state), creatures: [] };
    table.planById = (id) => this.#maps.plan(id);
    for (const row of this.#query.seated.all({ id: channel.id })) {
      const was = earlier?.known.get(row.id);
      const isSame = was?.row.body === row.body;
      const creature = isSame ? was.creature : creatureIn(row);
      // Much is cached by a sheet's identity.
      if (was && !isSame && sameJson(was.creature.sheet, creature.sheet)) creature.sheet = was.creature.sheet;
      known.set(row.id, { row, creature, imprint: isSame ? was.imprint : undefined });
      table.creatures.push(creature);
    }
    sortOrder(table);
    return { channel, table, known };
  }

  row(id: string): CreatureRow | undefined {
    return this.#query.creature.get({ id });
  }

  characters(guildId: string, ownerId: string): CreatureRow[] {
    return this.#query.characters.all({ guildId, ownerId }).filter(({ id, nameKey }) => nameKey !== `#${id}`);
  }

  /** Where a user's characters and their copies sit, on every server. */
  ownedBy(ownerId: string): Pick<CreatureRow, 'id' | 'guildId' | 'channelId'>[] {
    return this.#query.ownedBy.all({ ownerId });
  }

  /** A few at a time. Returns whether there were any. */
  removeSomeOwnedBy(ownerId: string): boolean {
    const some = this.ownedBy(ownerId).slice(0, 10);
    this.write(some.map(({ id }) => ({ id, before: this.row(id) })));
    return some.length > 0;
  }

  character(guildId: string, ownerId: string, nameKey: string): CreatureRow | undefined {
    return this.#query.character.get({ guildId, ownerId, nameKey });
  }

  /** What the engine did to the creatures since they were last read or asked for. A monster that has left is deleted; a character is kept, at no table. */
  takeChanges({ channel, table, known }: Loaded, stamp: string): RowChange[] {
    const changes: RowChange[] = [];
    const compare = (creature: Creature, channelId: string | null): void => {
      const { id, owner, copy } = creature;
      // A character that has just joined may come from another table, or from none.
      const was = known.get(id);
      const before = was?.row ?? (owner ? this.row(id) : undefined);
      const imprint = imprintOf(creature);
      const isAsWas = was?.imprint && areAlike(was.imprint, imprint);
      const body = isAsWas ? was.row.body : JSON.stringify(creature);
      if (before?.body === body && before.channelId === channelId) {
        if (was?.creature !== creature || !isAsWas) known.set(id, { row: before, creature, imprint });
        return;
      }
      const after = rowFor(creature, { guildId: channel.guildId, channelId, stamp }, body);
      changes.push({ id, before, after: channelId || (owner && !copy) ? after : undefined });
      if (channelId) known.set(id, { row: after, creature, imprint });
      else known.delete(id);
    };
    for (const creature of table.creatures) compare(creature, channel.id);
    if (known.size === table.creatures.length) return changes;
    const seated = new Set(table.creatures.map(({ id }) => id));
    for (const { creature } of known.values()) if (!seated.has(creature.id)) compare(creature, null);
    return changes;
  }

  write(changes: RowChange[]): void {
    for (const { id, before, after } of changes) {
      // A character may be moving to or from another channel's table.
      for (const row of [before, after]) if (row?.channelId) this.#take(row.channelId);
      // Naming only the columns that changed spares the indexes a write.
      if (after && before?.channelId === after.channelId && before.nameKey === after.nameKey)
        this.#query.update.run(after);
      else {
        if (before) this.#query.remove.run({ id });
        if (after) this.#query.insert.run(after);
      }
    }
  }
}
