// What changing a server's conditions takes, whichever command does it.

import { errorIn } from '../engine/conditions/definition-errors.ts';
import { labelOf } from '../engine/scene.ts';
import { conditionsIn } from '../input/conditions.ts';
import type { Condition } from '../model/condition.ts';
import type { Event } from '../model/events.ts';
import type { Patch } from '../store/schema.ts';
import { literal } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { effectsOf, strengthWords } from '../view/condition-card.ts';
import type { Context } from './context.ts';
import { patched, serverRules } from './house-rules.ts';
import type { Outcome } from './outcome.ts';

export const storedPatch = ({ services, caller }: Context, id: string): Patch | undefined =>
  services.store.guilds.patches(caller.guildId)?.get(id);

/** With no patch, the built-in condition comes back. */
export function saveRule(
  context: Context,
  change: Extract<Event, { type: 'house-rule' }>['change'],
  id: string,
  patch?: Patch,
): Outcome {
  const condition: Condition = patched(context.services.rules.get(id), patch ?? {});
  const rules = new Map(serverRules(context)).set(id, condition);
  const flaw = errorIn(rules, condition);
  if (flaw) refuse(flaw);
  context.services.store.guilds.define(context.caller.guildId, id, patch);
  const effects = condition.retired
    ? []
    : [...effectsOf(condition, rules), `Track strength: ${strengthWords(condition)}.`];
  const event: Event = {
    type: 'house-rule',
    user: context.caller.userId,
    change,
    condition: labelOf(condition),
    effects,
  };
  return { events: [event], holdsNoSecret: true };
}

export function conditionToChange(context: Context, name: string): Condition {
  const [condition, other] = conditionsIn(serverRules(context)).find(name);
  if (other) refuse(`That is ${condition.name} and ${other.name} together. Change them one at a time.`);
  return condition.retired
    ? refuse(`This server has deleted ${literal(condition.name)}. \`/condition define\` can bring it back.`)
    : condition;
}
