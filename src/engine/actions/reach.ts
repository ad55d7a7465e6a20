// Whom an action cannot be used on: those cut off from the actor, and those who are not what it needs.
import type { Creature } from '../../model/creature.ts';
import type { TargetTest } from '../../model/effect.ts';
import { bold, literal } from '../../text/markdown.ts';
import { capitalised, listed } from '../../text/words.ts';
import { lastingWith } from '../conditions/lasting.ts';
import type { Attempt } from './economy.ts';
import type { State } from './run.ts';
import { fits, heldWith } from './target-test.ts';

const swallowerOf = ({ applications }: Creature): string | undefined =>
  applications.find(({ lasting }) => lasting?.swallowed)?.source;

/** Why nothing that the actor does can touch the target, to follow "is". */
export function barrierBetween(actor: Creature, target: Creature): string | undefined {
  if (actor === target || (!actor.applications.length && !target.applications.length)) return undefined;
  if (!lastingWith(actor, 'ethereal') !== !lastingWith(target, 'ethereal')) return 'on another plane';
  if (lastingWith(target, 'sealed')) return 'sealed in';
  if (lastingWith(actor, 'sealed')) return 'outside what seals them in';
  const [around, aroundTarget] = [swallowerOf(actor), swallowerOf(target)];
  if (around === aroundTarget || around === target.id) return undefined;
  return aroundTarget ? 'swallowed, with total cover' : 'outside the creature that has swallowed them';
}

const namesOf = (names: string[]): string => literal(listed(names.map(capitalised), 'or'));

const kindWords = ({ type, maxSize, has, from, notFrom }: TargetTest): string =>
  [
    type && literal(listed(type, 'or')),
    maxSize && `${capitalised(maxSize)} or smaller`,
    has && namesOf(has),
    from && `${namesOf(from)} by it`,
    notFrom && `not ${namesOf(notFrom)} by it`,
  ]
    .filter(Boolean)
    .join(' and ');

/** To follow the actor's name. `orWilling` is not counted. */
export function unmetNeed(state: State, actor: Creature, attempt: Attempt, target: Creature): string | undefined {
  const { needs, name = 'that' } = attempt;
  if (!needs || needs.some((test) => fits(state, actor, test, target))) return undefined;
  const full = needs.find(({ holding }) => !fits(state, actor, { holding }, target))?.holding;
  const held = full ? heldWith(state, actor, full.by).map((one) => (one.hidden ? 'another' : bold(one.name))) : [];
  const refusal = `can't use ${literal(name)} on ${bold(target.name)}`;
  if (held.length) return `${refusal} while it holds ${listed(held)}.${full?.by ? '' : ' `/use release` lets go.'}`;
  const kinds = needs.map(kindWords).filter(Boolean);
  return `${refusal}${kinds.length ? `: it needs a target that is ${kinds.join(', or ')}` : ' as things stand'}.`;
}

export function wrongForm(actor: Creature, { forms, name = 'that' }: Attempt): string | undefined {
  const form = forms && lastingWith(actor, 'form')?.form;
  return form && !forms.includes(form) ? `can't use ${literal(name)} in ${literal(form)} form.` : undefined;
}

/** To follow the actor's name. Of several targets, one that is cut off is only passed over. */
export function outOfReach(state: State, actor: Creature, attempt: Attempt, targets: Creature[]): string | undefined {
  const [first] = targets;
  if (first && !attempt.area && targets.every((target) => barrierBetween(actor, target)))
    return `can't reach ${bold(first.name)}, who is ${barrierBetween(actor, first)}.`;
  // A Multiattack looks at each step as it comes to it.
  if (!attempt.needs || attempt.orWilling || attempt.asStep) return undefined;
  return targets.map((target) => unmetNeed(state, actor, attempt, target)).find(Boolean);
}
