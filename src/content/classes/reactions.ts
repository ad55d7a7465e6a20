// The class features that answer a hit or a roll, even hours later.
import type { Action } from '../../model/action.ts';
import type { Answer } from '../../model/reaction.ts';
import type { Build, Feature } from './feature.ts';
import { note, onSelf, perLongRest, plus } from './parts.ts';
import { reached } from './slots.ts';

export const HALVES: Answer = { change: { type: 'halve' }, sight: true };

const answering = (cost: Action['cost'], answers: Answer, what: string, rest?: Partial<Action>): Action =>
  onSelf(cost, [note(`What it changes, since I find no ${what} for it to answer.`)], { answers, ...rest });

export const uncannyDodge = (from: Feature['from']): Feature => ({
  name: 'Uncanny Dodge',
  from,
  actions: [answering('reaction', HALVES, 'hit')],
});

export const indomitable = ({ level, is2024 }: Build): Feature => ({
  name: 'Indomitable',
  from: 9,
  uses: perLongRest(reached(level, [9, 13, 17])),
  actions: [answering(undefined, { change: { type: 'reroll', bonus: is2024 ? level : undefined } }, 'failed save')],
});

export function deflection({ level, is2024, modifiers }: Build): Feature {
  const dice = plus('1d10', level + (modifiers.dex ?? 0));
  const atZero = is2024
    ? 'Turning the attack on another creature, for 1 focus point.'
    : 'Catching the missile, and throwing it back for 1 ki.';
  const in2024: Answer['against'] = level < 13 ? { damage: ['bludgeoning', 'piercing', 'slashing'] } : undefined;
  const against: Answer['against'] = is2024 ? in2024 : { range: 'ranged', weapon: true };
  return {
    name: is2024 ? 'Deflect Attacks' : 'Deflect Missiles',
    from: 3,
    needs: ['dex'],
    actions: [answering('reaction', { change: { type: 'deflect', dice, atZero }, against }, 'hit')],
  };
}

export function cuttingWords(dice: string, spends: string): Feature {
  const reach = { sight: true, feet: 60 };
  return {
    name: 'Cutting Words',
    from: 3,
    actions: [
      answering('reaction', { change: { type: 'spoil-roll', dice }, ...reach }, 'roll', { spends }),
      answering('reaction', { change: { type: 'spoil-damage', dice }, ...reach }, 'damage', {
        name: 'Cutting Words (damage)',
        spends,
      }),
    ],
  };
}
