// What a move on the map leaves for others to answer.
import type { Event } from '../model/events.ts';
import { actionId, type Button, handleOf } from './message.ts';

export const MOVE_MENU = 'move-menu';

/** An undo or a redo only retells them. */
export function mapButtons(events: Event[], entry: number): Button[] {
  return events.flatMap((event): Button | [] => {
    if (!('who' in event) || event.reversed !== undefined) return [];
    const { who, other } = event;
    if (event.type === 'may-move')
      return { label: `Move: ${who.name}`, action: actionId(MOVE_MENU, { who: who.id }), style: 'primary' };
    if (event.type === 'bumped' && !other?.id)
      return { label: 'What is there? (DM)', action: actionId('receipt', { entry }) };
    if (!other?.id || (event.type !== 'provoked' && event.type !== 'may-answer')) return [];
    const [by, target] = [handleOf(who), handleOf(other)];
    return event.type === 'provoked'
      ? {
          label: `${who.name}: attack ${other.name}`,
          action: actionId('attack', { target, by, as: 'reaction', provoked: entry }),
          style: 'danger',
        }
      : {
          label: `${who.name}: go to ${other.name}`,
          action: actionId('move', { to: target, by, shout: true }),
          style: 'primary',
        };
  });
}

/** The players to ping, and whether the DM is to be. */
export function calledByMap(events: Event[]): { players: string[]; dm: boolean } {
  const asked = events.flatMap((event) => {
    if (event.type === 'provoked' || event.type === 'may-answer') return [event.player];
    return event.type === 'bumped' ? [undefined] : [];
  });
  return { players: asked.filter((player) => player !== undefined), dm: asked.includes(undefined) };
}
