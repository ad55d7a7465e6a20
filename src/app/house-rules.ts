// Which rulebook holds at a table: the built-in one, as its server has changed it, except where a running fight keeps a copy.
// Characters add the conditions that they carry.

import { carry, withCarried } from '../engine/conditions/carried.ts';
import { heldBy, isDown } from '../engine/conditions/held.ts';
import type { Scene } from '../engine/scene.ts';
import { memoised } from '../memoised.ts';
import { type Condition, DOWNED, type Rulebook } from '../model/condition.ts';
import type { Creature } from '../model/creature.ts';
import type { Table } from '../model/table.ts';
import type { Patches } from '../store/guilds.ts';
import type { Patch } from '../store/schema.ts';
import type { Context } from './context.ts';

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

/** With a `revision`, as they were then. */
export function serverRules(
  { services: { store, rules }, caller }: Pick<Context, 'services' | 'caller'>,
  revision?: number,
): Rulebook {
  const patches =
    revision === undefined ? store.guilds.patches(caller.guildId) : store.guilds.patchesAt(caller.guildId, revision);
  return patches ? rulebookWith(rules)(patches) : rules;
}

/** A condition that someone in a fight has keeps the terms that it had: those of the fight's copy, or else the built-in ones. */
export function rulesAt({ fight, creatures }: Table, ofServer: Rulebook, builtIn: Rulebook): Rulebook {
  const server = withCarried(ofServer, creatures);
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

/** Gives the fight, and each character that is here or has just left, the copies that it needs. */
export function pinRules({ table, rules }: Scene, server: Rulebook, before: Creature[]): void {
  const seated = new Set(table.creatures.map(({ id }) => id));
  const departed = before.filter(({ id, copy }) => !seated.has(id) && !copy);
  for (const creature of [...table.creatures, ...departed]) if (creature.owner) carry(creature, rules, server);
  const { fight, creatures } = table;
  if (!fight) return;
  const held = new Set(creatures.flatMap((creature) => heldBy(rules, creature).map(({ condition }) => condition)));
  const imported = new Set(fight.imported?.map(({ id }) => id));
  const copies = [...held].filter(({ id, revision }) => revision && server.has(id) && !imported.has(id));
  fight.rules = copies.length ? copies : undefined;
}
