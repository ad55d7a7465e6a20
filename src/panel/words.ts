// An offer, and a plan, in words.
import type { Context } from '../app/context.ts';
import { resourceById, slotId, usesLeft } from '../engine/actions/resources.ts';
import { makesAttack } from '../input/attack-choice.ts';
import type { Action } from '../model/action.ts';
import type { Creature } from '../model/creature.ts';
import { clip } from '../text/markdown.ts';
import { capitalised, listed, ordinal } from '../text/words.ts';
import { costWords, effectNumbers, reachWords } from '../view/action-numbers.ts';
import { joined, type Phrase } from '../view/trait-words.ts';
import type { Offer } from './offers.ts';
import { type Picked, SPLITS } from './picks.ts';
import { choicesOf, numbered, type Plan, slotOf } from './plan.ts';
import type { Entry } from './repertoire.ts';

/** For what an action does, in characters. */
const ROOM = { besidePrice: 55, choice: 100, screen: 400 };

export const offerLabel = ({ entry, times }: Pick<Offer, 'entry' | 'times'>): string =>
  times > 1 ? `${entry.label} ×${times}` : entry.label;

function priceWords(user: Creature, entry: Entry, level?: number): Phrase {
  const slot = slotOf(user, entry, level);
  const resource = resourceById(user, slot ? slotId(slot) : (entry.spends ?? ''));
  if (!resource) return undefined;
  const { amount = 1 } = entry.action;
  const left = `${usesLeft(user, resource)} left`;
  return slot ? `${ordinal(slot)}-level slot, ${left}` : amount > 1 ? `takes ${amount} of ${left}` : left;
}

function numbersOf(
  { rules }: Context,
  user: Creature,
  entry: Entry,
  action: Action,
  room: number,
  level?: number,
): string {
  const steps = [...new Set(entry.routine?.steps.filter(makesAttack))];
  return joined(
    [
      clip(
        entry.routine ? steps.map((step) => effectNumbers(step, rules)).join('; ') : effectNumbers(action, rules),
        room,
      ),
      priceWords(user, entry, level),
      reachWords(action),
      action.concentration && 'concentration',
    ],
    ' · ',
  );
}

/** An entry is made anew whenever its numbers could have changed. */
const usualNumbers = new WeakMap<Entry, string>();

export function offerDetail(context: Context, { entry, cost, members: [user] }: Offer): string | undefined {
  if (!usualNumbers.has(entry)) {
    const choices = choicesOf(entry);
    const words = choices.length
      ? joined([listed(choices, 'or', 4), priceWords(user, entry)], ' · ')
      : numbersOf(context, user, entry, numbered(user, entry), entry.spends ? ROOM.besidePrice : ROOM.choice);
    usualNumbers.set(entry, words);
  }
  return capitalised(joined([costWords(cost), usualNumbers.get(entry)], ' · ')) || undefined;
}

export function planNumbers(context: Context, { offer, action, extras }: Plan): string {
  const numbers = numbersOf(context, offer.members[0], offer.entry, action, ROOM.screen, extras.level);
  return capitalised(joined([costWords(offer.cost), numbers], ' · '));
}

export const planLabel = ({ offer: { entry }, times, extras }: Plan): string =>
  joined([offerLabel({ entry, times }), choicesOf(entry)[extras.choice ?? 0]], ': ');

/** All that a repeat would do, and take for granted. */
export function planWords(plan: Plan, { targets, said }: Picked): string {
  const { level, advantage, disadvantage, charge, allyNear, noAllyNear } = plan.extras;
  const names = targets.map((one) => {
    const fact = said.find(({ yes, no }) => yes.includes(one) || no.includes(one));
    return fact ? `${one.name} (${SPLITS[fact.split][fact.yes.includes(one) ? 0 : 1]})` : one.name;
  });
  return joined([
    joined([planLabel(plan), listed(names, 'and', 4)], ' on '),
    level && `at level ${level}`,
    advantage && 'with advantage',
    disadvantage && 'with disadvantage',
    charge && 'charging',
    allyNear && 'an ally beside the target',
    noAllyNear && 'no ally beside the target',
  ]);
}
