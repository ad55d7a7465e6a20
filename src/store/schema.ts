import { sql } from 'drizzle-orm';
import { blob, customType, index, integer, primaryKey, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { Condition } from '../model/condition.ts';
import type { Homebrew, HomebrewKind } from '../model/homebrew.ts';
import type { Monster } from '../model/monster.ts';
import type { Absence } from '../timers/absence.ts';
import type { Clock } from '../timers/clock.ts';
import type { Message } from '../view/message.ts';

/** An interaction's id. As the row id it finds a repeated event with no index to write. It is never read back. */
const snowflake = customType<{ data: string; driverData: bigint }>({ dataType: () => 'integer', toDriver: BigInt });

export const channels = sqliteTable(
  'channels',
  {
    id: text().primaryKey(),
    guildId: text('guild_id').notNull(),
    dms: text({ mode: 'json' }).$type<string[]>().notNull(),
    /** Everyone whom its history may name. */
    members: text({ mode: 'json' }).$type<string[]>().notNull(),
    /** The table without its creatures, as JSON. */
    state: text().notNull(),
    /** The number of the latest history entry. */
    entries: integer().notNull(),
    /** The entry with which the turn last changed. Turn buttons carry it, so none works again after an undo. */
    turn: integer().notNull(),
    /** The entry that `/undo` would take back; 0 for none. */
    undoable: integer().notNull(),
    clock: text({ mode: 'json' }).$type<Clock>().notNull(),
    /** Undone entries, the one that `/redo` would bring back last. */
    undone: text({ mode: 'json' }).$type<Undone[]>().notNull(),
  },
  (table) => [index('channels_by_guild').on(table.guildId)],
);

export interface Undone {
  entry: number;
  by: string;
  /** It was undone along with the entry after it here, and is redone with it. */
  along?: boolean;
}

/** Monsters and characters alike, so that a character moves between channels by changing one column. */
export const creatures = sqliteTable(
  'creatures',
  {
    id: text().primaryKey(),
    guildId: text('guild_id').notNull(),
    /** Null for a character that sits at no table. */
    channelId: text('channel_id'),
    ownerId: text('owner_id'),
    /** For an imported copy of a character, `#` and its id, so that it takes no name. */
    nameKey: text('name_key').notNull(),
    body: text().notNull(),
    /** The command that last wrote the row, by which undo sees that a character has changed elsewhere. */
    stamp: text().notNull(),
  },
  (table) => [
    index('creatures_by_channel').on(table.channelId),
    index('creatures_by_guild').on(table.guildId),
    uniqueIndex('characters_by_name').on(table.ownerId, table.guildId, table.nameKey).where(sql`owner_id is not null`),
  ],
);

export const history = sqliteTable(
  'history',
  {
    interactionId: snowflake('interaction_id').primaryKey(),
    channelId: text('channel_id').notNull(),
    entry: integer().notNull(),
    at: integer().notNull(),
    userId: text('user_id').notNull(),
    command: text().notNull(),
    rolled: integer({ mode: 'boolean' }).notNull(),
    /** The entry under this one on the undo stack. */
    below: integer().notNull(),
    /** The format of `record`. */
    version: integer().notNull(),
    /** The events and the before-image: JSON, compressed by `pack`. */
    record: blob({ mode: 'buffer' }).notNull(),
  },
  (table) => [uniqueIndex('history_by_channel').on(table.channelId, table.entry)],
);

/** Public messages that Discord is not yet known to have. */
export const outbox = sqliteTable('outbox', {
  id: integer().primaryKey(),
  channelId: text('channel_id').notNull(),
  nonce: text().notNull(),
  /** The history entry to tell of. For a reminder, the one that began the turn that it is about. */
  entry: integer().notNull(),
  reminder: text({ mode: 'json' }).$type<Message>(),
});

/** Commands that wait for a choice from a menu. */
export const prompts = sqliteTable(
  'prompts',
  {
    id: text().primaryKey(),
    channelId: text('channel_id').notNull(),
    userId: text('user_id').notNull(),
    at: integer().notNull(),
    body: text().notNull(),
  },
  (table) => [index('prompts_by_user').on(table.channelId, table.userId, table.at)],
);

export const guilds = sqliteTable(
  'guilds',
  {
    id: text().primaryKey(),
    /** The role that may change the server's conditions, besides Manage Server. */
    editorRole: text('editor_role'),
    /** Rises with each change to its conditions. */
    revision: integer().notNull(),
    /** When the bot was removed from it. */
    removedAt: integer('removed_at'),
    /** Bytes by which its commands have grown the file. */
    stored: integer().notNull().default(0),
  },
  (table) => [index('guilds_by_removal').on(table.removedAt)],
);

/** A server's own conditions, and its changes to the built-in ones. */
export const definitions = sqliteTable(
  'definitions',
  {
    guildId: text('guild_id').notNull(),
    id: text().notNull(),
    /** The fields that differ from the built-in condition; null takes one away. */
    patch: text({ mode: 'json' }).$type<Patch>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.guildId, table.id] })],
);

/** What a definition was before each change, so that an earlier move can be applied again under its own rules. */
export const pastDefinitions = sqliteTable(
  'past_definitions',
  {
    guildId: text('guild_id').notNull(),
    /** The revision that replaced it. */
    until: integer().notNull(),
    id: text().notNull(),
    /** Null when there was none. */
    patch: text({ mode: 'json' }).$type<Patch>(),
  },
  (table) => [primaryKey({ columns: [table.guildId, table.until] })],
);

export type Patch = { [Field in keyof Condition]?: Condition[Field] | null };

export const timers = sqliteTable(
  'timers',
  {
    channelId: text('channel_id').primaryKey(),
    guildId: text('guild_id').notNull(),
    wakeAt: integer('wake_at').notNull(),
  },
  (table) => [index('timers_by_time').on(table.wakeAt)],
);

export const absences = sqliteTable(
  'absences',
  {
    guildId: text('guild_id').notNull(),
    userId: text('user_id').notNull(),
    body: text({ mode: 'json' }).$type<Absence>().notNull(),
    // Copied out of the body, to find whom a user stands in for.
    proxyId: text('proxy_id'),
    until: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.guildId, table.userId] }), index('absences_by_proxy').on(table.proxyId)],
);

/** `channels.members` by user, for /myturns and /forget. */
export const members = sqliteTable(
  'members',
  {
    userId: text('user_id').notNull(),
    channelId: text('channel_id').notNull(),
    /** No history entry before this one names the user. */
    since: integer().notNull().default(0),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.channelId] }),
    index('members_by_channel').on(table.channelId),
  ],
);

export const erasures = sqliteTable(
  'erasures',
  {
    id: text().primaryKey(),
    channelId: text('channel_id').notNull(),
    /** The latest entry that is still to be rewritten. */
    entry: integer().notNull(),
    ids: text({ mode: 'json' }).$type<string[]>().notNull(),
    /** The earliest entry that may name them. */
    since: integer().notNull().default(0),
  },
  (table) => [index('erasures_by_channel').on(table.channelId)],
);

export const boards = sqliteTable('boards', {
  channelId: text('channel_id').primaryKey(),
  guildId: text('guild_id').notNull(),
  /** False while its message has yet to be taken down. */
  wanted: integer({ mode: 'boolean' }).notNull(),
  messageId: text('message_id'),
  /** The history entry that it shows. */
  shown: integer().notNull(),
});

/** A server's bestiary, and its members' private monsters. */
export const monsters = sqliteTable(
  'monsters',
  {
    guildId: text('guild_id').notNull(),
    /** Whose private monster it is; empty for the server's. */
    ownerId: text('owner_id').notNull().default(''),
    nameKey: text('name_key').notNull(),
    name: text().notNull(),
    body: text({ mode: 'json' }).$type<Monster>().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.ownerId, table.guildId, table.nameKey] }),
    index('monsters_by_guild').on(table.guildId),
  ],
);

/** The spells, features and counters of a server, and those of each member. */
export const homebrew = sqliteTable(
  'homebrew',
  {
    guildId: text('guild_id').notNull(),
    /** Empty for the server's. */
    ownerId: text('owner_id').notNull(),
    nameKey: text('name_key').notNull(),
    name: text().notNull(),
    kind: text().$type<HomebrewKind>().notNull(),
    body: text({ mode: 'json' }).$type<Homebrew>().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.ownerId, table.guildId, table.nameKey] }),
    index('homebrew_by_guild').on(table.guildId),
  ],
);

/** Bytes by which each user's commands have grown the file. */
export const usage = sqliteTable('usage', {
  /** A hash of the user's id, too short to name them, so that `/forget` need not reset the count. */
  key: integer().primaryKey(),
  stored: integer().notNull(),
});

/** The channel that a purge has taken out of use, until its history is gone too. Its migration puts a trigger on `history`. */
export const purges = sqliteTable('purges', {
  guildId: text('guild_id').primaryKey(),
  channelId: text('channel_id').notNull(),
});

/** The plans of a server's maps, as JSON, and their art, as JPEG. History names them, so they last as long as it does. */
export const mapParts = sqliteTable(
  'map_parts',
  {
    guildId: text('guild_id').notNull(),
    id: text().notNull(),
    body: blob({ mode: 'buffer' }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.id, table.guildId] }), index('map_parts_by_guild').on(table.guildId)],
);
