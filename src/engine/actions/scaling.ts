// Fills in what an action leaves open: its level, its choice and its caster's numbers.
import { added, flat, notation, times } from '../../dice/dice.ts';
import { parseDice } from '../../dice/parse.ts';
import type { Action, Effect } from '../../model/action.ts';
import type { Amount } from '../../model/effect.ts';
import { mapAction } from './effect-tree.ts';

/** The levels at which a cantrip grows. */
export const CANTRIP_TIERS = [5, 11, 17];

export const cantripSteps = (casterLevel: number): number => CANTRIP_TIERS.filter((at) => casterLevel >= at).length;

/** Like dice are written together: 8d6 and 2d6 are 10d6. */
export function withMore(dice: string, more: string, steps: number): string {
  const [base, extra] = [parseDice(dice), times(parseDice(more), steps)];
  const [own, next] = [base.pools[0], extra.pools[0]];
  if (!own || !next || !('sides' in own && 'sides' in next) || own.sides !== next.sides)
    return notation(added(base, extra));
  const pools = [{ ...own, count: own.count + next.count }, ...base.pools.slice(1), ...extra.pools.slice(1)];
  return notation({ pools, flat: base.flat + extra.flat });
}

type Growing = Omit<Amount, 'type'>;

function mapAmounts(effect: Effect, change: <Dice extends Growing>(amount: Dice, index: number) => Dice): Effect {
  switch (effect.type) {
    case 'damage':
      return { ...effect, amounts: effect.amounts.map(change) };
    case 'heal':
    case 'temporary-hp':
    case 'raise-max-hp':
    case 'hp-pool':
      return change(effect, 0);
    case 'save':
      return effect.repeatDamage ? { ...effect, repeatDamage: change(effect.repeatDamage, 0) } : effect;
    default:
      return effect;
  }
}

/** The action as it is so many slot levels above its own, or for a cantrip so many tiers. */
export function scaled({ scaling = {}, ...whole }: Action, levels: number): Action {
  const own = whole.spell?.level;
  const level = own ? own + levels : (CANTRIP_TIERS[levels - 1] ?? 1);
  const belongs = ({ atLevel: [from, to] = [level, level] }: Effect): boolean => from <= level && level <= to;
  const action = { ...whole, effects: whole.effects.filter(belongs) };
  if (levels < 1) return action;
  const steps = Math.min(Math.floor(levels / (scaling.every ?? 1)), scaling.most ?? levels);
  const rounds = scaling.rounds?.[Math.min(steps, scaling.rounds.length) - 1];
  const grow = (effect: Effect): Effect => {
    if (effect.type === 'use') return { ...effect, times: effect.times + (scaling.times ?? 0) * steps };
    if (effect.type === 'leap' && effect.times) return { ...effect, times: effect.times + steps };
    if (rounds && 'terms' in effect && typeof effect.terms?.duration === 'object' && 'rounds' in effect.terms.duration)
      effect = { ...effect, terms: { ...effect.terms, duration: { rounds } } };
    return mapAmounts(effect, (amount, index) => {
      const more = amount.more ?? (index ? undefined : scaling.dice);
      return more && steps ? { ...amount, dice: withMore(amount.dice, more, steps) } : amount;
    });
  };
  const { targets, spell, concentration, range } = action;
  return {
    ...mapAction(action, grow),
    targets: typeof targets === 'number' ? targets + (scaling.targets ?? 0) * steps : targets,
    range: scaling.doublesRange && range?.feet ? { feet: range.feet * 2 ** steps } : range,
    concentration: level >= (scaling.noConcentrationFrom ?? Number.POSITIVE_INFINITY) ? undefined : concentration,
    spell: spell?.level ? { ...spell, slot: spell.level + levels } : spell,
  };
}

/** `name` is exactly that of one of its choices. */
export function withChoice({ choices, ...action }: Action, name: string): Action {
  const choice = choices?.find((one) => one.name === name);
  if (!choice) throw new Error(`The action has no choice "${name}"`);
  return { ...action, effects: [...choice.effects, ...action.effects] };
}

/** Each is called only if the action needs it. */
export interface CasterNumbers {
  dc: () => number;
  /** Undefined leaves the bonus to the sheet, or to what was entered. */
  attack: () => number | undefined;
  modifier: () => number;
  level: () => number;
}

export function withNumbers(action: Action, numbers: CasterNumbers): Action {
  return mapAction(action, (given) => {
    const effect = mapAmounts(given, (amount) => {
      if (!amount.plusModifier && !amount.plusLevel) return amount;
      const plus = (amount.plusModifier ? numbers.modifier() : 0) + (amount.plusLevel ? numbers.level() : 0);
      const dice = notation(added(parseDice(amount.dice), flat(plus)));
      return { ...amount, dice, plusModifier: undefined, plusLevel: undefined };
    });
    if (effect.type === 'save') return { ...effect, dc: effect.dc ?? numbers.dc() };
    if (effect.type === 'attack') {
      const bursts = effect.bursts === 'modifier' ? Math.max(0, numbers.modifier()) : effect.bursts;
      return { ...effect, bonus: effect.bonus ?? numbers.attack(), bursts };
    }
    if (effect.type === 'lasting' && effect.effect.modifiers?.some(({ changes }) => changes === 'ward')) {
      const modifiers = effect.effect.modifiers.map((one) =>
        one.changes === 'ward' ? { ...one, dc: one.dc ?? numbers.dc() } : one,
      );
      return { ...effect, effect: { ...effect.effect, modifiers } };
    }
    if (!('terms' in effect) || effect.terms?.escape?.dc !== 'spell') return effect;
    return { ...effect, terms: { ...effect.terms, escape: { ...effect.terms.escape, dc: numbers.dc() } } };
  });
}
