// An offer, and a plan, in words.
import type { Context } from '../app/context.ts';
import { spellbook } from '../content/spells/index.ts';
import { USUAL_CHOICE } from '../content/spells/spell.ts';
import { resourceById, slotId, usesLeft } from '../engine/actions/resources.ts';
import { editionOf } from '../engine/settings.ts';
import { makesAttack } from '../input/attack-choice.ts';
import type { Action } from '../model/action.ts';
import type { Creature } from '../model/creature.ts';
import { clip } from '../text/markdown.ts';
import { capitalised, listed, ordinal } from '../text/words.ts';
import { costWords, effectNumbers, openingRoll, reachWords } from '../view/action-numbers.ts';
import { MESSAGE_LIMITS } from '../view/message.ts';
import { joined, type Phrase } from '../view/trait-words.ts';
import type { Offer } from './offers.ts';
import { type Picked, SPLITS } from './picks.ts';
import { choicesOf, numbered, type Plan, slotOf } from './plan.ts';
import type { Entry } from './repertoire.ts';

/** For what an action does, in characters. */
const ROOM_ON_SCREEN = 400;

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

/** Of a spell that is the SRD's own, and not a server's of the same name. */
const summaryOf = ({ table }: Context, { sheet }: Creature, { action }: Entry): string | undefined =>
  action.spell && spellbook(editionOf(table.settings, sheet)).find((one) => one.action === action)?.summary;

const termsWords = (user: Creature, entry: Entry, action: Action, level?: number): string =>
  joined([priceWords(user, entry, level), reachWords(action), action.concentration && 'concentration'], ' · ');

function numbersOf(context: Context, user: Creature, entry: Entry, action: Action, room: number): string {
  const steps = entry.routine ? [...new Set(entry.routine.steps.filter(makesAttack))] : [action];
  const summary = summaryOf(context, user, entry);
  return clip(steps.map((step) => effectNumbers(step, context.rules, room, summary)).join('; '), room);
}

/** With the roll, if all of them make the same. */
function choiceWords({ rules }: Context, user: Creature, entry: Entry, choices: string[]): string {
  const [first, last] = [0, choices.length - 1].map((choice) => openingRoll(numbered(user, entry, { choice }), rules));
  return joined([first === last && first, listed(choices, 'or', 4)], ' · ');
}

/** An entry is made anew whenever its numbers could have changed. */
const usualNumbers = new WeakMap<Entry, string>();

function usualWords(context: Context, user: Creature, entry: Entry): string {
  const [action, choices] = [numbered(user, entry), choicesOf(entry)];
  const terms = termsWords(user, entry, action);
  const room = MESSAGE_LIMITS.choice - `${joined([costWords(action.cost), terms], ' · ')} · `.length;
  const does =
    choices.length && choices[0] !== USUAL_CHOICE
      ? clip(choiceWords(context, user, entry, choices), room)
      : numbersOf(context, user, entry, action, room);
  return joined([does, terms], ' · ');
}

export function offerDetail(context: Context, { entry, cost, members: [user] }: Offer): string | undefined {
  if (!usualNumbers.has(entry)) usualNumbers.set(entry, usualWords(context, user, entry));
  return capitalised(joined([costWords(cost), usualNumbers.get(entry)], ' · ')) || undefined;
}

export function planNumbers(context: Context, { offer, action, extras }: Plan): string {
  const { entry, cost, members } = offer;
  const numbers = numbersOf(context, members[0], entry, action, ROOM_ON_SCREEN);
  return capitalised(joined([costWords(cost), numbers, termsWords(members[0], entry, action, extras.level)], ' · '));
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
