// A creature's numbers after its conditions.

import type { Condition } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import type { HealthWord, HitPoints, Part } from '../../model/events.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Sheet } from '../../model/sheet.ts';
import type { Table } from '../../model/table.ts';
import { causeOf, type Held } from '../conditions/held.ts';
import { passiveScore } from '../rolls/bonuses.ts';

export const USUAL_SPEED = 30;
export const USUAL_AC = 10;

export const isMarker = ({ sheet }: Creature): boolean => sheet.maxHp === undefined;

export const isAlive = ({ life }: Creature): boolean => life !== 'dead';

export function maxHpOf({ sheet, applications }: Creature): number {
  return sheet.maxHp
    ? Math.max(
        1,
        Math.min(
          LIMITS.hp,
          applications.reduce((left, { lostHp = 0, extraHp = 0 }) => left - lostHp + extraHp, sheet.maxHp),
        ),
      )
    : 0;
}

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

export const acParts = (held: Held[]): Part[] => partsOf(held, ({ ac }) => ac);

export const acOf = ({ sheet }: Creature, held: Held[]): number => sumOf(sheet.ac ?? USUAL_AC, acParts(held));

/** Flat amounts first, then halving and doubling. */
export function speedOf({ sheet }: Creature, held: Held[]): number {
  const feet = Math.max(
    0,
    sumOf(
      sheet.speed ?? USUAL_SPEED,
      partsOf(held, ({ speed }) => speed?.feet),
    ),
  );
  return Math.floor(held.reduce((speed, { condition }) => speed * (condition.speed?.factor ?? 1), feet));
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
