import { bold } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { causeOf, heldBy } from './held.ts';
import { endApplications } from './lose.ts';
import type { Application, Creature } from './model.ts';
import { rollSave } from './saves.ts';
import { type Scene, tell } from './scene.ts';
import { isAlive } from './stats.ts';

const LOWEST_DC = 10;

const keptBy =
  (caster: Creature) =>
  (application: Application): boolean =>
    application.concentration === true && application.source === caster.id;

/** More of the same condition counts as the same spell; anything else replaces it. */
export function concentrate(scene: Scene, caster: Creature, on: string): void {
  const breaker = heldBy(scene.rules, caster).find(({ condition }) => condition.breaksConcentration);
  if (breaker || !isAlive(caster)) {
    refuse(
      `${bold(caster.name)} can't concentrate while ${breaker ? causeOf(breaker) : 'dead'}. Name another \`source\`, or leave \`concentration\` out.`,
    );
  }
  if (caster.concentration?.on === on) return;
  endConcentration(scene, caster, 'another spell');
  caster.concentration = { on, owed: [] };
  tell(scene, caster, { type: 'concentrating', on });
}

export function endConcentration(scene: Scene, caster: Creature, cause: string): void {
  if (!caster.concentration) return;
  tell(scene, caster, { type: 'concentration-ended', on: caster.concentration.on, cause });
  caster.concentration = undefined;
  for (const creature of scene.table.creatures) endApplications(scene, creature, keptBy(caster), 'concentration');
}

/** Frees those whose spell has nothing left to keep up. */
export function releaseIdleCasters({ table }: Scene): void {
  for (const caster of table.creatures) {
    if (caster.concentration && !table.creatures.some(({ applications }) => applications.some(keptBy(caster)))) {
      caster.concentration = undefined;
    }
  }
}

export function testConcentration(scene: Scene, creature: Creature, damage: number): void {
  if (!creature.concentration) return;
  const dc = Math.max(LOWEST_DC, Math.floor(damage / 2));
  creature.concentration.owed.push(dc);
  tell(scene, creature, { type: 'concentration-owed', dc });
}

export function rollConcentrationSaves(scene: Scene, creature: Creature): void {
  for (const dc of creature.concentration?.owed.splice(0) ?? []) {
    if (rollSave(scene, creature, { kind: 'fortitude', dc, purpose: 'to keep concentrating', tags: ['concentration'] }))
      continue;
    endConcentration(scene, creature, 'failed save');
    return;
  }
}
