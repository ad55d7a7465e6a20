import { adoptConditions } from '../src/app/adopt.ts';
import type { Call } from '../src/app/call.ts';
import { characterRow, hasRoomForCharacter, offerToPlayer } from '../src/app/characters.ts';
import { command } from '../src/app/command.ts';
import { rulesAt } from '../src/app/house-rules.ts';
import { file, required } from '../src/app/options.ts';
import { leave } from '../src/engine/departures.ts';
import { mendDurations } from '../src/engine/durations.ts';
import type { Creature } from '../src/engine/model.ts';
import { sortOrder } from '../src/engine/order.ts';
import { tell } from '../src/engine/scene.ts';
import { readSavedGame, withFreshIds } from '../src/files/saved-game.ts';
import { textOf } from '../src/files/text-file.ts';
import { claimTable } from './combat-start.ts';

const isDiscordId = (id: string): boolean => /^\d{17,20}$/.test(id);

function seatCharacter(call: Call, creature: Creature, owner: string, earlier: number): void {
  // A player at a terminal is only a name, which Discord cannot ping.
  const player = isDiscordId(call.caller.userId) && !isDiscordId(owner) ? call.caller.userId : owner;
  creature.owner = player;
  offerToPlayer(call, creature);
  if (creature.unaccepted) return;
  if (!characterRow(call, player, creature.name) && hasRoomForCharacter(call, player, earlier)) return;
  creature.copy = true;
  tell(call, creature, { type: 'copied' });
}

export const combatImport = command({
  name: 'combat import',
  description: 'Go on with a fight from /combat export, in a channel where none is running',
  who: 'anyone',
  options: { file: required(file('The exported fight')) },
  change(call) {
    claimTable(call);
    const saved = readSavedGame('fight', call.services.rules, textOf(call.upload?.bytes));
    const { fight, creatures } = withFreshIds(saved, call.services.newId);
    const { table } = call;
    call.events.push({ type: 'fight-started', name: fight?.name, dm: call.caller.userId, imported: true });
    for (const member of [...table.creatures]) leave(call, member);
    adoptConditions(call, saved.conditions);
    table.settings = {
      ...table.settings,
      track: undefined,
      tokens: undefined,
      crShortcut: undefined,
      order: undefined,
      ...saved.settings,
    };
    table.fight = fight && { ...fight, imported: saved.conditions.length ? saved.conditions : undefined };
    table.creatures = creatures;
    sortOrder(table);
    call.rules = rulesAt(call);
    for (const [index, creature] of creatures.entries()) {
      mendDurations(table, creature);
      const { owner } = creature;
      if (owner)
        seatCharacter(
          call,
          creature,
          owner,
          creatures.slice(0, index).filter((other) => other.owner === owner && !other.copy).length,
        );
    }
  },
});
