import { added, notation, times } from '../../dice/dice.ts';
import { parseDice } from '../../dice/parse.ts';
import type { Action, Effect } from '../../model/action.ts';
import { mapEffects } from './effect-tree.ts';

/** The levels at which a cantrip grows. */
export const CANTRIP_TIERS = [5, 11, 17];

export const cantripSteps = (casterLevel: number): number => CANTRIP_TIERS.filter((at) => casterLevel >= at).length;

/** Like dice are written together: 8d6 and 2d6 are 10d6. */
function withMore(dice: string, more: string, steps: number): string {
  const [base, extra] = [parseDice(dice), times(parseDice(more), steps)];
  const [own, next] = [base.pools[0], extra.pools[0]];
  if (!own || !next || !('sides' in own && 'sides' in next) || own.sides !== next.sides)
    return notation(added(base, extra));
  const pools = [{ ...own, count: own.count + next.count }, ...base.pools.slice(1), ...extra.pools.slice(1)];
  return notation({ pools, flat: base.flat + extra.flat });
}

/** The action as it is so many steps above its lowest level. The dice go to each effect's first amount. */
export function scaled({ scaling, ...action }: Action, steps: number): Action {
  if (!scaling || steps < 1) return action;
  const grown = (dice: string): string => (scaling.dice ? withMore(dice, scaling.dice, steps) : dice);
  const grow = (effect: Effect): Effect => {
    if (effect.type === 'use') return { ...effect, times: effect.times + (scaling.times ?? 0) * steps };
    if (effect.type === 'heal' || effect.type === 'temporary-hp') return { ...effect, dice: grown(effect.dice) };
    if (effect.type !== 'damage') return effect;
    return { ...effect, amounts: effect.amounts.map((one, at) => (at ? one : { ...one, dice: grown(one.dice) })) };
  };
  const { targets } = action;
  return {
    ...action,
    targets: typeof targets === 'number' ? targets + (scaling.targets ?? 0) * steps : targets,
    effects: mapEffects(action.effects, grow),
  };
}
