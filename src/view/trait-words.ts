// A trait's modifiers, and when they count, in words worked out from its data.
import { ABILITIES } from '../model/abilities.ts';
import type { Rulebook } from '../model/condition.ts';
import type { Changing, RollModifier, TraitModifier } from '../model/trait-terms.ts';
import type { Clause, When } from '../model/when.ts';
import { literal } from '../text/markdown.ts';
import { capitalised, listed, plural, signed } from '../text/words.ts';
import { diceWords, rollsWords, signedDice } from './roll-words.ts';

export type Phrase = string | 0 | false | undefined;

export const joined = (phrases: Phrase[], between = ', '): string => phrases.filter(Boolean).join(between);

export const anyOf = (items: readonly string[]): string => literal(listed(items, 'or', 16));

/** Ids of conditions, or names of lasting effects. */
export const anyCondition = (ids: readonly string[], rules: Rulebook): string =>
  anyOf(ids.map((id) => rules.get(id)?.name ?? id));

const either = (flag: boolean | undefined, yes: string, no: string): Phrase => flag !== undefined && (flag ? yes : no);

function stateWords(who: string, state: Clause | NonNullable<Clause['other']>, rules: Rulebook): Phrase[] {
  return [
    either(state.hurt, `${who} is hurt`, `${who} is unhurt`),
    either(state.bloodied, `${who} is at half HP or less`, `${who} is above half HP`),
    state.has && `${who} has ${anyCondition(state.has, rules)}`,
    state.lacks && `${who} lacks ${anyCondition(state.lacks, rules)}`,
    either(state.incapacitated, `${who} is incapacitated`, `${who} can act`),
  ];
}

function clauseWords(when: Clause, rules: Rulebook): string {
  const { other = {} } = when;
  const attack = joined([either(when.melee, 'melee', 'ranged'), either(when.weapon, 'weapon', 'spell')], ' ');
  return joined(
    [
      attack && `it is a ${attack} attack`,
      when.within && `they are within ${when.within} ft`,
      either(when.near, 'they are within 5 ft', 'they are over 5 ft apart'),
      when.ability && `it uses ${anyOf(when.ability.map((one) => ABILITIES[one]))}`,
      when.property && `the weapon is ${anyOf(when.property)}`,
      when.named && `it is ${anyOf(when.named)}`,
      when.wields && `the weapon is a ${anyOf(when.wields)}`,
      either(when.trained, 'it is proficient', 'it is not proficient'),
      either(when.fromSpell, 'it comes from a spell', 'it comes from no spell'),
      either(when.critical, 'it is a critical hit', 'it is no critical hit'),
      either(when.advantage, 'it has advantage', 'it has no advantage'),
      either(when.disadvantage, 'it has disadvantage', 'it has no disadvantage'),
      ...stateWords('the bearer', when, rules),
      when.isLowOn && `it has fewer than ${when.isLowOn.under} of ${literal(when.isLowOn.resource)}`,
      when.notTaken && `it has taken no ${anyOf(when.notTaken)} damage since its last turn`,
      when.damage && `the damage is ${anyOf(when.damage)}`,
      when.notDamage && `the damage is not ${anyOf(when.notDamage)}`,
      ...stateWords('the other', other, rules),
      other.marked && `the other has the bearer's ${literal(other.marked)}`,
      either(other.isSource, 'the other is its source', 'the other is not its source'),
      other.type && `the other is ${anyOf(other.type)}`,
      other.notType && `the other is not ${anyOf(other.notType)}`,
      other.maxSize && `the other is ${capitalised(other.maxSize)} or smaller`,
      either(other.hasActed, 'the other has had a turn', 'the other has had no turn'),
      either(other.seesThrough, 'the other has blindsight or truesight', 'the other has no blindsight or truesight'),
      either(when.allyNear, 'an ally is within 5 ft of the target', 'no ally is within 5 ft of the target'),
      when.charged && 'it moved straight at the target',
      either(when.sunlight, 'there is sunlight', 'there is no sunlight'),
    ],
    ' and ',
  );
}

/** To follow a phrase: " if it is a melee attack". */
export function whenWords(when: When | undefined, rules: Rulebook): string {
  const any = when?.any?.map((one) => clauseWords(one, rules)).join(', or ');
  const all = when && joined([clauseWords(when, rules), any && `either ${any}`], ' and ');
  return all ? ` if ${all}` : '';
}

function rollWords({ on, effect, aura, onFailure }: RollModifier): string {
  const rolls = `${rollsWords(on)}${onFailure ? ' that would fail' : ''}${aura ? `, for allies within ${aura} ft too` : ''}`;
  if (typeof effect !== 'string') return `${signedDice(effect.dice)} on ${rolls}`;
  return effect === 'fail' ? `fails ${rolls}` : `${effect} on ${rolls}`;
}

function defenceWords(
  { resist, immune, vulnerable, unless, conditions, aura }: Changing<'defences'>,
  rules: Rulebook,
): string {
  const damage = (types: string[]): string =>
    `${listed(types, 'and', 13)} damage${unless?.length ? ` that is not ${anyOf(unless)}` : ''}`;
  return joined([
    resist && `resistance to ${damage(resist)}`,
    immune && `immunity to ${damage(immune)}`,
    vulnerable && `vulnerability to ${damage(vulnerable)}`,
    conditions && `cannot be ${anyCondition(conditions, rules)}`,
    aura && `nor can allies within ${aura} ft`,
  ]);
}

function changeWords(one: TraitModifier, rules: Rulebook): string {
  switch (one.changes) {
    case undefined:
      return rollWords(one);
    case 'attacks-against':
      return `attacks on it have ${typeof one.effect === 'string' ? one.effect.replace('-', ' ') : signedDice(one.effect.dice)}`;
    case 'damage':
      return joined([signedDice(one.dice), one.type, 'damage on its hits'], ' ');
    case 'damage-taken':
      return joined([signedDice(one.dice), one.type, 'damage from hits on it'], ' ');
    case 'damage-dice':
      return joined([
        one.reroll && `damage dice of ${one.reroll} or less are rolled again`,
        one.least && `each damage die counts as at least ${one.least}`,
        one.halved && 'its hits deal half damage',
      ]);
    case 'critical':
      return joined([
        one.from && `critical hits from a natural ${one.from}`,
        one.extraDice && `${plural(one.extraDice, 'more die', 'more dice')} on a critical hit`,
      ]);
    case 'attacks':
      return `its attacks count as ${listed(one.countAs)}`;
    case 'ac':
      return joined([
        one.base && `AC ${one.base} + Dexterity`,
        one.by && `${signed(one.by)} AC`,
        one.least && `AC at least ${one.least}`,
      ]);
    case 'speed':
      return joined([one.feet && `speed ${signed(one.feet)} ft`, one.factor !== undefined && `speed ×${one.factor}`]);
    case 'defences':
      return defenceWords(one, rules);
    case 'evasion':
      return 'a Reflex save for half damage takes none on a success, and half on a failure';
    case 'healing':
      if (one.effect === 'magical-only') return 'it regains HP only by magic';
      return one.effect === 'none' ? 'it regains no HP' : 'it regains the most that healing can give';
    case 'damage-reduction':
      return `once a turn, ${anyOf(one.types)} damage is ${diceWords(one.dice)} less`;
    case 'bond':
      return 'its source takes as much damage as it does, and must not drop to 0 HP';
    case 'doubles':
      return `${plural(one.count, 'double')} may take ${one.rule === 'draws' ? 'an attack' : 'a hit'} in its place`;
    case 'ward':
      return `whoever aims an attack or a harmful spell at it makes a Will save${one.dc ? `, DC ${one.dc},` : ''} or loses that`;
    case 'senses':
      return one.sense === 'see-invisible' ? 'it sees the Invisible' : `it has ${one.sense}`;
    case 'devils-sight':
      return 'it sees in magical darkness';
    case 'amorphous':
      return 'it needs no squeezing in a narrow space';
    case 'floor':
      return `on ${rollsWords(one.rolls)}, ${one.natural ? `the d20 counts as at least ${one.natural}` : `the total is at least ${one.total}`}`;
    case 'forgoes-advantage':
      return 'its attack gives up any advantage';
    case 'concentration':
      return `damage does not break its concentration on ${anyOf(one.spells)}`;
  }
}

export const traitModifierWords = (modifier: TraitModifier, rules: Rulebook): string =>
  `${changeWords(modifier, rules)}${whenWords(modifier.when, rules)}${'usedUp' in modifier && modifier.usedUp ? ', once' : ''}`;
