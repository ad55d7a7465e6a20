// The start and the end of a fight.

import { unseat } from './departures.ts';
import { mendDurations } from './durations.ts';
import { releaseGrips } from './grips.ts';
import { heldNames, stacksOf } from './held.ts';
import { rollAgain } from './initiative.ts';
import { endApplications, shiftStacks } from './lose.ts';
import type { Application, Creature, Fight } from './model.ts';
import { sortOrder } from './order.ts';
import { refTo, type Scene, tell } from './scene.ts';
import { healthOf, hitPointsOf, isAlive, trackOf } from './stats.ts';
import { settleOffers } from './tokens.ts';
import { EXHAUSTION, WOUNDED } from './vocabulary.ts';

/** What has this many rounds left, or fewer, ends with the fight. */
const FLEETING_ROUNDS = 10;

export function startFight(scene: Scene, dm: string, name?: string): void {
  scene.table.fight = { id: scene.newId(), name, round: 0, vacated: [] };
  scene.events.push({ type: 'fight-started', name, dm });
  for (const creature of [...scene.table.creatures]) {
    creature.tally = { damage: 0, downs: 0 };
    mendDurations(scene.table, creature);
    rollAgain(scene, creature);
  }
}

const isFleeting = ({ expiry }: Application): boolean =>
  expiry !== undefined && (expiry.kind === 'turn' || expiry.left <= FLEETING_ROUNDS);

function convertWounds(scene: Scene, creature: Creature): void {
  const levels = Math.floor(stacksOf(creature, WOUNDED) / 2);
  if (!levels || !isAlive(creature)) return;
  for (const id of EXHAUSTION) shiftStacks(scene, creature, id, levels);
  tell(scene, creature, { type: 'exhausted', levels, wounded: shiftStacks(scene, creature, WOUNDED, -2 * levels) });
}

function sumUp(scene: Scene, creature: Creature): void {
  const keeps = heldNames(scene.rules, creature);
  const { damage = 0, downs = 0 } = creature.tally ?? {};
  const track = trackOf(scene.table, creature);
  tell(scene, creature, {
    type: 'summary',
    health: healthOf(creature),
    damage,
    downs,
    keeps,
    track,
    copy: creature.copy,
    sheet: hitPointsOf(creature),
  });
}

/** The monsters go; the party stays at the table. */
export function endFight(scene: Scene, fight: Fight): void {
  const { table } = scene;
  const monsters = table.creatures.filter(({ owner }) => !owner);
  const fallen = monsters.filter((monster) => !isAlive(monster)).map(refTo);
  scene.events.push({ type: 'fight-ended', name: fight.name, rounds: fight.round, fallen });
  for (const creature of table.creatures) settleOffers(scene, creature);
  table.fight = undefined;
  table.creatures = table.creatures.filter(({ owner }) => owner);
  releaseGrips(scene);
  const keptByMonster = ({ concentration, source }: Application): boolean =>
    concentration === true && monsters.some(({ id }) => id === source);
  for (const creature of table.creatures) {
    endApplications(
      scene,
      creature,
      (application) => isFleeting(application) || keptByMonster(application),
      'combat-over',
    );
    convertWounds(scene, creature);
  }
  for (const creature of table.creatures) {
    sumUp(scene, creature);
    unseat(creature);
  }
  table.creatures = table.creatures.filter(({ copy }) => !copy);
  sortOrder(table);
}
