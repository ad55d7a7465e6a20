// An action's numbers in one short line of plain text, for a menu.
import { allEffects, findEffect, ofType } from '../engine/actions/effect-tree.ts';
import type { Action, Effect } from '../model/action.ts';
import type { Rulebook } from '../model/condition.ts';
import { clip } from '../text/markdown.ts';
import { capitalised, signed } from '../text/words.ts';
import { checkName, effectWords, lastingWords } from './effect-words.ts';
import { joined, type Phrase } from './trait-words.ts';

const COSTS: Partial<Record<NonNullable<Action['cost']>, string>> = {
  'bonus-action': 'Bonus action',
  reaction: 'Reaction',
  'extra-action': 'Extra action',
  'legendary-action': 'Legendary',
};

export const costWords = (cost: Action['cost']): Phrase => (cost && cost !== 'free' ? COSTS[cost] : 'No action');

function numbersIn(effect: Effect, rules: Rulebook): Phrase {
  switch (effect.type) {
    case 'attack':
      return effect.bonus === undefined ? 'attack roll' : `${signed(effect.bonus)} to hit`;
    case 'save':
      return `${capitalised(effect.save.kind)} ${effect.dc ? `DC ${effect.dc}` : 'save'}`;
    case 'damage':
      return effect.amounts.map(({ dice, type }) => (type ? `${dice} ${type}` : dice)).join(' + ');
    case 'heal':
      return effect.upTo === 'full' ? 'heals all HP' : `heals ${effect.hitDice ? 'hit dice + ' : ''}${effect.dice}`;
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

/** "+5 to hit", "Will DC 14". */
export function openingRoll({ effects }: Action, rules: Rulebook): Phrase {
  const roll = allEffects(effects).find(({ type }) => type === 'attack' || type === 'save' || type === 'contest');
  return roll && numbersIn(roll, rules);
}

/** Their words name ids, or only repeat the action's name. */
const UNTOLD: Effect['type'][] = ['note', 'lasting', 'cure', 'regain', 'spend', 'influence'];

/** For an action that rolls nothing now: what it will roll, or else what it changes. */
function changeWords(effects: Effect[], rules: Rulebook): string {
  const lasting = ofType(effects, 'lasting').map(({ effect }) => effect);
  const later = lasting.map(({ triggers = [], actions = [] }) =>
    numbersOf(
      [...triggers, ...actions].flatMap(({ effects }): Effect[] => effects),
      rules,
    ),
  );
  const changes = lasting.map(({ triggers, actions, ...terms }) =>
    lastingWords(terms.modifiers?.length ? { name: terms.name, modifiers: terms.modifiers } : terms, rules),
  );
  const atOnce = effects
    .filter(({ type }) => !UNTOLD.includes(type))
    .map((one) => effectWords({ ...one, self: undefined }, rules));
  return ([...later, ...changes].find(Boolean) ?? [...new Set(atOnce)].join('; ')).replace(/[*\\]/g, '');
}

function withoutProvisos({ when, ...bare }: Effect): Effect {
  if (bare.type !== 'lasting') return bare;
  const modifiers = bare.effect.modifiers?.map((one) => ({ ...one, when: undefined }));
  return { ...bare, effect: { ...bare.effect, modifiers } };
}

/** What it does, in so many characters: "+5 to hit, 1d8+3 slashing". A `summary` stands in for words that would be cut or hedged. */
export function effectNumbers(action: Action, rules: Rulebook, room: number, summary?: string): string {
  const { effects, pool, name } = action;
  if (effects.every(({ type }) => type === 'note')) return 'left to the DM';
  if (pool) return findEffect(effects, 'heal') ? 'heals' : '';
  const numbers = numbersOf(effects, rules);
  if (numbers) {
    const given = numbers === openingRoll(action, rules) && findEffect(effects, 'lasting')?.effect.name;
    return clip(joined([numbers, given !== name && given]), room);
  }
  const whole = changeWords(effects, rules);
  const bare = changeWords(effects.map(withoutProvisos), rules);
  const fits = whole && whole.length <= room && !(summary && whole !== bare);
  return clip(fits ? whole : (summary ?? bare), room).replace(/\.$/, '');
}

export const reachWords = ({ area, range }: Action): Phrase =>
  area
    ? `${area.feet} ft ${area.shape}`
    : joined([(range?.reach ?? 0) > 5 && `reach ${range?.reach} ft`, range?.feet && `${range.feet} ft`], ' or ');
