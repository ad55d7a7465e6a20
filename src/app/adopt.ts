// Taking in what a file brings, without overwriting anything that the server has.
import type { Condition } from '../engine/vocabulary.ts';
import { refuse } from '../text/refusal.ts';
import type { Call } from './call.ts';
import { serverRules } from './house-rules.ts';

export const MOST_CONDITIONS = { live: 100, ever: 500 };

/** A character may carry one of them out of the fight, so each that is new to the server is kept there, out of sight. */
export function adoptConditions(call: Call, conditions: Condition[]): void {
  const known = serverRules(call);
  const fresh = conditions.filter(({ id }) => !known.has(id));
  if (known.size - call.services.rules.size + fresh.length > MOST_CONDITIONS.ever) {
    refuse(
      `That would take this server past ${MOST_CONDITIONS.ever} names for conditions, which is the limit. Nothing was imported.`,
    );
  }
  for (const condition of fresh)
    call.services.store.guilds.define(call.caller.guildId, condition.id, { ...condition, retired: true });
}
