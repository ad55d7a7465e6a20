import type { Call } from '../src/app/call.ts';
import { callersCharacters, offerToPlayer } from '../src/app/characters.ts';
import { command } from '../src/app/command.ts';
import { rulesAt } from '../src/app/house-rules.ts';
import { file, required } from '../src/app/options.ts';
import { leave } from '../src/engine/departures.ts';
import { mendDurations } from '../src/engine/durations.ts';
import { type Creature, LIMITS } from '../src/engine/model.ts';
import { sortOrder } from '../src/engine/order.ts';
import { tell } from '../src/engine/scene.ts';
import type { SavedGame } from '../src/files/saved-game.ts';
import { keyOf } from '../src/text/typed.ts';
import { claimTable } from './combat-start.ts';
import { uploadedGame } from './input/saved-game.ts';

const isDiscordId = (id: string): boolean => /^\d{17,20}$/.test(id);

function seatCharacters(call: Call, creatures: Creature[]): void {
  const { userId } = call.caller;
  const names = new Set(callersCharacters(call).map(({ nameKey }) => nameKey));
  for (const creature of creatures) {
    // A player at a terminal is only a name, which Discord cannot ping.
    if (creature.owner && isDiscordId(userId) && !isDiscordId(creature.owner)) creature.owner = userId;
    if (creature.owner !== userId) offerToPlayer(call, creature);
    else if (names.size < LIMITS.characters && !names.has(keyOf(creature.name))) names.add(keyOf(creature.name));
    else {
      creature.copy = true;
      tell(call, creature, { type: 'copied' });
    }
  }
}

function takeOver(call: Call, { settings, fight, creatures, conditions }: SavedGame): void {
  claimTable(call);
  const { table } = call;
  call.events.push({ type: 'fight-started', name: fight?.name, dm: call.caller.userId, imported: true });
  for (const member of [...table.creatures]) leave(call, member);
  table.settings = {
    ...table.settings,
    track: undefined,
    tokens: undefined,
    crShortcut: undefined,
    order: undefined,
    ...settings,
  };
  table.fight = fight && { ...fight, imported: conditions.length ? conditions : undefined };
  table.creatures = creatures;
  sortOrder(table);
  call.rules = rulesAt(call);
  mendDurations(table, ...creatures);
  seatCharacters(call, creatures);
}

export const combatImport = command({
  name: 'combat import',
  description: 'Go on with a fight from /combat export, in a channel where none is running',
  who: 'anyone',
  options: { file: required(file('The exported fight')) },
  *inSlices(call) {
    // Before the work of reading, and again after it.
    claimTable(call);
    const saved = yield* uploadedGame(call, 'fight');
    return (last) => takeOver(last, saved);
  },
});
