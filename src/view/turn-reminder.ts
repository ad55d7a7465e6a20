// The messages that timers post.
import { mention, relativeTime } from '../text/markdown.ts';
import { whoIsUpWords } from './card.ts';
import { dmButtons, type HistoryMarks, playerRows } from './card-buttons.ts';
import { deadlineWords } from './durations.ts';
import { actionId, type Message } from './message.ts';
import { tableView, type Viewpoint } from './table-view.ts';

export interface TurnReminder {
  viewpoint: Viewpoint;
  marks: HistoryMarks;
  why: 'morning' | 'reminder' | 'outage' | 'death-save' | 'idle';
  pings: string[];
  since: number;
  deadline?: number;
}

export function turnReminder({ viewpoint, marks, why, pings, since, deadline }: TurnReminder): Message {
  const who = whoIsUpWords(tableView(viewpoint));
  const words = {
    morning: `${who}. The turn began ${relativeTime(since)}.`,
    reminder: `a reminder: ${who}. The turn began ${relativeTime(since)}.`,
    outage: `${who}. I was offline at the deadline, so it has moved.`,
    'death-save': `the deadline has come, and ${who} with a death save owed. I never roll one for a deadline: **Next** does.`,
    idle: `${who}, and nobody has acted for a whole round. I have stopped passing turns until someone does.`,
  }[why];
  const forDm = why === 'death-save' || why === 'idle';
  return {
    content: `⏰ ${pings.length ? pings.map(mention).join(' ') : 'There is no DM (see `/combat dm`)'}, ${words}${deadline ? ` ${deadlineWords(deadline)}` : ''}`,
    rows: forDm
      ? [dmButtons(marks).slice(0, 1)]
      : playerRows(viewpoint, marks, [{ label: 'Catch up', action: actionId('catchup') }]),
    pings,
  };
}
