// Whose panel it is and what they can do, worked out afresh at each press.
import { whoseTurn } from '../app/access.ts';
import type { Context } from '../app/context.ts';
import { bold } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { type Actor, actorsFor, CLAIMS } from './actors.ts';
import { codeOf, type Extras } from './extras.ts';
import { hasMoreToDo, type Offer, type Offers, offersFor } from './offers.ts';
import type { Plan } from './plan.ts';
import type { Step } from './step.ts';

export interface Situation extends Offers {
  context: Context;
  actor: Actor;
  actors: Actor[];
  /** What each of the panel's controls carries. */
  base: Step;
}

/** `first` is tried before the others. */
export function likeliest(context: Context, first?: string): Situation | undefined {
  const actors = actorsFor(context);
  const [top] = actors;
  if (!top || !context.table.fight?.turn) return undefined;
  const preferred = actors.filter(({ id }) => id === first);
  // Nobody is moved on from a turn to a reaction.
  const rivals = actors.filter(({ claim }) => claim === top.claim && claim < CLAIMS.reaction);
  let fallback: Situation | undefined;
  for (const actor of new Set([...preferred, ...rivals, top])) {
    const situation = situationOf(context, actor, actors);
    if (hasMoreToDo(situation) && (actor.claim <= CLAIMS.betweenTurns || !fallback)) return situation;
    fallback ??= situation;
  }
  return fallback;
}

function situationOf(context: Context, actor: Actor, actors: Actor[]): Situation {
  const { turn, entries } = context.channel;
  const base = { turn: String(turn), seen: String(entries), who: actor.id };
  return { context, actor, actors, base, ...offersFor(context, actor) };
}

export function situationFor(context: Context, who?: string): Situation {
  if (!context.table.fight?.turn) refuse(`Nobody can act yet: ${whoseTurn(context)}.`);
  if (!who) return likeliest(context) ?? refuse(`You have nobody here who can act: ${whoseTurn(context)}.`);
  const actors = actorsFor(context);
  const actor =
    actors.find(({ id }) => id === who) ??
    refuse('That creature has fallen or left, or is not yours, and nothing was changed. Press **Act** again.');
  return situationOf(context, actor, actors);
}

export const offerIn = ({ offers, actor }: Situation, key?: string): Offer =>
  offers.find(({ entry }) => entry.key === key) ??
  refuse(
    `${bold(actor.name)} can no longer do that this turn, and nothing was changed. Press **Act** to see what is left.`,
  );

export const stepOf = ({ base }: Situation, { offer, extras }: Plan, more: Extras = {}): Step => ({
  ...base,
  does: offer.entry.key,
  x: codeOf({ ...extras, ...more }),
});
