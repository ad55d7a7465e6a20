// An offer with its extras chosen: its numbers, whom it can be aimed at, and the options of the command that does it.

import type { Context } from '../app/context.ts';
import { Question } from '../app/question.ts';
import type { RawOptions } from '../app/request.ts';
import { helpChoice } from '../content/actions.ts';
import { withClassBonuses } from '../content/classes/actions.ts';
import { allEffects, findEffect, reachesDead, stepsOf } from '../engine/actions/effect-tree.ts';
import { affectsTargets } from '../engine/actions/intent.ts';
import { lowestSlot, resourceById, slotsLeft, usesLeft } from '../engine/actions/resources.ts';
import { withChoice } from '../engine/actions/scaling.ts';
import { isAlive, isMarker, maxHpOf } from '../engine/creatures/stats.ts';
import { makesAttack } from '../input/attack-choice.ts';
import { ANY_SLOT, atLevel, withCasterNumbers, withSlot } from '../input/caster.ts';
import type { Action } from '../model/action.ts';
import type { Creature } from '../model/creature.ts';
import { Refusal } from '../text/refusal.ts';
import { handleOf } from '../view/message.ts';
import { canSeeSheet } from '../view/secrets.ts';
import type { Extras, Latitude } from './extras.ts';
import { feetTo, isInSight } from './nearness.ts';
import type { Offer } from './offers.ts';
import { usualEffects } from './ranking.ts';
import type { Entry } from './repertoire.ts';

const isHelp = ({ action, isCommon }: Entry): unknown => isCommon && action.name === 'Help';

/** Help has none, since its target tells. */
export const choicesOf = (entry: Entry): string[] =>
  isHelp(entry) ? [] : (entry.action.choices ?? []).map(({ name }) => name);

export const slotOf = (caster: Creature, { leastSlot }: Entry, level?: number): number | undefined =>
  leastSlot && (level ?? lowestSlot(caster, leastSlot));

/** With the caster's numbers. One that the sheet lacks stays open, and the command asks for it. */
export function numbered(user: Creature, entry: Entry, { level, choice = 0 }: Extras = {}): Action {
  const name = entry.action.choices?.[choice]?.name;
  let action = name ? withChoice(entry.action, name) : entry.action;
  if (entry.command === 'attack') return action;
  try {
    if (entry.command === 'cast') action = withClassBonuses(atLevel(user, action, { level }, entry.listed), user.sheet);
    else if (action.spends === ANY_SLOT) action = withSlot(user, action, action.spell?.level ?? 1, { level });
    return withCasterNumbers(user, action, {});
  } catch (stop) {
    if (stop instanceof Question || stop instanceof Refusal) return action;
    throw stop;
  }
}

export const takesTargets = ({ action, routine, isUnknown }: Entry): boolean =>
  Boolean(routine || isUnknown) ||
  (action.targets !== 'self' && affectsTargets({ ...action, effects: usualEffects(action) }));

const HARMS = new Set(['attack', 'save', 'damage', 'contest', 'hp-pool', 'kill', 'influence']);

export class Plan implements Latitude {
  readonly offer: Offer;
  readonly extras: Extras;
  readonly action: Action;
  readonly times: number;
  /** How many attacks, rays or darts there are to share out. 0 if each target gets the same. */
  readonly strikes: number;
  readonly rolls: Latitude['rolls'];

  constructor(offer: Offer, extras: Extras) {
    const { entry, members } = offer;
    this.offer = offer;
    this.extras = extras;
    this.action = numbered(members[0], entry, extras);
    this.times = extras.once ? 1 : offer.times;
    const { effects } = this.action;
    const own = entry.routine?.steps.filter(makesAttack).length ?? this.times;
    this.strikes = entry.command === 'attack' ? (members.length > 1 ? members.length : own) : stepsOf(effects).length;
    const rolled = (['attack', 'save', 'check'] as const).find((type) => findEffect(effects, type));
    this.rolls = entry.routine ? 'attack' : entry.command === 'influence' ? 'check' : rolled;
  }

  get isShared(): boolean {
    return this.strikes > 1;
  }

  /** Whether the slot that was chosen is still there. */
  get isAffordable(): boolean {
    return !this.extras.level || slotsLeft(this.offer.members[0], this.extras.level) > 0;
  }

  /** The same for the first of a group alone. */
  forOne(): Plan {
    return new Plan({ ...this.offer, members: [this.offer.members[0]] }, { ...this.extras, once: true });
  }

  /** The action as it would be taken against this target, if the target decides that. */
  variantFor(target: Creature): Action | undefined {
    const { entry, members } = this.offer;
    return isHelp(entry) ? withChoice(entry.action, helpChoice(members[0], target)) : undefined;
  }

  get mostTargets(): number {
    const { targets, area } = this.action;
    if (this.strikes) return this.strikes;
    if (typeof targets === 'number') return targets;
    return this.rolls === 'attack' && !area ? 1 : Number.POSITIVE_INFINITY;
  }

  /** Foes first for what harms, and allies for the rest, of whom the most hurt are first for healing. */
  candidates(context: Context): Creature[] {
    const { action, rolls } = this;
    const { members } = this.offer;
    const [user] = members;
    if (reachesDead(action) && !findEffect(action.effects, 'heal'))
      return context.visible.filter((one) => !isAlive(one));
    const isMark = action.effects.some((effect) => effect.type === 'lasting' && effect.moves);
    const harms = rolls === 'attack' || isMark || allEffects(action.effects).some(({ type }) => HARMS.has(type));
    const heals = findEffect(action.effects, 'heal');
    const rank = (one: Creature): number => {
      const isAlly = one.side === user.side;
      if (harms) return 2 * Number(isAlly) + Number(one.life !== 'up') + 2 * Number(members.includes(one));
      return isAlly ? (heals && canSeeSheet(context.viewer, one) ? one.hp / maxHpOf(one) : 1) : 2;
    };
    const mayCatchUser = !harms || action.area?.shape === 'sphere' || action.area?.shape === 'cylinder';
    return context.visible
      .filter(
        (one) => isAlive(one) && !isMarker(one) && (mayCatchUser || !members.includes(one)) && isInSight(context, one),
      )
      .sort((a, b) => rank(a) - rank(b) || feetTo(context, user, a) - feetTo(context, user, b));
  }

  /** One for each strike, shared out evenly. The first get any that are left over. */
  aimedAt(picked: Creature[]): Creature[] {
    const targets = this.extras.reversed ? picked.toReversed() : picked;
    if (!this.strikes || targets.length < 2 || targets.length > this.strikes) return targets;
    const { strikes } = this;
    return Array.from(
      { length: strikes },
      (_, index) => targets[Math.floor((index * targets.length) / strikes)] as Creature,
    );
  }

  /** As they would be typed. */
  options(context: Context, targets: Creature[]): RawOptions {
    const { extras, offer } = this;
    const options = {
      target: this.aimedAt(targets).map(handleOf).join(', '),
      level: extras.level,
      as: offer.cost === 'extra-action' && offer.cost,
      choice: choicesOf(offer.entry)[extras.choice ?? 0],
      routine: offer.entry.routine?.index,
      advantage: (extras.advantage && 'advantage') || (extras.disadvantage && 'disadvantage'),
      charge: extras.charge,
      ally: (extras.allyNear && 'true') || (extras.noAllyNear && 'false'),
      spent: this.#healingNeeded(context, targets[0]),
    };
    return Object.fromEntries(
      Object.entries(options).flatMap(([name, value]) => (value || value === 0 ? [[name, String(value)]] : [])),
    );
  }

  /** From a pool such as Lay on Hands: what the target lacks, where the caller may know that. */
  #healingNeeded({ viewer }: Context, target?: Creature): number | undefined {
    const { pool, spends = '' } = this.action;
    const [user] = this.offer.members;
    const resource = pool && !this.extras.askAmount && resourceById(user, spends);
    if (!resource || !target || !canSeeSheet(viewer, target)) return undefined;
    return Math.min(usesLeft(user, resource), maxHpOf(target) - target.hp) || undefined;
  }
}
