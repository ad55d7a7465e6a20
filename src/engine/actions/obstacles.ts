// What stands in an action's way. Refusals and buttons both ask here.

import type { Action, DesperateAction } from '../../model/action.ts';
import { PRONE } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import type { Prevented } from '../../model/lasting-terms.ts';
import { bold, literal } from '../../text/markdown.ts';
import { Refusal } from '../../text/refusal.ts';
import { keyOf } from '../../text/typed.ts';
import { listed } from '../../text/words.ts';
import { causeOf, causeWith, forbidding, type Held, heldBy, isDown, stacksOf } from '../conditions/held.ts';
import { escapeFrom, lastingWith } from '../conditions/lasting.ts';
import { formThatCannotCast } from '../creatures/forms.ts';
import { isAlive, speedOf } from '../creatures/stats.ts';
import { hitDiceLeft } from '../health/hit-dice.ts';
import { outOfRange, outOfSight } from '../ranges/range.ts';
import { whyNoDesperateAction } from './desperate.ts';
import { type Attempt, canAfford, isUp, isWeaponAttack } from './economy.ts';
import { allEffects, findEffect, ofType, reachesDead } from './effect-tree.ts';
import { isHold } from './movement.ts';
import { outOfReach, wrongForm } from './reach.ts';
import { unfitHelper, whyNoRemedy } from './remedies.ts';
import { resourceById, usesLeft } from './resources.ts';
import type { State } from './run.ts';

type Cost = Action['cost'];

export interface Obstacle {
  /** A whole sentence. */
  text: string;
  /** There is nothing for the action to do, so not even the DM can force it. */
  isFinal?: boolean;
  isReactionSpent?: boolean;
  /** Nothing but the map is in its way. */
  isOutOfRange?: boolean;
}

export class ReactionSpent extends Refusal {}

const REACTION_SPENT =
  'has used their reaction, which comes back as their turn starts. An attack, spell or action that costs something else can say so with `as`.';

/** The dazed may do one of these in a turn. */
export const CHOICES: Cost[] = ['move', 'action', 'bonus-action'];

const costWords = (cost: NonNullable<Cost>): string =>
  cost === 'move' ? 'move' : `take ${/^[ae]/.test(cost) ? 'an' : 'a'} ${cost.replace('-', ' ')}`;

const barred = (what: string, cause?: string | false): string | undefined =>
  cause ? `can't ${what} while ${literal(cause)}.` : undefined;

function standstill(actor: Creature, held: Held[]): string | undefined {
  if (speedOf(actor, held) > 0) return undefined;
  return causeWith(held, ({ speed }) => speed?.factor === 0) ?? causeWith(held, ({ speed }) => speed?.feet);
}

const harms = (rules: State['rules'], effects: Action['effects']): boolean =>
  allEffects(effects).some((effect) =>
    effect.type === 'apply'
      ? (rules.get(effect.condition)?.strength ?? 0) < 0
      : ['attack', 'save', 'damage', 'contest', 'kill'].includes(effect.type),
  );

function prevented({ rules }: State, held: Held[], attempt: Attempt): string | undefined {
  if (!held.some(({ condition }) => condition.prevents)) return undefined;
  const { kind, spell, sustained, effects = [] } = attempt;
  const casts = kind !== 'other' && spell && !sustained;
  const bar = (what: Prevented, words: string, does: unknown): string | undefined =>
    barred(words, Boolean(does) && causeWith(held, ({ prevents }) => prevents?.includes(what)));
  return (
    bar('attack', 'attack', kind === 'attack' || findEffect(effects, 'attack') || findEffect(effects, 'contest')) ??
    bar('harm', 'harm anyone', kind === 'attack' || harms(rules, effects)) ??
    bar('spell', 'cast a spell', casts) ??
    bar('verbal-spell', 'cast a spell with verbal components', casts && spell.verbal && !spell.subtle) ??
    bar('stand', 'stand', findEffect(effects, 'declare')?.what === 'stand')
  );
}

function charm({ rules }: State, held: Held[], { effects = [] }: Attempt, targets: Creature[]): string | undefined {
  const charmed = held.find(
    ({ condition, applications }) =>
      condition.protectsSource && applications.some(({ source }) => targets.some(({ id }) => id === source)),
  );
  return charmed && harms(rules, effects) ? causeOf(charmed) : undefined;
}

/** More attacks of one Attack action are still one action, and a move may be made in parts. */
function secondChoice({ table }: State, actor: Creature, held: Held[], attempt: Attempt): string | undefined {
  const { cost } = attempt;
  const limiter = CHOICES.includes(cost) && causeWith(held, ({ oneActivityPerTurn }) => oneActivityPerTurn);
  const { choice, action, attacks, bonusAction } = actor.spent ?? {};
  if (!limiter || !choice || !isUp(table, actor)) return undefined;
  const repeats = cost === 'action' ? action && !(attacks && isWeaponAttack(attempt)) : cost !== 'move' && bonusAction;
  if (choice === cost && !repeats) return undefined;
  const done = choice === cost ? `has taken their one ${choice.replace('-', ' ')}` : `chose to ${costWords(choice)}`;
  return `is ${literal(limiter)}, and ${done} this turn. An action from haste or Action Surge is \`as:extra-action\`.`;
}

/** What Slow and its like allow in a turn. */
function slowed({ table }: State, actor: Creature, attempt: Attempt, targets: Creature[]): string | undefined {
  if (!actor.applications.length || !isUp(table, actor)) return undefined;
  const { action, bonusAction, attacks = 0 } = actor.spent ?? {};
  const isSecond = attempt.cost === 'action' ? bonusAction : attempt.cost === 'bonus-action' && action;
  const isMore =
    findEffect(attempt.effects ?? [], 'attack') && attacks + (attempt.asStep ? 1 : targets.length || 1) > 1;
  return (
    barred('take both an action and a bonus action', isSecond && underEffect(actor, 'actionOrBonus')) ??
    barred('make more than one attack a turn', isMore && isWeaponAttack(attempt) && underEffect(actor, 'oneAttack'))
  );
}

function underEffect(actor: Creature, term: 'actionOrBonus' | 'oneAttack'): string | undefined {
  const lasting = lastingWith(actor, term);
  return lasting && `under ${lasting.name}`;
}

function runOut(actor: Creature, { spends, amount = 1, nthUse, name: action = '' }: Attempt): string | undefined {
  const resource = spends && resourceById(actor, spends);
  const next = resource && resource.max - usesLeft(actor, resource) + 1;
  if (resource && nthUse && next !== nthUse && usesLeft(actor, resource))
    return `can't use ${literal(action)} now: this would be use ${next} of ${literal(resource.name)}.`;
  if (!resource || usesLeft(actor, resource) >= amount) return undefined;
  const [left, name] = [usesLeft(actor, resource), literal(resource.name)];
  return left ? `has only ${left} of ${name} left, and that takes ${amount}.` : `has no use of ${name} left.`;
}

function lacksSecondPrice(actor: Creature, { effects = [] }: Attempt): string | undefined {
  const price = actor.used && effects.find((one) => one.type === 'spend');
  return price && runOut(actor, { spends: price.resource, amount: price.amount });
}

/** An action that has paid for a spell may say which. */
function otherThanPaidFor(actor: Creature, { cost, spell, name = '', kind }: Attempt): string | undefined {
  const paid = cost === 'free' && kind === 'spell' && lastingWith(actor, 'freeSpell')?.freeSpell;
  if (!paid || paid === 'any' || (paid === 'cantrip' ? !spell?.level : paid.some((one) => keyOf(one) === keyOf(name))))
    return undefined;
  return `can't cast any spell but ${paid === 'cantrip' ? 'a cantrip' : literal(listed(paid, 'or'))} with that action.`;
}

/** By the actor's conditions, its lasting effects or its form. */
function hindered(
  state: State,
  actor: Creature,
  held: Held[],
  attempt: Attempt,
  targets: Creature[],
): string | undefined {
  if (!held.length && !actor.applications.length && !actor.form) return undefined;
  const { cost, spell } = attempt;
  const levelled = spell && spell.level !== 0 && forbidding(held, 'levelled-spell');
  return (
    (cost === 'move' ? barred('move', standstill(actor, held)) : barred('act', forbidding(held, 'action'))) ??
    (cost === 'bonus-action' || cost === 'reaction' ? barred(costWords(cost), forbidding(held, cost)) : undefined) ??
    barred('cast a spell', spell && !attempt.sustained && formThatCannotCast(actor)) ??
    barred('cast a spell with somatic components', spell?.somatic && forbidding(held, 'somatic-spell')) ??
    barred(`cast any spell but a cantrip${spell?.level ? '' : ' (`cantrip:true`)'}`, levelled) ??
    prevented(state, held, attempt) ??
    barred('harm that creature', charm(state, held, attempt, targets)) ??
    secondChoice(state, actor, held, attempt) ??
    slowed(state, actor, attempt, targets) ??
    otherThanPaidFor(actor, attempt) ??
    wrongForm(actor, attempt)
  );
}

/** To follow the actor's name. */
function forbidden(
  state: State,
  actor: Creature,
  held: Held[],
  attempt: Attempt,
  targets: Creature[],
): string | undefined {
  const { cost } = attempt;
  if (attempt.castingTime && state.table.fight?.turn)
    return `needs ${literal(attempt.castingTime)} for that, which is more than a turn.`;
  if (!cost) return runOut(actor, attempt);
  return (
    hindered(state, actor, held, attempt, targets) ??
    outOfReach(state, actor, attempt, targets) ??
    (cost === 'reaction' && actor.spent?.reaction ? REACTION_SPENT : undefined) ??
    runOut(actor, attempt) ??
    lacksSecondPrice(actor, attempt)
  );
}

/** Downed allows it, but another condition may not. */
function forbiddenWhileDown(state: State, actor: Creature, action: DesperateAction): string | undefined {
  const others = heldBy(state.rules, { ...actor, life: 'up' }).filter(({ condition }) => !condition.oneActivityPerTurn);
  const against = (cost: Cost): string | undefined => forbidden(state, actor, others, { cost }, []);
  return (
    whyNoDesperateAction(state.table, actor) ?? against('free') ?? (action === 'crawl' ? against('move') : undefined)
  );
}

/** The name of a resource, if the effects do nothing but give back what the actor has not spent. */
function fullAlready(actor: Creature, effects: Action['effects'], target?: Creature): string | undefined {
  const regained = ofType(effects, 'regain').flatMap(({ resource, self }) =>
    self || target === actor ? (resourceById(actor, resource) ?? []) : [],
  );
  const onlyRegains = regained.length === effects.filter(({ type }) => type !== 'note').length;
  return onlyRegains && regained.every((one) => usesLeft(actor, one) === one.max) ? regained[0]?.name : undefined;
}

/** Why there is nothing for the action to do. */
function pointless(state: State, actor: Creature, attempt: Attempt, targets: Creature[]): string | undefined {
  const { cost, effects } = attempt;
  if (cost === 'desperate-action' && !isDown(actor))
    return `${bold(actor.name)} is not Downed. Desperate actions are for those at 0 HP.`;
  if (!effects) return undefined;
  if (findEffect(effects, 'declare')?.what === 'stand' && !stacksOf(actor, PRONE))
    return `${bold(actor.name)} is not Prone, so has no need to stand.`;
  if (effects[0]?.type === 'heal' && effects[0].hitDice && actor.sheet.classes && !hitDiceLeft(actor))
    return `${bold(actor.name)} has no hit dice left.`;
  const target = targets[0];
  const full = findEffect(effects, 'regain') && fullAlready(actor, effects, target);
  if (full) return `${bold(actor.name)} has spent no ${literal(full)}, so there is nothing to regain.`;
  const freeing = findEffect(effects, 'escape');
  if (target && freeing && !escapeFrom(state.rules, target, freeing.by))
    return freeing.by
      ? `${bold(target.name)} has nothing that ${literal(attempt.name ?? 'that')} would end.`
      : `${bold(target.name)} is held by nothing, so there is nothing to escape.`;
  const isHeld = (one: Creature): boolean =>
    one.applications.some((it) => it.source === actor.id && isHold(state.rules, it));
  if (target && effects[0]?.type === 'release' && !targets.some(isHeld) && target !== actor)
    return `${bold(actor.name)} is not holding ${bold(target.name)}.`;
  if (target && reachesDead({ effects }) && effects.every(({ type }) => type !== 'heal') && targets.every(isAlive))
    return `${bold(target.name)} is not dead.`;
  return targets[0] && whyNoRemedy(state.rules, targets[0], attempt);
}

export function obstacleTo(
  state: State,
  actor: Creature,
  attempt: Attempt,
  targets: Creature[] = [],
  held = heldBy(state.rules, actor),
): Obstacle | undefined {
  const text = pointless(state, actor, attempt, targets);
  if (text) return { text, isFinal: true };
  const desperate = findEffect(attempt.effects ?? [], 'desperate');
  const why = desperate
    ? forbiddenWhileDown(state, actor, desperate.action)
    : ((targets[0] && unfitHelper(state.rules, actor, targets[0], attempt)) ??
      forbidden(state, actor, held, attempt, targets));
  if (why) return { text: `${bold(actor.name)} ${why}`, isReactionSpent: why === REACTION_SPENT };
  for (const target of attempt.cost && actor.at ? targets : []) {
    const far = outOfRange(state.table, actor, attempt, target) ?? outOfSight(state, actor, attempt, target);
    if (far) return { text: `${bold(actor.name)} ${far}`, isOutOfRange: true };
  }
  return undefined;
}

/** A typed command is refused only for an obstacle, however much the creature has done this turn. */
export function requireNoObstacle(obstacle: Obstacle | undefined, force?: boolean): void {
  if (obstacle?.isFinal) throw new Refusal(obstacle.text);
  if (!obstacle || force) return;
  const Kind = obstacle.isReactionSpent ? ReactionSpent : Refusal;
  throw new Kind(`${obstacle.text} The DM can overrule this with \`force:true\`.`);
}

/** A button offers only what the creature has left. */
export const isAvailable = (
  state: State,
  actor: Creature,
  attempt: Attempt,
  targets?: Creature[],
  held?: Held[],
): boolean => canAfford(state.table, actor, attempt) && !obstacleTo(state, actor, attempt, targets, held);
