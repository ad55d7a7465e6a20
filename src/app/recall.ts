// Taking a character off another channel's table, as its owner's `/leave` there would.
import { withBudget, withoutBudget } from '../budget.ts';
import { leave, withdraw } from '../engine/departures.ts';
import { rollDeathSave } from '../engine/dying.ts';
import { heldBy } from '../engine/held.ts';
import { isLight } from '../engine/load.ts';
import type { Creature } from '../engine/model.ts';
import { creatureById } from '../engine/scene.ts';
import { isAlive } from '../engine/stats.ts';
import { endPart, whoIsUp } from '../engine/turns.ts';
import type { Owed } from '../store/outbox.ts';
import { Refusal } from '../text/refusal.ts';
import { handleOf } from '../view/message.ts';
import { Call } from './call.ts';
import { commit, turnIdOf } from './commit.ts';
import { localRequestId } from './request.ts';

/** Leaves without the rolls that could be too many. If that ends the turn, the next waits for the DM's `/next`. */
function slipAway(there: Call, character: Creature): void {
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
export function recall({ services, caller }: Call, channelId: string, id: string): Owed | undefined {
  const go = (how: typeof slipAway): Owed | undefined =>
    services.store.write(() => {
      const there = new Call(services, { ...caller, channelId });
      const turnBefore = turnIdOf(there);
      how(there, creatureById(there.table, id) as Creature);
      const options = { target: handleOf({ id }) };
      return commit(there, { id: localRequestId(), command: 'leave', options, turnBefore }).owed;
    });
  try {
    return withBudget(() => go(withdraw));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return withoutBudget(() => go(slipAway));
  }
}
