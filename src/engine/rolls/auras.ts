// What allies' auras add to a save.
import { average } from '../../dice/measure.ts';
import { parseDice } from '../../dice/parse.ts';
import type { Rulebook } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import type { Table } from '../../model/table.ts';
import type { RollTag } from '../../model/terms.ts';
import type { Trait } from '../../model/trait.ts';
import type { RollModifier } from '../../model/trait-terms.ts';
import { traitsOn } from '../traits/active.ts';
import { bearerOf, holds } from '../traits/when.ts';
import { touches } from './modifiers.ts';

export interface Aura {
  from: Creature;
  name: string;
  modifier: RollModifier;
}

const hasAura = ({ modifiers }: Pick<Trait, 'modifiers'>): boolean =>
  modifiers?.some((modifier) => !modifier.changes && modifier.aura) ?? false;

/** Those that would count if their bearers were near enough. A hidden creature's reach only the hidden. */
export function aurasFor(
  { table, rules }: { table: Table; rules: Rulebook },
  saver: Creature,
  tags: RollTag[],
): Aura[] {
  const found: Aura[] = [];
  for (const from of table.creatures) {
    if (from.side !== saver.side || from === saver || from.life !== 'up' || (from.hidden && !saver.hidden)) continue;
    if (!from.sheet.traits?.some(hasAura)) continue;
    const bearer = bearerOf(rules, from);
    for (const { name, modifiers = [], held } of traitsOn(bearer))
      for (const modifier of modifiers)
        if (
          !modifier.changes &&
          modifier.aura &&
          touches(modifier, tags) &&
          holds(modifier.when, bearer, { table }, held)
        )
          found.push({ from, name, modifier });
  }
  return found;
}

const strengthOf = ({ modifier: { effect } }: Aura): number =>
  typeof effect === 'string' ? 0 : average(parseDice(effect.dice));

/** Of those from the allies in `reaching`. Auras of one name do not add up, nor add to the saver's own. */
export function strongestAuras(saver: Creature, auras: Aura[], reaching: string[] = []): Aura[] {
  const near = auras.filter(
    ({ from, name }) => reaching.includes(from.id) && !saver.sheet.traits?.some((own) => own.name === name),
  );
  return [...new Map(near.sort((a, b) => strengthOf(a) - strengthOf(b)).map((aura) => [aura.name, aura])).values()];
}
