// What of its repertoire an actor can do now, and why not the rest.

import type { Context } from '../app/context.ts';
import { spend } from '../budget.ts';
import { secondSpell } from '../engine/actions/casting-limits.ts';
import { hasHasteLeft, isUp, isWeaponAttack, type Left, leftThisTurn, suitsHaste } from '../engine/actions/economy.ts';
import { findEffect, ofType } from '../engine/actions/effect-tree.ts';
import { type Obstacle, obstacleTo } from '../engine/actions/obstacles.ts';
import { lowestSlot, resourceById, usesLeft } from '../engine/actions/resources.ts';
import { type Held, heldBy, isDown } from '../engine/conditions/held.ts';
import { editionOf } from '../engine/settings.ts';
import { hostileAurasDue } from '../engine/traits/hostile-auras.ts';
import { LAIR } from '../importers/stat-text/block.ts';
import { stillOpen } from '../input/routines.ts';
import type { Action, Lasting } from '../model/action.ts';
import type { Creature } from '../model/creature.ts';
import { bold } from '../text/markdown.ts';
import { type Actor, isLairTurn } from './actors.ts';
import { fallsShort, feetToNearestFoe, isNeedless } from './nearness.ts';
import { mendsNothing } from './ranking.ts';
import { type Entry, repertoireOf } from './repertoire.ts';

export interface Offer {
  /** As the first of `members` has it. */
  entry: Entry;
  cost: Action['cost'];
  /** Those of the actor who can do it. */
  members: [Creature, ...Creature[]];
  /** How many attacks of the Attack action each of them makes with it. */
  times: number;
  worth: number;
}

export interface Offers {
  /** The best first. */
  offers: Offer[];
  /** The labels of what is forbidden, by the sentence that says why. */
  forbidden: Map<string, string[]>;
}

type Forbid = (entry: Entry, why: string) => void;

/** These outrank any damage. */
const URGENT = { healing: 20_000, beforeAttacking: 10_000 };

/** Between turns, an opportunity attack comes after the legendary actions. */
const OUT_OF_TURN = 1000;

/** Another class's spell comes after all that the caster is likely to have, even out of reach. */
const UNLIKELY = 30_000;

/** It comes after all that could do something from here. */
const OUT_OF_REACH = 5000;

/** Healing that nobody needs comes after all else that is the creature's own. */
const NOTHING_TO_MEND = 0.001;

/** Out of turn, a melee attack is an opportunity attack. Null if this is not the time for it. */
function costNow(context: Context, { action, command }: Entry, hasTurn: boolean): Action['cost'] | null {
  if (action.spends === LAIR.id) return isLairTurn(context) ? action.cost : null;
  if (action.cost === 'legendary-action') return hasTurn ? null : action.cost;
  if (hasTurn) return action.cost;
  const { range } = action;
  const isRanged = range?.ammunition || (range?.reach === undefined && (range?.feet || range?.ranged));
  return command === 'attack' && !action.routines && !action.spell && !isRanged ? 'reaction' : null;
}

function hasTimeFor({ action }: Entry, cost: Action['cost'], left: Left): boolean {
  if (cost === 'action') return (isWeaponAttack(action) && !action.routines ? left.attacks : left.action) > 0;
  return cost !== 'bonus-action' || left.bonusAction > 0;
}

function attacksWith(creature: Creature, { command, action, spends }: Entry, left: Left): number {
  if (command !== 'attack' || action.routines || !isWeaponAttack(action)) return 1;
  const each = creature.sheet.attacksPerAction ?? 1;
  const resource = spends && resourceById(creature, spends);
  return Math.min(left.attacks % each || each, resource ? usesLeft(creature, resource) : each);
}

/** What a feature such as Rage gives its user, at no cost to the action. */
const stanceOf = ({ action }: Entry): Lasting | undefined =>
  action.targets === 'self' && action.kind === 'other' && action.cost !== 'action'
    ? ofType(action.effects, 'lasting')[0]?.effect
    : undefined;

function obstacleToEntry(
  context: Context,
  user: Creature,
  entry: Entry,
  cost: Action['cost'],
  held: Held[],
): Obstacle | undefined {
  const { action, leastSlot, routine } = entry;
  const spends = leastSlot ? undefined : entry.spends;
  const attempt = cost === action.cost && spends === action.spends ? action : { ...action, cost, spends };
  const obstacle = obstacleTo(context, user, attempt, action.targets === 'self' ? [user] : [], held);
  if (obstacle) return obstacle;
  const edition = editionOf(context.table.settings, user.sheet);
  const second = user.spent?.spells && secondSpell(user, { ...attempt, spends: entry.spends }, edition);
  if (second) return { text: `${bold(user.name)} ${second}` };
  if (leastSlot && !lowestSlot(user, leastSlot))
    return { text: `${bold(user.name)} has no slot left that is high enough.` };
  if (!action.needs && !routine?.steps.some(({ needs }) => needs)) return undefined;
  spend(5 * context.table.creatures.length);
  const others = context.visible.filter((one) => one !== user);
  const fits = routine
    ? stillOpen(context, user, routine.all, others).includes(routine.steps)
    : others.some((one) => !obstacleTo(context, user, attempt, [one], held));
  return fits ? undefined : { text: 'Nobody here is a fit target.' };
}

function addOffers(
  context: Context,
  creature: Creature,
  offers: Map<string, Offer>,
  forbid: Forbid,
  inGroup: boolean,
): void {
  const { table, rules } = context;
  const [hasTurn, left, held] = [isUp(table, creature), leftThisTurn(table, creature), heldBy(rules, creature)];
  const allies = table.creatures.filter((one) => one.side === creature.side && (!one.hidden || one === creature));
  const isNeeded = allies.some(isDown);
  const auras = hostileAurasDue(table, creature);
  const feet = feetToNearestFoe(context, creature);
  for (const entry of repertoireOf(context, creature)) {
    spend(4);
    const { action } = entry;
    let cost = costNow(context, entry, hasTurn || auras.includes(action.name));
    if (cost === null) continue;
    if (!hasTimeFor(entry, cost, left)) {
      if (cost !== 'action' || !hasTurn || !hasHasteLeft(creature) || !suitsHaste(action)) continue;
      cost = 'extra-action';
    }
    if (!cost && isNeedless(context, creature, entry)) continue;
    const stance = stanceOf(entry);
    if (stance && creature.applications.some(({ lasting }) => lasting?.name === stance.name)) continue;
    const obstacle = obstacleToEntry(context, creature, entry, cost, held);
    if (obstacle && !obstacle.isFinal) forbid(entry, obstacle.text);
    if (obstacle) continue;
    if (inGroup && action.area && creature.at) {
      forbid(entry, 'On the map each aims its own, so act as one of them alone.');
      continue;
    }
    const times = cost === 'action' ? attacksWith(creature, entry, left) : 1;
    const offer = offers.get(entry.key);
    if (offer && offer.cost !== cost) continue;
    if (offer) {
      offer.members.push(creature);
      offer.times = Math.min(offer.times, times);
      continue;
    }
    const heals = isNeeded && !entry.isCommon && action.targets !== 'self' && findEffect(action.effects, 'heal');
    const urgency = heals
      ? URGENT.healing
      : stance?.modifiers?.some((one) => 'changes' in one && one.changes === 'damage')
        ? URGENT.beforeAttacking
        : 0;
    const isIdle = mendsNothing(action, action.targets === 'self' ? [creature] : allies);
    offers.set(entry.key, {
      entry,
      cost,
      members: [creature],
      times,
      worth:
        urgency +
        entry.worth * (isIdle ? NOTHING_TO_MEND : times) -
        (cost === 'reaction' ? OUT_OF_TURN : 0) -
        (entry.isUnlikely ? UNLIKELY : 0) -
        (fallsShort(entry, feet) ? OUT_OF_REACH : 0),
    });
  }
}

export function offersFor(context: Context, { members }: Actor): Offers {
  const offers = new Map<string, Offer>();
  const forbidden = new Map<string, string[]>();
  const forbid: Forbid = ({ label }, why) => forbidden.get(why)?.push(label) ?? forbidden.set(why, [label]);
  for (const creature of members) addOffers(context, creature, offers, forbid, members.length > 1);
  return { offers: [...offers.values()].sort((a, b) => b.worth - a.worth), forbidden };
}

/** Whether any of them is worth staying for: one of the actor's own, that takes a part of its turn. */
export const hasMoreToDo = ({ offers }: Offers): boolean =>
  offers.some(({ entry, cost }) => cost && (cost === 'action' || cost === 'extra-action' || !entry.isCommon));
