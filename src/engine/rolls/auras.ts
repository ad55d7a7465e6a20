// What allies' auras add to a save.

import { spend } from '../../budget.ts';
import { average, maximum } from '../../dice/measure.ts';
import { parseDice } from '../../dice/parse.ts';
import { memoised } from '../../memoised.ts';
import type { Rulebook } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import type { D20 } from '../../model/events.ts';
import type { Table } from '../../model/table.ts';
import type { RollTag } from '../../model/terms.ts';
import type { Trait } from '../../model/trait.ts';
import type { RollModifier } from '../../model/trait-terms.ts';
import { areWithin } from '../ranges/within.ts';
import { bearerOf, holds } from '../traits/when.ts';
import { touches } from './modifiers.ts';

export interface Aura {
  from: Creature;
  name: string;
  modifier: RollModifier;
  /** The map shows that it reaches. */
  isSure?: boolean;
}

const auraTraits = memoised((traits: Trait[]): Trait[] =>
  traits.filter(({ modifiers }) => modifiers?.some((one) => !one.changes && one.aura)),
);

/** Those that would count if their bearers were near enough, less any that the map rules out. A hidden creature's reach only the hidden. */
export function aurasFor(
  { table, rules }: { table: Table; rules: Rulebook },
  saver: Creature,
  tags: RollTag[],
): Aura[] {
  const found: Aura[] = [];
  spend(table.creatures.length / 50);
  for (const from of table.creatures) {
    if (!from.sheet.traits || from.side !== saver.side || from === saver) continue;
    if (from.life !== 'up' || (from.hidden && !saver.hidden)) continue;
    for (const trait of auraTraits(from.sheet.traits)) {
      const { name, modifiers = [] } = trait;
      // Auras of one name do not add up.
      if (saver.life === 'up' && saver.sheet.traits?.some((own) => own.name === name)) continue;
      const bearer = bearerOf(rules, from);
      for (const modifier of modifiers) {
        if (modifier.changes || !modifier.aura || !touches(modifier, tags)) continue;
        const isSure = areWithin(table, from, saver, modifier.aura);
        if (isSure !== false && holds(modifier.when, bearer, { table })) found.push({ from, name, modifier, isSure });
      }
    }
  }
  return found;
}

const strengthOf = ({ modifier: { effect } }: Aura): number =>
  typeof effect === 'string' ? 0 : average(parseDice(effect.dice));

/** The strongest of each name. */
export const strongestAuras = (auras: Aura[]): Aura[] => [
  ...new Map(auras.toSorted((a, b) => strengthOf(a) - strengthOf(b)).map((aura) => [aura.name, aura])).values(),
];

/** For a save that nobody could be asked about: an aura that might have made up the `shortfall`. */
export function uncountedAura(auras: Aura[], shortfall: number): D20['uncounted'] {
  const aura = strongestAuras(auras).find(({ modifier: { effect } }) =>
    typeof effect === 'string' ? effect === 'advantage' : maximum(parseDice(effect.dice)) >= shortfall,
  );
  if (!aura || shortfall <= 0) return undefined;
  const { from, name, modifier } = aura;
  const dice = typeof modifier.effect === 'string' ? undefined : modifier.effect.dice;
  return { cause: name, dice, from: from.name, feet: modifier.aura ?? 0 };
}
