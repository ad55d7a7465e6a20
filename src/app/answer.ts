// Whether a change is answered in public, and with what.

import type { Event } from '../model/events.ts';
import { receipt } from '../view/receipt.ts';
import { eventsFor } from '../view/secrets.ts';
import type { Result } from './carry-out.ts';
import type { Committed } from './commit.ts';
import type { Outcome } from './outcome.ts';
import type { Answer } from './request.ts';

/** A standing order, a rider or what a monster may add to its hit is for the DM's eyes. */
const isForDm = ({ type, reversed, dmOnly }: Event): boolean =>
  (type === 'standing-order' || type === 'rider' || (type === 'follow-up' && dmOnly === true)) && !reversed;

/** A player knows no secret, so their options hold none. */
function isSafe(outcome: Outcome, { after, events, namesHidden }: Result): boolean {
  const showsHidden = namesHidden && !('isUnnamed' in outcome && outcome.isUnnamed);
  if (after.caller.upload) return false;
  return (
    !after.viewer.isDm ||
    ('holdsNoSecret' in outcome && outcome.holdsNoSecret === true && !showsHidden && !events.some(isForDm))
  );
}

/** `fromMenu`: the command came from a private menu, which its answer takes away. */
export function answerTo(outcome: Outcome, done: Committed & Result, fromMenu: boolean): Answer {
  const { after, events, outgoing } = done;
  const { entry } = done.entry;
  const own = 'reply' in outcome ? outcome.reply : undefined;
  const panel = 'panel' in outcome ? outcome.panel : undefined;
  if (outgoing && !own && !fromMenu && !panel && isSafe(outcome, done))
    return { kind: 'public', message: outgoing.message, outgoing };
  const seen = eventsFor(after.viewer, events, after.table);
  const message = typeof own === 'function' ? own({ events: seen, entry }) : (own ?? receipt(seen, entry));
  if (panel)
    return {
      kind: 'private',
      message: panel({ after, own: message, posted: outgoing?.message }),
      replaces: true,
      outgoing,
    };
  return { kind: 'private', message, replaces: fromMenu, outgoing };
}
