import type { Application } from '../../model/application.ts';
import type { Creature } from '../../model/creature.ts';
import { isAlive } from '../creatures/stats.ts';
import { conditionOf, creatureById, type Scene } from '../scene.ts';
import { isIncapacitated } from '../traits/when.ts';
import { endOn } from './endings.ts';
import { heldBy, holding } from './held.ts';
import { endApplications, hasLostItsCause } from './lose.ts';
import { leaveCorpse, leaveFormerShape } from './swallowed.ts';

export const canGrapple = ({ rules }: Pick<Scene, 'rules'>, creature: Creature): boolean =>
  isAlive(creature) && !isIncapacitated(heldBy(rules, creature));

const mayHangOnAnother = (one: Application): unknown => one.source || one.endsOn || one.while;

/** Frees those whose grappler is incapacitated, dead or gone, and ends whatever else has lost what it hung on. */
export function endBrokenGrapples(scene: Scene): void {
  // One source may hold many, and stays as it is until something happens.
  const asked = new Map<string | undefined, { events: number; isUnable: boolean }>();
  const isUnable = (id?: string): boolean => {
    const known = asked.get(id);
    if (known?.events === scene.events.length) return known.isUnable;
    const source = creatureById(scene.table, id);
    const answer = { events: scene.events.length, isUnable: !source || !canGrapple(scene, source) };
    asked.set(id, answer);
    return answer.isUnable;
  };
  const isBroken = (one: Application): boolean =>
    Boolean(one.source && conditionOf(scene.rules, one).grip) && isUnable(one.source);
  const hasNoAbleSource = ({ endsOn, source }: Application): boolean =>
    Boolean(endsOn?.includes('source-incapacitated')) && isUnable(source);
  for (const creature of scene.table.creatures) {
    if (!creature.applications.some(mayHangOnAnother)) continue;
    endApplications(scene, creature, isBroken, 'cancelled', 'the grapple is broken');
    if (!creature.applications.some((one) => one.endsOn || one.while)) continue;
    if (!canGrapple(scene, creature)) endOn(scene, creature, 'incapacitated');
    if (creature.life !== 'up' || holding(scene.rules, creature, 'unconscious')) endOn(scene, creature, 'unconscious');
    const orphans = creature.applications.filter(
      ({ source }) => (creatureById(scene.table, source)?.life ?? 'dead') === 'dead',
    );
    leaveCorpse(scene, creature, orphans);
    leaveFormerShape(scene, creature);
    endOn(scene, creature, 'source-dead', orphans);
    endOn(scene, creature, 'source-incapacitated', creature.applications.filter(hasNoAbleSource));
    if (!creature.tempHp) endOn(scene, creature, 'no-temporary-hp');
    endApplications(scene, creature, (one) => hasLostItsCause(creature, one), 'cancelled');
  }
}
