// What a missed attack sets off.
import { rollDamage, takeDamage } from '../health/damage.ts';
import type { Scene } from '../scene.ts';
import { amountsIn, attackersFacts, qualitiesOf, type Strike } from './attack-roll.ts';
import { joinsHit } from './hit-damage.ts';
import { damageIn } from './run.ts';
import { enqueue, triggersAt } from './triggers.ts';

/** Their damage is the weapon's, so it has the weapon's type and meets the same defences. */
export function fireOnMiss(scene: Scene, strike: Strike): void {
  const [bearer, target] = [strike.attacker.creature, strike.target.creature];
  const [weapon] = amountsIn(strike.attack.hit);
  for (const triggered of triggersAt('miss', strike.attacker, attackersFacts(strike))) {
    const amounts = amountsIn(triggered.effects.filter(joinsHit)).map((one) => ({ type: weapon?.type, ...one }));
    const added = [{ cause: triggered.trait.name }];
    if (amounts.length) {
      const rolled = rollDamage(scene, damageIn(amounts), false, target);
      takeDamage(scene, target, rolled, { by: bearer, added, qualities: qualitiesOf(strike) });
    }
    const effects = triggered.effects.filter((effect) => !joinsHit(effect));
    if (effects.length) enqueue(scene, { bearer, triggered: { ...triggered, effects }, target });
  }
}
