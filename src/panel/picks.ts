// Targets as a menu's choices, and back. A choice can carry a fact, which spares the step of asking for it.
import type { Context } from '../app/context.ts';
import { groupBy } from '../group-by.ts';
import { choiceOf } from '../input/targets.ts';
import type { Creature } from '../model/creature.ts';
import { refuse } from '../text/refusal.ts';
import type { Choice } from '../view/message.ts';
import { stemOf } from './actors.ts';
import type { Plan } from './plan.ts';
import { shortKey } from './repertoire.ts';

const [NEAR, FAR] = ['~n', '~f'];
export const NOBODY = 'nobody';

interface Crowd {
  label: string;
  value: string;
  creatures: Creature[];
}

/** All of a kind, or of a side, for an action that takes so many. */
function crowdsOf(plan: Plan, candidates: Creature[]): Crowd[] {
  const [{ side }] = plan.offer.members;
  const kinds = [...groupBy(candidates, stemOf)].map(([stem, creatures]) => ({ label: `Every ${stem}`, creatures }));
  const sides = [...groupBy(candidates, (one) => one.side === side)].flatMap(([isOwn, creatures]) =>
    creatures.every((one) => stemOf(one) === stemOf(creatures[0] as Creature))
      ? []
      : { label: isOwn ? 'All allies' : 'All foes', creatures },
  );
  return [...sides, ...kinds]
    .filter(({ creatures: { length } }) => length > 2 && length <= plan.mostTargets && !plan.strikes)
    .map(({ label, creatures }) => ({ label: `${label} (${creatures.length})`, value: shortKey(label), creatures }));
}

export const crowdChoices = (plan: Plan, candidates: Creature[]): Choice[] =>
  crowdsOf(plan, candidates).map(({ label, value }) => ({ label, value }));

/** `near` is given where it matters whether the creature is within 5 ft. */
export function targetChoice(context: Context, creature: Creature, near?: boolean): Choice {
  const { label, detail } = choiceOf(context, creature);
  const [where, mark] = near === undefined ? ['', ''] : near ? [', within 5 ft', NEAR] : [', further away', FAR];
  return { label: label + where, value: creature.id + mark, detail };
}

export interface Picked {
  /** In the order of the menu. */
  targets: Creature[];
  /** The answer to "who is within 5 ft?", if the picks give it. */
  near?: string;
}

/** Undefined if one of them can no longer be a target. */
export function readPicks(context: Context, plan: Plan, picks: string): Picked | undefined {
  const values = picks.split(', ').filter((value) => value && value !== NOBODY);
  if (!values.length) return { targets: [] };
  const candidates = plan.candidates(context);
  const crowds = crowdsOf(plan, candidates);
  const meant = values.map(
    (value) =>
      crowds.find((crowd) => crowd.value === value)?.creatures ??
      candidates.filter(({ id }) => value.replace(/~.$/, '') === id),
  );
  if (meant.some(({ length }) => !length)) return undefined;
  const chosen = new Set(meant.flat());
  const targets = candidates.filter((one) => chosen.has(one));
  const marked = (mark: string): string[] => targets.flatMap(({ id }) => (values.includes(id + mark) ? id : []));
  const [near, far] = [marked(NEAR), marked(FAR)];
  if (near.some((id) => far.includes(id)))
    refuse('One target was picked as both near and far, so nothing was changed. Pick one of the two.');
  if (targets.length > plan.mostTargets) refuse(`That is too many targets: it takes ${plan.mostTargets}.`);
  return { targets, near: near.join(', ') || (far.length ? 'none' : undefined) };
}
