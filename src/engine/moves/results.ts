// Moves that record a result from elsewhere.

import type { ResultMove } from '../../model/move.ts';
import { damageIn } from '../actions/run.ts';
import { takeOffer } from '../actions/tokens.ts';
import { endConcentration } from '../conditions/concentration.ts';
import { gainById } from '../conditions/gain.ts';
import { stacksOf } from '../conditions/held.ts';
import { clear } from '../conditions/lose.ts';
import { isAlive } from '../creatures/stats.ts';
import { rollDamage, takeDamage } from '../health/damage.ts';
import { withLateSurprise } from '../turns/surprise.ts';
import type { Handlers } from './references.ts';
import { creaturesIn, noLongerApplies, oneCreature } from './references.ts';

export const RESULT_MOVES: Handlers<ResultMove> = {
  damage(scene, { targets, damage, critical, qualities }) {
    const victims = creaturesIn(scene, targets, isAlive);
    const rolled = rollDamage(scene, damageIn(damage), critical);
    for (const victim of victims) if (isAlive(victim)) takeDamage(scene, victim, rolled, { critical, qualities });
  },
  apply(scene, { targets, conditions, terms }) {
    const bearers = creaturesIn(scene, targets, isAlive);
    withLateSurprise(scene, bearers, () => {
      for (const bearer of bearers) for (const id of conditions) gainById(scene, bearer, id, terms);
    });
  },
  clear(scene, { targets, conditions, stacks }) {
    const bearers = creaturesIn(scene, targets, (bearer) => conditions.some((id) => stacksOf(bearer, id)));
    for (const bearer of bearers) for (const id of conditions) clear(scene, bearer, id, stacks);
  },
  'stop-concentrating'(scene, { creatures }) {
    for (const caster of creaturesIn(scene, creatures, ({ concentration }) => concentration))
      endConcentration(scene, caster, 'let go');
  },
  token(scene, { attacker: id, target, token }) {
    const attacker = oneCreature(scene, id);
    const offer = attacker.offers?.find((one) => one.target === target && one.choices.includes(token));
    takeOffer(scene, attacker, offer ?? noLongerApplies(), token);
  },
};
