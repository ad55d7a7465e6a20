// The private card: every creature in full, a page at a time.
import { capitalised } from '../text/words.ts';
import { colourOf, reminderText, titleOf, whoIsUpWords } from './card.ts';
import { fullEntry } from './creature-lines.ts';
import { pagedEmbed } from './fit.ts';
import type { Button, Message } from './message.ts';
import type { TableView } from './table-view.ts';

export interface StatusFacts {
  view: TableView;
  page: number;
  /** Shown above the order. */
  happened?: string;
  rows?: Button[][];
}

export function statusCard({ view, page, happened, rows = [] }: StatusFacts): Message {
  const top = [happened, reminderText(view)].filter(Boolean).map((text) => `${text}\n`);
  const order = view.combatants.length ? view.combatants.map(fullEntry) : ['No creatures to show.'];
  const shown = pagedEmbed(
    [...top, ...order],
    { title: titleOf(view), colour: colourOf(view) },
    { page, command: 'status' },
  );
  const who = whoIsUpWords(view);
  return {
    content: who && `${capitalised(who)}.`,
    embed: shown.embed,
    rows: [...shown.rows, ...rows],
  };
}
