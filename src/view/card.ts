// The turn card: whose turn it is, what has just happened, what they must know, then the order.

import type { Event } from '../model/events.ts';
import { bold, literal, mention } from '../text/markdown.ts';
import { capitalised, listed } from '../text/words.ts';
import { dmButtons, type HistoryMarks, inRows, playerRows } from './card-buttons.ts';
import { deadlineWords } from './durations.ts';
import { type MapView, mapView } from './map/map-view.ts';
import { captionOf } from './map/words.ts';
import { actionId, COLOURS, MESSAGE_LIMITS, type Message } from './message.ts';
import { orderText } from './order-lines.ts';
import { acceptButtons, doubtButtons, fitLines, fullReceiptButton, reactionButtons, receiptLines } from './receipt.ts';
import { type TableView, tableView, type Viewpoint } from './table-view.ts';

const MAX_LENGTH = { happened: 1500, reminders: 900 };
const MAX_PINGS = 40;
const HOW_TO_BEGIN =
  '**Players:** press **Join**, or `/join`.\n**DM:** `/add` the monsters, then press **Next** to begin round 1.';

export interface CardFacts {
  /** As everyone may see it. */
  viewpoint: Viewpoint;
  /** The history entry that it shows. */
  entry: number;
  events: Event[];
  channel: HistoryMarks;
  /** Those who have yet to be told that they are up. */
  recipients: { userId: string; inPlaceOf?: string; asleep: boolean }[];
  deadline?: number;
}

export function titleOf({ active, round, name }: TableView): string {
  if (!active) return 'The party';
  return `${round ? `Round ${round}` : 'Getting ready'}${name ? ` · ${literal(name)}` : ''}`;
}

export function colourOf({ combatants, dmIsUp }: TableView): number {
  const up = combatants.filter((creature) => creature.up);
  if (up.some(({ life }) => life === 'dying')) return COLOURS.dying;
  if (up.some(({ player }) => player)) return COLOURS.party;
  return dmIsUp ? COLOURS.enemy : COLOURS.quiet;
}

export function whoIsUpWords({ current, dmIsUp, round, active }: TableView): string | undefined {
  if (current.length) return `${listed(current.map(bold), 'and', 6)} ${current.length > 1 ? 'are' : 'is'} up`;
  if (dmIsUp) return 'the DM is up';
  return active && round ? 'nobody is up' : undefined;
}

/** Creatures with the same things to remember share one list. */
export function reminderText({ combatants }: TableView): string {
  const alike = new Map<string, { names: string[]; reminders: string[] }>();
  for (const { name, reminders } of combatants) {
    if (!reminders?.length) continue;
    const key = reminders.join('\n');
    const list = alike.get(key) ?? { names: [], reminders };
    list.names.push(bold(name));
    alike.set(key, list);
  }
  const lines: { text: string; vital: boolean }[] = [];
  for (const { names, reminders } of alike.values()) {
    lines.push({ text: `${listed(names, 'and', 4)}, remember:`, vital: false });
    for (const reminder of reminders) lines.push({ text: `- ${reminder}`, vital: false });
  }
  return fitLines(lines, MAX_LENGTH.reminders).text;
}

/** Who stands in for whom, who will be pinged later, and when the turn passes. */
function paceText({ recipients, deadline, viewpoint }: CardFacts): string {
  const notes = new Set<string>();
  for (const { userId, inPlaceOf, asleep } of recipients.slice(0, 5)) {
    if (inPlaceOf) notes.add(`${mention(inPlaceOf)} is away, so ${mention(userId)} may act for them.`);
    if (asleep) notes.add(`${mention(userId)} will be pinged after their quiet hours.`);
  }
  if (viewpoint.table.settings?.paused) notes.add('Reminders and deadlines are paused.');
  if (deadline) notes.add(`⏳ ${deadlineWords(deadline)}`);
  return [...notes].join('\n');
}

/** The text above the order, the order in the room that is left, and what the map's picture cannot show. */
function bodyOf(top: string, { combatants }: TableView, map?: MapView): string {
  const caption = map ? captionOf(map) : '';
  const order = orderText(combatants, MESSAGE_LIMITS.embed - top.length - caption.length - 4);
  return [top, order, caption].filter(Boolean).join('\n\n');
}

/** The order alone, for a pinned message. */
export function board(viewpoint: Viewpoint, deadline?: number): Message {
  const view = tableView(viewpoint);
  const top = [
    capitalised(whoIsUpWords(view) ?? (view.active ? 'waiting for round 1' : 'no fight is running')),
    deadline && deadlineWords(deadline),
  ]
    .filter(Boolean)
    .join('. ');
  const map = mapView(viewpoint, view);
  return { embed: { title: `📌 ${titleOf(view)}`, body: bodyOf(top, view, map), colour: colourOf(view) }, map };
}

export function card(facts: CardFacts): Message {
  const { viewpoint, channel, entry } = facts;
  const view = tableView(viewpoint);
  const happened = fitLines(receiptLines(facts.events), MAX_LENGTH.happened);
  const top = [paceText(facts), happened.text, view.round ? reminderText(view) : HOW_TO_BEGIN]
    .filter(Boolean)
    .join('\n\n');
  const map = mapView(viewpoint, view);
  const pings = [...new Set(facts.recipients.filter(({ asleep }) => !asleep).map(({ userId }) => userId))].slice(
    0,
    MAX_PINGS,
  );
  const viewButtons = [
    ...(happened.cut ? [fullReceiptButton(entry)] : []),
    ...acceptButtons(facts.events),
    { label: 'DM view', action: actionId('dmview', { entry }) },
  ];
  const who = whoIsUpWords(view);
  const headline = pings.length ? `${pings.map(mention).join(' ')}, ${who}` : who && capitalised(who);
  return {
    content: headline && `${headline}.`,
    embed: { title: titleOf(view), body: bodyOf(top, view, map) || 'No creatures to show.', colour: colourOf(view) },
    map,
    rows: [
      ...playerRows(viewpoint, channel, viewButtons),
      dmButtons(channel),
      ...inRows([...doubtButtons(facts.events), ...reactionButtons(facts.events, entry)], 2),
    ],
    pings,
  };
}
