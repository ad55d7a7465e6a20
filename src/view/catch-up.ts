// For someone who last looked days ago.

import { isUp } from '../engine/actions/economy.ts';
import { heldBy } from '../engine/conditions/held.ts';
import type { Creature } from '../model/creature.ts';
import type { Event } from '../model/events.ts';
import { bold } from '../text/markdown.ts';
import { capitalised } from '../text/words.ts';
import { colourOf, titleOf, whoIsUpWords } from './card.ts';
import { type HistoryMarks, playerRows } from './card-buttons.ts';
import { curesOf } from './condition-traits.ts';
import { fullEntry } from './creature-lines.ts';
import { pagedEmbed } from './fit.ts';
import type { Message } from './message.ts';
import { receiptLines } from './receipt.ts';
import { remindersFor } from './reminders.ts';
import { creatureView, tableView, type Viewpoint } from './table-view.ts';

export interface Missed {
  events: Event[];
  /** False when the earliest have been left out. */
  whole: boolean;
}

function presentLines(viewpoint: Viewpoint, creature: Creature): string[] {
  const held = heldBy(viewpoint.rules, creature);
  const cures = held.flatMap(({ condition, impliedBy }) => {
    const ways = impliedBy ? [] : curesOf(condition);
    return ways.length ? `${bold(condition.name)} is ended by: ${ways.join('; ')}` : [];
  });
  return [
    fullEntry(creatureView(viewpoint, creature)),
    ...[...remindersFor(viewpoint, creature, held), ...cures].map((line) => `- ${line}`),
    '',
  ];
}

/** Their present conditions come first, since what happened may run to pages. */
export function catchUp(
  viewpoint: Viewpoint,
  own: Creature[],
  missed: Missed,
  marks: HistoryMarks,
  page: number,
): Message {
  const view = tableView(viewpoint);
  const happened = receiptLines(missed.events, { headings: true }).map(({ text }) => text);
  const lines = [
    ...own.flatMap((creature) => presentLines(viewpoint, creature)),
    `**Since your last ${own.length ? 'turn' : 'command'}**`,
    ...(missed.whole ? [] : ['*What came before this is in* `/combat log`.']),
    ...(happened.length ? happened : ['Nothing has happened.']),
  ];
  const shown = pagedEmbed(lines, { title: titleOf(view), colour: colourOf(view) }, { page, command: 'catchup' });
  const who = whoIsUpWords(view);
  return {
    content: who && `${capitalised(who)}.`,
    embed: shown.embed,
    rows: [
      ...shown.rows,
      ...(own.some((creature) => isUp(viewpoint.table, creature)) ? playerRows(viewpoint, marks) : []),
    ],
  };
}
