// Which earlier event a late reaction answers.

import type { Context } from '../app/context.ts';
import { spend } from '../budget.ts';
import type { Answerable, Fit } from '../engine/reactions/openings.ts';
import { doerOf, fitOf, isAnswerable, isSameMoment, momentOf } from '../engine/reactions/openings.ts';
import { creatureById } from '../engine/scene.ts';
import type { Creature } from '../model/creature.ts';
import type { Event } from '../model/events.ts';
import type { Moment, Reaction } from '../model/reaction.ts';
import { canSee } from '../view/secrets.ts';
import { presentEvents } from './present-events.ts';

/** How many commands back it looks. */
export const FURTHEST = 100;

/** An event, and a reaction that could answer it. */
export interface Opening extends Fit {
  entry: number;
  event: Answerable;
  moment: Moment;
  reaction: Reaction;
}

export type Past = Iterable<{ entry: number; events: Event[] }>;

export const recentPast = (context: Context): Past => presentEvents(context, FURTHEST);

/** Anyone knows of a hit on themselves. What else the table was not told cannot be answered by a player. */
function isKnown({ viewer, table }: Context, reactor: Creature, { sight }: Reaction, event: Answerable): boolean {
  if (viewer.isDm || (event.who.id === reactor.id && !sight)) return true;
  const doer = creatureById(table, doerOf(event));
  const wasHidden = event.who.secrecy === 'all' || (event.type !== 'save' && event.other?.secrecy === 'all');
  return !wasHidden && (!doer || canSee(viewer, doer)) && (!event.dmOnly || event.who.id === reactor.id);
}

const isArrivalOf = ({ id, name }: Creature, event: Event): boolean =>
  (event.type === 'summoned' || event.type === 'joined') && (event.who.id === id || event.names.includes(name));

/** The latest first, as far back as the start of the reactor's last turn but one. That far only if there is none since its last. */
export function openingsFor(
  context: Context,
  reactor: Creature,
  reactions: Reaction[],
  { past = recentPast(context), accepts = (_opening: Opening): boolean => true } = {},
): Opening[] {
  const found: Opening[] = [];
  let [isEarlier, wasAway] = [false, false];
  for (const { entry, events } of past) {
    spend((events.length * reactions.length) / 10);
    for (const event of events.toReversed()) {
      if (event.type === 'turn-opened' && event.up.some(({ id }) => id === reactor.id)) {
        if (isEarlier || found.length) return found;
        isEarlier = true;
      }
      if (isArrivalOf(reactor, event)) {
        // A character may only have stepped out.
        if (!reactor.owner || reactor.companion) return found;
        wasAway = true;
      } else if (event.type === 'left' && event.who.id === reactor.id) wasAway = false;
      if (wasAway || !isAnswerable(event)) continue;
      for (const reaction of reactions) {
        const fit = fitOf(reaction, reactor.id, event);
        if (!fit || !isKnown(context, reactor, reaction, event)) continue;
        const opening = { ...fit, entry, event, moment: momentOf(events, event), reaction };
        if (accepts(opening)) found.push(opening);
      }
    }
  }
  return found;
}

/** AC goes against the first hit that it turns, since it may turn the rest too. All else answers the latest command. */
export function bestOf(openings: Opening[], reactions: Reaction[]): Opening | undefined {
  const telling = openings.filter(({ matters }) => matters);
  if (reactions[0]?.change.type === 'guard') return telling.at(-1) ?? openings[0];
  const pool = telling.length ? telling : openings;
  // A retort goes at the first blow, since a later one may have dropped the reactor.
  const weight = ({ reaction, size = 0 }: Opening): number => (reaction.change.type === 'retort' ? 0 : size);
  const rank = (a: Opening, b: Opening): number =>
    reactions.indexOf(a.reaction) - reactions.indexOf(b.reaction) || weight(b) - weight(a);
  return pool
    .filter(({ entry }) => entry === pool[0]?.entry)
    .reverse()
    .sort(rank)[0];
}

/** The one that a button or a menu was made for, if it is still open. */
export function openingAt(
  context: Context,
  reactor: Creature,
  reaction: Reaction,
  entry: number,
  moment: Moment,
): Opening | undefined {
  function* untilEntry(): Past {
    for (const one of recentPast(context)) {
      if (one.entry < entry) return;
      yield one;
    }
  }
  const accepts = (one: Opening): boolean => one.entry === entry && isSameMoment(one.moment, moment);
  return openingsFor(context, reactor, [reaction], { past: untilEntry(), accepts })[0];
}
