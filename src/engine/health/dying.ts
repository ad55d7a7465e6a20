// From 0 HP to stable, back up, or dead.

import { DOOMED, DOWNED, PRONE, WOUNDED } from '../../model/condition.ts';
import type { Creature, DeathSaves } from '../../model/creature.ts';
import { BASE_DEATH_DC } from '../../model/creature.ts';
import type { Death } from '../../model/events.ts';
import { payFor, queueTriggers, triggersOf } from '../actions/triggers.ts';
import { endConcentration } from '../conditions/concentration.ts';
import { stacksOf } from '../conditions/held.ts';
import { shiftStacks } from '../conditions/lose.ts';
import { hasFormHp, revert } from '../creatures/forms.ts';
import { conditionById, conditionOf, emit, type Scene } from '../scene.ts';
import { breakBonds } from './bonds.ts';

export const SAVES_TO_SETTLE = 3;

export const freshDeathSaves = (): DeathSaves => ({ successes: 0, failures: 0, dc: BASE_DEATH_DC });

export const makesDeathSaves = ({ owner, companion, sheet }: Creature): boolean =>
  Boolean((owner && !companion) || sheet.deathSaves);

export function savesOf(creature: Creature): DeathSaves {
  creature.deathSaves ??= freshDeathSaves();
  return creature.deathSaves;
}

export function addFailures(creature: Creature, count: number): number {
  const saves = savesOf(creature);
  saves.failures = Math.min(SAVES_TO_SETTLE, saves.failures + count);
  return saves.failures;
}

/** Returns whether something stops an effect that kills with no damage. */
function cheatsDeath(scene: Scene, creature: Creature): boolean {
  const ward = triggersOf(scene, 'dropped', creature).find(({ survives }) => survives?.evenSlain);
  if (!ward) return false;
  emit(scene, creature, { type: 'unaffected', why: ward.trait.name });
  payFor(scene, creature, ward);
  return true;
}

export function die(scene: Scene, creature: Creature, why: Death): void {
  if (why === 'slain' && cheatsDeath(scene, creature)) return;
  queueTriggers(scene, 'death', creature);
  creature.life = 'dead';
  creature.hp = 0;
  creature.tempHp = 0;
  creature.braced = undefined;
  if (creature.deathSaves) creature.deathSaves.owed = undefined;
  creature.applications = creature.applications.filter((one) => conditionOf(scene.rules, one).persistent);
  emit(scene, creature, { type: 'died', why });
  endConcentration(scene, creature, 'death');
  breakBonds(scene, creature);
}

/** `massive`: the damage left over reached the creature's HP maximum. */
export function dropToZero(scene: Scene, creature: Creature, { critical = false, massive = false } = {}): void {
  if (creature.life !== 'up') return;
  if (hasFormHp(creature)) revert(scene, creature, 'the form has 0 HP');
  else if (!makesDeathSaves(creature)) die(scene, creature, 'no-hp');
  else if (massive) die(scene, creature, 'massive');
  else goDown(scene, creature, critical);
}

function goDown(scene: Scene, creature: Creature, critical: boolean): void {
  creature.hp = 0;
  creature.life = 'dying';
  creature.deathSaves = freshDeathSaves();
  if (creature.tally) creature.tally.downs++;
  const converted = Math.floor(stacksOf(creature, WOUNDED) / 2);
  shiftStacks(scene, creature, WOUNDED, -2 * converted);
  const doomed = shiftStacks(scene, creature, DOOMED, -stacksOf(creature, DOOMED)).from;
  const failures = addFailures(creature, converted + doomed);
  const wounded = shiftStacks(scene, creature, WOUNDED, critical ? 2 : 1).to;
  emit(scene, creature, { type: 'downed', converted, doomed, critical, failures, wounded });
  if (failures === SAVES_TO_SETTLE) {
    die(scene, creature, doomed >= SAVES_TO_SETTLE ? 'doomed' : 'failures');
    return;
  }

  collapse(scene, creature);
}

const canRegenerate = ({ sheet }: Creature): boolean =>
  sheet.traits?.some(({ triggers }) => triggers?.some(({ revives }) => revives)) ?? false;

/** A monster at 0 HP that dies only if it cannot regenerate as its turn starts. */
export const isLingering = (creature: Creature): boolean =>
  creature.life === 'stable' && !makesDeathSaves(creature) && canRegenerate(creature);

/** Returns whether it is such a monster. */
export function fallToRegenerate(scene: Scene, creature: Creature): boolean {
  if (creature.life !== 'up' || makesDeathSaves(creature) || !canRegenerate(creature)) return false;
  creature.life = 'stable';
  emit(scene, creature, { type: 'fell' });
  collapse(scene, creature);
  return true;
}

function collapse(scene: Scene, creature: Creature): void {
  const lying = creature.applications.some(({ condition, expiry }) => condition === PRONE && !expiry);
  if (!lying && !creature.sheet.immune?.includes(PRONE)) creature.applications.push({ condition: PRONE });
  endConcentration(scene, creature, conditionById(scene.rules, DOWNED).name);
  breakBonds(scene, creature);
}

export function hurtWhileDown(scene: Scene, creature: Creature, critical: boolean): void {
  const wasStable = creature.life === 'stable';
  creature.life = 'dying';
  const failures = addFailures(creature, critical ? 2 : 1);
  emit(scene, creature, { type: 'hurt-while-down', critical, wasStable, failures });
  if (failures === SAVES_TO_SETTLE) die(scene, creature, 'failures');
}

/** Dying ends through someone's help, and its failures become wounds. The dead, raised, start clean. */
export function stopDying(scene: Scene, creature: Creature, life: 'up' | 'stable'): void {
  const failures = creature.life === 'dying' ? savesOf(creature).failures : 0;
  creature.life = life;
  creature.deathSaves = undefined;
  if (life === 'up') [creature.desperateActions, creature.braced] = [undefined, undefined];
  emit(scene, creature, {
    type: 'rallied',
    life,
    failures,
    wounded: shiftStacks(scene, creature, WOUNDED, Math.floor(failures / 2)),
  });
}
