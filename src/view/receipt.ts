// What a command did, as lines and as a message.

import { SHIELD_AC } from '../content/reactions.ts';
import type { Event } from '../model/events.ts';
import { bold, clip, mention } from '../text/markdown.ts';
import { plural } from '../text/words.ts';
import { briefWording, openOffer } from './brief-words.ts';
import { inRows } from './card-buttons.ts';
import { concentrationButton } from './condition-buttons.ts';
import { lengthOf } from './fit.ts';
import { mapButtons } from './map-buttons.ts';
import { actionId, type Button, handleOf, MESSAGE_LIMITS, type Message } from './message.ts';

export interface Line {
  text: string;
  /** The last to be left out of a message that is too long. */
  vital: boolean;
}

const VITAL = new Set<Event['type']>([
  'died',
  'downed',
  'lethal',
  'rallied',
  'death-save',
  'hurt-while-down',
  'rewound',
  'fight-ended',
  'round-ended',
  'round-began',
]);
const NOTE_LENGTH = 40;

/** A round's heading is worth a line only when something follows it, and something other than a heading comes before it. */
function isIdleHeading(event: Event, before?: Event, after?: Event): boolean {
  if (event.type === 'round-ended') return !after || after.type === 'round-began';
  return event.type === 'round-began' && (!after || after.type === 'round-ended' || before?.type === 'round-ended');
}

/** `all` have passed the filter of secrets. `headings` name each round and turn, for a reader who has seen no card. */
export function receiptLines(all: Event[], { headings = false } = {}): Line[] {
  const events = all.filter((event) => {
    if (event.type === 'turn-opened') return headings && !event.reversed;
    return event.type === 'turn-ended' ? !event.quiet : event.type !== 'may-react';
  });
  // A notification shows only the first line, which should be the deed and not its cost.
  const [first, second] = events;
  if (first?.type === 'resource' && (second?.type === 'cast' || second?.type === 'used'))
    events.splice(0, 2, second, first);
  const phraseOf = briefWording(events);
  const lines: Line[] = [];
  events.forEach((event, index) => {
    const before = events[index - 1];
    if (isIdleHeading(event, before, events[index + 1]) && !(headings && event.type === 'round-began')) return;
    let { text, joins } = phraseOf(event, before);
    if (!text) return;
    if (event.type === 'track') {
      const continues = before?.type === 'gained' && before.who.id === event.who.id && !event.reversed;
      text = `${continues ? lines.pop()?.text : `🎚️ ${bold(event.who.name)}:`} ${text}`;
    }
    if (event.reversed) text = `${joins ? '' : '> '}~~${text.replace(/ ?,? ~~\d+~~|\n.*/g, '')}~~`;
    const joined = joins ? lines.pop() : undefined;
    lines.push({ text: joined ? `${joined.text} ${text}` : text, vital: joined?.vital || VITAL.has(event.type) });
  });
  return lines;
}

/** Keeps the order of the lines, and drops from the end, vital lines last. */
export function fitLines(lines: Line[], limit: number): { text: string; cut: boolean } {
  const texts = lines.map(({ text }) => text);
  if (lengthOf(texts) <= limit) return { text: texts.join('\n'), cut: false };
  let room = limit - NOTE_LENGTH;
  const kept = new Set<Line>();
  for (const line of [...lines.filter(({ vital }) => vital), ...lines.filter(({ vital }) => !vital)]) {
    room -= line.text.length + 1;
    if (room < 0 && kept.size) break;
    kept.add(line);
  }
  const shown = lines.filter((line) => kept.has(line)).map(({ text }) => clip(text, limit - NOTE_LENGTH));
  return { text: `${shown.join('\n')}\n*…and ${plural(lines.length - kept.size, 'more line')}*`, cut: true };
}

export const fullReceiptButton = (entry: number): Button => ({
  label: 'Full receipt',
  action: actionId('receipt', { entry }),
});

/** For the DM, if the words of an order that the bot does not carry out ask for AC. */
function orderButton({ order = '', who }: Extract<Event, { type: 'standing-order' }>): Button | undefined {
  const ac = Number(/\+ ?(1?\d) ?ac\b/i.exec(order)?.[1]);
  if (!ac && !/\bshield\b/i.test(order)) return undefined;
  return {
    label: `${who.name} reacts: +${ac || SHIELD_AC} AC`,
    action: actionId('react use', { ...(ac ? { ac } : { name: 'Shield' }), by: handleOf(who) }),
    style: 'primary',
  };
}

/** One button serves every player. */
export const acceptButtons = (events: Event[]): Button[] =>
  events.some(
    (event) => !event.reversed && (event.type === 'unaccepted' || (event.type === 'summary' && event.unaccepted)),
  )
    ? [{ label: 'Accept', action: actionId('character accept'), style: 'success' }]
    : [];

/** For the DM, about the conditions that a late reaction has put in doubt. */
export const doubtButtons = (events: Event[]): Button[] =>
  events.flatMap((event): Button[] => {
    if (event.type !== 'condition-in-doubt' || event.reversed) return [];
    const { entry, condition, who } = event;
    const options = { entry, target: handleOf(who) };
    return [
      { label: `Remove ${condition.name}`, action: actionId('retract', options), style: 'danger' },
      { label: `Keep ${condition.name}`, action: actionId('retract', { ...options, keep: true }) },
    ];
  });

/** For the players whose characters could still change what happened. An undo or a redo only retells them. */
export function reactionButtons(events: Event[], entry: number): Button[] {
  return events.flatMap((event): Button | [] => {
    if (event.type !== 'may-react' || event.withdrawn || event.reversed !== undefined) return [];
    const { name, slot, who, pick } = event;
    return {
      label: `${name}${slot ? `, level ${slot}` : ''}: ${who.name}`,
      action: actionId('react use', { entry, pick }),
    };
  });
}

/** The choices and saves that a command left open. */
function pendingButtons(events: Event[]): Button[] {
  const buttons = new Map<string, Button>();
  const pair = (key: string, ...both: Button[]): void => {
    for (const button of both) buttons.set(`${key} ${button.label}`, button);
  };
  const offer = openOffer(events);
  for (const event of events.filter(({ reversed }) => !reversed)) {
    if (event.type === 'concentration-owed') buttons.set(event.who.id, concentrationButton(event.who));
    if (event.type === 'reaction-offered') {
      const { offer: id, who } = event;
      pair(
        id,
        { label: `React: ${who.name}`, action: actionId('react use', { offer: id }), style: 'success' },
        { label: `Pass: ${who.name}`, action: actionId('react pass', { offer: id }) },
      );
    }
    const ordered = event.type === 'standing-order' && event.hit && orderButton(event);
    if (ordered) pair(event.who.id, ordered);
    if (event.type !== 'offered' || event !== offer) continue;
    for (const { id, name } of event.choices)
      buttons.set(id, { label: name, action: actionId('token', { offer: event.offer, token: id }), style: 'primary' });
  }
  return [...buttons.values()];
}

/** One for each thing that may be added to a hit, and for each slot that could pay for it. */
function followUpButtons(events: Event[]): Button[] {
  const hits = events.flatMap((event) => (event.type === 'follow-up' && !event.reversed ? event : []));
  return hits.flatMap(({ hit, critical, followUps }, index) => {
    const which = [hits.length > 1 && `hit ${index + 1}`, critical && 'critical'].filter(Boolean).join(', ');
    return followUps.flatMap(({ name, levels = [0] }, pick) =>
      levels.map((level) => ({
        label: `${name}${level ? `: level ${level}` : ''}${which ? ` (${which})` : ''}`,
        action: actionId('follow-up', level ? { hit, pick, level } : { hit, pick }),
      })),
    );
  });
}

/** `entry` is the command's number in the channel's history. */
export function receipt(
  events: Event[],
  entry: number,
  { lines = receiptLines(events), pings = [] as string[] } = {},
): Message {
  const mentions = pings.length ? `${pings.slice(0, 20).map(mention).join(' ')}\n` : '';
  const { text, cut } = fitLines(lines, MESSAGE_LIMITS.content - mentions.length);
  const [followUps, reactions] = [followUpButtons(events), reactionButtons(events, entry)];
  return {
    content: `${mentions}${text || 'Done. Nothing else came of it.'}`,
    pings,
    rows: inRows(
      [
        ...(cut ? [fullReceiptButton(entry)] : []),
        ...acceptButtons(events),
        ...doubtButtons(events),
        ...pendingButtons(events),
        ...reactions,
        ...mapButtons(events, entry),
        ...followUps,
      ],
      followUps.length || reactions.length ? 4 : 2,
    ),
  };
}
