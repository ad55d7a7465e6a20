// No two creatures at a table share a name, and visible ones are named as if the hidden ones did not exist.

import type { Creature } from '../../model/creature.ts';
import type { Table } from '../../model/table.ts';
import { keyOf } from '../../text/typed.ts';
import { emit, type Scene } from '../scene.ts';

export const stemOf = (name: string): string => name.replace(/ \d+$/, '');

export const bearerOf = ({ creatures }: Table, name: string): Creature | undefined => {
  const key = keyOf(name);
  return creatures.find((creature) => keyOf(creature.name) === key);
};

const keysOf = (creatures: Creature[]): Set<string> => new Set(creatures.map(({ name }) => keyOf(name)));

const visibleKeys = ({ creatures }: Table): Set<string> => keysOf(creatures.filter(({ hidden }) => !hidden));

/** The name itself for a first and only one; otherwise numbered on from the highest in use. They are added to `taken`. */
function takeNames(taken: Set<string>, name: string, count: number): string[] {
  let names = [name];
  if (count > 1 || taken.has(keyOf(name)) || taken.has(keyOf(`${name} 1`))) {
    const stem = count === 1 ? stemOf(name) : name;
    const stemKey = keyOf(stem);
    const numbers = [...taken].map((key) =>
      key.startsWith(stemKey) && /^\d{0,6}$/.test(key.slice(stemKey.length))
        ? Number(key.slice(stemKey.length) || 1)
        : 0,
    );
    const first = Math.max(0, ...numbers) + 1;
    names = Array.from({ length: count }, (_, index) => `${stem} ${first + index}`);
  }
  for (const each of names) taken.add(keyOf(each));
  return names;
}

function renumber(scene: Scene, hidden: Creature, name: string): void {
  if (name === hidden.name) return;
  emit(scene, hidden, { type: 'edited', changes: [{ field: 'name', from: hidden.name, to: name }] });
  hidden.name = name;
}

/** A refusal or a higher number would reveal that a hidden creature has the name, so the hidden one is renamed. */
export function renameHiddenNamesakes(scene: Scene, names: string[], claimants: Creature[] = []): void {
  const claimed = new Set(names.map(keyOf));
  const others = scene.table.creatures.filter((creature) => !claimants.includes(creature));
  const clashing = others.filter(({ name, hidden }) => hidden && claimed.has(keyOf(name)));
  if (!clashing.length) return;
  const taken = new Set([...claimed, ...keysOf(others)]);
  for (const creature of clashing) renumber(scene, creature, takeNames(taken, creature.name, 1)[0] as string);
}

export function nameNewcomers(scene: Scene, name: string, count: number, hidden = false): string[] {
  if (hidden) return takeNames(keysOf(scene.table.creatures), name, count);
  const names = takeNames(visibleKeys(scene.table), name, count);
  renameHiddenNamesakes(scene, names);
  return names;
}

/** Hidden creatures that are about to appear take the names that newcomers would get. */
export function nameRevealed(scene: Scene, creatures: Creature[]): void {
  const kinds = new Map<string, Creature[]>();
  for (const creature of creatures) {
    const name = creature.givenName ?? stemOf(creature.name);
    kinds.set(name, [...(kinds.get(name) ?? []), creature]);
  }
  const taken = visibleKeys(scene.table);
  const names = [...kinds].flatMap(([name, { length }]) => takeNames(taken, name, length));
  for (const [index, creature] of [...kinds.values()].flat().entries())
    renumber(scene, creature, names[index] as string);
  renameHiddenNamesakes(scene, names, creatures);
}
