// Characters outlive fights, and move between a server's channels with their owner.
import type { Creature } from '../engine/model.ts';
import { type CreatureRow, creatureIn, isFighting } from '../store/tables.ts';
import { bold } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { keyOf } from '../text/typed.ts';
import type { Call } from './call.ts';

export const characterRow = (call: Call, owner: string, name: string): CreatureRow | undefined =>
  call.services.store.tables.character(call.caller.guildId, owner, keyOf(name));

export const callersCharacters = ({ services, caller }: Call): CreatureRow[] =>
  services.store.tables.characters(caller.guildId, caller.userId);

/** Takes a character from wherever it is. Saving this table then moves its row. */
export function bringCharacter(call: Call, row: CreatureRow): Creature {
  const creature = creatureIn(row);
  const there = row.channelId ? call.services.store.tables.channel(row.channelId) : undefined;
  if (there && isFighting(there)) {
    refuse(`${bold(creature.name)} is in a fight in <#${there.id}>. \`/leave\` there first, or wait until it ends.`);
  }
  call.loaded.known.set(row.id, { row, creature });
  return creature;
}
