// Questions about an action's effects that need no table.
import type { Effect, EffectOf } from '../../model/action.ts';

export function childrenOf(effect: Effect): Effect[] {
  if (effect.type === 'attack') return effect.hit;
  if (effect.type === 'save') return effect.fail;
  if (effect.type === 'check') return effect.pass;
  return effect.type === 'use' ? effect.effects : [];
}

export const allEffects = (effects: Effect[]): Effect[] =>
  effects.flatMap((effect) => [effect, ...allEffects(childrenOf(effect))]);

export const ofType = <Type extends Effect['type']>(effects: Effect[], type: Type): EffectOf<Type>[] =>
  effects.filter((effect): effect is EffectOf<Type> => effect.type === type);

/** The first of a type, at any depth. */
export function findEffect<Type extends Effect['type']>(effects: Effect[], type: Type): EffectOf<Type> | undefined {
  for (const effect of effects) {
    const found = effect.type === type ? (effect as EffectOf<Type>) : findEffect(childrenOf(effect), type);
    if (found) return found;
  }
  return undefined;
}

const CHILDREN: Partial<Record<Effect['type'], string>> = {
  attack: 'hit',
  save: 'fail',
  check: 'pass',
  use: 'effects',
};

/** A copy with each effect changed, at any depth. An effect must keep its type. */
export const mapEffects = (effects: Effect[], change: (effect: Effect) => Effect): Effect[] =>
  effects.map((effect) => {
    const key = CHILDREN[effect.type];
    return change(key ? { ...effect, [key]: mapEffects(childrenOf(effect), change) } : effect);
  });

/** The effects of each ray, dart or attack, in order. Empty for an action that has none. */
export const stepsOf = (effects: Effect[]): Effect[][] =>
  ofType(effects, 'use').flatMap((use) => Array<Effect[]>(use.times).fill(use.effects));
