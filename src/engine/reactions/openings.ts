// Which events a reaction answers. Buttons, standing orders and late reactions all ask here.

import { spend } from '../../budget.ts';
import { maximum } from '../../dice/measure.ts';
import { parseDice } from '../../dice/parse.ts';
import type { Event } from '../../model/events.ts';
import type { Answer, Moment } from '../../model/reaction.ts';

export type Answerable = Extract<Event, { type: Moment['type'] }>;
export type Of<Type extends Event['type']> = Extract<Event, { type: Type }>;

export interface Fit {
  /** It could change the result. */
  matters: boolean;
  /** It is limited to attacks of a kind, and nothing tells whether this is one. */
  isUnsure?: boolean;
  /** The damage, or the spell's level. Of several, the largest is the one most worth answering. */
  size?: number;
}

const ANSWERABLE = new Set<Event['type']>(['attacked', 'cast', 'used', 'answered', 'damaged', 'save', 'check']);

export const isAnswerable = (event: Event): event is Answerable => ANSWERABLE.has(event.type);

/** Whoever attacked, cast, rolled or dealt the damage. */
export const doerOf = ({ type, who, other }: Answerable): string | undefined =>
  type === 'attacked' || type === 'damaged' ? other?.id : who.id;

/** `event` is among `events`, or is the next to join them. */
export function momentOf(events: Event[], event: Answerable): Moment {
  const { type, who, other } = event;
  spend(events.length / 100);
  let nth = 0;
  for (const earlier of events) {
    if (earlier === event) break;
    if (earlier.type === type && earlier.who.id === who.id && earlier.other?.id === other?.id) nth++;
  }
  return { type, who: who.id, other: other?.id, nth };
}

export const isSameMoment = (a: Moment, b: Moment): boolean =>
  a.type === b.type && a.who === b.who && a.other === b.other && a.nth === b.nth;

const most = (dice: string): number => maximum(parseDice(dice));

function fitToHit({ change, against = {} }: Answer, reactor: string, event: Of<'attacked'>): Fit | undefined {
  const { who, other, roll, sheet, lucky, range, spell, damage = 0, types } = event;
  const margin = roll.total - (sheet?.ac ?? 0);
  if (change.type === 'spoil-roll' || change.type === 'spoil-damage') {
    if (other?.id === reactor) return undefined;
    if (change.type === 'spoil-roll') return { matters: !lucky && margin < most(change.dice) };
    return damage ? { matters: true, size: damage } : undefined;
  }
  if (who.id !== reactor || (against.weapon && spell)) return undefined;
  if (change.type === 'redirect') return event.deflected ? { matters: true } : undefined;
  if (against.range && range && range !== against.range) return undefined;
  if (against.damage && types && !types.some((type) => against.damage?.includes(type))) return undefined;
  const isUnsure = Boolean((against.range && !range) || (against.damage && !types));
  if (change.type === 'guard') return { matters: !lucky && margin < change.ac, isUnsure };
  const softens = change.type === 'halve' || change.type === 'deflect';
  return softens && damage ? { matters: true, isUnsure, size: damage } : undefined;
}

function fitToMiss({ change }: Answer, reactor: string, { other, roll, sheet }: Of<'attacked'>): Fit | undefined {
  if (!('on' in change) || !change.on.includes('attack') || other?.id !== reactor) return undefined;
  if (change.type === 'twenty') return sheet && !roll.fails.length ? { matters: true } : undefined;
  // A monster's AC is a secret, so it does not decide what is offered.
  return sheet && roll.base?.natural !== 1 && !roll.fails.length ? { matters: true } : undefined;
}

function fitToCasting({ change }: Answer, reactor: string, event: Of<'cast' | 'used' | 'answered'>): Fit | undefined {
  if (event.who.id === reactor || ('countered' in event && event.countered)) return undefined;
  if (event.type === 'answered')
    return change.type === 'counter' && event.level ? { matters: true, size: event.level } : undefined;
  if (change.type === 'spoil-damage') return event.damage ? { matters: true, size: event.damage } : undefined;
  if (event.type !== 'cast') return undefined;
  if (change.type === 'guard') return !change.once && event.darts?.includes(reactor) ? { matters: true } : undefined;
  if (change.type !== 'counter' || event.sustained) return undefined;
  // Whether a material component gives a subtle spell away is for the table to say.
  return { matters: !event.subtle, size: event.level, isUnsure: event.level === undefined };
}

function fitToRoll({ change }: Answer, reactor: string, event: Of<'save' | 'check'>): Fit | undefined {
  const { type, who, roll, dc, success } = event;
  if (who.id !== reactor) {
    if (change.type !== 'spoil-roll' || type !== 'check' || success === false) return undefined;
    return { matters: dc !== undefined && roll.total - most(change.dice) < dc };
  }
  if (success !== false || dc === undefined) return undefined;
  if (change.type === 'boost')
    return change.on.includes(type)
      ? { matters: !roll.fails.length && roll.total + most(change.dice) >= dc }
      : undefined;
  if (change.type === 'twenty')
    return change.on.includes(type) && roll.base?.natural
      ? { matters: !roll.fails.length && roll.total + 20 - roll.base.natural >= dc }
      : undefined;
  if (type !== 'save') return undefined;
  if (change.type === 'reroll') return { matters: !roll.fails.length };
  return change.type === 'succeed' ? { matters: true } : undefined;
}

function fitToDamage({ change }: Answer, reactor: string, { who, other, lines }: Of<'damaged'>): Fit | undefined {
  if (change.type !== 'retort' || who.id !== reactor || !other || other.id === reactor) return undefined;
  const size = lines.reduce((sum, { dealt }) => sum + dealt, 0);
  return size ? { matters: true, size } : undefined;
}

/** Undefined if the reactor's reaction is no answer to that event. */
export function fitOf(answer: Answer, reactor: string, event: Answerable): Fit | undefined {
  switch (event.type) {
    case 'attacked':
      return (event.outcome === 'miss' ? fitToMiss : fitToHit)(answer, reactor, event);
    case 'damaged':
      return fitToDamage(answer, reactor, event);
    case 'save':
    case 'check':
      return fitToRoll(answer, reactor, event);
    default:
      return fitToCasting(answer, reactor, event);
  }
}
