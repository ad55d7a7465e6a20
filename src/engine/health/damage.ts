import { added, type Dice, notation, stepped, timesDice } from '../../dice/dice.ts';
import { roll } from '../../dice/roll.ts';
import type { Condition } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import type { DamageLine, DamageStep } from '../../model/events.ts';
import type { Roll } from '../../model/roll.ts';
import type { DamageType } from '../../model/terms.ts';
import { refreshed } from '../conditions/durations.ts';
import { afterDamage } from '../conditions/endings.ts';
import { amountOf, causeWith, diceOf, type Held, heldBy, isDown, strongest } from '../conditions/held.ts';
import { clear } from '../conditions/lose.ts';
import { healthOf, hitPointsOf, maxHpOf } from '../creatures/stats.ts';
import { testConcentration } from '../rolls/concentration-saves.ts';
import { emit, labelOf, refTo, type Scene } from '../scene.ts';
import { die, dropToZero, hurtWhileDown } from './dying.ts';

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
}

/** One entry for each type, since a defence rounds the sum and not its parts. */
export function merged(damage: Damage[]): Damage[] {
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

/** Resistance, then vulnerability. A susceptible creature's own defence first slips one tier. */
function defences({ sheet }: Creature, held: Held[], type: DamageType): DamageStep[] {
  const granted = (kind: 'resist' | 'vulnerable' | 'immune' | 'susceptible'): string | undefined =>
    causeWith(held, (condition) => condition[kind]?.includes(type));
  const warded = granted('immune');
  if (warded) return [{ change: 'immune', cause: warded }];
  const slipped = granted('susceptible');
  const immune = sheet.immune?.includes(type);
  if (immune && !slipped) return [{ change: 'immune', cause: 'immune' }];

  let resistance = sheet.resist?.includes(type) ? 'resistant' : undefined;
  let vulnerability = sheet.vulnerable?.includes(type) ? 'vulnerable' : undefined;
  const steps: DamageStep[] = [];
  if (slipped && immune) resistance = `immune, but ${slipped}`;
  else if (slipped && resistance) {
    resistance = undefined;
    steps.push({ change: 'unresisted', cause: `resistant, but ${slipped}` });
  } else vulnerability ??= slipped;
  resistance ??= granted('resist');
  vulnerability ??= granted('vulnerable');

  if (resistance) steps.push({ change: 'halved', cause: resistance });
  if (vulnerability) steps.push({ change: 'doubled', cause: vulnerability });
  return steps;
}

const FACTORS: Record<DamageStep['change'], number> = { immune: 0, halved: 0.5, unresisted: 1, doubled: 2 };

/** What a blow would deal, with the conditions held before it. */
export function calculateDamage(
  scene: Scene,
  creature: Creature,
  damage: RolledDamage[],
  halvedBy?: string,
): DamageLine[] {
  const held = heldBy(scene.rules, creature);
  // It is the whole blow that is halved, so an odd point of one type is carried to the next.
  let odd = 0;
  return damage.map(({ roll, type }) => {
    const steps = type ? defences(creature, held, type) : [];
    const whole = Math.max(0, roll.total) + odd;
    odd = halvedBy ? whole % 2 : 0;
    const dealt = steps.reduce(
      (left, { change }) => Math.floor(left * FACTORS[change]),
      halvedBy ? (whole - odd) / 2 : whole,
    );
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
  const types = lines.flatMap(({ dealt, type }) => (dealt && type ? type : []));
  for (const held of types.length ? heldBy(scene.rules, creature) : []) {
    const { condition, applications } = held;
    const breaker = types.find((type) => condition.endsOnDamage?.includes(type));
    if (breaker) clear(scene, creature, condition.id, undefined, 'cancelled', `${breaker} damage`);
    else if (applications.length && condition !== cause && types.some((type) => type === condition.growsWith))
      grow(scene, creature, held);
  }
}

/** One blow, of any number of damage types. */
export function takeDamage(
  scene: Scene,
  creature: Creature,
  damage: RolledDamage[],
  { critical, cause, halvedBy }: DamageSource = {},
): DamageLine[] {
  const lines = calculateDamage(scene, creature, damage, halvedBy);
  const total = totalOf(lines);
  const absorbed = Math.min(total, creature.tempHp);
  const felt = total - absorbed;
  const leftOver = felt - creature.hp;
  creature.tempHp -= absorbed;
  creature.hp = Math.max(0, -leftOver);
  const health = creature.hp ? healthOf(creature) : undefined;
  emit(scene, creature, {
    type: 'damaged',
    lines,
    critical,
    cause: cause && labelOf(cause),
    health,
    sheet: { ...hitPointsOf(creature), absorbed },
  });
  const provisos = cause
    ? []
    : creature.sheet.notes?.filter((note) => lines.some(({ type }) => type && note.includes(type)));
  for (const text of provisos ?? []) scene.events.push({ type: 'rider', who: refTo(creature), text, dmOnly: true });
  if (!total) return lines;
  if (creature.tally) creature.tally.damage = Math.min(creature.tally.damage + total, Number.MAX_SAFE_INTEGER);

  const massive = leftOver >= maxHpOf(creature);
  if (!isDown(creature) && creature.hp === 0) dropToZero(scene, creature, { critical, massive });
  else if (massive) die(scene, creature, 'massive');
  else if (isDown(creature) && felt) hurtWhileDown(scene, creature, Boolean(critical));
  reactToDamageTypes(scene, creature, lines, cause);
  afterDamage(scene, creature);
  testConcentration(scene, creature, total);
  return lines;
}
