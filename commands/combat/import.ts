import { callersCharacters, offerToPlayer } from '../../src/app/characters.ts';
import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { rulesAt } from '../../src/app/house-rules.ts';
import { file, required } from '../../src/app/options.ts';
import { repairDurations } from '../../src/engine/conditions/durations.ts';
import { leave } from '../../src/engine/creatures/departures.ts';
import { emit } from '../../src/engine/scene.ts';
import { sortOrder } from '../../src/engine/turns/order.ts';
import type { SavedGame } from '../../src/files/saved-game.ts';
import { uploadedGame } from '../../src/input/saved-game.ts';
import type { Creature } from '../../src/model/creature.ts';
import { LIMITS } from '../../src/model/limits.ts';
import { keyOf } from '../../src/text/typed.ts';
import { claimTable } from './start.ts';

const isDiscordId = (id: string): boolean => /^\d{17,20}$/.test(id);

function seatCharacters(context: Context, creatures: Creature[]): void {
  const { userId } = context.caller;
  const names = new Set(callersCharacters(context).map(({ nameKey }) => nameKey));
  for (const creature of creatures) {
    // A player at a terminal is only a name, which Discord cannot ping.
    if (creature.owner && isDiscordId(userId) && !isDiscordId(creature.owner)) creature.owner = userId;
    if (creature.owner !== userId) offerToPlayer(context, creature);
    else if (names.size < LIMITS.characters && !names.has(keyOf(creature.name))) names.add(keyOf(creature.name));
    else {
      creature.copy = true;
      emit(context, creature, { type: 'copied' });
    }
  }
}

function takeOver(context: Context, { settings, fight, creatures, conditions }: SavedGame): void {
  claimTable(context);
  const { table } = context;
  context.events.push({ type: 'fight-started', name: fight?.name, dm: context.caller.userId, imported: true });
  for (const member of [...table.creatures]) leave(context, member);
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
  context.rules = rulesAt(context);
  repairDurations(table, ...creatures);
  seatCharacters(context, creatures);
}

export const combatImport = command({
  name: 'combat import',
  description: 'Go on with a fight from /combat export, in a channel where none is running',
  who: 'anyone',
  options: { file: required(file('The exported fight')) },
  *inSlices(context) {
    // Before the work of reading, and again after it.
    claimTable(context);
    const saved = yield* uploadedGame(context, 'fight');
    return (last) => takeOver(last, saved);
  },
});
