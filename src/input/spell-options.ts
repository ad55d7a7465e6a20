// The spell that /cast means: a known one, or none, with whatever the options say going over it.
import type { InputOf } from '../app/command.ts';
import type { Context } from '../app/context.ts';
import { flag, parsed, text } from '../app/options.ts';
import { mapEffects, ofType } from '../engine/actions/effect-tree.ts';
import type { Action, Effect, EffectOf } from '../model/action.ts';
import type { Creature } from '../model/creature.ts';
import type { DamageType } from '../model/terms.ts';
import { refuse } from '../text/refusal.ts';
import { completeFrom, nameAndDc, SAVES } from './abilities.ts';
import { amountsOf } from './amounts.ts';
import { readTerms } from './condition-terms.ts';
import { completeCondition, leadingCondition } from './conditions.ts';
import { completeType, parseDamage, parseType } from './damage.ts';
import { completeDuration, parseDuration } from './duration.ts';
import { either } from './one-line.ts';
import { DC } from './rolls.ts';

export const SPELL_OPTIONS = {
  save: text("The targets' save: fortitude, reflex, will or an ability", completeFrom(SAVES)),
  dc: { ...DC, description: "The spell's DC, if it is not on the sheet" },
  damage: text('8d6 fire. It is rolled once, for all'),
  type: parsed('The damage type', parseType, completeType),
  half: flag("Whether a successful save still takes half. Left out, any spell's does but a cantrip's"),
  condition: text('What those who fail gain', completeCondition),
  amount: text("The condition's damage or stacks"),
  duration: text('How long the condition lasts', completeDuration),
  repeat: flag("The save is repeated as each of the target's turns ends"),
  concentration: flag('The spell needs concentration'),
  cantrip: flag('It is a cantrip'),
};
type Input = InputOf<typeof SPELL_OPTIONS>;

type Results = EffectOf<'save'>['fail'];

const withType = (effect: Effect, type: DamageType): Effect =>
  effect.type === 'damage' ? { ...effect, amounts: effect.amounts.map((part) => ({ ...part, type })) } : effect;

function withDamage(results: Effect[], input: Input): Effect[] {
  const [own] = ofType(results, 'damage');
  if (!input.damage) return results.map((one) => (one === own && input.type ? withType(one, input.type) : one));
  const amounts = amountsOf(parseDamage(input.damage, input.type), own?.amounts[0]?.type);
  return [{ type: 'damage', amounts }, ...results.filter(({ type }) => type !== 'damage')];
}

function withConditions(context: Context, caster: Creature, results: Effect[], input: Input): Effect[] {
  if (!input.condition && !input.amount && !input.duration) return results;
  const own = ofType(results, 'apply');
  if (input.duration && !input.condition && !input.amount && (own.length || ofType(results, 'lasting').length)) {
    const duration = parseDuration(context, input.duration, () => caster);
    return results.map((one) =>
      one.type === 'apply' || one.type === 'lasting' ? ({ ...one, terms: { ...one.terms, duration } } as Effect) : one,
    );
  }
  const { conditions, rest } = leadingCondition(
    context.rules,
    input.condition ?? own[0]?.condition ?? refuse('`amount` and `duration` are for a `condition`. Name it too.'),
  );
  // For a cure, it names what is to end.
  if (conditions.every(({ id }) => ofType(results, 'remove').some(({ condition }) => condition === id))) return results;
  const terms = {
    ...readTerms(context, conditions[0], { amount: either('amount', rest, input.amount) }),
    duration: input.duration ? parseDuration(context, input.duration, () => caster) : own[0]?.terms?.duration,
  };
  return [
    ...results.filter(({ type }) => type !== 'apply'),
    ...conditions.map(({ id }): Effect => ({ type: 'apply', condition: id, terms })),
  ];
}

const isResult = ({ type, self }: Effect): boolean =>
  !self && ['damage', 'heal', 'temporary-hp', 'apply', 'remove', 'lasting'].includes(type);

/** `effects` are what one target gets: a roll with its results, or results alone. The rest of them stay as they are. */
function mergedEffects(
  context: Context,
  caster: Creature,
  effects: Effect[],
  input: Input,
  isCantrip: boolean,
): Effect[] {
  const [attack] = ofType(effects, 'attack');
  const [save] = attack ? [] : ofType(effects, 'save');
  const others = effects.filter((one) => (attack || save ? one !== attack && one !== save : !isResult(one)));
  const own = attack?.hit ?? save?.fail ?? effects.filter(isResult);
  const results = withConditions(context, caster, withDamage(own, input), input) as Results;
  const { name, dc } = input.save ? nameAndDc(input.save, input.dc) : { name: undefined, dc: input.dc };
  const kind = name ? SAVES.find(name) : save?.save;
  if (!kind) return [...(attack ? [{ ...attack, hit: results }] : results), ...others];
  const half = input.half ?? (!isCantrip && (!save || save.half));
  const terms = { save: kind, dc: dc ?? save?.dc, half, repeat: input.repeat ?? save?.repeat };
  return [{ ...save, type: 'save', ...terms, fail: results }, ...others];
}

/** Whether the options say what the spell does. */
export const describesEffects = ({ save, damage, condition }: Input): boolean => Boolean(save || damage || condition);

export function withOptions(context: Context, caster: Creature, spell: Action, input: Input): Action {
  if (Object.keys(SPELL_OPTIONS).every((option) => input[option as keyof Input] === undefined)) return spell;
  const usual = spell.spell?.level;
  const level = input.cantrip ? 0 : input.cantrip === false && usual === 0 ? undefined : usual;
  const change = (effects: Effect[]): Effect[] => mergedEffects(context, caster, effects, input, level === 0);
  const [use] = ofType(spell.effects, 'use');
  // Damage or a save that is typed is the whole of it, and not that of each dart.
  const effects =
    use && !input.damage && !input.save
      ? spell.effects.map((one) => (one === use ? { ...use, effects: change(use.effects) as Results } : one))
      : change(spell.effects.flatMap((one) => (one === use ? use.effects : one)));
  const concentration = (input.concentration ?? spell.concentration) || undefined;
  const { type } = input;
  // What lasts deals the same type as the spell itself.
  const retyped = (one: Effect): Effect =>
    type && one.type === 'lasting' ? (mapEffects([one], (inner) => withType(inner, type))[0] as Effect) : one;
  return { ...spell, spell: { ...spell.spell, level }, concentration, effects: effects.map(retyped) };
}
