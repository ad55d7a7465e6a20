// The panel once its action is done: the rest of the turn, under what the table was not told.
import { drawn } from '../app/announce.ts';
import type { Receipts } from '../app/outcome.ts';
import { type Message, withoutEmptyRows } from '../view/message.ts';
import { actionScreen } from './action-screen.ts';
import { likeliest } from './situation.ts';

const MOST_ROWS = 5;

/** The lines and buttons of the caller's own receipt that the others lack. */
function secretsOf(own: Message, others: (Message | undefined)[]): Message {
  const told = new Set(others.flatMap((one) => one?.content?.split('\n') ?? []));
  const offered = new Set(others.flatMap((one) => one?.rows?.flat().map(({ action }) => action) ?? []));
  const rows = (own.rows ?? []).map((row) =>
    Array.isArray(row) ? row.filter(({ action }) => !offered.has(action)) : row,
  );
  const lines = own.content?.split('\n').filter((line) => !told.has(line));
  return { content: lines?.join('\n') || undefined, rows: withoutEmptyRows(rows) };
}

export function screenAfter({ after, own, posted }: Receipts, turn: number, who: string): Message {
  const panel = drawn(() => {
    const situation = after.channel.turn === turn ? likeliest(after, who) : undefined;
    return situation ? actionScreen(situation) : {};
  });
  if (!panel?.embed || own.embed) return own;
  if (!after.viewer.isDm) return panel;
  const { content, rows: secret = [] } = secretsOf(own, [posted, panel]);
  const rows = [...secret, ...(panel.rows ?? [])];
  return rows.length > MOST_ROWS ? own : { content, embed: panel.embed, rows };
}
