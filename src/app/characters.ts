// Characters outlive fights, and move between a server's channels with their owner.

import { keepCarriedApart, withCarried } from '../engine/conditions/carried.ts';
import { heldBy } from '../engine/conditions/held.ts';
import { isLight, LIGHT_LOAD } from '../engine/conditions/load.ts';
import type { Rulebook } from '../model/condition.ts';
import type { Creature } from '../model/creature.ts';
import { LIMITS } from '../model/limits.ts';
import { type CreatureRow, creatureIn, isFighting } from '../store/tables.ts';
import { bold, mention } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { keyOf } from '../text/typed.ts';
import { actionId, type Button, handleOf } from '../view/message.ts';
import type { Context } from './context.ts';
import { serverRules } from './house-rules.ts';
import { BlockedElsewhere } from './question.ts';

export const characterRow = ({ services, caller }: Context, owner: string, name: string): CreatureRow | undefined =>
  services.store.tables.character(caller.guildId, owner, keyOf(name));

export const callersCharacters = ({ services, caller }: Context): CreatureRow[] =>
  services.store.tables.characters(caller.guildId, caller.userId);

/** `earlier` are those about to be made for the same owner. */
export const hasRoomForCharacter = ({ services, caller }: Context, owner: string, earlier = 0): boolean =>
  services.store.tables.characters(caller.guildId, owner).length + earlier < LIMITS.characters;

/** For a new character, or with its `id` for one that is being renamed. */
export function requireFreeName(context: Context, owner: string, name: string, id?: string): void {
  const namesake = characterRow(context, owner, name);
  if (namesake && namesake.id !== id)
    refuse(
      `${mention(owner)} already has a character called ${bold(name)}, and can bring it with \`/join\`. A new one needs another name.`,
    );
  if (!id && !hasRoomForCharacter(context, owner))
    refuse(
      `${mention(owner)} has ${LIMITS.characters} characters on this server, which is the limit. \`/character delete\` makes room.`,
    );
}

/** Whether the caller can make an unaccepted character their own, under this name. */
export function requireAcceptable(context: Context, character: Creature): void {
  const { userId } = context.caller;
  const namesake = characterRow(context, userId, character.name);
  if (namesake && namesake.id !== character.id)
    refuse(
      `You already have a character called ${bold(character.name)}. To keep both, use \`/character accept\` with \`rename\`. To play your own here, \`/leave\` with this one first.`,
    );
  if (!hasRoomForCharacter(context, userId))
    refuse(
      `You have ${LIMITS.characters} characters on this server, which is the limit. \`/character delete\` makes room. ${bold(character.name)} plays here either way.`,
    );
}

/** `thenJoin`: the button that recalls it also brings it into this fight. */
export function requireOutOfFight({ services }: Context, row: CreatureRow, wayOut: string, thenJoin = false): void {
  const channel = row.channelId ? services.store.tables.channel(row.channelId) : undefined;
  if (!channel || !isFighting(channel)) return;
  const recall: Button = {
    label: thenJoin ? 'Recall and join' : 'Recall',
    action: actionId('character recall', { name: handleOf(row), from: channel.id, ...(thenJoin && { join: 1 }) }),
    style: 'primary',
  };
  throw new BlockedElsewhere(
    { content: `${bold(creatureIn(row).name)} is in a fight in <#${channel.id}>. ${wayOut}`, rows: [[recall]] },
    channel.id,
  );
}

/** Every command at a table pays for all who sit there. */
const isLightEnough = (rules: Rulebook, character: Creature, json: string): boolean =>
  json.length <= LIGHT_LOAD.size &&
  (character.concentration?.owed.length ?? 0) <= LIGHT_LOAD.conditions &&
  isLight(heldBy(rules, character));

/** A character that is in no fight, as it would come to this table. */
export function arrivingCharacter(context: Context, row: CreatureRow): Creature {
  const creature = creatureIn(row);
  const server = serverRules(context);
  keepCarriedApart(creature, context.rules, server);
  if (!context.viewer.isDm && !isLightEnough(withCarried(context.rules, [creature]), creature, row.body))
    refuse(
      `${bold(creature.name)} has too many conditions, or ones with too many dice, for somebody else's fight. \`/clear\` some in a fight that you run, or ask to be made a DM here.`,
    );
  return creature;
}
