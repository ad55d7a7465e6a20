// Traits that act on whoever is near: a stench, a burning aura, a death burst. Off the map, the DM is only reminded of them.

import type { Creature } from '../../model/creature.ts';
import { barrierBetween } from '../actions/reach.ts';
import type { Queued } from '../actions/trigger-queue.ts';
import { isAlive, isMarker } from '../creatures/stats.ts';
import { isOnShow } from '../grid/spaces.ts';
import { areWithin } from '../ranges/within.ts';
import type { Scene } from '../scene.ts';

export interface Radiated {
  /** What falls on those who are near enough. */
  strikes: Queued[];
  /** Something is left to the DM, so the trigger's own reminder stands. */
  reminds: boolean;
}

/** An aura that acted for a creature out of sight would give it away, so that one is the DM's to use. */
export function radiate(
  { table }: Scene,
  { bearer, triggered }: Pick<Queued, 'bearer' | 'triggered'>,
  among: Creature[],
): Radiated {
  const { aura, trait } = triggered;
  if (!aura || !table.fight?.map) return { strikes: [], reminds: true };
  const others = among.filter(
    (one) => one !== bearer && isAlive(one) && !isMarker(one) && !barrierBetween(bearer, one),
  );
  const answers = others.map((one) => areWithin(table, bearer, one, aura.feet));
  const { effects } = aura;
  if (!effects || !isOnShow(table, bearer)) return { strikes: [], reminds: answers.some((one) => one !== false) };
  const strikes = others
    .filter((_, index) => answers[index])
    .map((target) => ({
      bearer,
      triggered: { ...triggered, effects },
      target,
      area: { caster: bearer, text: `${target.name} is within ${aura.feet} ft of ${bearer.name}: ${trait.name}.` },
    }));
  return { strikes, reminds: answers.includes(undefined) };
}
