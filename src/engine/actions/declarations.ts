import type { Declaration } from '../../model/action.ts';
import type { Creature } from '../../model/creature.ts';
import { endApplications } from '../conditions/lose.ts';
import { conditionById, emit, type Scene } from '../scene.ts';

const WARMING: Declaration[] = ['move-over-half', 'move-full', 'warm-up'];

export function recordDeclaration(scene: Scene, actor: Creature, what: Declaration): void {
  const thawing = actor.applications.some(({ condition }) => conditionById(scene.rules, condition).thaws);
  const warms = thawing && WARMING.includes(what);
  if (warms) actor.warmed = true;
  emit(scene, actor, { type: 'declared', what, warms });
  if (what !== 'move-full') return;
  endApplications(
    scene,
    actor,
    ({ condition }) => Boolean(conditionById(scene.rules, condition).endsOnFullMove),
    'cancelled',
    'a full move',
  );
}
