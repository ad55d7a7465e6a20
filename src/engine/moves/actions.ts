// Moves in which a creature acts.

import { roll } from '../../dice/roll.ts';
import type { ActionMove } from '../../model/move.ts';
import { makeAttacks } from '../actions/attack.ts';
import { declare } from '../actions/costs.ts';
import { perform } from '../actions/declarations.ts';
import { actDesperately } from '../actions/desperate.ts';
import { giveAid } from '../actions/remedies.ts';
import { influence } from '../actions/skill-effects.ts';
import type { Victim } from '../actions/spell.ts';
import { affect, cast } from '../actions/spell.ts';
import { isDown } from '../conditions/held.ts';
import { isAlive } from '../creatures/stats.ts';
import { grantTemporaryHp, heal } from '../health/healing.ts';
import type { RollInput } from '../rolls/d20.ts';
import type { Scene } from '../scene.ts';
import { conditionById, emit } from '../scene.ts';
import type { Handlers } from './references.ts';
import { creaturesIn, oneCreature } from './references.ts';

const victimsIn = (scene: Scene, targets: { creature: string; given: RollInput }[]): Victim[] =>
  targets.map(({ creature, given }) => ({ creature: oneCreature(scene, creature), given }));

export const ACTION_MOVES: Handlers<ActionMove> = {
  attack(scene, { attacker, attacks, usesNoSaved }) {
    const aimed = attacks.map(({ target, attack }) => ({ target: oneCreature(scene, target, isAlive), attack }));
    makeAttacks(scene, oneCreature(scene, attacker, isAlive), aimed);
    if (usesNoSaved)
      emit(scene, oneCreature(scene, attacker), {
        type: 'hint',
        text: 'That used none of the saved attacks, so it deals no damage. `with` names one.',
      });
  },
  cast: (scene, { caster, spell, targets, deed }) =>
    cast(scene, oneCreature(scene, caster, isAlive), spell, victimsIn(scene, targets), deed),
  'late-targets'(scene, { caster, spell, targets }) {
    for (const victim of victimsIn(scene, targets)) affect(scene, oneCreature(scene, caster), spell, victim);
  },
  heal(scene, { targets, dice, temporary, magical, item, healer: by }) {
    const healer = by && oneCreature(scene, by.id, isAlive);
    if (healer && by) declare(scene, healer, by.deed)();
    const rolled = roll(dice, scene.roller);
    for (const patient of creaturesIn(scene, targets)) {
      if (temporary) grantTemporaryHp(scene, patient, rolled);
      else heal(scene, patient, rolled, { healer, magical, item });
    }
  },
  aid: (scene, { helper, patient, aid, chosen }) =>
    giveAid(scene, oneCreature(scene, helper, isAlive), oneCreature(scene, patient, isAlive), {
      ...aid,
      chosen: chosen ? conditionById(scene.rules, chosen) : undefined,
    }),
  influence: (scene, { actor, targets, attempt, deed }) =>
    influence(scene, oneCreature(scene, actor, isAlive), creaturesIn(scene, targets, isAlive), attempt, deed),
  desperate: (scene, { creature, action }) => actDesperately(scene, oneCreature(scene, creature, isDown), action),
  declare: (scene, { creature, what, force }) => perform(scene, oneCreature(scene, creature, isAlive), what, force),
};
