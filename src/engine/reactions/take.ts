// Who reacts to an event: by a standing order, or by a late reaction that is being played in. Others are offered theirs.

import { spend } from '../../budget.ts';
import { reactionsOn } from '../../content/reactions.ts';
import type { Creature } from '../../model/creature.ts';
import type { Change, Order, Plan, Reaction } from '../../model/reaction.ts';
import { bold, literal } from '../../text/markdown.ts';
import { Refusal } from '../../text/refusal.ts';
import { declare } from '../actions/costs.ts';
import { distance, NEAR } from '../actions/distance.ts';
import type { Obstacle } from '../actions/obstacles.ts';
import { regainResource } from '../actions/resources.ts';
import { endOn } from '../conditions/endings.ts';
import { outOfReaction } from '../ranges/range.ts';
import { rollCheck } from '../rolls/checks.ts';
import { rollSave } from '../rolls/saves.ts';
import { spellcastingCheck } from '../rolls/spellcasting.ts';
import { creatureById, emit, type Planned, pushEvent, refTo, type Scene, withOwnDice } from '../scene.ts';
import { editionOf } from '../settings.ts';
import { attemptOf, hasCondition, levelFor, obstacleToReaction, surerSlot } from './costs.ts';
import { type Answerable, doerOf, type Fit, fitOf, isSameMoment, momentOf, type Of } from './openings.ts';

/** It stops a replay, where any other refusal only drops one move. */
export class ReactionRefused extends Refusal {}

export interface Taken extends Omit<Plan, 'creature' | 'moment'> {
  reactor: Creature;
  /** What is told of it, to which its rolls are added. */
  told: Of<'answered'>;
}

const COUNTER_DC = 10;
const MOST_OFFERS = 20;

const ownReactions = ({ table }: Scene, { sheet }: Creature): ReturnType<typeof reactionsOn> =>
  reactionsOn(sheet, editionOf(table.settings, sheet));

/** A blow is redirected only to someone within reach. */
const feetOf = ({ change, feet }: Reaction, event: Answerable): number | undefined =>
  change.type === 'redirect' && event.type === 'attacked' && event.range === 'melee' ? NEAR : feet;

function tooFar(
  scene: Scene,
  reactor: Creature,
  reaction: Reaction,
  event: Answerable,
  target = doerOf(event),
): Obstacle | undefined {
  const [{ name }, feet] = [reaction, feetOf(reaction, event)];
  const doer = feet ? creatureById(scene.table, target) : undefined;
  const why = feet && doer && outOfReaction(scene.table, reactor, name, feet, doer);
  return why ? { text: `${bold(reactor.name)} ${why}` } : undefined;
}

/** What touches others is worth doing unasked, or offering, only against a foe that the reactor can see. */
function isWorthWhile(scene: Scene, reactor: Creature, reaction: Reaction, event: Answerable): boolean {
  const { change, sight } = reaction;
  const doer = creatureById(scene.table, doerOf(event));
  if (!doer || doer === reactor) return Boolean(doer);
  const harms = ['counter', 'retort', 'redirect', 'spoil-roll', 'spoil-damage'].includes(change.type);
  if (harms && (doer.side === reactor.side || doer.life !== 'up')) return false;
  // Against a monster, whether it could turn the hit would tell the AC.
  if (harms && event.type === 'attacked' && reactor.owner && event.who.secrecy) return false;
  if (tooFar(scene, reactor, reaction, event)) return false;
  return !sight || !(doer.hidden || hasCondition(scene, doer, 'invisible'));
}

function availableFit(scene: Scene, reactor: Creature, reaction: Reaction, event: Answerable): Fit | undefined {
  const fit = fitOf(reaction, reactor.id, event);
  if (!fit?.matters || !isWorthWhile(scene, reactor, reaction, event)) return undefined;
  return obstacleToReaction(scene, reactor, reaction, levelFor(reactor, reaction)) ? undefined : fit;
}

/** Returns whether the spell is stopped. */
function counters(
  scene: Scene,
  { reactor, reaction, slot = 0, spellLevel }: Taken,
  caster: Creature,
  level = 0,
): boolean {
  if (reaction.change.type === 'counter' && reaction.change.bySave) {
    const dc = reaction.spell?.dc ?? reactor.sheet.spellDc;
    const purpose = `against ${reaction.name}`;
    return !rollSave(scene, caster, {
      kind: 'fortitude',
      ability: 'con',
      dc,
      purpose,
      against: ['spell'],
      caster: reactor,
    }).success;
  }
  const needed = spellLevel ?? level;
  if (needed <= slot) return true;
  return (
    rollCheck(scene, reactor, { ...spellcastingCheck(reactor), spell: true, dc: COUNTER_DC + needed }).success === true
  );
}

/** Lets others counter the spell that `event` tells of, and marks that if one does. `spent` is what it cost. */
export function answerSpell(scene: Scene, caster: Creature, event: Of<'cast' | 'answered'>, spent?: string): void {
  takeReactions(scene, event, ['counter'], (taken) => {
    const stopped = counters(scene, taken, caster, event.level);
    const { change } = taken.reaction;
    const keepsSlot = stopped && change.type === 'counter' && change.bySave && spent?.startsWith('slot-');
    emit(scene, caster, { type: 'countered', name: event.name, stopped, keepsSlot }, taken.reactor);
    if (keepsSlot && spent) regainResource(scene, caster, spent, 1);
    if (stopped) event.countered = true;
  });
}

/** Takes the buttons for these reactions off the receipt. */
export function withdrawOffers(scene: Scene, reactor: Creature, isGone: (name: string) => boolean): void {
  for (const event of scene.events)
    if (event.type === 'may-react' && event.who.id === reactor.id && isGone(event.name)) event.withdrawn = true;
}

const isFree = (scene: Scene, reactor: Creature, name: string): boolean =>
  ownReactions(scene, reactor).some((one) => one.free && one.name === name);

function take(
  scene: Scene,
  event: Answerable,
  choice: Omit<Taken, 'told'>,
  byOrder: boolean,
  apply: (taken: Taken) => void,
): void {
  const { reactor, reaction, slot, force, target = doerOf(event) } = choice;
  const { name, change, free } = reaction;
  const doer = creatureById(scene.table, target);
  const isRangeAssumed = byOrder && doer && distance(scene, reactor, doer) === undefined;
  const told: Of<'answered'> = {
    type: 'answered',
    who: refTo(reactor),
    other: doer && doer !== reactor ? refTo(doer) : undefined,
    name,
    change: change.type,
    level: slot,
    free,
    byOrder: byOrder || undefined,
    assumedFeet: isRangeAssumed ? feetOf(reaction, event) : undefined,
  };
  withOwnDice(scene, `${reactor.id} ${change.type} ${momentOf(scene.events, event).nth}`, () => {
    const [attempt, hadBefore] = [attemptOf(reactor, reaction, slot), reactor.applications];
    pushEvent(scene, told);
    if (!free) withdrawOffers(scene, reactor, (offered) => !isFree(scene, reactor, offered));
    const exert = declare(scene, reactor, { ...attempt, force });
    if (slot) answerSpell(scene, reactor, told, attempt.spends);
    if (!told.countered) apply({ ...choice, told });
    if (slot) endOn(scene, reactor, 'spell', hadBefore);
    exert();
    if (slot) offerReactions(scene, told);
  });
}

/** One that was taken earlier and is no longer possible is dropped, unless it is the new one that has used its reaction. */
function canTake(scene: Scene, reactor: Creature, { plan, isNew }: Planned, event: Answerable): boolean {
  const obstacle =
    obstacleToReaction(scene, reactor, plan.reaction, plan.slot) ??
    tooFar(scene, reactor, plan.reaction, event, plan.target);
  if (!obstacle || (plan.force && !obstacle.isFinal)) return true;
  const name = bold(reactor.name);
  const overrule = obstacle.isFinal ? '' : ' The DM can overrule this with `force:true`.';
  if (isNew && obstacle.isReactionSpent)
    throw new ReactionRefused(`${name} had used their reaction by then.${overrule}`);
  if (isNew) throw new ReactionRefused(`As things stood then, ${obstacle.text}${overrule}`);
  if (obstacle.isReactionSpent)
    throw new ReactionRefused(
      `That reaction went on ${literal(plan.reaction.name ?? 'another hit')} since. The DM can \`/undo\` back to it.`,
    );
  return false;
}

/** The sheet's numbers may have changed since the order was given. */
function asNow(scene: Scene, reactor: Creature, { reaction }: Order): Reaction {
  const own = ownReactions(scene, reactor).find(({ name }) => name === reaction.name);
  return own ?? reaction;
}

/** Pays for each reaction of these kinds that answers the event, and has `apply` make its change. */
export function takeReactions(
  scene: Scene,
  event: Answerable,
  kinds: Change['type'][],
  apply: (taken: Taken) => void,
): void {
  const { creatures, fight } = scene.table;
  if (!fight) return;
  spend(creatures.length / 200);
  for (const reactor of creatures) {
    if (!reactor.orders) continue;
    for (const order of reactor.orders) {
      spend(1);
      if (!kinds.includes(order.reaction.change.type)) continue;
      const reaction = asNow(scene, reactor, order);
      const fit = availableFit(scene, reactor, reaction, event);
      if (!fit || fit.isUnsure || (fit.size ?? 0) < (order.least ?? 0)) continue;
      take(scene, event, { reactor, reaction, slot: levelFor(reactor, reaction) }, true, apply);
    }
  }
  for (const planned of scene.planned ?? []) {
    const { creature, moment, ...choice } = planned.plan;
    if (moment.type !== event.type || !kinds.includes(choice.reaction.change.type)) continue;
    const reactor = creatureById(scene.table, creature);
    if (!reactor || planned.isTaken || !isSameMoment(moment, momentOf(scene.events, event))) continue;
    if (!fitOf(choice.reaction, creature, event) || !canTake(scene, reactor, planned, event)) continue;
    planned.isTaken = true;
    take(scene, event, { reactor, ...choice }, false, apply);
  }
}

/** Of each reaction, a command offers the one use that is most worth it. */
function offer(scene: Scene, reactor: Creature, name: string, event: Answerable, size = 0, slot?: number): void {
  spend(scene.events.length / 100);
  const offers = scene.events.filter((one) => one.type === 'may-react');
  const earlier = offers.find((one) => one.who.id === reactor.id && one.name === name && one.slot === slot);
  const moment = momentOf(scene.events, event);
  if (earlier && size > earlier.size) Object.assign(earlier, { moment, size });
  if (!earlier && offers.length < MOST_OFFERS)
    emit(scene, reactor, { type: 'may-react', pick: offers.length, name, moment, size, slot });
}

/** To the players whose characters could change the event, which has been told. A monster's are never offered in public. */
export function offerReactions(scene: Scene, event: Answerable): void {
  const { creatures, fight } = scene.table;
  if (!fight) return;
  for (const reactor of creatures) {
    if (!reactor.owner || (event.type !== 'attacked' && event.who.secrecy === 'all')) continue;
    for (const reaction of ownReactions(scene, reactor)) {
      spend(0.2);
      const fit = availableFit(scene, reactor, reaction, event);
      if (!fit) continue;
      offer(scene, reactor, reaction.name, event, fit.size);
      const sure = surerSlot(reactor, reaction, fit.size);
      if (sure) offer(scene, reactor, reaction.name, event, fit.size, sure);
    }
  }
}
