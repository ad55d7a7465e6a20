// Moves that bring creatures to a table, correct them and take them away.

import { SURPRISED } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import { LIMITS } from '../../model/limits.ts';
import type { CreatureMove } from '../../model/move.ts';
import type { Sheet } from '../../model/sheet.ts';
import { sameJson } from '../../same-json.ts';
import { bold } from '../../text/markdown.ts';
import { refuse } from '../../text/refusal.ts';
import { resourceById, setLeft } from '../actions/resources.ts';
import { withCarried } from '../conditions/carried.ts';
import { gainById } from '../conditions/gain.ts';
import { dismiss } from '../creatures/companions.ts';
import { leave, leaveWithoutRolls, withdraw } from '../creatures/departures.ts';
import { fullSheet, givenSheet } from '../creatures/derived.ts';
import { editCreature, emitClassHints, followEdition } from '../creatures/edit.ts';
import {
  discloseGroup,
  groupForKind,
  groupOf,
  isSecretGroup,
  knownGroup,
  leaveSecretGroup,
} from '../creatures/groups.ts';
import { nameNewcomers, nameRevealed, renameHiddenNamesakes } from '../creatures/names.ts';
import { rejoin } from '../creatures/returns.ts';
import { enter, newCreature } from '../creatures/roster.ts';
import type { Scene } from '../scene.ts';
import { emit } from '../scene.ts';
import { editionOf } from '../settings.ts';
import { rollAgain } from '../turns/initiative.ts';
import { moveInOrder } from '../turns/order.ts';
import type { Handlers } from './references.ts';
import { creaturesIn, fightIn, noLongerApplies, oneCreature } from './references.ts';

type Of<Type> = Extract<CreatureMove, { type: Type }>;

const LAIR_INITIATIVE = 20;

function add(scene: Scene, move: Of<'add'>): void {
  const { kind, newcomers, sheet, owner, unaccepted, hidden, side, arrival } = move;
  const { table } = scene;
  const joinsSecretGroup = move.group && isSecretGroup(table, move.group);
  if (owner) renameHiddenNamesakes(scene, [kind]);
  const names = owner ? [kind] : nameNewcomers(scene, kind, newcomers.length, hidden);
  const named = move.group && (knownGroup(table, move.group) ?? move.group);
  const ownGroup = { first: names[0] ?? kind, initiative: arrival.initiative, hidden };
  const group = named ?? (newcomers.length > 1 ? groupForKind(scene, kind, ownGroup) : undefined);
  const creatures = newcomers.map(({ id, maxHp, hp }, index): Creature => {
    const creature = newCreature(id, {
      name: names[index] ?? kind,
      owner,
      hidden: hidden || undefined,
      givenName: hidden ? kind : undefined,
      group,
      secretGroup: group && (hidden || joinsSecretGroup) ? true : undefined,
      side,
      sheet: fullSheet({ ...givenSheet(sheet), maxHp }, editionOf(table.settings)),
    });
    creature.hp = hp ?? creature.hp;
    if (unaccepted) Object.assign(creature, { copy: true, unaccepted });
    return creature;
  });
  enter(scene, fightIn(scene), creatures as [Creature], arrival);
  if (creatures[0]) emitClassHints(scene, creatures[0]);
  if (owner && unaccepted)
    for (const creature of creatures) emit(scene, creature, { type: 'unaccepted', player: owner });
  if (move.lair) {
    const { id, sheet } = move.lair;
    add(scene, {
      type: 'add',
      kind: 'Lair',
      newcomers: [{ id }],
      sheet,
      hidden,
      arrival: { initiative: LAIR_INITIATIVE },
    });
  }
}

/** A new maximum leaves a hurt character hurt. */
function updateSheet(scene: Scene, character: Creature, sheet: Sheet, current?: number): void {
  const wasWhole = character.hp === character.sheet.maxHp;
  const given = givenSheet(character.sheet);
  const changed = Object.entries(sheet).filter(([field, value]) => !sameJson(value, given[field as keyof Sheet]));
  const hp = current ?? (wasWhole ? sheet.maxHp : undefined);
  editCreature(scene, character, {
    sheet: Object.fromEntries(changed),
    hp: hp === character.hp || !character.hp ? undefined : hp,
  });
}

function join(scene: Scene, { character, returning, replaces, sheet, hp, initiative, surprised }: Of<'join'>): void {
  const fight = fightIn(scene);
  if (replaces) leave(scene, oneCreature(scene, replaces));
  scene.rules = withCarried(scene.rules, [character]);
  renameHiddenNamesakes(scene, [character.name]);
  followEdition(scene, character);
  if (returning) updateSheet(scene, character, sheet, hp);
  else character.hp = hp ?? character.hp;
  rejoin(scene, fight, character, () => enter(scene, fight, [character], { initiative, surprised, returning }));
  if (!returning) emitClassHints(scene, character);
}

function accept(scene: Scene, character: Creature): void {
  Object.assign(character, { copy: undefined, unaccepted: undefined });
  emit(scene, character, { type: 'accepted', player: character.owner ?? '' });
}

function getReady(scene: Scene, { creature, accepts, sheet, hp, initiative, surprised }: Of<'get-ready'>): void {
  const character = oneCreature(scene, creature);
  if (accepts) accept(scene, character);
  updateSheet(scene, character, sheet, hp);
  if (surprised) gainById(scene, character, SURPRISED);
  if (initiative !== undefined) moveInOrder(scene, character, initiative);
  else if (surprised) rollAgain(scene, character);
  else if (!accepts)
    emit(scene, character, { type: 'initiative', initiative: character.seat?.place.initiative ?? 0, unmoved: true });
}

function edit(scene: Scene, { creatures: ids, edit: changes, byPlayer }: Of<'edit'>): void {
  const creatures = creaturesIn(scene, ids);
  if (byPlayer && changes.initiative !== undefined) for (const creature of creatures) leaveSecretGroup(scene, creature);
  const revealed = changes.hidden === false ? creatures.filter(({ hidden }) => hidden) : [];
  if (changes.name) renameHiddenNamesakes(scene, [changes.name], creatures);
  else if (revealed.length) nameRevealed(scene, revealed);
  const moved = new Set<Creature>();
  for (const creature of creatures) {
    editCreature(scene, creature, moved.has(creature) ? { ...changes, initiative: undefined } : changes);
    if (changes.initiative !== undefined) for (const member of groupOf(scene.table, creature)) moved.add(member);
  }
  for (const creature of revealed) discloseGroup(scene, creature);
}

function note(scene: Scene, { creatures, add: added, remove = [] }: Of<'note'>): void {
  for (const creature of creaturesIn(scene, creatures)) {
    const old = creature.notes ?? [];
    const notes = old.filter((text) => !remove.includes(text) && text !== added).concat(added ?? []);
    if (notes.length > LIMITS.creatureNotes)
      refuse(`${bold(creature.name)} has ${LIMITS.creatureNotes} notes, which is the most. Take one off first.`);
    creature.notes = notes.length ? notes : undefined;
    const removed = old.filter((text) => !notes.includes(text));
    if (added || removed.length) emit(scene, creature, { type: 'noted', added, removed });
  }
}

const WAYS_TO_LEAVE: Record<Of<'leave'>['how'], (scene: Scene, creature: Creature) => void> = {
  withdraws: withdraw,
  removed: (scene, creature) => leave(scene, creature),
  'without-rolls': leaveWithoutRolls,
  forgotten: (scene, creature) => leave(scene, creature, false),
};

export const CREATURE_MOVES: Handlers<CreatureMove> = {
  add,
  join,
  'get-ready': getReady,
  accept(scene, { creature, name }) {
    if (name) edit(scene, { type: 'edit', creatures: [creature], edit: { name, sheet: {} } });
    accept(scene, oneCreature(scene, creature));
  },
  edit,
  note,
  'set-resource'(scene, { creature: id, resource, left }) {
    const creature = oneCreature(scene, id);
    const counted = resourceById(creature, resource) ?? noLongerApplies();
    setLeft(scene, creature, counted, Math.min(left, counted.max));
  },
  leave(scene, { creatures, how }) {
    const leaving = creaturesIn(scene, creatures);
    dismiss(
      scene,
      leaving.filter(({ companion }) => companion),
    );
    for (const creature of leaving) if (!creature.companion) WAYS_TO_LEAVE[how](scene, creature);
  },
};
