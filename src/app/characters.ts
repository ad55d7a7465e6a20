// Characters outlive fights, and move between a server's channels with their owner.
import { keepCarriedApart, withCarried } from '../engine/carried.ts';
import { heldBy } from '../engine/held.ts';
import { isLight, LIGHT_LOAD } from '../engine/load.ts';
import { type Creature, LIMITS } from '../engine/model.ts';
import { tell } from '../engine/scene.ts';
import type { Rulebook } from '../engine/vocabulary.ts';
import { type CreatureRow, creatureIn, isFighting } from '../store/tables.ts';
import { bold, mention } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { keyOf } from '../text/typed.ts';
import { actionId, type Button, handleOf } from '../view/message.ts';
import type { Call } from './call.ts';
import { serverRules } from './house-rules.ts';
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

/** For a new creature. One made for somebody else costs them nothing until they accept it. */
export function offerToPlayer(call: Call, creature: Creature): void {
  const { owner } = creature;
  if (!owner || owner === call.caller.userId) return;
  creature.copy = true;
  creature.unaccepted = true;
  tell(call, creature, { type: 'unaccepted', player: owner });
}

/** Makes one of the caller's unaccepted characters their own. */
export function acceptCharacter(call: Call, character: Creature): void {
  const { userId } = call.caller;
  const namesake = characterRow(call, userId, character.name);
  if (namesake && namesake.id !== character.id)
    refuse(
      `You already have a character called ${bold(character.name)}. To keep both, use \`/character accept\` with \`rename\`. To play your own here, \`/leave\` with this one first.`,
    );
  if (!call.past && !hasRoomForCharacter(call, userId))
    refuse(
      `You have ${LIMITS.characters} characters on this server, which is the limit. \`/character delete\` makes room. ${bold(character.name)} plays here either way.`,
    );
  character.copy = undefined;
  character.unaccepted = undefined;
  tell(call, character, { type: 'accepted', player: userId });
}

/** `thenJoin`: the button that recalls it also brings it into this fight. */
export function requireOutOfFight({ services }: Call, row: CreatureRow, wayOut: string, thenJoin = false): void {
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
const travelsLight = (rules: Rulebook, character: Creature, json: string): boolean =>
  json.length <= LIGHT_LOAD.size &&
  (character.concentration?.owed.length ?? 0) <= LIGHT_LOAD.conditions &&
  isLight(heldBy(rules, character));

/** Takes a character that is in no fight from wherever it is. Saving this table then moves its row. */
export function bringCharacter(call: Call, row: CreatureRow): Creature {
  const creature = creatureIn(row);
  const server = serverRules(call);
  keepCarriedApart(creature, call.rules, server);
  call.rules = withCarried(call.rules, [creature]);
  if (!call.viewer.isDm && !travelsLight(call.rules, creature, row.body))
    refuse(
      `${bold(creature.name)} has too many conditions, or ones with too many dice, for somebody else's fight. \`/clear\` some in a fight that you run, or ask to be made a DM here.`,
    );
  call.loaded.known.set(row.id, { row, creature });
  return creature;
}
