// Conditions and lasting effects that end when something happens to their bearer.
import type { Application } from '../../model/application.ts';
import type { Creature } from '../../model/creature.ts';
import type { EndCause } from '../../model/effect.ts';
import { isAlive } from '../creatures/stats.ts';
import { rollSave, type SaveRequest, tagsAgainst } from '../rolls/saves.ts';
import { conditionOf, type Scene } from '../scene.ts';
import { gainLasting } from './gain.ts';
import { immunityTo } from './lasting.ts';
import { endApplications } from './lose.ts';

export const END_CAUSES: Record<EndCause, string> = {
  damage: 'taking damage',
  attack: 'attacking',
  spell: 'casting a spell',
  attacked: 'being attacked',
  incapacitated: 'being incapacitated',
  'no-temporary-hp': 'having no temporary HP',
  'source-dead': 'its source being dead or gone',
};

/** `among` is what the creature had before the cause, if it may have gained more since. */
export function endOn(scene: Scene, creature: Creature, cause: EndCause, among = creature.applications): void {
  const ends = (one: Application): boolean => Boolean(one.endsOn?.includes(cause)) && among.includes(one);
  endApplications(scene, creature, ends, 'cancelled', END_CAUSES[cause]);
}

/** Returns whether the save succeeded. */
export function saveToEnd(
  scene: Scene,
  creature: Creature,
  application: Application,
  request: Pick<SaveRequest, 'given' | 'edge'>,
): boolean {
  const { save, type, source, repeats: { successes, failures } = { successes: 0, failures: 0 } } = application;
  if (!save) return false;
  const condition = conditionOf(scene.rules, application);
  const against = [...tagsAgainst(condition), ...(type ? [type] : [])];
  if (save.spell) against.push('spell');
  const needed = save.repeatsNeeded ?? 1;
  const score = needed > 1 ? ` (${successes} passed and ${failures} failed so far)` : '';
  const purpose = `to end ${condition.name}${score}`;
  const { success = false } = rollSave(scene, creature, { ...save, ...request, purpose, against });
  if (needed > 1)
    application.repeats = {
      successes: successes + Number(success),
      failures: Math.min(needed, failures + Number(!success)),
    };
  if (!success || successes + 1 < needed) return success;
  endApplications(scene, creature, (other) => other === application, 'saved');
  if (save.immunity) gainLasting(scene, creature, immunityTo(save.immunity), { source });
  return true;
}

export function afterDamage(scene: Scene, creature: Creature): void {
  endOn(scene, creature, 'damage');
  for (const application of creature.applications) {
    const { repeatAt, repeatOnDamage } = application.save ?? {};
    if ((repeatOnDamage || repeatAt === 'damage') && isAlive(creature) && creature.applications.includes(application))
      saveToEnd(
        scene,
        creature,
        application,
        repeatOnDamage === 'advantage' ? { edge: { effect: 'advantage', cause: 'damage' } } : {},
      );
  }
}
