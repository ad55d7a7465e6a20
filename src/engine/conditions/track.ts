import type { Condition } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import type { TrackMove } from '../../model/events.ts';
import { isMarker, isTrackOn } from '../creatures/stats.ts';
import { dropToZero } from '../health/dying.ts';
import { emit, labelOf, type Scene } from '../scene.ts';
import { heldBy } from './held.ts';

export const TRACK_END = 5;

/** Where a newly gained condition takes the track. Strengths are compared by size. */
export function trackAfter(position: number, strength: number): { to: number; move: TrackMove } {
  if (Math.abs(strength) > Math.abs(position)) return { to: strength, move: 'stronger' };
  if (Math.abs(strength) < Math.abs(position)) return { to: position, move: 'weaker' };
  if (strength !== position) return { to: 0, move: 'opposed' };
  return { to: Math.sign(position) * Math.min(Math.abs(position) + 1, TRACK_END), move: 'same-way' };
}

/** After a rest: from 0, the persistent conditions of the greatest size. */
export function trackAtRest(strengths: number[]): number {
  const size = Math.max(0, ...strengths.map(Math.abs));
  const [first = 0, ...others] = strengths.filter((strength) => Math.abs(strength) === size);
  if (others.some((strength) => strength !== first)) return 0;
  return others.length ? trackAfter(first, first).to : first;
}

function dropIfLethal(scene: Scene, creature: Creature): void {
  if (creature.track !== -TRACK_END || creature.life !== 'up' || isMarker(creature)) return;
  const lethal = heldBy(scene.rules, creature).find(({ condition }) => condition.lethal);
  if (!lethal) return;
  emit(scene, creature, { type: 'lethal', condition: labelOf(lethal.condition) });
  dropToZero(scene, creature);
}

/** For a condition just gained in its own right. `isLethal`: it, or one that it implies, is lethal and new. */
export function moveTrack(
  scene: Scene,
  creature: Creature,
  condition: Condition,
  strength: number,
  isLethal: boolean,
): void {
  if (!isTrackOn(scene.table)) return;
  const from = creature.track;
  if (strength) {
    const { to, move } = trackAfter(from, strength);
    creature.track = to;
    emit(scene, creature, { type: 'track', from, to, move, cause: condition.name, strength });
  }
  if (creature.track !== from || isLethal) dropIfLethal(scene, creature);
}

export function setTrack(scene: Scene, creature: Creature, to: number): void {
  const from = creature.track;
  creature.track = to;
  emit(scene, creature, { type: 'track', from, to, move: 'set' });
  if (to !== from) dropIfLethal(scene, creature);
}
