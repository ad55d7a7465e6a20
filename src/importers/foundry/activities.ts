// The numbers of one thing that a Foundry item does: its ability, attack, DC, range and damage.
import { added, flat, notation } from '../../dice/dice.ts';
import { ABILITY, type Ability } from '../../model/abilities.ts';
import type { Amount, Range } from '../../model/action.ts';
import { DAMAGE_TYPES, type Quality } from '../../model/terms.ts';
import { entryOf, type Loose, numberAt, oneOf, recordAt, recordsAt, textAt, valueAt, wordsAt } from '../loose.ts';
import type { Structured } from '../structured-action.ts';
import { diceOf, numberOf, type Roller } from './formulas.ts';
import { type FoundryItem, inFeet } from './items.ts';

export const QUALITIES: Record<string, Quality> = { mgc: 'magical', sil: 'silvered', ada: 'adamantine' };

export const qualitiesOf = ({ properties, system }: FoundryItem): Quality[] => [
  ...new Set(
    [...properties, numberAt(system, 'magicalBonus') ? 'mgc' : ''].flatMap((key) => entryOf(QUALITIES, key) ?? []),
  ),
];

export const isRanged = ({ system }: FoundryItem, activity: Loose): boolean =>
  (textAt(activity, 'attack.type.value') || (/R$/.test(textAt(system, 'type.value')) ? 'ranged' : '')) === 'ranged';

/** The one that the file names, if it does. */
export function namedAbility({ system }: FoundryItem, activity: Loose, roller: Roller): Ability | undefined {
  const named = textAt(activity, 'attack.ability') || textAt(activity, 'ability') || textAt(system, 'ability');
  return named === 'spellcasting' ? roller.spellAbility : oneOf(ABILITY.options, named);
}

/** A save goes by the ability behind its DC, or if that is a plain number by the one that is tested. */
function abilityOfSave(activity: Loose, roller: Roller): Ability | undefined {
  const named = textAt(activity, 'save.dc.calculation') || wordsAt(activity, 'save.ability')[0];
  return oneOf(ABILITY.options, named) ?? roller.spellAbility;
}

export function abilityOf(item: FoundryItem, activity: Loose, roller: Roller): Ability | undefined {
  const named = namedAbility(item, activity, roller);
  if (named || textAt(activity, 'attack.ability') === 'none') return named;
  const hasActivities = Boolean(item.system.activities);
  if (activity.type === 'save' && hasActivities && item.type !== 'spell') return abilityOfSave(activity, roller);
  if (item.type === 'spell' || activity.type !== 'attack' || textAt(activity, 'attack.type.classification') === 'spell')
    return roller.spellAbility;
  if (item.properties.includes('fin') || (hasActivities && textAt(item.system, 'type.value') === 'natural'))
    return roller.modifiers.dex > roller.modifiers.str ? 'dex' : 'str';
  return isRanged(item, activity) ? 'dex' : 'str';
}

export function formulaOf(part: unknown): string {
  if (valueAt(part, 'custom.enabled')) return textAt(part, 'custom.formula');
  const sides = numberAt(part, 'denomination');
  return [sides && `${numberAt(part, 'number') ?? 1}d${sides}`, textAt(part, 'bonus')].filter(Boolean).join(' + ');
}

/** A weapon's own damage comes first. Since version 4 its formula leaves out the modifier that is added to its dice. */
export function damagePartsOf({ type, system }: FoundryItem, activity: Loose): Loose[] {
  const base = recordAt(system, 'damage.base');
  const formula = formulaOf(base);
  const parts = recordsAt(activity, 'damage.parts');
  if (type !== 'weapon' || activity.type !== 'attack' || valueAt(activity, 'damage.includeBase') === false || !formula)
    return parts;
  const addsModifier = !formula.includes('@mod') && /d\d|@scale/.test(formula);
  const terms = [formula, addsModifier && '@mod', textAt(system, 'damageBonus')].filter(Boolean);
  return [{ ...base, custom: { enabled: true, formula: terms.join(' + ') } }, ...parts];
}

/** Undefined if its formula cannot be worked out. */
export function amountOf(part: unknown, roller: Roller, plus = 0): Amount | undefined {
  const dice = diceOf(formulaOf(part), roller);
  const types = wordsAt(part, 'types');
  const physical = oneOf(['bludgeoning', 'piercing', 'slashing'], types.at(-1));
  return dice && { dice: notation(added(dice, flat(plus))), type: physical ?? oneOf(DAMAGE_TYPES, types[0]) };
}

/** A spell keeps these on the item, and a weapon its range, unless the activity goes over them. */
export function inherited(item: FoundryItem, activity: Loose, field: string): Loose {
  const inherits = item.type === 'spell' || (item.type === 'weapon' && field === 'range' && activity.type === 'attack');
  const isOwn = !inherits || valueAt(activity, `${field}.override`) || (field === 'target' && !item.system.activities);
  return recordAt(isOwn ? activity : item.system, field);
}

export function rangeOf(item: FoundryItem, activity: Loose): Range | undefined {
  const range = inherited(item, activity, 'range');
  const [value, long, reach] = ['value', 'long', 'reach'].map((key) =>
    inFeet(numberAt(range, key), textAt(range, 'units')),
  );
  if (range.units === 'touch') return { reach: 5 };
  const feet = range.units === 'self' ? undefined : value && Math.min(value, 9999);
  const far = long && feet && long > feet ? Math.min(long, 9999) : undefined;
  if (activity.type !== 'attack') return feet ? { feet } : undefined;
  if (isRanged(item, activity) && !(item.properties.includes('thr') && /M$/.test(textAt(item.system, 'type.value'))))
    return {
      feet: feet || undefined,
      long: far,
      ranged: !feet || undefined,
      ammunition: item.properties.includes('amm') || undefined,
    };
  const usual = item.properties.includes('rch') ? 10 : 5;
  const isThrown = item.properties.includes('thr') || Boolean(far);
  return isThrown ? { reach: reach || usual, feet, long: far } : { reach: reach || Math.max(feet ?? 0, usual) };
}

export function dcOf(item: FoundryItem, activity: Loose, roller: Roller): number | undefined {
  const calculation = textAt(activity, 'save.dc.calculation');
  if (!calculation) return numberOf(textAt(activity, 'save.dc.formula'), roller) || undefined;
  const ability = oneOf(ABILITY.options, calculation) ?? namedAbility(item, activity, roller);
  const isCasters = !ability || (item.type === 'spell' && ability === roller.spellAbility);
  return isCasters ? undefined : 8 + roller.proficiency + roller.modifiers[ability];
}

export function attackOf(item: FoundryItem, activity: Loose, roller: Roller): Structured['attack'] {
  const ability = abilityOf(item, activity, roller);
  const extra = numberOf(textAt(activity, 'attack.bonus'), roller);
  if (extra === undefined) return undefined;
  const qualities = item.type === 'weapon' ? qualitiesOf(item) : undefined;
  if (valueAt(activity, 'attack.flat')) return { bonus: extra, ability, qualities };
  if (item.type === 'spell' && ability === roller.spellAbility && !extra) return {};
  const proficiency = item.system.proficient === false || item.system.proficient === 0 ? 0 : roller.proficiency;
  return {
    bonus: (roller.mod ?? 0) + proficiency + extra + (numberAt(item.system, 'magicalBonus') ?? 0),
    ability,
    qualities,
  };
}
