// Effects that move a creature, or let go of one.

import { needsSight } from '../../content/spells/sight.ts';
import type { EffectOf } from '../../model/action.ts';
import type { Application } from '../../model/application.ts';
import type { Rulebook } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import { causeWith, forbidding, heldBy } from '../conditions/held.ts';
import { endApplications } from '../conditions/lose.ts';
import { displace } from '../grid/forced-moves.ts';
import { conditionOf, emit, type Scene } from '../scene.ts';
import { editionOf } from '../settings.ts';
import type { Run } from './run.ts';

/** A grapple, or a creature that has attached itself. */
export const isHold = (rules: Rulebook, application: Application): boolean =>
  Boolean(conditionOf(rules, application).grip) || application.escape?.by === 'detach';

export function release(scene: Scene, holder: Creature | undefined, creature: Creature, cause: string): void {
  const isOwn = (one: Application): boolean => one.source === holder?.id && isHold(scene.rules, one);
  endApplications(scene, creature, isOwn, 'cancelled', cause);
}

export function move(scene: Scene, { actor, action }: Run, effect: EffectOf<'move'>, creature: Creature): void {
  const { how, far, upTo, unprovoking } = effect;
  const isOwnPace = how === 'walk' || how === 'fly';
  const stoppedBy = isOwnPace && causeWith(heldBy(scene.rules, creature), ({ speed }) => speed?.factor === 0);
  if (stoppedBy) {
    emit(scene, creature, { type: 'unaffected', why: `no moving while ${stoppedBy}` });
    return;
  }
  if (effect.reaction) {
    const held = heldBy(scene.rules, creature);
    if (
      creature.life !== 'up' ||
      creature.spent?.reaction ||
      forbidding(held, 'reaction') ||
      forbidding(held, 'action')
    ) {
      emit(scene, creature, { type: 'unaffected', why: 'no reaction to move with' });
      return;
    }
    if (scene.table.fight) creature.spent = { ...creature.spent, reaction: true };
  }
  if (!effect.to)
    emit(scene, creature, { type: 'displaced', how, far, upTo, unprovoking }, actor === creature ? undefined : actor);
  if (how === 'teleport') {
    const leaves = (one: Application): boolean => isHold(scene.rules, one) || Boolean(one.lasting?.swallowed);
    endApplications(scene, creature, leaves, 'cancelled', 'teleported');
    for (const other of scene.table.creatures) release(scene, creature, other, 'its holder teleported');
  }
  displace(scene, actor, creature, effect, needsSight(action.name ?? '', editionOf(scene.table.settings)));
}
