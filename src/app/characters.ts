// Characters outlive fights, and move between a server's channels with their owner.
import { type Creature, LIMITS } from '../engine/model.ts';
import { type CreatureRow, creatureIn, isFighting } from '../store/tables.ts';
import { bold, mention } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { keyOf } from '../text/typed.ts';
import type { Call } from './call.ts';
import { BlockedElsewhere } from './question.ts';

function asItWas({ past }: Call, row: CreatureRow | undefined): CreatureRow | undefined {
  const earlier = past?.find(({ id }) => id === row?.id);
  return earlier ? (earlier.row ?? undefined) : row;
}

export const characterRow = (call: Call, owner: string, name: string): CreatureRow | undefined =>
  asItWas(call, call.services.store.tables.character(call.caller.guildId, owner, keyOf(name)));

export const callersCharacters = (call: Call): CreatureRow[] =>
  call.services.store.tables
    .characters(call.caller.guildId, call.caller.userId)
    .flatMap((row) => asItWas(call, row) ?? []);

/** `earlier` are those about to be made for the same owner. */
export const hasRoomForCharacter = ({ services, caller }: Call, owner: string, earlier = 0): boolean =>
  services.store.tables.characters(caller.guildId, owner).length + earlier < LIMITS.characters;

/** For a new character, or with its `id` for one that is being renamed. */
export function requireFreeName(call: Call, owner: string, name: string, id?: string): void {
  const namesake = characterRow(call, owner, name);
  if (namesake && namesake.id !== id)
    refuse(
      `${mention(owner)} already has a character called ${bold(name)}, and can bring it with \`/join\`. A new one needs another name.`,
    );
  if (!id && !hasRoomForCharacter(call, owner))
    refuse(
      `${mention(owner)} has ${LIMITS.characters} characters on this server, which is the limit. \`/character delete\` makes room.`,
    );
}

export function requireOutOfFight({ services }: Call, row: CreatureRow, wayOut: string): void {
  const channel = row.channelId ? services.store.tables.channel(row.channelId) : undefined;
  if (channel && isFighting(channel))
    throw new BlockedElsewhere(
      { content: `${bold(creatureIn(row).name)} is in a fight in <#${channel.id}>. ${wayOut}` },
      channel.id,
    );
}

/** Takes a character from wherever it is. Saving this table then moves its row. */
export function bringCharacter(call: Call, row: CreatureRow): Creature {
  const creature = creatureIn(row);
  if (!call.past) requireOutOfFight(call, row, '`/leave` there first, or wait until it ends.');
  call.loaded.known.set(row.id, { row, creature });
  return creature;
}
