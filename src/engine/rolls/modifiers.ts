// What the track, the conditions and traits do to a kind of roll. Rolls and reminders both come from here.

import { spend } from '../../budget.ts';
import { countOf, type Dice, times, withoutBonusDice } from '../../dice/dice.ts';
import { parseDice } from '../../dice/parse.ts';
import type { Creature } from '../../model/creature.ts';
import type { Table } from '../../model/table.ts';
import type { Modifier, RollTag } from '../../model/terms.ts';
import { causeOf, causeWith, type Held } from '../conditions/held.ts';
import { isTrackOn, trackOf } from '../creatures/stats.ts';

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
}

const touches = ({ on }: Modifier, tags: readonly RollTag[]): boolean =>
  on.some((needed) => needed.every((tag) => tags.includes(tag)));

export function addCause(causes: string[], cause: string): void {
  if (!causes.includes(cause)) causes.push(cause);
}

export function modifiersOn(table: Table, creature: Creature, held: Held[], tags: readonly RollTag[]): RollModifiers {
  const track = tags.includes('save') ? 0 : trackOf(table, creature);
  const suppressor = causeWith(held, ({ noBonusDice }) => noBonusDice);
  const found: RollModifiers = {
    advantage: [],
    disadvantage: [],
    fails: [],
    dice: [],
    suppressed: [],
    suppressor,
    track,
  };
  const gather = (modifiers: Modifier[], cause: string, stacks: number): void => {
    for (const modifier of modifiers) {
      spend(modifier.on.length / 5);
      if (!touches(modifier, tags) || (modifier.onlyWithTrack && !isTrackOn(table))) continue;
      const { effect } = modifier;
      if (typeof effect === 'string') {
        addCause(effect === 'fail' ? found.fails : found[effect], cause);
        continue;
      }
      spend(1);
      const direction = effect.dice.startsWith('-') ? -1 : 1;
      const whole = parseDice(effect.dice);
      const dice = suppressor ? withoutBonusDice(whole) : whole;
      if (countOf(dice) < countOf(whole)) {
        addCause(found.suppressed, cause);
        if (!dice.pools.length && !dice.flat) continue;
      }
      found.dice.push({ cause, dice: times(dice, stacks) });
      // The condition moved the track too, and must not count twice.
      if (effect.standsForTrack && Math.sign(found.track) === direction) found.track -= direction;
    }
  };
  for (const one of held) if (one.condition.modifiers) gather(one.condition.modifiers, causeOf(one), one.stacks);
  for (const { modifiers = [], name } of creature.sheet.traits ?? []) gather(modifiers, name, 1);
  return found;
}

/** 1 for advantage, −1 for disadvantage; any of each cancel. */
export const edgeOf = ({ advantage, disadvantage }: Pick<RollModifiers, 'advantage' | 'disadvantage'>): number =>
  Math.sign(advantage.length) - Math.sign(disadvantage.length);
