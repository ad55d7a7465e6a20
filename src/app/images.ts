// Before-images: taking one as a table is saved, and putting one back.
import type { Image } from '../store/history.ts';
import { type CreatureRow, creatureIn, type RowChange } from '../store/tables.ts';
import { bold } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import type { Call } from './call.ts';
import { rulesAt } from './house-rules.ts';

/** Writes the changes, and returns the image that would reverse them. */
function apply(call: Call, changes: RowChange[], state: string): Image {
  const { tables } = call.services.store;
  const creatures = changes.map(({ id, before, after }) => {
    const elsewhere =
      before?.channelId && before.channelId !== call.channel.id ? tables.channel(before.channelId) : undefined;
    return { id, row: before, expects: after?.stamp, entriesThere: elsewhere?.entries };
  });
  const image = { state: call.channel.state, creatures };
  tables.write(changes);
  call.channel.state = state;
  return image;
}

export function saveTable(call: Call, stamp: string): Image {
  const state = JSON.stringify({ ...call.table, creatures: undefined });
  return apply(call, call.services.store.tables.takeChanges(call.loaded, stamp), state);
}

function refuseMoved(row: CreatureRow, what: string): never {
  return refuse(
    `${bold(creatureIn(row).name)} ${what}, so I can't go past this point. Use \`/edit\` to set things right by hand.`,
  );
}

/** Puts an image back, and returns the one that reverses that. */
export function restore(call: Call, image: Image): Image {
  const { tables } = call.services.store;
  const changes = image.creatures.map(({ id, row, expects, entriesThere }): RowChange => {
    const before = tables.row(id);
    const known = before ?? row;
    if (known && before?.stamp !== expects) refuseMoved(known, 'has since changed, or moved to another channel');
    const namesake = row?.ownerId ? tables.character(row.guildId, row.ownerId, row.nameKey) : undefined;
    if (namesake && namesake.id !== id) refuseMoved(namesake, 'has since become the name of another character');
    // A character goes back to the table that it came from only if that table is as it left it.
    const homeless =
      row?.channelId && entriesThere !== undefined && tables.channel(row.channelId)?.entries !== entriesThere;
    return { id, before, after: row && homeless ? { ...row, channelId: null } : row };
  });
  const reverse = apply(call, changes, image.state);
  call.loaded = tables.open(call.channel);
  call.rules = rulesAt(call);
  return reverse;
}
