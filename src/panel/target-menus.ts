// The menus of targets. A pick in one carries the action out.
import type { Context } from '../app/context.ts';
import { spend } from '../budget.ts';
import { ofType } from '../engine/actions/effect-tree.ts';
import { type Obstacle, obstacleTo } from '../engine/actions/obstacles.ts';
import { outOfReach } from '../engine/actions/reach.ts';
import { heldBy } from '../engine/conditions/held.ts';
import type { Creature } from '../model/creature.ts';
import { bold, literal } from '../text/markdown.ts';
import { listed } from '../text/words.ts';
import { type Button, type Choice, MESSAGE_LIMITS, type Menu } from '../view/message.ts';
import { joined, type Phrase } from '../view/trait-words.ts';
import type { Extras } from './extras.ts';
import { foresee, type Probe } from './foresight.ts';
import { memoryOf } from './memory.ts';
import { isBeyondAll, rangeWords } from './nearness.ts';
import { crowdChoices, NOBODY, readPicks, type Split, targetChoice } from './picks.ts';
import type { Plan } from './plan.ts';
import { type Situation, stepOf } from './situation.ts';
import { controlFor, MENUS, menuPage, PERFORM } from './step.ts';

/** The part of a screen that finishes an action. */
export interface LastStep {
  menus: Menu[];
  buttons: Button[];
  lines: Phrase[];
}

function howToPick({ strikes, mostTargets, action, offer, extras, rolls }: Plan, count: number): Phrase {
  if (action.pool && !extras.askAmount) return 'It heals what the target lacks.';
  if (count < 2 || mostTargets < 2) return undefined;
  if (!strikes) return action.area ? 'Pick all who are caught.' : mostTargets < count && `Pick up to ${mostTargets}.`;
  const all = offer.members.length > 1 ? 'attackers' : rolls === 'attack' ? 'attacks' : 'strikes';
  return `Pick one, or up to ${Math.min(strikes, count)} to share the ${all}${extras.reversed ? ', last first' : ''}.`;
}

const TOO_FAR: Obstacle = { text: 'Out of reach from here.' };

/** Whether the target is cut off from all of a group, or fit for none. Their other obstacles are left to the command. */
function obstacleToGroup(
  context: Context,
  { offer: { members }, action }: Plan,
  target: Creature,
): Obstacle | undefined {
  const whyNot = (member: Creature): string | undefined => {
    spend(1);
    return outOfReach(context, member, action, [target]);
  };
  return members.every(whyNot) ? { text: `${bold(members[0].name)} ${whyNot(members[0])}` } : undefined;
}

/** Those whom it can be aimed at, and why not the others. */
function sifted(context: Context, plan: Plan): { candidates: Creature[]; reason: Phrase } {
  const all = plan.candidates(context);
  const [user, second] = plan.offer.members;
  spend(10 * all.length);
  const [attempt, held] = [{ ...plan.action, spends: undefined }, heldBy(context.rules, user)];
  const obstacles = all.map(
    (one) =>
      (second
        ? obstacleToGroup(context, plan, one)
        : obstacleTo(context, user, plan.variantFor(one) ?? attempt, [one], held)) ??
      (isBeyondAll(context, plan.offer.entry, plan.offer.members, one) ? TOO_FAR : undefined),
  );
  const names = all.flatMap(({ name }, index) => (obstacles[index] ? literal(name) : []));
  const [candidates, first] = [all.filter((_, index) => !obstacles[index]), obstacles.find(Boolean)];
  if (!candidates.length)
    return { candidates, reason: joined(['⛔ Nobody here can be its target.', first?.text], ' ') };
  return { candidates, reason: first && !first.isFinal && `⛔ ${listed(names, 'and', 4)}: ${first.text}` };
}

/** Each is worded only if its page is shown. Crowds come last, unless that would be on a later page. */
function lazyChoices(
  context: Context,
  plan: Plan,
  candidates: Creature[],
  splits: Map<Creature, Split>,
): (() => Choice)[] {
  const crowds = crowdChoices(plan, candidates).map((choice) => () => choice);
  const [user, second] = plan.offer.members;
  const withRange = (one: Creature, choice: Choice): Choice => {
    const words = !second && rangeWords(context, user, plan.action, one);
    return words ? { ...choice, detail: joined([words, choice.detail], ' · ') } : choice;
  };
  const singles = candidates.flatMap((one) =>
    splits.has(one)
      ? [true, false].map((isSo) => () => targetChoice(context, one, splits.get(one), isSo))
      : () => withRange(one, targetChoice(context, one)),
  );
  return singles.length + crowds.length > MESSAGE_LIMITS.choices ? [...crowds, ...singles] : [...singles, ...crowds];
}

export function targetMenus(situation: Situation, plan: Plan, probe: Probe, page?: number): LastStep {
  const { context, actor } = situation;
  const { action, extras, mostTargets: most } = plan;
  const { candidates, reason } = sifted(context, plan);
  const { splits, asksForAlly } = foresee(plan, candidates, probe);
  const step = stepOf(situation, plan);
  const { shown, label, pager } = menuPage(lazyChoices(context, plan, candidates, splits), step, page);
  const choices = shown.map((worded) => worded());
  const menu = (placeholder: string, facts: Extras = {}, which = MENUS.targets): Menu => {
    const from = { ...stepOf(situation, plan, facts), menu: which, page: label ? page : undefined };
    return { action: controlFor(PERFORM, from), placeholder: placeholder + label, choices, several: most > 1, most };
  };
  const noun = most > 1 ? 'Targets' : 'Target';
  const menus = asksForAlly
    ? [
        menu(`${noun} with an ally within 5 ft`, { allyNear: true }),
        menu(`${noun} with no ally near`, { noAllyNear: true }),
      ]
    : [menu(noun), ...(most > 1 && label ? [menu('Or pick some, and go on to the next page', {}, MENUS.keep)] : [])];
  const kept = (extras.kept && readPicks(context, plan, memoryOf(context, actor).kept ?? '')?.targets) || [];
  const mayCatchNobody = plan.offer.entry.isUnknown || (action.area && ofType(action.effects, 'lasting').length);
  const go = kept.length ? 'No more targets' : mayCatchNobody && 'No target';
  return {
    menus: choices.length ? menus : [],
    buttons: [...(go ? [{ label: go, action: controlFor(PERFORM, { ...step, picks: NOBODY }) }] : []), ...pager],
    lines: [
      howToPick(plan, candidates.length),
      asksForAlly && 'An ally beside the target matters, so use the menu that fits.',
      kept.length && `Picked so far: ${listed(kept.map(({ name }) => bold(name)))}.`,
      reason,
    ],
  };
}
