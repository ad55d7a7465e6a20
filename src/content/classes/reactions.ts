// The class features that answer a hit or a roll, even hours later.
import type { Action } from '../../model/action.ts';
import type { Answer } from '../../model/reaction.ts';
import type { Build, Feature } from './feature.ts';
import { dcOf, modifier, note, onSelf, perLongRest, plus } from './parts.ts';
import { reached } from './slots.ts';
import { martialArtsDie } from './wielding.ts';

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

/** What a monk may do with an attack that it has wholly deflected. */
function redirection(build: Build): Action | [] {
  const { level, is2024, proficiency } = build;
  if (is2024 && build.modifiers.wis === undefined) return [];
  const terms = { type: 'redirect', die: martialArtsDie(level, is2024), modifier: modifier(build, 'dex') } as const;
  const change = is2024 ? { ...terms, dc: dcOf(build, 'wis') } : { ...terms, bonus: terms.modifier + proficiency };
  return answering(undefined, { change, sight: true, feet: 60 }, 'deflected hit', {
    name: is2024 ? 'Redirect Attack' : 'Throw Back',
    spends: is2024 ? 'focus-points' : 'ki',
  });
}

export function deflection(build: Build): Feature {
  const { level, is2024 } = build;
  const dice = plus('1d10', level + modifier(build, 'dex'));
  const in2024: Answer['against'] = level < 13 ? { damage: ['bludgeoning', 'piercing', 'slashing'] } : undefined;
  const against: Answer['against'] = is2024 ? in2024 : { range: 'ranged', weapon: true };
  return {
    name: is2024 ? 'Deflect Attacks' : 'Deflect Missiles',
    from: 3,
    needs: ['dex'],
    actions: [answering('reaction', { change: { type: 'deflect', dice }, against }, 'hit'), redirection(build)].flat(),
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
