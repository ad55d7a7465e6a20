// The saves that a creature repeats on its turns, and what comes of failing one.
import { parseDice } from '../../dice/parse.ts';
import type { Application } from '../../model/application.ts';
import type { Creature } from '../../model/creature.ts';
import { isMarker } from '../creatures/stats.ts';
import { rollDamage, takeDamage } from '../health/damage.ts';
import type { RollInput } from '../rolls/d20.ts';
import { conditionOf, type Scene } from '../scene.ts';
import { saveToEnd } from './endings.ts';
import { gain } from './gain.ts';
import { endApplications } from './lose.ts';
import { holdBreath, testStomach } from './swallowed.ts';

/** It is rolled once for each of the bearer's turns. */
export function rollEndingSave(scene: Scene, creature: Creature, application: Application, given?: RollInput): void {
  const { save, source, concentration, spellLevel } = application;
  if (!save) return;
  application.saveRolled = true;
  if (saveToEnd(scene, creature, application, { given })) return;
  const { repeatDamage, worsens, repeatsNeeded = 1 } = save;
  if (repeatDamage && !isMarker(creature)) {
    const rolled = rollDamage(
      scene,
      [{ dice: parseDice(repeatDamage.dice), type: repeatDamage.type }],
      false,
      creature,
    );
    takeDamage(scene, creature, rolled, { cause: conditionOf(scene.rules, application) });
  }
  // So many failures make it last.
  if (!worsens && application.repeats?.failures === repeatsNeeded) application.save = application.repeats = undefined;
  const worse = worsens && scene.rules.get(worsens.condition);
  if (!worse || (application.repeats?.failures ?? 1) < repeatsNeeded || !creature.applications.includes(application))
    return;
  endApplications(scene, creature, (other) => other === application, 'cancelled', `it turns to ${worse.name}`);
  const { duration, endsOn, escape: way } = worsens;
  gain(scene, creature, worse, {
    source,
    duration,
    endsOn,
    escape: way,
    concentration,
    joinsConcentration: true,
    spellLevel,
  });
}

/** Each such save that is due, and that the creature has not rolled for itself; and the struggle of one that is engulfed. */
export function rollRepeatSaves(scene: Scene, creature: Creature, at?: 'turn-start'): void {
  if (!creature.applications.length) return;
  if (at) holdBreath(scene, creature);
  else testStomach(scene, creature);
  for (const application of creature.applications.filter(({ save }) => save && save.repeatAt === at)) {
    if (!application.saveRolled && creature.applications.includes(application))
      rollEndingSave(scene, creature, application);
    application.saveRolled = undefined;
  }
}
