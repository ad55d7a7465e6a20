// An action's numbers in one short line of plain text, for a menu.
import { allEffects } from '../engine/actions/effect-tree.ts';
import type { Action, Effect } from '../model/action.ts';
import type { Rulebook } from '../model/condition.ts';
import { capitalised, signed } from '../text/words.ts';
import { joined, type Phrase } from './trait-words.ts';

const COSTS: Partial<Record<NonNullable<Action['cost']>, string>> = {
  'bonus-action': 'Bonus action',
  reaction: 'Reaction',
  'legendary-action': 'Legendary',
};

export const costWords = (cost: Action['cost']): Phrase => (cost && cost !== 'free' ? COSTS[cost] : 'No action');

function numbersIn(effect: Effect, rules: Rulebook, name?: string): Phrase {
  switch (effect.type) {
    case 'attack':
      return effect.bonus === undefined ? 'attack roll' : `${signed(effect.bonus)} to hit`;
    case 'save':
      return `${capitalised(effect.save.kind)} ${effect.dc ? `DC ${effect.dc}` : 'save'}`;
    case 'damage':
      return effect.amounts.map(({ dice, type }) => (type ? `${dice} ${type}` : dice)).join(' + ');
    case 'heal':
      return effect.dice === '0' ? 'heals' : `heals ${effect.dice}`;
    case 'temporary-hp':
      return `${effect.dice} temporary HP`;
    case 'hp-pool':
      return `${effect.dice} HP of creatures`;
    case 'use':
      return effect.times > 1 && `${effect.times} times`;
    case 'apply':
      return rules.get(effect.condition)?.name;
    case 'lasting':
      return effect.effect.name !== name && !effect.effect.name.startsWith(`${name} `) && effect.effect.name;
    case 'extra-action':
      return 'one more action';
    default:
      return undefined;
  }
}

/** What it does: "+5 to hit, 1d8+3 slashing". */
export function effectNumbers({ name, effects }: Action, rules: Rulebook): string {
  const all = allEffects(effects);
  const words = joined([...new Set(all.map((effect) => numbersIn(effect, rules, name)))]);
  return words || (all.every(({ type }) => type === 'note') ? 'left to the DM' : '');
}

export const reachWords = ({ area, range }: Action): Phrase =>
  area
    ? `${area.feet} ft ${area.shape}`
    : joined([(range?.reach ?? 0) > 5 && `reach ${range?.reach} ft`, range?.feet && `${range.feet} ft`], ' or ');
