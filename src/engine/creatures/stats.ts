// A creature's numbers after its conditions.

import type { Condition } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import type { HealthWord, HitPoints, Part } from '../../model/events.ts';
import type { Sheet } from '../../model/sheet.ts';
import type { Table } from '../../model/table.ts';
import { causeOf, type Held } from '../conditions/held.ts';
import { modifierOf, passiveScore } from '../rolls/bonuses.ts';
import { type Counted, modifiersOf } from '../traits/active.ts';
import type { Facts } from '../traits/when.ts';
import { maxHpOf } from './max-hp.ts';

export { maxHpOf };

export const USUAL_SPEED = 30;
export const USUAL_AC = 10;

export const isMarker = ({ sheet }: Creature): boolean => sheet.maxHp === undefined;

export const isAlive = ({ life }: Creature): boolean => life !== 'dead';

export const hitPointsOf = (creature: Creature): HitPoints => ({
  hp: creature.hp,
  maxHp: maxHpOf(creature),
  tempHp: creature.tempHp,
});

/** What each condition adds to one number, once for each stack. */
export function partsOf(held: Held[], each: (condition: Condition) => number | undefined): Part[] {
  const parts: Part[] = [];
  for (const one of held) {
    const value = each(one.condition);
    if (value) parts.push({ cause: causeOf(one), value: value * one.stacks });
  }
  return parts;
}

export const sumOf = (base: number, parts: Part[]): number => parts.reduce((sum, { value }) => sum + value, base);

/** A base AC counts only if it beats the sheet's, and a least AC only if all the rest fall short of it. */
export function acParts(creature: Creature, held: Held[], facts?: Facts): Part[] {
  const parts = partsOf(held, ({ ac }) => ac);
  const modifiers = modifiersOf('ac', { creature, held }, facts);
  if (!modifiers.length) return parts;
  const { ac = USUAL_AC } = creature.sheet;
  const raise = (from: number, to: (modifier: Counted<'ac'>) => number | undefined): Part[] =>
    modifiers
      .map((modifier) => ({ cause: modifier.trait.name, value: (to(modifier) ?? from) - from }))
      .filter(({ value }) => value > 0)
      .sort((a, b) => b.value - a.value)
      .slice(0, 1);
  parts.unshift(...raise(ac, ({ base }) => base && base + modifierOf(creature.sheet, 'dex')));
  for (const { by, trait } of modifiers) if (by) parts.push({ cause: trait.name, value: by });
  return [...parts, ...raise(sumOf(ac, parts), ({ least }) => least)];
}

export const acOf = (creature: Creature, held: Held[], facts?: Facts): number =>
  sumOf(creature.sheet.ac ?? USUAL_AC, acParts(creature, held, facts));

/** Flat amounts first, then halving and doubling. */
export function speedOf(creature: Creature, held: Held[]): number {
  const modifiers = modifiersOf('speed', { creature, held });
  const own = modifiers.reduce((sum, { feet = 0 }) => sum + feet, creature.sheet.speed ?? USUAL_SPEED);
  const feet = Math.max(
    0,
    sumOf(
      own,
      partsOf(held, ({ speed }) => speed?.feet),
    ),
  );
  const factor = modifiers.reduce((product, { factor = 1 }) => product * factor, 1);
  return Math.floor(held.reduce((speed, { condition }) => speed * (condition.speed?.factor ?? 1), feet * factor));
}

export const passivePerceptionOf = (sheet: Sheet, held: Held[]): number =>
  sumOf(
    passiveScore(sheet, 'perception'),
    partsOf(held, ({ passivePerception }) => passivePerception),
  );

export const isTrackOn = ({ settings }: Table): boolean => settings?.track ?? true;

/** With the track off a creature keeps its place, which counts for nothing. */
export const trackOf = (table: Table, creature: Creature): number => (isTrackOn(table) ? creature.track : 0);

export function healthOf(creature: Creature): HealthWord {
  if (creature.life !== 'up') return creature.life;
  const max = maxHpOf(creature);
  if (creature.hp >= max) return 'unhurt';
  if (creature.hp * 2 > max) return 'hurt';
  return creature.hp * 4 > max ? 'bloodied' : 'barely standing';
}
