// For someone who last looked days ago.
import { isUp } from '../engine/deeds.ts';
import type { Event } from '../engine/events.ts';
import { heldBy } from '../engine/held.ts';
import type { Creature } from '../engine/model.ts';
import { bold } from '../text/markdown.ts';
import { capitalised } from '../text/words.ts';
import { colourOf, titleOf, whoIsUpWords } from './card.ts';
import { type Marks, playerRows } from './card-buttons.ts';
import { waysOut } from './condition-traits.ts';
import { fullEntry } from './creature-lines.ts';
import { pagedEmbed } from './fit.ts';
import type { Message } from './message.ts';
import { receiptLines } from './receipt.ts';
import { remindersFor } from './reminders.ts';
import { creatureView, type Sight, tableView } from './table-view.ts';

export interface Missed {
  events: Event[];
  /** False when the earliest have been left out. */
  whole: boolean;
}

function presentLines(sight: Sight, creature: Creature): string[] {
  const held = heldBy(sight.rules, creature);
  const cures = held.flatMap(({ condition, impliedBy }) => {
    const ways = impliedBy ? [] : waysOut(condition);
    return ways.length ? `${bold(condition.name)} is ended by: ${ways.join('; ')}` : [];
  });
  return [
    fullEntry(creatureView(sight, creature)),
    ...[...remindersFor(sight.table, creature, held), ...cures].map((line) => `- ${line}`),
    '',
  ];
}

/** What is on them comes first, since what happened may run to pages. */
export function catchUp(sight: Sight, own: Creature[], missed: Missed, marks: Marks, page: number): Message {
  const view = tableView(sight);
  const happened = receiptLines(missed.events, { headings: true }).map(({ text }) => text);
  const lines = [
    ...own.flatMap((creature) => presentLines(sight, creature)),
    `**Since your last ${own.length ? 'turn' : 'command'}**`,
    ...(missed.whole ? [] : ['*What came before this is in* `/combat log`.']),
    ...(happened.length ? happened : ['Nothing has happened.']),
  ];
  const shown = pagedEmbed(lines, { title: titleOf(view), colour: colourOf(view) }, { page, command: 'catchup' });
  const who = whoIsUpWords(view);
  return {
    content: who && `${capitalised(who)}.`,
    embed: shown.embed,
    rows: [...shown.rows, ...(own.some((creature) => isUp(sight.table, creature)) ? playerRows(sight, marks) : [])],
  };
}
