// Tries a late reaction on a copy of the table, so that a menu offers only what would be accepted.

import type { Context } from '../app/context.ts';
import { BUDGET, OverBudget, spend, spentSoFar, withBudget } from '../budget.ts';
import type { Chance } from '../engine/scene.ts';
import type { Amendment } from '../model/move.ts';
import type { Entry } from '../store/history.ts';
import { creatureIn } from '../store/tables.ts';
import { Refusal } from '../text/refusal.ts';
import { entriesSince } from './present-events.ts';
import { replayEntries } from './replay.ts';

type LateReaction = Extract<Amendment, { type: 'reaction' }>;

/** A trial uses none of the table's dice. */
const LOWEST: Chance['roller'] = () => 1;

const MOST_WORK = BUDGET / 3;

/** The last entry to try: its own, unless its reaction may have gone on something else before it came back. */
function lastToTry({ entry, creature, reaction }: LateReaction, entries: Entry[], amendments: Amendment[]): number {
  const nextTurn = entries.find(
    (one) =>
      one.entry >= entry &&
      one.events.some((event) => event.type === 'turn-opened' && event.up.some(({ id }) => id === creature)),
  );
  if (!nextTurn || reaction.free) return entry;
  const row = nextTurn.image?.creatures.find(({ id }) => id === creature)?.row;
  const mayBeSpent = (row && creatureIn(row).spent?.reaction) || amendments.some((one) => one.creature === creature);
  return mayBeSpent ? nextTurn.entry : entry;
}

function isTaken(context: Context, reaction: LateReaction): boolean {
  const { entries, amendments } = entriesSince(context, reaction.entry);
  const until = lastToTry(reaction, entries, amendments);
  const chance = { roller: LOWEST, newId: context.services.newId };
  return replayEntries(context, entries, [...amendments, reaction], { latest: reaction, until, chance }).isTaken;
}

/** One that is too much work to try is taken to be possible. */
export function wouldBeTaken(context: Context, reaction: LateReaction): boolean {
  const [answer, work] = withBudget((): [boolean, number] => {
    try {
      return [isTaken(context, reaction), spentSoFar()];
    } catch (stop) {
      if (!(stop instanceof Refusal)) throw stop;
      return [stop instanceof OverBudget, Math.min(spentSoFar(), MOST_WORK)];
    }
  }, MOST_WORK);
  spend(work);
  return answer;
}
