import { added, type Dice, flat, notation, stepped, timesDice } from '../../dice/dice.ts';
import { roll } from '../../dice/roll.ts';
import type { Condition } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import type { Addition } from '../../model/events/health.ts';
import type { DamageLine, DamageStep } from '../../model/events.ts';
import type { Roll } from '../../model/roll.ts';
import type { DamageType, Quality } from '../../model/terms.ts';
import { mayTrigger, queueTriggers } from '../actions/triggers.ts';
import { refreshed } from '../conditions/durations.ts';
import { afterDamage } from '../conditions/endings.ts';
import { amountOf, diceOf, type Held, heldBy, isDown, strongest } from '../conditions/held.ts';
import { clear } from '../conditions/lose.ts';
import { revertIfSpent } from '../creatures/forms.ts';
import { woundHeads } from '../creatures/heads.ts';
import { healthOf, hitPointsOf, maxHpOf } from '../creatures/stats.ts';
import { testConcentration } from '../rolls/concentration-saves.ts';
import { emit, labelOf, refTo, type Scene } from '../scene.ts';
import { bearerOf } from '../traits/when.ts';
import { bondsOf } from './bonds.ts';
import { fireOnDamage, rememberDamage, survivesFall, typesDealt } from './damage-triggers.ts';
import { defences } from './defences.ts';
import { die, dropToZero, fallToRegenerate, hurtWhileDown, isLingering } from './dying.ts';
import { type Reduction, reductionOf, spare } from './reduction.ts';

export interface Damage {
  dice: Dice;
  type?: DamageType;
}

export interface RolledDamage {
  roll: Roll;
  type?: DamageType;
}

export interface DamageSource {
  critical?: boolean;
  /** The condition that deals it. */
  cause?: Condition;
  /** What halves it before the creature's defences do: a weakened attacker, a save. */
  halvedBy?: string;
  /** Of the weapon or the spell. Left out, it comes from neither. */
  qualities?: Quality[];
  /** Who deals it, and what their traits added. */
  by?: Creature;
  added?: Addition[];
  /** What takes so much off it, after any halving. With `types`, only off those. */
  reduction?: Reduction;
  /** It takes nobody below 1 HP. */
  spares?: boolean;
  /** It has come through a bond, and passes through no other. */
  isShared?: boolean;
}

/** One entry for each type, since a defence rounds the sum and not its parts. */
export function merged(damage: Damage[]): Damage[] {
  if (damage.length < 2) return damage;
  const byType = new Map<DamageType | undefined, Dice>();
  for (const { type, dice } of damage) {
    const earlier = byType.get(type);
    byType.set(type, earlier ? added(earlier, dice) : dice);
  }
  return [...byType].map(([type, dice]) => ({ type, dice }));
}

export const rollDamage = (scene: Scene, damage: Damage[], critical = false, victim?: Creature): RolledDamage[] =>
  damage.map(({ dice, type }) => ({
    roll: roll(critical ? timesDice(dice, 2) : dice, scene.roller, victim && `${victim.id} hurt`),
    type,
  }));

const FACTORS: Record<DamageStep['change'], number> = { immune: 0, halved: 0.5, unresisted: 1, doubled: 2, reduced: 1 };

/** What a blow would deal, with the conditions held before it. */
export function calculateDamage(
  scene: Scene,
  creature: Creature,
  damage: RolledDamage[],
  { halvedBy, qualities, reduction }: DamageSource = {},
): DamageLine[] {
  const bearer = bearerOf(scene.rules, creature);
  // It is the whole blow that is halved, so an odd point of one type is carried to the next.
  let odd = 0;
  let unreduced = reduction?.by ?? 0;
  return damage.map(({ roll, type }) => {
    const steps = type ? defences(bearer, type, qualities) : [];
    const whole = Math.max(0, roll.total) + odd;
    odd = halvedBy ? whole % 2 : 0;
    const arriving = halvedBy ? (whole - odd) / 2 : whole;
    const by = !reduction?.types || (type && reduction.types.includes(type)) ? Math.min(unreduced, arriving) : 0;
    unreduced -= by;
    const dealt = steps.reduce((left, { change }) => Math.floor(left * FACTORS[change]), arriving - by);
    if (reduction && by) steps.unshift({ change: 'reduced', cause: reduction.cause, by });
    if (halvedBy) steps.unshift({ change: 'halved', cause: halvedBy });
    return { roll, type, steps, dealt };
  });
}

export const totalOf = (lines: DamageLine[]): number => lines.reduce((sum, { dealt }) => sum + dealt, 0);

export const isWhollyImmune = (lines: DamageLine[]): boolean =>
  lines.length > 0 && lines.every(({ steps }) => steps.some(({ change }) => change === 'immune'));

function grow(scene: Scene, creature: Creature, { condition, applications }: Held): void {
  const standing = (): string => amountOf(condition, strongest(condition, applications));
  const from = standing();
  for (const application of applications) {
    application.amount = notation(stepped(diceOf(condition, application)));
    application.expiry &&= refreshed(scene.table, application.expiry);
  }
  emit(scene, creature, {
    type: 'grew',
    condition: labelOf(condition),
    from,
    to: standing(),
    refreshed: applications.some(({ expiry }) => expiry),
  });
}

/** Ice breaks, and acid feeds corrosion. */
function reactToDamageTypes(scene: Scene, creature: Creature, lines: DamageLine[], cause?: Condition): void {
  for (const held of heldBy(scene.rules, creature)) {
    const { condition, applications } = held;
    if (!condition.endsOnDamage && !condition.growsWith) continue;
    const types = typesDealt(lines);
    const breaker = types.find((type) => condition.endsOnDamage?.includes(type));
    if (breaker) clear(scene, creature, condition.id, undefined, 'cancelled', `${breaker} damage`);
    else if (applications.length && condition !== cause && types.some((type) => type === condition.growsWith))
      grow(scene, creature, held);
  }
}

/** `felt` is the damage past temporary HP, and `leftOver` that past 0 HP. */
function suffer(
  scene: Scene,
  creature: Creature,
  lines: DamageLine[],
  { critical, cause, by }: DamageSource,
  { felt, leftOver }: { felt: number; leftOver: number },
): void {
  const total = totalOf(lines);
  if (creature.tally) creature.tally.damage = Math.min(creature.tally.damage + total, Number.MAX_SAFE_INTEGER);
  rememberDamage(scene, creature, lines);
  const massive = leftOver >= maxHpOf(creature);
  if (isDown(creature)) {
    if (massive && !isLingering(creature)) die(scene, creature, 'massive');
    else if (felt && !isLingering(creature)) hurtWhileDown(scene, creature, Boolean(critical));
  } else if (
    creature.hp === 0 &&
    !survivesFall(scene, creature, { damage: typesDealt(lines), total, critical, massive })
  ) {
    if (!fallToRegenerate(scene, creature)) dropToZero(scene, creature, { critical, massive });
    if (by?.life === 'up' && by.side !== creature.side)
      queueTriggers(scene, 'kill', by, { other: bearerOf(scene.rules, creature) });
  }
  if (creature.sheet.traits) woundHeads(scene, creature, total, typesDealt(lines));
  reactToDamageTypes(scene, creature, lines, cause);
  afterDamage(scene, creature, { total, by, cause });
  testConcentration(scene, creature, total);
}

/** One blow, of any number of damage types. */
export function takeDamage(
  scene: Scene,
  creature: Creature,
  damage: RolledDamage[],
  source: DamageSource = {},
): DamageLine[] {
  const { critical, cause, halvedBy, by } = source;
  const added = source.added?.length ? source.added : undefined;
  const isEnchanted = creature.applications.some(({ lasting }) => lasting);
  const reduction = source.reduction ?? (isEnchanted ? reductionOf(scene, creature, damage) : undefined);
  const bonds = isEnchanted && !source.isShared ? bondsOf(scene, creature) : [];
  const lines = calculateDamage(scene, creature, damage, reduction ? { ...source, reduction } : source);
  if (source.spares) spare(lines, creature.hp + creature.tempHp - 1);
  const total = totalOf(lines);
  const absorbed = Math.min(total, creature.tempHp);
  const felt = total - absorbed;
  const leftOver = felt - creature.hp;
  creature.tempHp -= absorbed;
  creature.hp = Math.max(0, -leftOver);
  const health = creature.hp ? healthOf(creature) : undefined;
  emit(
    scene,
    creature,
    {
      type: 'damaged',
      lines,
      added,
      critical,
      cause: cause && labelOf(cause),
      health,
      sheet: Object.assign(hitPointsOf(creature), { absorbed }),
    },
    by,
  );
  const provisos = cause
    ? []
    : creature.sheet.notes?.filter((note) => lines.some(({ type }) => type && note.includes(type)));
  for (const text of provisos ?? []) scene.events.push({ type: 'rider', who: refTo(creature), text, dmOnly: true });
  if (total) suffer(scene, creature, lines, source, { felt, leftOver: revertIfSpent(scene, creature, leftOver) });
  if (mayTrigger(scene.rules, creature, 'damaged')) {
    const arriving = lines.map(({ roll, type }) => ({
      type,
      amount: Math.floor(Math.max(0, roll.total) / (halvedBy ? 2 : 1)),
    }));
    fireOnDamage(scene, creature, arriving, critical);
  }
  for (const { sharer, bond } of total ? bonds : [])
    takeDamage(scene, sharer, [{ roll: roll(flat(total), scene.roller) }], { cause: bond, isShared: true });
  return lines;
}
