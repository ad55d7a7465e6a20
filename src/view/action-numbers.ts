// An action's numbers in one short line of plain text, for a menu.
import { allEffects, findEffect, ofType } from '../engine/actions/effect-tree.ts';
import { ABILITIES, type Check } from '../model/abilities.ts';
import type { Action, Effect, Lasting } from '../model/action.ts';
import type { Rulebook } from '../model/condition.ts';
import { capitalised, signed } from '../text/words.ts';
import { lastingWords } from './effect-words.ts';
import { joined, type Phrase } from './trait-words.ts';

const COSTS: Partial<Record<NonNullable<Action['cost']>, string>> = {
  'bonus-action': 'Bonus action',
  reaction: 'Reaction',
  'extra-action': 'Extra action',
  'legendary-action': 'Legendary',
};

export const costWords = (cost: Action['cost']): Phrase => (cost && cost !== 'free' ? COSTS[cost] : 'No action');

const checkName = ({ ability, skill }: Check): string => capitalised(skill ?? ABILITIES[ability]);

function numbersIn(effect: Effect, rules: Rulebook): Phrase {
  switch (effect.type) {
    case 'attack':
      return effect.bonus === undefined ? 'attack roll' : `${signed(effect.bonus)} to hit`;
    case 'save':
      return `${capitalised(effect.save.kind)} ${effect.dc ? `DC ${effect.dc}` : 'save'}`;
    case 'damage':
      return effect.amounts.map(({ dice, type }) => (type ? `${dice} ${type}` : dice)).join(' + ');
    case 'heal':
      return `heals ${effect.hitDice ? 'hit dice + ' : ''}${effect.dice}`;
    case 'temporary-hp':
      return `${effect.dice} temporary HP`;
    case 'hp-pool':
      return `${effect.dice} HP of creatures`;
    case 'use':
      return effect.times > 1 && `${effect.times} times`;
    case 'apply':
      return rules.get(effect.condition)?.name;
    case 'check':
      return `${checkName(effect.check)} check`;
    case 'contest':
      return `${checkName(effect.check)} contest`;
    case 'summon':
      return 'summons';
    case 'transform':
      return 'changes form';
    case 'extra-action':
      return 'one more action';
    default:
      return undefined;
  }
}

function numbersOf(effects: Effect[], rules: Rulebook): string {
  return joined([...new Set(allEffects(effects).map((effect) => numbersIn(effect, rules)))]);
}

/** By what it will roll, or else by what it changes. */
function lastingNumbers({ triggers = [], actions = [], ...terms }: Lasting, rules: Rulebook): string {
  const later = [...triggers, ...actions].flatMap(({ effects }): Effect[] => effects);
  const words = terms.modifiers?.length ? { name: terms.name, modifiers: terms.modifiers } : terms;
  return numbersOf(later, rules) || lastingWords(words, rules).replace(/[*\\]/g, '');
}

/** What it does: "+5 to hit, 1d8+3 slashing". */
export function effectNumbers({ effects, pool }: Action, rules: Rulebook): string {
  if (effects.every(({ type }) => type === 'note')) return 'left to the DM';
  if (pool) return findEffect(effects, 'heal') ? 'heals' : '';
  const lasting = (): string | undefined =>
    ofType(effects, 'lasting')
      .map(({ effect }) => lastingNumbers(effect, rules))
      .find(Boolean);
  return numbersOf(effects, rules) || (lasting() ?? '');
}

export const reachWords = ({ area, range }: Action): Phrase =>
  area
    ? `${area.feet} ft ${area.shape}`
    : joined([(range?.reach ?? 0) > 5 && `reach ${range?.reach} ft`, range?.feet && `${range.feet} ft`], ' or ');
