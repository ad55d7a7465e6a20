// Before-images: taking one as a table is saved, and putting one back.

import type { Context } from '../app/context.ts';
import { requirePortable } from '../engine/conditions/carried.ts';
import { unseat } from '../engine/creatures/departures.ts';
import { extended } from '../extended.ts';
import { LIMITS } from '../model/limits.ts';
import type { Image } from '../store/history.ts';
import { type CreatureRow, creatureIn, isFighting, type RowChange, rowFor } from '../store/tables.ts';
import { refuse } from '../text/refusal.ts';

/** Writes the changes, and returns the image that would reverse them. */
function apply(context: Context, changes: RowChange[], state: string): Image {
  const { tables } = context.services.store;
  const creatures = changes.map(({ id, before, after }) => {
    const elsewhere =
      before?.channelId && before.channelId !== context.channel.id ? tables.channel(before.channelId) : undefined;
    return { id, row: before, expects: after?.stamp, entriesThere: elsewhere?.entries };
  });
  const image = { state: context.channel.state, creatures };
  tables.write(changes);
  context.channel.state = state;
  return image;
}

/** Every command reads and writes a whole table, so its size bounds what any of them costs. */
function requireRoom({ loaded, channel }: Context, changes: RowChange[], state: string): void {
  const sizeOf = (row?: CreatureRow): number => (row?.channelId === channel.id ? row.body.length : 0);
  let growth = state.length - channel.state.length;
  for (const { before, after } of changes) growth += sizeOf(after) - sizeOf(before);
  // Whoever leaves may always do so, whatever the turn that follows brings.
  if (growth <= 0 || (changes.every(({ before }) => sizeOf(before)) && changes.some(({ after }) => !sizeOf(after))))
    return;
  let size = state.length;
  for (const { row } of loaded.known.values()) size += sizeOf(row);
  for (const { before, after } of changes)
    if (after?.ownerId && before && after.body.length > Math.max(LIMITS.characterSize, before.body.length))
      requirePortable(creatureIn(after));
  const begins = size > LIMITS.tableSize && !isFighting(channel) && isFighting({ ...channel, state });
  if (size > (begins ? LIMITS.importedTableSize : LIMITS.tableSize))
    refuse(
      'That would make this fight larger than 1 MB, which is the limit, so nothing was changed. `/remove` some creatures, or `/clear` some conditions.',
    );
}

export function saveTable(context: Context, stamp: string): Image {
  const state = JSON.stringify(extended(context.table, { creatures: undefined }));
  const changes = context.services.store.tables.takeChanges(context.loaded, stamp);
  requireRoom(context, changes, state);
  return apply(context, changes, state);
}

type ImagedCreature = Image['creatures'][number];

/** A character that an undo or a redo cannot put back, because of what its owner has done with it since. */
export interface Skipped {
  row: CreatureRow;
  why:
    | 'has been deleted'
    | 'has since changed, or moved to another channel'
    | 'has since become the name of another character';
  /** The name that it keeps, where all else could be put back. */
  keeps?: string;
}

function obstacleTo(
  { services: { store } }: Context,
  { id, row, expects }: ImagedCreature,
  now?: CreatureRow,
): Skipped | undefined {
  if (now?.stamp !== expects) {
    if (now) return { row: row ?? now, why: 'has since changed, or moved to another channel' };
    return row && { row, why: 'has been deleted' };
  }
  const namesake = row?.ownerId ? store.tables.character(row.guildId, row.ownerId, row.nameKey) : undefined;
  return row && namesake && namesake.id !== id
    ? { row, why: 'has since become the name of another character', keeps: now && creatureIn(now).name }
    : undefined;
}

/** Puts an image back, but for the characters that are skipped. Returns the image that reverses that. */
export function restore(context: Context, image: Image): { reverse: Image; skipped: Skipped[] } {
  const { tables } = context.services.store;
  const changes: RowChange[] = [];
  const untouched: ImagedCreature[] = [];
  const skipped: Skipped[] = [];
  const fighting = isFighting({ ...context.channel, state: image.state });
  for (const imaged of image.creatures) {
    const { id, entriesThere } = imaged;
    const before = tables.row(id);
    const obstacle = imaged.skipped ? undefined : obstacleTo(context, imaged, before);
    if (obstacle) skipped.push(obstacle);
    if (obstacle ? obstacle.keeps : !imaged.skipped) {
      const row = obstacle?.keeps
        ? rowFor({ ...creatureIn(obstacle.row), name: obstacle.keeps }, obstacle.row)
        : imaged.row;
      // A character goes back to the table that it came from only if that table is as it left it.
      const homeless =
        row?.channelId && entriesThere !== undefined && tables.channel(row.channelId)?.entries !== entriesThere;
      changes.push({ id, before, after: row && homeless ? { ...row, channelId: null } : row });
    } else if (before?.channelId === context.channel.id && fighting !== isFighting(context.channel)) {
      // As it is, it does not fit the table that is coming back.
      const creature = creatureIn(before);
      unseat(creature);
      changes.push({ id, before, after: rowFor(creature, { ...before, channelId: null }) });
    } else untouched.push({ ...imaged, skipped: !imaged.skipped || undefined });
  }
  const reverse = apply(context, changes, image.state);
  reverse.creatures.push(...untouched);
  return { reverse, skipped };
}
