// What a late opportunity attack's receipt tells.
import { tellPlace } from '../engine/grid/placing.ts';
import { creatureById, type Scene } from '../engine/scene.ts';
import type { Event } from '../model/events.ts';
import type { Opportunity } from '../model/map-moves.ts';
import type { Table } from '../model/table.ts';
import { sameJson } from '../same-json.ts';
import { refuse } from '../text/refusal.ts';

/** The attack in full, out of the events of the move that it is now part of, less the choices that have lapsed since. */
export function eventsOfOpportunity(table: Table, { creature, target }: Opportunity, events: Event[] = []): Event[] {
  const start = events.findIndex(
    (event) => event.type === 'opportunity-attack' && event.who.id === creature && event.other?.id === target,
  );
  const first = events[start];
  if (first?.type !== 'opportunity-attack')
    refuse('That opportunity attack could not have been made then, so nothing was changed.');
  const { offers = [], spent } = creatureById(table, creature) ?? {};
  return events.slice(start, start + first.length + 1).filter((event) => {
    if (event.type === 'offered') return offers.some(({ id }) => id === event.offer);
    if (event.type === 'follow-up') return spent?.hits?.some(({ id }) => id === event.hit);
    return event.type !== 'may-react';
  });
}

/** For those whom a replay has left on other squares. */
export function emitNewPlaces(scene: Scene, before: Table): void {
  for (const creature of scene.table.fight?.map ? scene.table.creatures : []) {
    const was = creatureById(before, creature.id);
    if (was && !sameJson(was.at, creature.at)) tellPlace(scene, creature, 'as it now turns out');
  }
}
