// Questions about an action's effects that need no table.
import type { Action, Effect, EffectOf, Lasting } from '../../model/action.ts';

type Lists = Record<string, Effect[] | undefined>;

/** The fields in which an effect holds others. */
const CHILDREN: Partial<Record<Effect['type'], [string, string?]>> = {
  attack: ['hit', 'miss'],
  save: ['fail', 'success'],
  check: ['pass'],
  contest: ['win'],
  use: ['effects'],
  'hp-pool': ['effects'],
};

/** Those that may run with it. What a lasting effect holds runs later. */
export function childrenOf(effect: Effect): Effect[] {
  const keys = CHILDREN[effect.type];
  if (!keys) return [];
  const lists = effect as unknown as Lists;
  const first = lists[keys[0]] ?? [];
  const second = keys[1] && lists[keys[1]];
  return second ? first.concat(second) : first;
}

export function allEffects(effects: Effect[], found: Effect[] = []): Effect[] {
  for (const effect of effects) {
    found.push(effect);
    allEffects(childrenOf(effect), found);
  }
  return found;
}

export const ofType = <Type extends Effect['type']>(effects: Effect[], type: Type): EffectOf<Type>[] =>
  effects.filter((effect): effect is EffectOf<Type> => effect.type === type);

/** The first of a type, at any depth. */
export function findEffect<Type extends Effect['type']>(effects: Effect[], type: Type): EffectOf<Type> | undefined {
  for (let index = 0; index < effects.length; index++) {
    const effect = effects[index] as Effect;
    if (effect.type === type) return effect as EffectOf<Type>;
    const found = CHILDREN[effect.type] && findEffect(childrenOf(effect), type);
    if (found) return found;
  }
  return undefined;
}

function mapLasting({ triggers, actions, ...terms }: Lasting, change: (effect: Effect) => Effect): Lasting {
  return {
    ...terms,
    ...(triggers && { triggers: triggers.map((trigger) => mapAction(trigger, change)) }),
    ...(actions && { actions: actions.map((action) => mapAction(action, change)) }),
  };
}

/** A copy with each effect changed, at any depth and within lasting effects. An effect must keep its type. */
export const mapEffects = (effects: Effect[], change: (effect: Effect) => Effect): Effect[] =>
  effects.map((effect) => {
    if (effect.type === 'lasting') return change({ ...effect, effect: mapLasting(effect.effect, change) });
    const copy = { ...effect } as unknown as Lists;
    for (const key of CHILDREN[effect.type] ?? []) if (key) copy[key] &&= mapEffects(copy[key], change);
    return change(copy as unknown as Effect);
  });

/** As `mapEffects`, with the effects of each choice too. */
export const mapAction = <Holder extends Pick<Action, 'effects' | 'choices'>>(
  holder: Holder,
  change: (effect: Effect) => Effect,
): Holder => ({
  ...holder,
  effects: mapEffects(holder.effects, change),
  ...(holder.choices && { choices: holder.choices.map((choice) => mapAction(choice, change)) }),
});

export const reachesDead = ({ effects }: Pick<Action, 'effects'>): boolean =>
  effects.some(({ type }) => type === 'revive');

/** One entry for each ray, dart or attack, in order. Empty for an action that has none. */
export function stepsOf(effects: Effect[]): Effect[] {
  const steps: Effect[] = [];
  for (const effect of effects) if (effect.type === 'use') steps.push(...Array<Effect>(effect.times).fill(effect));
  return steps;
}
