// The effects of triggers wait here, until `run-triggers.ts` runs them.
import type { Application } from '../../model/application.ts';
import type { Creature } from '../../model/creature.ts';
import type { Trait, Trigger } from '../../model/trait.ts';
import type { Held } from '../conditions/held.ts';
import type { Scene } from '../scene.ts';

export type Triggered = Trigger & { trait: Trait & { held?: Held } };

export interface Queued {
  bearer: Creature;
  triggered: Triggered;
  /** On whom its effects fall. */
  target: Creature;
  /** It has been paid for and named already. */
  begun?: boolean;
  /** It comes from an area or an aura on the map. `spell` is the caster's lasting effect, and `text` tells how it was met. */
  area?: { caster: Creature; spell?: Application; text: string };
}

const queues = new WeakMap<Scene, Queued[]>();

export function enqueue(scene: Scene, queued: Queued): void {
  const queue = queues.get(scene);
  if (queue) queue.push(queued);
  else queues.set(scene, [queued]);
}

export function takeQueue(scene: Scene): Queued[] {
  return queues.get(scene)?.splice(0) ?? [];
}

export function queueEnding(scene: Scene, bearer: Creature, { lasting }: Application): void {
  if (!lasting?.triggers || !scene.table.fight?.turn) return;
  for (const trigger of lasting.triggers)
    if (trigger.at === 'ended')
      enqueue(scene, { bearer, triggered: { ...trigger, trait: { name: lasting.name } }, target: bearer });
}
