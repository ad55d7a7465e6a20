// Taking a character off another channel's table, as its owner's `/leave` there would.

import { withBudget, withoutBudget } from '../budget.ts';
import { heldBy } from '../engine/conditions/held.ts';
import { isLight } from '../engine/conditions/load.ts';
import { leave, withdraw } from '../engine/creatures/departures.ts';
import { isAlive } from '../engine/creatures/stats.ts';
import { rollDeathSave } from '../engine/health/death-saves.ts';
import { creatureById } from '../engine/scene.ts';
import { endPart, whoIsUp } from '../engine/turns/turns.ts';
import type { Creature } from '../model/creature.ts';
import type { OutgoingMessage } from '../store/outbox.ts';
import { Refusal } from '../text/refusal.ts';
import { handleOf } from '../view/message.ts';
import { commit, turnIdOf } from './commit.ts';
import { Context } from './context.ts';
import { localRequestId } from './request.ts';

/** Leaves without the rolls that could be too many. If that ends the turn, the next waits for the DM's `/next`. */
function leaveWithoutRolls(there: Context, character: Creature): void {
  const { table } = there;
  if (character.deathSaves?.owed && isLight(heldBy(there.rules, character)))
    rollDeathSave(there, character, { automatic: true });
  leave(there, character);
  const { fight } = table;
  if (!fight?.turn || whoIsUp(table).some(isAlive)) return;
  for (const id of fight.turn.pending) endPart(there, fight.turn, id, true);
  fight.turn = undefined;
}

/** Returns what that channel is owed. No fight is so heavy that it can hold on to a character. */
export function recall({ services, caller }: Context, channelId: string, id: string): OutgoingMessage | undefined {
  const go = (how: typeof leaveWithoutRolls): OutgoingMessage | undefined =>
    services.store.write(() => {
      const there = new Context(services, { ...caller, channelId });
      const turnBefore = turnIdOf(there);
      how(there, creatureById(there.table, id) as Creature);
      const options = { target: handleOf({ id }) };
      return commit(there, { id: localRequestId(), command: 'leave', options, turnBefore }).outgoing;
    });
  try {
    return withBudget(() => go(withdraw));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return withoutBudget(() => go(leaveWithoutRolls));
  }
}
