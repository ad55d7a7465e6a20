// What the track, the conditions and traits do to a kind of roll. Rolls and reminders both come from here.

import { spend } from '../../budget.ts';
import { countOf, type Dice, times, withoutBonusDice } from '../../dice/dice.ts';
import { parseDice } from '../../dice/parse.ts';
import type { Creature } from '../../model/creature.ts';
import type { Table } from '../../model/table.ts';
import type { Modifier, RollTag } from '../../model/terms.ts';
import type { Imposed } from '../../model/when.ts';
import { causeWith, type Held } from '../conditions/held.ts';
import { isTrackOn, trackOf } from '../creatures/stats.ts';
import { isCramped } from '../grid/squeezing.ts';
import { type ActiveTrait, traitsOn } from '../traits/active.ts';
import { type Facts, holds } from '../traits/when.ts';

/** Each list names the causes. */
export interface RollModifiers {
  advantage: string[];
  disadvantage: string[];
  fails: string[];
  dice: { cause: string; dice: Dice }[];
  /** The bonus dice that do not count, and the condition that stops them. */
  suppressed: string[];
  suppressor?: string;
  track: number;
  /** What takes any advantage away. */
  noAdvantage?: string;
  /** The lasting effects that end with this roll. */
  usedUp: { bearer: Creature; trait: ActiveTrait }[];
  /** Those that are added only to a roll that falls short. */
  kept: { trait: ActiveTrait; dice: Dice; usedUp?: boolean }[];
  /** What the d20 or the total counts as at least. */
  floors?: { cause: string; natural?: number; total?: number }[];
  /** What rolls the d20 again if it falls short. */
  retry?: Imposed;
}

export const touches = ({ on }: Pick<Modifier, 'on'>, tags: readonly RollTag[]): boolean =>
  on.some((needed) => needed.every((tag) => tags.includes(tag)));

export function addCause(causes: string[], cause: string): void {
  if (!causes.includes(cause)) causes.push(cause);
}

/** `stacks` is how many times dice count. */
export function addModifier(found: RollModifiers, { effect }: Modifier, cause: string, stacks = 1): void {
  if (typeof effect === 'string') {
    addCause(effect === 'fail' ? found.fails : found[effect], cause);
    return;
  }
  spend(1);
  const direction = effect.dice.startsWith('-') ? -1 : 1;
  const whole = parseDice(effect.dice);
  const dice = found.suppressor ? withoutBonusDice(whole) : whole;
  if (countOf(dice) < countOf(whole)) {
    addCause(found.suppressed, cause);
    if (!dice.pools.length && !dice.flat) return;
  }
  found.dice.push({ cause, dice: times(dice, stacks) });
  // The condition moved the track too, and must not count twice.
  if (effect.standsForTrack && Math.sign(found.track) === direction) found.track -= direction;
}

export function modifiersOn(
  table: Table,
  creature: Creature,
  held: Held[],
  tags: readonly RollTag[],
  facts: Facts = { table },
): RollModifiers {
  const found: RollModifiers = {
    advantage: [],
    disadvantage: [],
    fails: [],
    dice: [],
    suppressed: [],
    suppressor: causeWith(held, ({ noBonusDice }) => noBonusDice),
    track: tags.includes('save') ? 0 : trackOf(table, creature),
    usedUp: [],
    kept: [],
  };
  if (isCramped(table, creature) && (tags.includes('attack') || tags.includes('reflex')))
    found.disadvantage.push('squeezing');
  const bearer = { creature, held };
  for (const trait of traitsOn(bearer)) {
    for (const modifier of trait.modifiers ?? []) {
      if (modifier.changes === 'floor' && touches({ on: modifier.rolls }, tags) && holds(modifier.when, bearer, facts))
        found.floors = [...(found.floors ?? []), { ...modifier, cause: trait.name }];
      if (modifier.changes) continue;
      spend(modifier.on.length / 5);
      if (!touches(modifier, tags) || (modifier.onlyWithTrack && !isTrackOn(table))) continue;
      if (modifier.aura && creature.life !== 'up') continue;
      if (!holds(modifier.when, bearer, facts, trait.held)) continue;
      if (modifier.onFailure && typeof modifier.effect === 'object') {
        if (!found.suppressor)
          found.kept.push({ trait, dice: parseDice(modifier.effect.dice), usedUp: modifier.usedUp });
        continue;
      }
      addModifier(found, modifier, trait.name, trait.held?.stacks);
      if (modifier.usedUp && !found.suppressed.includes(trait.name)) found.usedUp.push({ bearer: creature, trait });
    }
  }
  return found;
}

/** Adds what the roller declared, and then takes away any advantage that is not allowed. */
export function withDeclared(modifiers: RollModifiers, edge?: 'advantage' | 'disadvantage'): RollModifiers {
  if (edge) modifiers[edge].push('declared');
  if (!modifiers.advantage.length) modifiers.noAdvantage = undefined;
  if (modifiers.noAdvantage) modifiers.advantage = [];
  return modifiers;
}

/** 1 for advantage, −1 for disadvantage; any of each cancel. */
export const edgeOf = ({ advantage, disadvantage }: Pick<RollModifiers, 'advantage' | 'disadvantage'>): number =>
  Math.sign(advantage.length) - Math.sign(disadvantage.length);
