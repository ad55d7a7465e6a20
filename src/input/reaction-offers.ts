// The late reactions that a control stands for: a character's on a receipt, and a monster's in the DM's menu.

import { requireControl } from '../app/access.ts';
import type { Context } from '../app/context.ts';
import type { Outcome } from '../app/outcome.ts';
import { BUDGET, spend, spentSoFar } from '../budget.ts';
import { resourceById, usesLeft } from '../engine/actions/resources.ts';
import { levelFor, surerSlot } from '../engine/reactions/costs.ts';
import { creatureById } from '../engine/scene.ts';
import { entryAt } from '../history/entries.ts';
import { type Opening, openingAt, openingsFor, type Past, recentPast } from '../history/late-reaction.ts';
import type { Creature } from '../model/creature.ts';
import { MOMENT, type Moment, type Reaction } from '../model/reaction.ts';
import { refuse } from '../text/refusal.ts';
import type { Choice } from '../view/message.ts';
import { openingWords } from '../view/words/reactions.ts';
import {
  answerOpening,
  inOwnShape,
  isAgainstFoe,
  isStillPossible,
  ownReactions,
  type ReactionInput,
} from './reactions.ts';

const GONE =
  'That can no longer be answered: it has been undone or changed, or is over a round old. Nothing was changed.';

interface Offer {
  reactor?: Creature;
  reaction?: Reaction;
  entry: number;
  moment?: Moment;
}

function takeOffer(context: Context, { reactor, reaction, entry, moment }: Offer, input: ReactionInput): Outcome {
  const opening = reactor && reaction && moment && openingAt(context, reactor, reaction, entry, moment);
  return reactor && opening ? answerOpening(context, reactor, opening, input) : refuse(GONE);
}

/** `shown` is the entry whose receipt has the button. */
export function pressedReaction(context: Context, shown: number, pick: number, input: ReactionInput): Outcome {
  const offer = entryAt(context, shown)?.events.find((event) => event.type === 'may-react' && event.pick === pick);
  const reactor = offer?.type === 'may-react' && creatureById(context.table, offer.who.id);
  if (!reactor) return refuse(GONE);
  requireControl(context, reactor);
  const reaction = ownReactions(context, reactor).find(({ name }) => name === offer.name);
  const { entry = shown, moment, slot } = offer;
  return takeOffer(context, { reactor, reaction, entry, moment }, { ...input, level: slot });
}

/** No creature's name or handle opens with it. */
const MARK = '#late ';
const MOST_OFFERED = 12;

export const holdsMonstersOffer = (picks: string): boolean => picks.includes(MARK);

const hasMeans = (creature: Creature, reaction: Reaction): boolean => {
  const resource = reaction.spends && resourceById(creature, reaction.spends);
  if (resource && !usesLeft(creature, resource)) return false;
  return (reaction.free || !creature.spent?.reaction) && (!reaction.spell || Boolean(levelFor(creature, reaction)));
};

/** Reads no more of history than is asked for, and that once. */
function shared(past: Past): Past {
  const source = past[Symbol.iterator]();
  const read: ReturnType<typeof source.next>[] = [];
  return {
    *[Symbol.iterator]() {
      for (let index = 0; ; index++) {
        const next = read[index] ?? source.next();
        read[index] = next;
        if (next.done) return;
        yield next.value;
      }
    },
  };
}

/** For the DM alone, the latest first. */
export function monstersOffers(context: Context): Choice[] {
  const past = shared(recentPast(context));
  const offers = context.table.creatures.flatMap((reactor) => {
    const own = reactor.owner ? [] : ownReactions(context, reactor);
    spend(1);
    const accepts = (opening: Opening): boolean => opening.matters && isAgainstFoe(context, reactor, opening);
    return own.flatMap((reaction, index) =>
      hasMeans(inOwnShape(reactor), reaction)
        ? openingsFor(context, reactor, [reaction], { past, accepts }).map((opening) => ({ reactor, opening, index }))
        : [],
    );
  });
  const choices: Choice[] = [];
  for (const { reactor, opening, index } of offers.sort((a, b) => b.opening.entry - a.opening.entry)) {
    if (choices.length >= MOST_OFFERED || spentSoFar() > BUDGET / 2) break;
    if (!isStillPossible(context, reactor, opening)) continue;
    const { entry, moment, reaction, event, size } = opening;
    const choice = (slot?: number): Choice => ({
      label: `${reaction.name}${slot ? `, level ${slot}` : ''}: ${reactor.name}`,
      detail: openingWords(event),
      value: MARK + [reactor.id, index, entry, moment.type, moment.nth, moment.who, moment.other, slot].join('.'),
    });
    const sure = surerSlot(inOwnShape(reactor), reaction, size);
    choices.push(choice(), ...(sure ? [choice(sure)] : []));
  }
  return choices;
}

export function pickedReaction(context: Context, picks: string, input: ReactionInput): Outcome {
  if (picks.includes(',')) refuse('Pick a late reaction by itself, since each has a receipt of its own.');
  const [id, index, entry, type, nth, who, other, slot] = picks.slice(MARK.length).split('.');
  const reactor = creatureById(context.table, id);
  const reaction = reactor && ownReactions(context, reactor)[Number(index)];
  const moment = MOMENT.safeParse({ type, nth: Number(nth), who, other: other || undefined }).data;
  return takeOffer(
    context,
    { reactor, reaction, entry: Number(entry), moment },
    { ...input, level: Number(slot) || undefined },
  );
}
