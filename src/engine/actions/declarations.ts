import type { Declaration } from '../../model/action.ts';
import type { Creature } from '../../model/creature.ts';
import { endApplications } from '../conditions/lose.ts';
import { payToStand } from '../grid/allowance.ts';
import { conditionOf, emit, type Scene } from '../scene.ts';

const WARMING: Declaration[] = ['move-over-half', 'move-full', 'warm-up'];

export function recordDeclaration(scene: Scene, actor: Creature, what: Declaration): void {
  if (what === 'stand') payToStand(scene, actor);
  const thawing = actor.applications.some((one) => conditionOf(scene.rules, one).thaws);
  const warms = thawing && WARMING.includes(what);
  if (warms) actor.warmed = true;
  emit(scene, actor, { type: 'declared', what, warms });
  if (what !== 'move-full') return;
  endApplications(
    scene,
    actor,
    (one) => Boolean(conditionOf(scene.rules, one).endsOnFullMove),
    'cancelled',
    'a full move',
  );
}
