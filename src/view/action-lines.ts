// An action, a trait or a resource as the lines of a card.
import { allEffects } from '../engine/actions/effect-tree.ts';
import type { Action } from '../model/action.ts';
import type { Rulebook } from '../model/condition.ts';
import type { Resource } from '../model/resource.ts';
import type { Trait } from '../model/trait.ts';
import { bold, literal } from '../text/markdown.ts';
import { capitalised, listed, plural } from '../text/words.ts';
import { effectWords, roundsWords, triggerWords } from './effect-words.ts';
import { signedDice } from './roll-words.ts';
import { joined, traitModifierWords } from './trait-words.ts';

const asLine = (words: string): string => `- ${capitalised(words)}.`;

function factsLine({ spell, kind, cost, castingTime, afterHit, range, area, targets, concentration }: Action): string {
  const level = kind === 'spell' ? spell?.level : undefined;
  const facts = [
    level !== undefined && (level ? `level ${level}` : 'cantrip'),
    castingTime ? literal(castingTime) : cost && (cost === 'free' ? 'no action' : cost.replace('-', ' ')),
    afterHit && 'offered after a hit',
    range?.reach !== undefined && `reach ${range.reach} ft`,
    range?.feet !== undefined && `range ${range.feet} ft`,
    area && `${area.feet} ft ${area.shape}`,
    targets && (targets === 'self' ? 'yourself' : plural(targets, 'target')),
    concentration && 'concentration',
  ];
  return capitalised(joined(facts, ' · '));
}

function scalingWords({ scaling, spell, effects }: Action): string | undefined {
  if (!scaling) return undefined;
  const { dice, targets, times, every, rounds, most, doublesRange } = scaling;
  const own = allEffects(effects)
    .flatMap((effect): { more?: string }[] =>
      effect.type === 'damage' ? effect.amounts : 'more' in effect ? [effect] : [],
    )
    .flatMap(({ more }) => (more && more !== '0' ? more : []));
  const gains = joined([
    ...[...new Set([dice ?? [], own].flat())].map(signedDice),
    targets && `+${plural(targets, 'target')}`,
    times && `+${plural(times, 'time')}`,
    rounds && `it lasts ${[...new Set(rounds)].map(roundsWords).join(', then ')}`,
    doublesRange && 'its range doubles',
    most && `at most ${plural(most, 'time')}`,
  ]);
  const step = every ? `every ${every} slot levels` : 'each slot level';
  return (
    gains && `${spell?.level === 0 ? 'at levels 5, 11 and 17' : `for ${step} above ${spell?.level ?? 1}`}: ${gains}`
  );
}

export function actionLines(action: Action, rules: Rulebook): string[] {
  const { choices = [], routines, effects, scaling } = action;
  const phrases = [
    routines && literal(routines.map((routine) => listed(routine, 'and', 20)).join('; or ')),
    ...choices.map(
      ({ name, effects }) => `${bold(name)}: ${effects.map((one) => effectWords(one, rules)).join('; ') || 'as below'}`,
    ),
    ...effects.map((effect) => effectWords(effect, rules)),
    scalingWords(action),
    scaling?.noConcentrationFrom && `from a slot of level ${scaling.noConcentrationFrom}: no concentration`,
  ];
  return [factsLine(action), ...phrases.flatMap((words) => (words ? asLine(words) : []))].filter(Boolean);
}

export const traitLines = ({ modifiers = [], triggers = [] }: Trait, rules: Rulebook): string[] =>
  [...modifiers.map((one) => traitModifierWords(one, rules)), ...triggers.map((one) => triggerWords(one, rules))].map(
    asLine,
  );

const RETURNS = { turn: 'as its turn starts', 'short-rest': 'after any rest', 'long-rest': 'after a long rest' };

export function usesLine({ max, returns }: Resource): string {
  const when =
    typeof returns === 'string' ? RETURNS[returns] : `on a d6 of ${returns.recharge} or more as its turn starts`;
  return asLine(`${plural(max, 'use')}, back ${when}`);
}
