import { spend } from '../../budget.ts';
import type { Application } from '../../model/application.ts';
import type { Creature } from '../../model/creature.ts';
import { bold, literal } from '../../text/markdown.ts';
import { refuse } from '../../text/refusal.ts';
import { isAlive } from '../creatures/stats.ts';
import { creatureById, emit, type Scene } from '../scene.ts';
import { causeWith, heldBy } from './held.ts';
import { endApplications } from './lose.ts';

const sustainedBy =
  (caster: Creature) =>
  (application: Application): boolean =>
    application.concentration === true && application.source === caster.id;

export const keepsUp = ({ table }: Scene, caster: Creature, id: string): boolean =>
  table.creatures.some(({ applications }) =>
    applications.some((one) => one.condition === id && sustainedBy(caster)(one)),
  );

/** More of the same condition counts as the same spell; anything else replaces it. */
export function concentrate(scene: Scene, caster: Creature, on: string, open?: boolean): void {
  const breaker = causeWith(heldBy(scene.rules, caster), ({ breaksConcentration }) => breaksConcentration);
  if (breaker || !isAlive(caster)) {
    refuse(`${bold(caster.name)} can't concentrate while ${literal(breaker ?? 'dead')}. Leave \`concentration\` out.`);
  }
  if (caster.concentration?.on === on) return;
  endConcentration(scene, caster, 'another spell');
  caster.concentration = { on, owed: [], open: open || undefined };
  emit(scene, caster, { type: 'concentrating', on });
}

export function endConcentration(scene: Scene, caster: Creature, cause: string): void {
  if (!caster.concentration) return;
  emit(scene, caster, { type: 'concentration-ended', on: caster.concentration.on, cause });
  caster.concentration = undefined;
  const isSustained = sustainedBy(caster);
  for (const creature of scene.table.creatures) {
    spend(creature.applications.length / 50);
    if (creature.applications.some(isSustained)) endApplications(scene, creature, isSustained, 'concentration');
  }
}

/** Ends the concentration of casters whose spell no longer affects anyone. */
export function releaseIdleCasters({ table }: Scene): void {
  const casters = table.creatures.filter(({ concentration }) => concentration && !concentration.open);
  if (!casters.length) return;
  const busy = new Set<string | undefined>();
  for (const { applications } of table.creatures)
    for (const { concentration, source } of applications) if (concentration) busy.add(source);
  for (const caster of casters) if (!busy.has(caster.id)) caster.concentration = undefined;
}

/** A save that fell due in this command is not asked for, if the concentration has ended since. */
export function dropNeedlessSaves({ table, events }: Scene): void {
  for (let index = events.length - 1; index >= 0; index--) {
    const event = events[index];
    if (event?.type === 'concentration-owed' && !creatureById(table, event.who.id)?.concentration)
      events.splice(index, 1);
  }
}
