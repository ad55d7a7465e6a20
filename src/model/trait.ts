import * as z from 'zod';
import { countOf } from '../dice/dice.ts';
import { DICE_LIMITS } from '../dice/limits.ts';
import { parseDice } from '../dice/parse.ts';
import { TRIGGER_EFFECTS } from './effect.ts';
import { int, NAME } from './fields.ts';
import { LIMITS, MODIFIER_LIMITS } from './limits.ts';
import { some } from './lists.ts';
import { SPELL_IMMUNITY } from './spell-immunity.ts';
import { DAMAGE_TYPE } from './terms.ts';
import { TRAIT_MODIFIER, TRIGGER_TERMS, type TraitModifier } from './trait-terms.ts';

const EFFECT_WEIGHT = 5;

const MOST_TRIGGERS = 6;

const TRIGGER = z.object({
  ...TRIGGER_TERMS,
  effects: TRIGGER_EFFECTS,
  /** On a map it concerns only those so near, and these effects fall on them in place of its own. */
  aura: z.object({ feet: int(5, 999), effects: TRIGGER_EFFECTS.optional() }).optional(),
});
export type Trigger = z.infer<typeof TRIGGER>;
export const TRIGGERS = some(TRIGGER, MOST_TRIGGERS);

export const TRAIT = z.object({
  name: NAME,
  modifiers: some(TRAIT_MODIFIER, MODIFIER_LIMITS.clauses).optional(),
  triggers: TRIGGERS.optional(),
  spellImmunity: SPELL_IMMUNITY.optional(),
  /** So much `damage` in a turn costs one. Two grow for each, unless it is `stoppedBy`, and each `regains` it HP. */
  heads: z.object({ count: int(1, 20), damage: int(1, 99), regains: int(1, 99), stoppedBy: DAMAGE_TYPE }).optional(),
});
export type Trait = z.infer<typeof TRAIT>;

function weightOf(effect: Trigger['effects'][number]): number {
  if (effect.type === 'save')
    return [...effect.fail, ...(effect.success ?? [])].reduce((sum, one) => sum + weightOf(one), EFFECT_WEIGHT);
  const amounts =
    effect.type === 'damage' ? effect.amounts : 'dice' in effect && effect.dice ? [{ dice: effect.dice }] : [];
  return amounts.reduce((sum, { dice }) => sum + 1 + countOf(parseDice(dice)), EFFECT_WEIGHT);
}

function diceIn(modifier: TraitModifier): number {
  const holder = 'effect' in modifier ? modifier.effect : modifier;
  return typeof holder === 'object' && 'dice' in holder ? countOf(parseDice(holder.dice)) : 0;
}

/** Traits act unasked, so no creature's may be able to make every turn or every save too heavy to roll. */
export const areLightEnough = (traits: Omit<Trait, 'name'>[]): boolean =>
  traits
    .flatMap(({ modifiers = [], triggers = [] }) => [
      ...modifiers.map(diceIn),
      ...triggers.flatMap(({ effects, aura }) => [...effects, ...(aura?.effects ?? [])].map(weightOf)),
    ])
    .reduce((sum, weight) => sum + weight, 0) <= DICE_LIMITS.dice;

export const TRIGGER_LIMIT = `at most ${DICE_LIMITS.dice} dice in all, with each effect counted as ${EFFECT_WEIGHT}`;

export const TRAITS = some(TRAIT, LIMITS.traits).refine(areLightEnough, { error: `expected ${TRIGGER_LIMIT}` });
