// Groups, public and secret. A secret group must never change what players see of the public ones.

import type { Creature } from '../../model/creature.ts';
import type { Change } from '../../model/events.ts';
import type { Table } from '../../model/table.ts';
import { keyOf } from '../../text/typed.ts';
import { refTo, type Scene } from '../scene.ts';
import { stemOf } from './names.ts';

const membersOf = ({ creatures }: Table, name: string): Creature[] => creatures.filter(({ group }) => group === name);

export const groupOf = (table: Table, creature: Creature): Creature[] =>
  creature.group ? membersOf(table, creature.group) : [creature];

/** The member whose initiative the whole group uses. */
export const leaderOf = (members: Creature[]): Creature | undefined =>
  members.find(({ hidden }) => !hidden) ?? members[0];

/** Its group, if players may know of it. */
export const openGroup = ({ group, secretGroup, hidden }: Creature): string | undefined =>
  secretGroup || hidden ? undefined : group;

const isOpen = (table: Table, group: string): boolean => membersOf(table, group).some(openGroup);

const groupsOf = (creatures: Creature[]): string[] => [...new Set(creatures.flatMap(({ group }) => group ?? []))];

/** A group's name as it is already spelled here. */
export function knownGroup(table: Table, name: string): string | undefined {
  const key = keyOf(name);
  return groupsOf(table.creatures).find((group) => keyOf(group) === key);
}

/** Whether a group of this name would give away a secret one, or a hidden creature. */
export function isSecretGroup(table: Table, name: string): boolean {
  const known = knownGroup(table, name);
  if (known) return !isOpen(table, known);
  const key = keyOf(name);
  const namesakes = table.creatures.filter((creature) =>
    [creature.name, stemOf(creature.name), `${stemOf(creature.name)}s`].some((one) => keyOf(one) === key),
  );
  return namesakes.length > 0 && namesakes.every(({ hidden }) => hidden);
}

/** For a change that players may not know of, though they see the creature. */
export function emitForDm(scene: Scene, creature: Creature, changes: Change[]): void {
  if (changes.length) scene.events.push({ type: 'edited', who: refTo(creature), changes, dmOnly: true });
}

function unusedGroup(among: Creature[], first: string): string {
  const taken = new Set(groupsOf(among).map(keyOf));
  let name = `${first} group`;
  for (let number = 2; taken.has(keyOf(name)); number++) name = `${first} group ${number}`;
  return name;
}

/** They stay together, in a secret group of another name. */
export function setApart(scene: Scene, members: Creature[]): void {
  const [first] = members;
  if (!first) return;
  const group = unusedGroup(scene.table.creatures, first.name);
  emitForDm(scene, first, [{ field: 'group', from: first.group, to: group }]);
  for (const member of members) Object.assign(member, { group, secretGroup: true });
}

/** A refusal would reveal the group to a player, so their character moves without it. */
export function leaveSecretGroup(scene: Scene, creature: Creature): void {
  if (!creature.secretGroup) return;
  emitForDm(scene, creature, [{ field: 'group', from: creature.group, to: 'none' }]);
  Object.assign(creature, { group: undefined, secretGroup: undefined });
}

/** Renames a secret group when a public one needs its name. */
function claimGroup(scene: Scene, name: string): string {
  const known = knownGroup(scene.table, name);
  if (known && isOpen(scene.table, known)) return known;
  if (known) setApart(scene, membersOf(scene.table, known));
  return name;
}

const claimGroupOf = (scene: Scene, first: string): string =>
  claimGroup(scene, unusedGroup(scene.table.creatures.filter(openGroup), first));

/** More of a kind join their group. Given an initiative of their own, they form another, named after the first of them. */
export function groupForKind(
  scene: Scene,
  kind: string,
  { first, initiative, hidden }: { first: string; initiative?: number; hidden?: boolean },
): string {
  const { table } = scene;
  const group = hidden ? (knownGroup(table, kind) ?? kind) : claimGroup(scene, kind);
  const theirs = leaderOf(membersOf(table, group))?.seat?.place.initiative;
  if (initiative === undefined || theirs === undefined || initiative === theirs) return group;
  return hidden ? unusedGroup(table.creatures, first) : claimGroupOf(scene, first);
}

/** Once two of a kind are visible, the group named after them becomes public, with the name that `/add` would give it. */
export function discloseGroup(scene: Scene, revealed: Creature): void {
  const { table } = scene;
  const { group, secretGroup } = revealed;
  const kind = stemOf(revealed.name);
  const key = keyOf(kind);
  if (!group || !secretGroup || keyOf(group.replace(/( \d+)? group( \d+)?$/, '')) !== key) return;
  const members = membersOf(table, group);
  const sameKind = members.filter(({ name, hidden }) => !hidden && keyOf(stemOf(name)) === key);
  if (sameKind.length < 2) return;
  if (!isOpen(table, group)) {
    for (const member of members) member.group = undefined;
    const plain = claimGroup(scene, kind);
    const name = isOpen(table, plain) ? claimGroupOf(scene, sameKind[0]?.name ?? kind) : plain;
    for (const member of members) member.group = name;
    if (name !== group) emitForDm(scene, revealed, [{ field: 'group', from: group, to: name }]);
  }
  for (const member of sameKind) member.secretGroup = undefined;
}
