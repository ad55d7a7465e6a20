// Which rulebook holds at a table: the built-in one, as its server has changed it, except where a running fight keeps a copy.
import { heldBy, isDown } from '../engine/held.ts';
import { type Condition, DOWNED, type Rulebook } from '../engine/vocabulary.ts';
import { memoised } from '../memoised.ts';
import type { Patches } from '../store/guilds.ts';
import type { Patch } from '../store/schema.ts';
import type { Call } from './call.ts';

export function patched(base: Condition | undefined, patch: Patch): Condition {
  return Object.fromEntries(
    Object.entries({ ...base, ...patch }).filter(([, value]) => value !== null),
  ) as unknown as Condition;
}

const rulebookWith = memoised((builtIn: Rulebook) =>
  memoised((patches: Patches): Rulebook => {
    const rules = new Map(builtIn);
    for (const [id, patch] of patches) rules.set(id, patched(builtIn.get(id), patch));
    return rules;
  }),
);

export function serverRules({ services: { store, rules }, caller }: Call): Rulebook {
  const patches = store.guilds.patches(caller.guildId);
  return patches ? rulebookWith(rules)(patches) : rules;
}

/** A condition that someone in a fight has keeps the terms that it had: those of the fight's copy, or else the built-in ones. */
export function rulesAt(call: Call): Rulebook {
  const { fight, creatures } = call.table;
  const builtIn = call.services.rules;
  const server = serverRules(call);
  if (!fight || (server === builtIn && !fight.rules && !fight.imported)) return server;
  const inUse = new Set(
    creatures.flatMap((creature) => [
      ...creature.applications.map(({ condition }) => condition),
      ...(isDown(creature) ? [DOWNED] : []),
    ]),
  );
  const kept: [string, Condition][] = [];
  for (const id of inUse) {
    const current = server.get(id);
    const terms =
      fight.imported?.find((copy) => copy.id === id) ??
      fight.rules?.find((copy) => copy.id === id) ??
      builtIn.get(id) ??
      current;
    if (terms && terms.revision !== current?.revision) kept.push([id, { ...terms, retired: current?.retired }]);
    for (const implied of terms?.implies ?? []) inUse.add(implied);
  }
  for (const copy of fight.imported ?? []) kept.push([copy.id, copy]);
  return kept.length ? new Map([...server, ...kept]) : server;
}

export function pinRules({ table: { fight, creatures }, rules, services }: Call): void {
  if (!fight || rules === services.rules) return;
  const held = new Set(creatures.flatMap((creature) => heldBy(rules, creature).map(({ condition }) => condition)));
  const copies = [...held].filter(({ revision }) => revision);
  fight.rules = copies.length ? copies : undefined;
}
