// Moves that start, end or set up a fight, and that pass its turns.

import type { Creature } from '../../model/creature.ts';
import type { FightMove } from '../../model/move.ts';
import { givenBy } from '../actions/run.ts';
import { withCarried } from '../conditions/carried.ts';
import { repairDurations } from '../conditions/durations.ts';
import { leave } from '../creatures/departures.ts';
import { followEdition } from '../creatures/edit.ts';
import { revert } from '../creatures/forms.ts';
import { groupOf, leaderOf, leaveSecretGroup } from '../creatures/groups.ts';
import { isAlive } from '../creatures/stats.ts';
import { rest } from '../health/rest.ts';
import type { Scene } from '../scene.ts';
import { emit } from '../scene.ts';
import { paceOf, rulesSettingsOf } from '../settings.ts';
import { endFight, startFight } from '../turns/fight.ts';
import { delay, rollAgain } from '../turns/initiative.ts';
import { sortOrder } from '../turns/order.ts';
import { advance, endPart } from '../turns/turns.ts';
import type { Handlers } from './references.ts';
import { creaturesIn, fightIn, noLongerApplies, oneCreature } from './references.ts';

/** Companions go with their summoners. */
function clearTable(scene: Scene): void {
  for (const creature of scene.table.creatures.filter(({ companion }) => !companion)) leave(scene, creature);
}

function importFight(
  scene: Scene,
  { dm, settings, fight, creatures }: Extract<FightMove, { type: 'import-fight' }>,
): void {
  const { table } = scene;
  scene.events.push({ type: 'fight-started', name: fight.name, dm, imported: true });
  clearTable(scene);
  const unset = {
    track: undefined,
    tokens: undefined,
    crShortcut: undefined,
    order: undefined,
    edition: undefined,
    longDiagonals: undefined,
  };
  Object.assign(table, { settings: { ...table.settings, ...unset, ...settings }, fight, creatures });
  sortOrder(table);
  if (fight.imported) scene.rules = new Map([...scene.rules, ...fight.imported.map((one) => [one.id, one] as const)]);
  scene.rules = withCarried(scene.rules, creatures);
  repairDurations(table, ...creatures);
  for (const creature of creatures) {
    if (creature.companion) Object.assign(creature, { copy: creature.owner ? true : undefined, unaccepted: undefined });
    else if (creature.unaccepted && creature.owner)
      emit(scene, creature, { type: 'unaccepted', player: creature.owner });
    else if (creature.copy) emit(scene, creature, { type: 'copied' });
  }
}

function endTurn(scene: Scene, { creatures, deadline }: Extract<FightMove, { type: 'end-turn' }>): void {
  const turn = fightIn(scene).turn ?? noLongerApplies();
  const ending = creaturesIn(
    scene,
    creatures,
    ({ id, deathSaves }) => turn.pending.includes(id) && !(deadline && deathSaves?.owed),
  );
  const announced = deadline || ending.length < turn.pending.length;
  for (const creature of ending) {
    if (announced) emit(scene, creature, { type: 'turn-ended', cause: deadline ? 'its deadline has come' : undefined });
    if (turn.pending.includes(creature.id)) endPart(scene, turn, creature.id, announced);
  }
}

export const FIGHT_MOVES: Handlers<FightMove> = {
  'start-fight': (scene, { dm, name }) => startFight(scene, dm, name),
  'import-fight': importFight,
  'end-fight'(scene, { closes }) {
    if (scene.table.fight) endFight(scene, scene.table.fight);
    if (closes) clearTable(scene);
  },
  settings(scene, { settings, sunlight }) {
    const { table, events } = scene;
    table.settings = { ...table.settings, ...settings };
    if (table.fight && sunlight !== undefined) table.fight.sunlight = sunlight;
    events.push({ type: 'settings', settings: rulesSettingsOf(table.settings), sunlight: table.fight?.sunlight });
    if (settings.edition) for (const creature of table.creatures) followEdition(scene, creature);
  },
  pace({ table, events }, { settings, cannotPost }) {
    table.settings = { ...table.settings, ...settings };
    events.push({ type: 'pace', ...paceOf(table.settings), cannotPost });
  },
  rest(scene, { kind, creatures, dying, hitDice }) {
    for (const creature of creaturesIn(scene, creatures)) {
      revert(scene, creature, 'a rest');
      rest(scene, creature, kind, hitDice);
    }
    for (const creature of creaturesIn(scene, dying)) emit(scene, creature, { type: 'stands', health: 'dying' });
  },
  'begin-round': (scene) => advance(scene, fightIn(scene)),
  'end-turn': endTurn,
  initiative(scene, { creatures: ids, given, byPlayer }) {
    const creatures = creaturesIn(scene, ids, isAlive);
    if (byPlayer) for (const creature of creatures) leaveSecretGroup(scene, creature);
    const leads = (creature: Creature): boolean =>
      leaderOf(groupOf(scene.table, creature).filter((member) => creatures.includes(member))) === creature;
    for (const creature of creatures.filter(leads)) rollAgain(scene, creature, givenBy(given));
  },
  delay: (scene, { creatures, after }) =>
    delay(scene, fightIn(scene), creaturesIn(scene, creatures), oneCreature(scene, after)),
};
