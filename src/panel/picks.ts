// Targets as a menu's choices, and back. A choice can carry a fact, which spares the step of asking for it.
import type { Context } from '../app/context.ts';
import { groupBy } from '../group-by.ts';
import { choiceOf } from '../input/targets.ts';
import type { Creature } from '../model/creature.ts';
import { bold } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import type { Choice } from '../view/message.ts';
import { stemOf } from './actors.ts';
import type { Plan } from './plan.ts';
import { shortKey } from './repertoire.ts';

/** The facts that split a target's choice in two, by the option that they answer: how each half is worded. */
export const SPLITS = {
  near: ['within 5 ft', 'further away'],
  auras: ['in the aura', 'outside the aura'],
  sunlit: ['in sunlight', 'out of the sun'],
  outnumbered: ['with more allies in 30 ft', 'with no more allies in 30 ft'],
} as const;
export type Split = keyof typeof SPLITS;

/** Those that have one answer for all the targets, and what to say if they are given two. */
export const SHARED_SPLITS: Partial<Record<Split, string>> = {
  sunlit: 'Sunlight holds for the whole fight, so pick all in it or all out of it.',
  outnumbered: 'One check is made for all, so pick only those with more allies, or only those without.',
};

const markOf = (split: Split, isSo: boolean): string => `~${split[0]}${Number(isSo)}`;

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

export function targetChoice(context: Context, creature: Creature, split?: Split, isSo = true): Choice {
  const { label, detail } = choiceOf(context, creature);
  if (!split) return { label, value: creature.id, detail };
  return { label: `${label}, ${SPLITS[split][isSo ? 0 : 1]}`, value: creature.id + markOf(split, isSo), detail };
}

export interface Said {
  split: Split;
  yes: Creature[];
  no: Creature[];
}

export interface Picked {
  /** In the order of the menu. */
  targets: Creature[];
  said: Said[];
}

/** Undefined if one of them can no longer be a target. */
export function readPicks(context: Context, plan: Plan, picks: string): Picked | undefined {
  const values = picks.split(', ').filter((value) => value && value !== NOBODY);
  if (!values.length) return { targets: [], said: [] };
  const candidates = plan.candidates(context);
  const crowds = crowdsOf(plan, candidates);
  const meant = values.map(
    (value) =>
      crowds.find((crowd) => crowd.value === value)?.creatures ??
      candidates.filter(({ id }) => value.replace(/~..$/, '') === id),
  );
  if (meant.some(({ length }) => !length)) return undefined;
  const chosen = new Set(meant.flat());
  const targets = candidates.filter((one) => chosen.has(one));
  if (targets.length > plan.mostTargets) refuse(`That is too many targets: it takes ${plan.mostTargets}.`);
  const said = (Object.keys(SPLITS) as Split[]).flatMap((split) => {
    const marked = (isSo: boolean): Creature[] => targets.filter(({ id }) => values.includes(id + markOf(split, isSo)));
    const [yes, no] = [marked(true), marked(false)];
    const twice = yes.find((one) => no.includes(one));
    if (twice) refuse(`${bold(twice.name)} was picked as both ${SPLITS[split].join(' and ')}. Pick one of the two.`);
    if (SHARED_SPLITS[split] && yes.length && no.length) refuse(SHARED_SPLITS[split]);
    return yes.length || no.length ? { split, yes, no } : [];
  });
  return { targets, said };
}
