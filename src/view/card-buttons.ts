import { whoIsUp } from '../engine/turns/turns.ts';
import { alliesInNeed, ownButtons } from './condition-buttons.ts';
import { inChunks } from './fit.ts';
import { actionId, type Button } from './message.ts';
import { canSee } from './secrets.ts';
import type { Viewpoint } from './table-view.ts';

const ROW = 5;
const OWN_SHOWN = ROW - 1;

/** Numbers in a channel's history: its latest entry, the one that began this turn, and the one that Undo would take back. */
export interface HistoryMarks {
  entries: number;
  turn: number;
  undoable: number;
}

/** Act, End turn, and what the conditions of whoever is up call for; before round 1, Join. What does not fit is one tap further. */
export function playerRows(
  viewpoint: Viewpoint,
  { turn, entries }: HistoryMarks,
  viewButtons: Button[] = [],
): Button[][] {
  const { fight } = viewpoint.table;
  if (fight?.round === 0) return [[{ label: 'Join', action: actionId('join'), style: 'success' }, ...viewButtons]];
  if (!fight?.turn) return inRows(viewButtons, 1);
  const up = whoIsUp(viewpoint.table).filter((creature) => canSee(viewpoint.viewer, creature));
  const [only] = up.length === 1 ? up : [];
  const own = only ? ownButtons(viewpoint, only, turn) : [];
  const overflows = only ? own.length > OWN_SHOWN : up.some((creature) => ownButtons(viewpoint, creature, turn).length);
  const more = overflows
    ? 'More options'
    : up.some((creature) => alliesInNeed(viewpoint, creature).length) && 'Aid an ally';
  const options = [
    ...own.slice(0, OWN_SHOWN),
    ...(more ? [{ label: more, action: actionId('options', { turn }) }] : []),
  ];
  return [
    ...inRows(options, 1),
    [
      { label: 'Act', action: actionId('act', { turn }), style: 'primary' },
      { label: 'End turn', action: actionId('next', { turn, mine: true, seen: entries }), style: 'success' },
      ...viewButtons,
    ],
  ];
}

export function dmButtons({ turn, undoable }: HistoryMarks): Button[] {
  return [
    { label: 'Next', action: actionId('next', { turn }), style: 'primary' },
    { label: 'Undo', action: actionId('undo', { turn, entry: undoable }) },
    { label: 'Apply', action: actionId('apply', { form: 1 }) },
    { label: 'Damage', action: actionId('health', { form: 1 }) },
    { label: 'Reaction', action: actionId('reaction') },
  ];
}

export const inRows = (buttons: Button[], most: number): Button[][] => inChunks(buttons, ROW).slice(0, most);
