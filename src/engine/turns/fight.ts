// The start and the end of a fight.

import type { Application } from '../../model/application.ts';
import type { Creature } from '../../model/creature.ts';
import type { Fight } from '../../model/fight.ts';
import { chooseDefaultTokens } from '../actions/tokens.ts';
import { repairDurations } from '../conditions/durations.ts';
import { endBrokenGrapples } from '../conditions/grapples.ts';
import { heldNames } from '../conditions/held.ts';
import { isImmunity } from '../conditions/lasting.ts';
import { endApplications } from '../conditions/lose.ts';
import { companionsOf, dismiss } from '../creatures/companions.ts';
import { unseat } from '../creatures/departures.ts';
import { revertIfEnded } from '../creatures/forms.ts';
import { seatBeside } from '../creatures/roster.ts';
import { healthOf, hitPointsOf, isAlive, trackOf } from '../creatures/stats.ts';
import { convertWounds } from '../health/wounds.ts';
import { emit, refTo, type Scene } from '../scene.ts';
import { rollAgain } from './initiative.ts';
import { sortOrder } from './order.ts';

/** What has this many rounds left, or fewer, ends with the fight. */
const SHORT_ROUNDS = 10;

export function startFight(scene: Scene, dm: string, name?: string): void {
  scene.table.fight = { id: scene.newId(), name, round: 0, vacated: [] };
  scene.events.push({ type: 'fight-started', name, dm });
  for (const creature of [...scene.table.creatures]) {
    creature.tally = { damage: 0, downs: 0 };
    repairDurations(scene.table, creature);
    if (!creature.companion) rollAgain(scene, creature);
  }
  for (const summoner of scene.table.creatures)
    for (const companion of companionsOf(scene.table, summoner)) seatBeside(summoner, companion);
  sortOrder(scene.table);
}

const endsWithCombat = ({ expiry }: Application): boolean =>
  expiry !== undefined && (expiry.kind === 'turn' || expiry.left <= SHORT_ROUNDS);

function emitSummary(scene: Scene, creature: Creature): void {
  const keeps = heldNames(scene.rules, creature);
  const { damage = 0, downs = 0 } = creature.tally ?? {};
  const track = trackOf(scene.table, creature);
  emit(scene, creature, {
    type: 'summary',
    health: healthOf(creature),
    damage,
    downs,
    keeps,
    track,
    copy: creature.copy && !creature.companion,
    unaccepted: creature.unaccepted,
    sheet: hitPointsOf(creature),
  });
}

/** The monsters go; the party stays at the table. */
export function endFight(scene: Scene, fight: Fight): void {
  const { table } = scene;
  const monsters = table.creatures.filter(({ owner }) => !owner);
  const fallen = monsters.filter((monster) => !isAlive(monster)).map(refTo);
  scene.events.push({ type: 'fight-ended', name: fight.name, rounds: fight.round, fallen });
  for (const creature of table.creatures) chooseDefaultTokens(scene, creature);
  const called = table.creatures.filter(({ owner, companion }) => owner && companion && !companion.stays);
  dismiss(scene, called);
  table.fight = undefined;
  table.creatures = table.creatures.filter(({ owner }) => owner);
  endBrokenGrapples(scene);
  const sustainedByMonster = ({ concentration, source }: Application): boolean =>
    concentration === true && monsters.some(({ id }) => id === source);
  for (const creature of table.creatures) {
    endApplications(
      scene,
      creature,
      (application) => endsWithCombat(application) || isImmunity(application) || sustainedByMonster(application),
      'combat-over',
    );
    if (creature.form) revertIfEnded(scene, creature, creature.form);
    convertWounds(scene, creature);
  }
  for (const creature of table.creatures) {
    emitSummary(scene, creature);
    unseat(creature);
  }
  table.creatures = table.creatures.filter(({ copy, unaccepted, companion }) => !copy || unaccepted || companion);
  sortOrder(table);
}
