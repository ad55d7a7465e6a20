// The one place that decides what is kept from players.

import { openGroup } from '../engine/creatures/groups.ts';
import { openSide } from '../engine/creatures/sides.ts';
import type { Creature } from '../model/creature.ts';
import type { Event, Ref } from '../model/events.ts';
import type { Table } from '../model/table.ts';

export interface Viewer {
  userId?: string;
  isDm: boolean;
}

/** Whoever reads the channel. */
export const EVERYONE: Viewer = { isDm: false };

export const SOMETHING: Ref = { id: '', name: 'something' };

export const canSee = (viewer: Viewer, creature: Creature): boolean => viewer.isDm || !creature.hidden;

export const canSeeSheet = (viewer: Viewer, creature: Creature): boolean => viewer.isDm || Boolean(creature.owner);

export const groupSeenBy = (viewer: Viewer, creature: Creature): string | undefined =>
  viewer.isDm ? creature.group : openGroup(creature);

export const sideSeenBy = (viewer: Viewer, { side }: Creature): string => (viewer.isDm ? side : openSide(side));

/** An event is secret if its creature was hidden when it was written, or is hidden now. */
export function eventsFor(viewer: Viewer, events: Event[], table: Table): Event[] {
  if (viewer.isDm) return events;
  const hiddenNow = table.creatures.filter(({ hidden }) => hidden).map(({ id }) => id);
  const isHidden = ({ id, secrecy }: Ref): boolean => secrecy === 'all' || hiddenNow.includes(id);
  const seen: Event[] = [];
  for (const event of events) {
    if (event.dmOnly) continue;
    if (event.type === 'fight-ended') seen.push({ ...event, fallen: event.fallen.filter((ref) => !isHidden(ref)) });
    else if (event.type === 'turn-opened') {
      const up = event.up.filter((ref) => !isHidden(ref));
      if (up.length) seen.push({ ...event, up });
    } else if (!('who' in event)) seen.push(event);
    else if (!isHidden(event.who)) {
      const unseen = event.other && isHidden(event.other);
      if (unseen && (event.type === 'offered' || (event.type === 'countered' && !event.stopped))) continue;
      const copy = Object.assign({}, event);
      if (unseen) copy.other = SOMETHING;
      if (event.who.secrecy && 'sheet' in copy) copy.sheet = undefined;
      const roller = event.type === 'attacked' ? event.other : event.who;
      if (roller?.secrecy && 'roll' in copy && copy.roll && 'base' in copy.roll)
        copy.roll = { ...copy.roll, base: undefined };
      if (unseen && copy.type === 'attacked') {
        copy.name = undefined;
        copy.roll = { total: copy.roll.total, parts: [], advantage: [], disadvantage: [], fails: [] };
      }
      if (unseen && copy.type === 'damaged') copy.added = undefined;
      seen.push(copy);
    }
  }
  return seen;
}
