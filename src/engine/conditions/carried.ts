// A character keeps its own copies of the conditions that its server does not know, so that imports need not define them there.

import { spend } from '../../budget.ts';
import type { Condition, Rulebook } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import { LIMITS } from '../../model/limits.ts';
import { sameJson } from '../../same-json.ts';
import { bold } from '../../text/markdown.ts';
import { refuse } from '../../text/refusal.ts';
import { conditionById } from '../scene.ts';

/** These conditions and all that they imply or cancel, except those in `known`. */
export function namedBy(byId: (id: string) => Condition, ids: string[], known?: Rulebook): Condition[] {
  const open = new Set(ids);
  const found: Condition[] = [];
  // The loop also visits the ids that it adds.
  for (const id of open) {
    if (known?.has(id)) continue;
    spend(0.5);
    const condition = byId(id);
    found.push(condition);
    for (const named of condition.implies ?? []) open.add(named);
    for (const named of condition.cancels ?? []) open.add(named);
  }
  return found;
}

/** Updates a character's copies to match the conditions that it now has. */
export function carry(character: Creature, rules: Rulebook, server: Rulebook): void {
  const ids = character.applications.flatMap(({ condition, lasting }) => (lasting ? [] : condition));
  const had = new Map(character.carried?.map((condition) => [condition.id, condition]));
  const carried = namedBy((id) => had.get(id) ?? conditionById(rules, id), ids, server);
  character.carried = carried.length ? carried : undefined;
  if (carried.some(({ id }) => !had.has(id))) requirePortable(character);
}

export function requirePortable(character: Creature): void {
  if (JSON.stringify(character).length > LIMITS.characterSize)
    refuse(
      `A character takes at most ${LIMITS.characterSize / 1000} kB with the definitions of its conditions, and ${bold(character.name)} would take more.`,
    );
}

/** A carried condition overrides nothing, and is given to nobody else. */
export function withCarried(rules: Rulebook, creatures: Creature[]): Rulebook {
  const added = new Map<string, Condition>();
  for (const { carried = [] } of creatures)
    for (const condition of carried)
      if (!rules.has(condition.id) && !added.has(condition.id))
        added.set(condition.id, { ...condition, retired: true, carried: true });
  return added.size ? new Map([...rules, ...added]) : rules;
}

const termsOf = (condition?: Condition): object => ({ ...condition, retired: undefined, carried: undefined });

/** Gives a newcomer's carried conditions new ids where the table has a different definition under the same id. */
export function keepCarriedApart(character: Creature, table: Rulebook, server: Rulebook): void {
  const { carried = [], sheet } = character;
  const shared = carried.filter(({ id }) => table.has(id) && !server.has(id));
  if (shared.every((condition) => sameJson(termsOf(condition), termsOf(table.get(condition.id))))) return;
  const taken = new Set([...table.keys(), ...carried.map(({ id }) => id)]);
  const ids = new Map<string, string>();
  for (const { id } of shared) {
    // No id of a server's starts with a digit.
    const numbered = (number: number): string => [...`${number}-${id.replace(/^\d+-/, '')}`].slice(0, 60).join('');
    let number = 2;
    while (taken.has(numbered(number))) {
      spend(2);
      number++;
    }
    taken.add(numbered(number));
    ids.set(id, numbered(number));
  }
  const renamed = (id: string): string => ids.get(id) ?? id;
  character.carried = carried.map((one) => ({
    ...one,
    id: renamed(one.id),
    implies: one.implies?.map(renamed),
    cancels: one.cancels?.map(renamed),
  }));
  for (const application of character.applications) application.condition = renamed(application.condition);
  if (sheet.immune) character.sheet = { ...sheet, immune: sheet.immune.map(renamed) };
}
