// What changing a server's conditions takes, whichever command does it.
import type { Call } from '../../src/app/call.ts';
import { patched, serverRules } from '../../src/app/house-rules.ts';
import type { Event } from '../../src/engine/events.ts';
import { labelOf } from '../../src/engine/scene.ts';
import { flawIn } from '../../src/engine/soundness.ts';
import type { Condition } from '../../src/engine/vocabulary.ts';
import type { Patch } from '../../src/store/schema.ts';
import { literal } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { effectsOf, strengthWords } from '../../src/view/condition-card.ts';
import { conditionsIn } from '../input/conditions.ts';

export const storedPatch = ({ services, caller }: Call, id: string): Patch | undefined =>
  services.store.guilds.patches(caller.guildId)?.get(id);

/** With no patch, the built-in condition comes back. */
export function saveRule(
  call: Call,
  deed: Extract<Event, { type: 'house-rule' }>['deed'],
  id: string,
  patch?: Patch,
): void {
  const condition: Condition = patched(call.services.rules.get(id), patch ?? {});
  const rules = new Map(serverRules(call)).set(id, condition);
  const flaw = flawIn(rules, condition);
  if (flaw) refuse(flaw);
  call.services.store.guilds.define(call.caller.guildId, id, patch);
  call.undoable = false;
  const effects = condition.retired
    ? []
    : [...effectsOf(condition, rules), `Track strength: ${strengthWords(condition)}.`];
  call.events.push({ type: 'house-rule', user: call.caller.userId, deed, condition: labelOf(condition), effects });
}

export function conditionToChange(call: Call, name: string): Condition {
  const [condition, other] = conditionsIn(serverRules(call)).find(name);
  if (other) refuse(`That is ${condition.name} and ${other.name} together. Change them one at a time.`);
  return condition.retired
    ? refuse(`This server has deleted ${literal(condition.name)}. \`/condition define\` can bring it back.`)
    : condition;
}
