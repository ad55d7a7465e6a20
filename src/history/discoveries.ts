import type { Table } from '../model/table.ts';
import type { Entry } from '../store/history.ts';

/** Whether the latest entry lifted some of the dark, or ran into something hidden. Undoing that would be a free look. */
export function hasDiscovered({ fight }: Table, { events, image }: Entry): boolean {
  if (!fight?.map) return false;
  const before: Table | undefined = image && JSON.parse(image.state);
  return before?.fight?.map?.seen !== fight.map.seen || events.some(({ type }) => type === 'bumped');
}
