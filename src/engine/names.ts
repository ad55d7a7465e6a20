// No two creatures at a table share a name.
import { keyOf } from '../text/typed.ts';
import type { Creature, Table } from './model.ts';
import { type Scene, tell } from './scene.ts';

export const bearerOf = ({ creatures }: Table, name: string): Creature | undefined => {
  const key = keyOf(name);
  return creatures.find((creature) => keyOf(creature.name) === key);
};

/** The name itself for a first and only one; otherwise numbered on from the highest in use. */
export function freeNames({ creatures }: Table, name: string, count: number): string[] {
  const keys = creatures.map((creature) => keyOf(creature.name));
  if (count === 1 && !keys.some((key) => key === keyOf(name) || key === keyOf(`${name} 1`))) return [name];
  const stem = count === 1 ? name.replace(/ \d+$/, '') : name;
  const stemKey = keyOf(stem);
  const numbers = keys.map((key) =>
    key.startsWith(stemKey) && /^\d{0,6}$/.test(key.slice(stemKey.length)) ? Number(key.slice(stemKey.length) || 1) : 0,
  );
  const first = Math.max(0, ...numbers) + 1;
  return Array.from({ length: count }, (_, index) => `${stem} ${first + index}`);
}

/** A refusal would tell a player that a hidden creature is there, so the hidden one gives up its name. */
export function yieldName(scene: Scene, hidden: Creature): void {
  const [name = hidden.name] = freeNames(scene.table, hidden.name, 1);
  tell(scene, hidden, { type: 'edited', changes: [{ field: 'name', from: hidden.name, to: name }] });
  hidden.name = name;
}

/** A group's name as it is already spelled here. */
export function knownGroup({ creatures }: Table, name: string): string | undefined {
  return creatures.find(({ group }) => group && keyOf(group) === keyOf(name))?.group;
}

/** Its group, if players may know that name: the creature's own name does not go beyond it. */
export const openGroup = ({ name, group, secretGroup }: Creature): string | undefined =>
  group && (!secretGroup || keyOf(name).startsWith(keyOf(group))) ? group : undefined;
