// An action with several attacks or targets is read on a phone, so its receipt says nothing twice.

import { extended } from '../extended.ts';
import type { Event } from '../model/events.ts';
import type { Roll } from '../model/roll.ts';
import { sameJson } from '../same-json.ts';
import { bold, literal } from '../text/markdown.ts';
import { attackResult, nextSaveWords } from './words/actions.ts';
import { eventWords } from './words/index.ts';
import type { Of } from './words/wording.ts';

export interface Phrase {
  text: string;
  /** It goes on the line before it. */
  joins?: boolean;
}

const isSeveral = (events: Event[], type: Event['type']): boolean =>
  events.findIndex((event) => event.type === type) !== events.findLastIndex((event) => event.type === type);

/** Until they have been stored, shared dice are the very same. */
const areAlike = (rolls: Roll[], others: Roll[]): boolean =>
  rolls.length === others.length && rolls.every((one, index) => one === others[index] || sameJson(one, others[index]));

/** Only what differs from the attack before it, on the same target. */
function nextAttackWords(event: Of<'attacked'>, last: Of<'attacked'>): string {
  const { other, name, sheet } = event;
  const attacker = other?.id !== last.other?.id && bold(other?.name ?? '');
  const weapon = (!attacker || name !== last.name) && literal(name ?? 'Another attack');
  const opening = [attacker, weapon].filter(Boolean).join(', ');
  return `⚔️ ${opening}: ${attackResult(sheet && sameJson(sheet, last.sheet) ? { ...event, sheet: undefined } : event)}`;
}

/** An attacker's next roll, or the end of the turn, makes the choice of a token for them. */
function isSettled(offer: Of<'offered'>, events: Event[]): boolean {
  const attacker = offer.other?.id;
  const settles = (later: Event): boolean =>
    later.type === 'turn-opened' ||
    (later.type === 'attacked' && later.other?.id === attacker) ||
    ((later.type === 'save' || later.type === 'check') && later.who.id === attacker);
  return events.findLastIndex(settles) > events.indexOf(offer);
}

/** The choice of a token that the receipt's buttons are for. */
export const openOffer = (events: Event[]): Event | undefined =>
  events.findLast((event) => event.type === 'offered' && !isSettled(event, events));

/** Gives the words of each event, when it is called for each in order. */
export function briefWording(events: Event[]): (event: Event, before?: Event) => Phrase {
  if (!isSeveral(events, 'attacked') && !isSeveral(events, 'damaged')) return (event) => ({ text: eventWords(event) });
  const lastDamage = new Map<string, Event>();
  for (const event of events) if (event.type === 'damaged') lastDamage.set(event.who.id, event);
  const lastOffer = openOffer(events);
  let lastAttack: Of<'attacked'> | undefined;
  let lastSave: Of<'save'> | undefined;
  const told = new Set<string>();
  let shared: Roll[] = [];

  const once = (text: string, key = text): Phrase => {
    if (told.has(key)) return { text: '' };
    told.add(key);
    return { text };
  };

  const damage = (event: Of<'damaged'>, before?: Event): Phrase => {
    const isOfSame = before && 'who' in before && before.who.id === event.who.id;
    const rolls = event.lines.map(({ roll }) => roll);
    const isShared = before?.type === 'save' && areAlike(rolls, shared);
    shared = before?.type === 'save' ? rolls : [];
    const lines = isShared ? event.lines.map((line) => ({ ...line, roll: { ...line.roll, faces: [] } })) : event.lines;
    const isLast = lastDamage.get(event.who.id) === event || event.cause || event.sheet?.absorbed;
    const text = eventWords(extended(event, isLast ? { lines } : { lines, health: undefined, sheet: undefined }));
    const follows = before?.type === 'attacked' || before?.type === 'save' || before?.type === 'damaged';
    if (!isOfSame || !follows || event.cause) return { text };
    return { text: text.replace(`${bold(event.who.name)} takes `, ''), joins: true };
  };

  const offer = (event: Of<'offered'>, before?: Event): Phrase => {
    // The token has a line of its own.
    if (isSettled(event, events)) return { text: '' };
    if (event === lastOffer || before?.type !== 'damaged') return { text: eventWords(event) };
    return { text: `🎯 ${event.choices[0]?.name} as the turn ends.`, joins: true };
  };

  return (event, before) => {
    if (event.type === 'damaged') return damage(event, before);
    if (event.type === 'standing-order') return once(eventWords(event), event.who.id);
    if (event.type === 'follow-up') return once(eventWords(event));
    if (event.type === 'offered') return offer(event, before);
    if (event.type === 'attacked') {
      const last = lastAttack?.who.id === event.who.id && event.other?.id ? lastAttack : undefined;
      lastAttack = event;
      if (last) return { text: nextAttackWords(event, last) };
    }
    if (event.type === 'save' && !event.purpose && event.other?.id) {
      const isAlike = lastSave?.kind === event.kind && lastSave.dc === event.dc && lastSave.who.id !== event.who.id;
      lastSave = event;
      if (isAlike) return { text: nextSaveWords(event) };
    }
    const joins = event.type === 'died' && before?.type === 'damaged' && before.who.id === event.who.id;
    return { text: eventWords(event), joins };
  };
}
