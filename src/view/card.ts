// The turn card: whose turn it is, what has just happened, what they must know, then the order.

import { fromWhoIsUp } from '../engine/turns/order.ts';
import type { Event } from '../model/events.ts';
import { bold, literal, mention } from '../text/markdown.ts';
import { capitalised, listed, plural } from '../text/words.ts';
import { dmButtons, type HistoryMarks, inRows, playerRows } from './card-buttons.ts';
import { briefEntry, fullEntry } from './creature-lines.ts';
import { deadlineWords } from './durations.ts';
import { actionId, COLOURS, MESSAGE_LIMITS, type Message } from './message.ts';
import { acceptButtons, doubtButtons, fitLines, fullReceiptButton, receiptLines } from './receipt.ts';
import { type CreatureView, type TableView, tableView, type Viewpoint } from './table-view.ts';

const MAX_LENGTH = { happened: 1500, reminders: 900, note: 60 };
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
  const alike = new Map<string, string[]>();
  for (const { name, reminders } of combatants) {
    if (!reminders?.length) continue;
    const text = reminders.map((line) => `- ${line}`).join('\n');
    alike.set(text, [...(alike.get(text) ?? []), bold(name)]);
  }
  const lines = [...alike].flatMap(([text, names]) => [`${listed(names, 'and', 4)}, remember:`, ...text.split('\n')]);
  return fitLines(
    lines.map((text) => ({ text, vital: false })),
    MAX_LENGTH.reminders,
  ).text;
}

/** The entries of as many creatures as fit, in order. */
function entriesWithin(creatures: CreatureView[], entryOf: (creature: CreatureView) => string, room: number): string[] {
  const entries: string[] = [];
  let left = room;
  for (const creature of creatures) {
    const entry = entryOf(creature);
    left -= entry.length + 1;
    if (left < 0) break;
    entries.push(entry);
  }
  return entries;
}

/** Shortens in steps: in full; a line each but for the party; a line each; then only those who act soonest. */
function orderText({ combatants }: TableView, room: number): string {
  const steps = [
    fullEntry,
    (creature: CreatureView) => (creature.up || creature.player ? fullEntry(creature) : briefEntry(creature)),
  ];
  for (const entryOf of steps) {
    const entries = entriesWithin(combatants, entryOf, room);
    if (entries.length === combatants.length) return entries.join('\n');
  }
  const coming = fromWhoIsUp(combatants, ({ up }) => up).filter(({ life }) => life !== 'dead');
  const entries = entriesWithin(coming, briefEntry, room - MAX_LENGTH.note);
  const left = combatants.length - entries.length;
  return [...entries, ...(left ? [`*…and ${plural(left, 'more creature')}: see* \`/status\``] : [])].join('\n');
}

/** Who stands in for whom, who will be pinged later, and when the turn passes. */
function paceText({ recipients, deadline, viewpoint }: CardFacts): string {
  const notes = recipients
    .slice(0, 5)
    .flatMap(({ userId, inPlaceOf, asleep }) => [
      inPlaceOf && `${mention(inPlaceOf)} is away, so ${mention(userId)} may act for them.`,
      asleep && `${mention(userId)} will be pinged after their quiet hours.`,
    ]);
  const paused = viewpoint.table.settings?.paused && 'Reminders and deadlines are paused.';
  return [...new Set([...notes, paused, deadline && `⏳ ${deadlineWords(deadline)}`])].filter(Boolean).join('\n');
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
  const body = `${top}\n\n${orderText(view, MESSAGE_LIMITS.embed - top.length - 2)}`.trim();
  return { embed: { title: `📌 ${titleOf(view)}`, body, colour: colourOf(view) } };
}

export function card(facts: CardFacts): Message {
  const { viewpoint, channel, entry } = facts;
  const view = tableView(viewpoint);
  const happened = fitLines(receiptLines(facts.events), MAX_LENGTH.happened);
  const top = [paceText(facts), happened.text, view.round ? reminderText(view) : HOW_TO_BEGIN]
    .filter(Boolean)
    .join('\n\n');
  const body = [top, orderText(view, MESSAGE_LIMITS.embed - top.length - 2)].filter(Boolean).join('\n\n');
  const pings = [...new Set(facts.recipients.flatMap(({ userId, asleep }) => (asleep ? [] : userId)))].slice(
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
    embed: { title: titleOf(view), body: body || 'No creatures to show.', colour: colourOf(view) },
    rows: [
      ...playerRows(viewpoint, channel, viewButtons),
      dmButtons(channel),
      ...inRows(doubtButtons(facts.events), 2),
    ],
    pings,
  };
}
