// Paying for an action: with a part of the turn, a resource, and the damage that some conditions deal for acting.

import type { Action } from '../../model/action.ts';
import type { Creature } from '../../model/creature.ts';
import { type Held, heldBy } from '../conditions/held.ts';
import { dealOngoingDamage, dueAt } from '../conditions/ongoing.ts';
import type { Scene } from '../scene.ts';
import { countSpell, countUse } from './casting-limits.ts';
import { type Attempt, isUp, isWeaponAttack, spendHaste, takeAction } from './economy.ts';
import { findEffect } from './effect-tree.ts';
import { CHOICES, obstacleTo, requireNoObstacle } from './obstacles.ts';
import { spendResource } from './resources.ts';

const EXERTIONS: Action['cost'][] = ['move', 'action', 'extra-action', 'reaction', 'legendary-action'];

function count({ table }: Scene, actor: Creature, held: Held[], attempt: Attempt, targets: number): void {
  const { cost } = attempt;
  if (cost === 'reaction' && table.fight)
    [actor.spent, actor.reactionOffer] = [{ ...actor.spent, reaction: true }, undefined];
  if (spendHaste(table, actor, attempt)) return;
  if (isUp(table, actor)) countSpell(actor, attempt);
  if (!cost || cost === 'desperate-action' || !CHOICES.includes(cost) || !isUp(table, actor)) return;
  if (held.some(({ condition }) => condition.oneActivityPerTurn)) actor.spent = { choice: cost, ...actor.spent };
  if (cost === 'bonus-action') actor.spent = { ...actor.spent, bonusAction: true };
  if (cost === 'action') takeAction(actor, isWeaponAttack(attempt) ? targets : 0);
}

function openedWounds({ table }: Scene, actor: Creature, held: Held[], attempt: Attempt): Held[] {
  const round = table.fight?.round;
  const moves = EXERTIONS.includes(attempt.cost) || findEffect(attempt.effects ?? [], 'desperate')?.action === 'crawl';
  const exerts = moves && !attempt.gentle && (round === undefined || actor.exertedIn !== round);
  const opened = exerts ? dueAt(held, 'exertion') : [];
  if (opened.length) actor.exertedIn = round;
  return opened;
}

/**
 * Refuses an action or pays for it. Returns the dealing of the damage that acting brings on, for the caller to do
 * before the action, after it, or after each attack of it.
 */
export function declare(
  scene: Scene,
  actor: Creature,
  attempt: Attempt & { force?: boolean },
  targets: Creature[] = [],
): () => void {
  const held = heldBy(scene.rules, actor);
  requireNoObstacle(obstacleTo(scene, actor, attempt, targets, held), attempt.force);
  count(scene, actor, held, attempt, targets.length);
  if (attempt.spends) spendResource(scene, actor, attempt.spends, attempt.amount);
  countUse(scene, actor, attempt, targets.length);
  const once = openedWounds(scene, actor, held, attempt);
  if (attempt.spell?.somatic) once.push(...dueAt(held, 'weapon-or-gesture'));
  let isFirst = true;
  return () => {
    const current = isFirst ? held : heldBy(scene.rules, actor);
    const due = [...once.splice(0), ...(isWeaponAttack(attempt) ? dueAt(current, 'weapon-or-gesture') : [])];
    isFirst = false;
    for (const one of due) dealOngoingDamage(scene, actor, one);
  };
}
