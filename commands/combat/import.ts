import { callersCharacters } from '../../src/app/characters.ts';
import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { file, required } from '../../src/app/options.ts';
import type { Outcome } from '../../src/app/outcome.ts';
import type { SavedGame } from '../../src/files/saved-game.ts';
import { uploadedGame } from '../../src/input/saved-game.ts';
import type { Creature } from '../../src/model/creature.ts';
import type { Fight } from '../../src/model/fight.ts';
import { LIMITS } from '../../src/model/limits.ts';
import { keyOf } from '../../src/text/typed.ts';
import { claimTable } from './start.ts';

const isDiscordId = (id: string): boolean => /^\d{17,20}$/.test(id);

/** Another's character costs them nothing until they accept it. */
function assignCharacters(context: Context, creatures: Creature[]): void {
  const { userId } = context.caller;
  const names = new Set(callersCharacters(context).map(({ nameKey }) => nameKey));
  for (const creature of creatures) {
    // A player at a terminal is only a name, which Discord cannot ping.
    if (creature.owner && isDiscordId(userId) && !isDiscordId(creature.owner)) creature.owner = userId;
    if (!creature.owner) continue;
    if (creature.owner !== userId) Object.assign(creature, { copy: true, unaccepted: true });
    else if (names.size < LIMITS.characters && !names.has(keyOf(creature.name))) names.add(keyOf(creature.name));
    else creature.copy = true;
  }
}

function takeOver(context: Context, { settings, fight, creatures, conditions, map }: SavedGame): Outcome {
  claimTable(context);
  assignCharacters(context, creatures);
  const imported = { ...(fight as Fight), imported: conditions.length ? conditions : undefined };
  if (imported.map && map)
    imported.map = {
      ...imported.map,
      plan: context.services.store.maps.saveWithArt(context.caller.guildId, map.plan, map.art),
    };
  return { move: { type: 'import-fight', dm: context.caller.userId, settings, fight: imported, creatures } };
}

export const combatImport = command({
  name: 'combat import',
  description: 'Go on with a fight from /combat export, in a channel where none is running',
  who: 'anyone',
  promisesPosts: true,
  options: { file: required(file('The exported fight')) },
  *inSlices(context) {
    // Before the work of reading, and again after it.
    claimTable(context);
    const saved = yield* uploadedGame(context, 'fight');
    return (last) => takeOver(last, saved);
  },
});
