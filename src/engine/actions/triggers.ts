// Which triggers fire at a moment. `effects.ts` runs them.

import type { Creature } from '../../model/creature.ts';
import type { Moment, Trigger } from '../../model/trait.ts';
import type { Held } from '../conditions/held.ts';
import { maxHpOf } from '../creatures/stats.ts';

export type Facts = NonNullable<Trigger['when']>;

/** With the name of its trait or condition. */
export interface Triggered {
  name: string;
  effects: Trigger['effects'];
}

export function triggersAt(moment: Moment, bearer: Creature, held: Held[], attack: Facts = {}): Triggered[] {
  const found: Triggered[] = [];
  for (const { name, triggers } of [...(bearer.sheet.traits ?? []), ...held.map(({ condition }) => condition)]) {
    for (const { at, when = {}, effects } of triggers ?? []) {
      const facts: Facts = { ...attack, hurt: bearer.hp < maxHpOf(bearer) };
      const holds = Object.entries(when).every(([fact, wanted]) => facts[fact as keyof Facts] === wanted);
      if (at === moment && holds) found.push({ name, effects });
    }
  }
  return found;
}
