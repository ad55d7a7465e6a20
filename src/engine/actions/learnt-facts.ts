// An answer that will be true next time too is kept, so that nobody is asked twice.
import type { Use } from '../../model/action.ts';
import type { Creature } from '../../model/creature.ts';
import { creatureById, refTo, type Scene } from '../scene.ts';

function tell({ events }: Scene, creature: Creature, text: string): void {
  events.push({ type: 'note', who: refTo(creature), text, applied: true, dmOnly: !creature.owner });
}

function keepType(scene: Scene, creature: Creature | undefined, type: string | undefined): void {
  if (!creature || !type || creature.sheet.type) return;
  creature.sheet = { ...creature.sheet, type };
  tell(scene, creature, `The creature type of ${creature.name} is ${type} from now on. /type changes it.`);
}

export function keepLearntFacts(scene: Scene, { actor: id, targets }: Use): void {
  const { table } = scene;
  for (const { id: target, learnt } of targets) {
    const actor = learnt && creatureById(table, id);
    if (!learnt || !actor) continue;
    keepType(scene, creatureById(table, target), learnt.type);
    keepType(scene, actor, learnt.actorType);
    if (!table.fight || table.fight.sunlight !== undefined || learnt.sunlight === undefined) continue;
    table.fight.sunlight = learnt.sunlight;
    tell(
      scene,
      actor,
      `This fight is ${learnt.sunlight ? 'in' : 'out of'} sunlight. /combat settings sunlight changes that.`,
    );
  }
}
