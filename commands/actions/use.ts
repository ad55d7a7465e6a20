import { command, type InputOf } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { type Completer, internal, required, text, whole } from '../../src/app/options.ts';
import type { Outcome } from '../../src/app/outcome.ts';
import { helpChoice } from '../../src/content/actions.ts';
import { leftThisTurn } from '../../src/engine/actions/economy.ts';
import { mapEffects } from '../../src/engine/actions/effect-tree.ts';
import { obstacleTo, requireNoObstacle } from '../../src/engine/actions/obstacles.ts';
import { lowestSlot, resourceById, usesLeft } from '../../src/engine/actions/resources.ts';
import { extended } from '../../src/extended.ts';
import { readClauses } from '../../src/input/action-line.ts';
import { likelyActor } from '../../src/input/actor.ts';
import { AIMING, aim, caught, chosen } from '../../src/input/aiming.ts';
import { makesAttack } from '../../src/input/attack-choice.ts';
import { ANY_SLOT, CASTER_OPTIONS, withCasterNumbers, withSlot } from '../../src/input/caster.ts';
import { completeCreatures, creaturesNamed } from '../../src/input/creatures.ts';
import { EXCESS } from '../../src/input/excess-targets.ts';
import { ATTACK_FACTS, ask } from '../../src/input/facts.ts';
import { targetOfLastHit } from '../../src/input/follow-ups.ts';
import { actionsFor, type NamedAction } from '../../src/input/known-actions.ts';
import { namesAt } from '../../src/input/names.ts';
import { PRESSED, requireActionIfPressed } from '../../src/input/pressed.ts';
import { asLateReaction } from '../../src/input/reactions.ts';
import { costOf } from '../../src/input/rolls.ts';
import { findUse, USES_LEFT, usableBy } from '../../src/input/use-line.ts';
import type { Action } from '../../src/model/action.ts';
import type { Creature } from '../../src/model/creature.ts';
import { literal } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { wholeNumber } from '../../src/text/typed.ts';
import { handleOf } from '../../src/view/message.ts';
import { makeAttacks, ROUTINE } from './attack.ts';
import { castKnown } from './casting.ts';

const MOST_SPENT = 999;

/** How much is left of what the action spends, if that is counted. */
function leftFor(creature: Creature, { spends }: Action): number | undefined {
  const resource = spends && resourceById(creature, spends);
  return resource ? usesLeft(creature, resource) : undefined;
}

const hasUse = (creature: Creature, action: Action): boolean =>
  action.spends === ANY_SLOT
    ? Boolean(lowestSlot(creature))
    : (leftFor(creature, action) ?? MOST_SPENT) >= (action.amount ?? 1);

/** For the DM, also the legendary and lair actions of those who are not up. */
const completeActions: Completer = (context, typed, { by }) => {
  const user = likelyActor(context, by);
  const others =
    by || !context.viewer.isDm
      ? []
      : context.visible.filter((one) => one !== user && resourceById(one, 'legendary-actions'));
  return [...(user ? [user] : []), ...others.slice(0, 3)].flatMap((creature) =>
    usableBy(context, creature)
      .suggest(typed)
      .filter(({ value }) => hasUse(creature, value) && (creature === user || value.cost === 'legendary-action'))
      .map(({ name, value }) => {
        const left = leftFor(creature, value);
        return left === undefined ? name : `${name} (${left} left)`;
      }),
  );
};

export const USING = {
  name: required(text('The action, or a whole line: fire breath on party, lay on hands 12 on Mira', completeActions)),
  target: text('A name, a list or a group. Left out, yourself if that fits, or a menu asks', completeCreatures),
  ...AIMING,
  ...ATTACK_FACTS,
  ...CASTER_OPTIONS,
  dc: whole('The spell DC, if it is needed and not on the sheet', 1, 99),
  spent: internal(whole('How much of a pool is spent', 1, MOST_SPENT)),
  routine: ROUTINE,
  excess: EXCESS,
};
type Input = Omit<InputOf<typeof USING>, 'name'> & { hit?: string };

function askAmount(user: Creature, action: NamedAction): never {
  const left = Math.max(1, leftFor(user, action) ?? 25);
  const choices = Array.from({ length: left }, (_, index) => String(index + 1)).map((value) => ({
    label: value,
    value,
  }));
  return ask(`How much of ${literal(action.name)}?`, 'spent', choices);
}

/** "12 on Mira", "Mira 12" or "on Mira for 12": so much is spent, and healed. */
function fromPool(user: Creature, action: NamedAction, head: string, input: Input): [NamedAction, string, Input] {
  const AMOUNT = /^(?:for )?([+-]?\d+)(?: ?hp)?(?: |$)| for (\d+)(?: ?hp)?$/i;
  const [, first, last] = AMOUNT.exec(head) ?? AMOUNT.exec(input.target ?? '') ?? [];
  const typed = first ?? last;
  const amount = typed ? wholeNumber(typed, 'The amount', 1, MOST_SPENT) : (input.spent ?? askAmount(user, action));
  const effects = mapEffects(action.effects, (one) => (one.type === 'heal' ? { ...one, dice: String(amount) } : one));
  const target = AMOUNT.test(head) ? input.target : input.target?.replace(AMOUNT, '') || undefined;
  return [{ ...action, pool: undefined, amount, effects }, head.replace(AMOUNT, ''), { ...input, target }];
}

function sideOf(context: Context, user: Creature, typed: string): string | undefined {
  const [target] = typed && namesAt(context).mayMean(typed) ? creaturesNamed(context, typed) : [];
  return target && helpChoice(user, target);
}

/** `head` is what the line holds beside the name and its clauses: a choice, an amount or a target. */
export function useAction(context: Context, user: Creature, known: NamedAction, head: string, input: Input): Outcome {
  if (known.kind === 'spell' && !known.sustained) return castKnown(context, user, known, head, input);
  const late = asLateReaction(context, user, known, head, input);
  if (late) return late;
  const cost = costOf(context, user, known, input);
  // Nobody is asked about an action that they could not take.
  requireNoObstacle(obstacleTo(context, user, { ...known, cost }), input.force);
  if (known.pool) return useAction(context, user, ...fromPool(user, known, head, input));
  const { action, target = targetOfLastHit(context, user, known) } = chosen(context, known, head, input, [
    known.choices && sideOf(context, user, input.target ?? head),
  ]);
  if (
    known.routines ||
    (known.kind === 'attack' && known.cost === 'action' && !known.spell && !known.choices && makesAttack(known))
  ) {
    const victims =
      target ??
      caught(context, user, { ...known, effects: [{ type: 'attack', hit: [] }] }, undefined)
        .map(handleOf)
        .join(', ');
    return makeAttacks(context, { ...input, target: victims, with: known.name, by: handleOf(user) });
  }
  if (input.level && known.spends !== ANY_SLOT)
    refuse(`${literal(known.name)} takes no spell slot. Leave \`level\` out.`);
  const paid = known.spends === ANY_SLOT ? withSlot(user, action, known.spell?.level ?? 1, input) : action;
  const drinks = !target && action.gentle && action.targets === 1;
  const aimed = extended(paid, { cost, targets: drinks ? ('self' as const) : paid.targets });
  return aim(context, user, aimed, { ...input, target }, (one) => withCasterNumbers(user, one, input));
}

/** A rogue who has taken its action and then hides means Cunning Action. */
function asBonusAction({ table }: Context, user: Creature, { name, cost }: NamedAction): NamedAction | undefined {
  if (cost !== 'action' || leftThisTurn(table, user).action || !leftThisTurn(table, user).bonusAction) return undefined;
  return actionsFor(user).find(
    (one) => one.cost === 'bonus-action' && !one.spends && one.choices?.some((choice) => choice.name === name),
  );
}

export const use = command({
  name: 'use',
  description: "Any other action: a class feature, a monster's breath, a potion, Dodge, Hide or a shove",
  examples: ['/use dodge', '/use potion of healing on Bob', '/use shove prone on Orc'],
  who: 'table',
  needs: 'party',
  options: { ...USING, ...PRESSED },
  change(context, input) {
    const { user, action, rest } = findUse(context, input.name, input.by);
    requireActionIfPressed(context, user, input);
    const { head, ...clauses } = readClauses(context, action.name, rest, input);
    const quick = input.as ? undefined : asBonusAction(context, user, action);
    const choice = quick ? action.name : input.choice;
    const outcome = useAction(context, user, quick ?? action, head, Object.assign({}, input, clauses, { choice }));
    return !user.owner && USES_LEFT.test(input.name) ? { ...outcome, holdsNoSecret: false } : outcome;
  },
});
