// The weapons of a Foundry character.
import { UNARMED, weaponIn } from '../../../content/weapons.ts';
import { flat } from '../../../dice/dice.ts';
import type { Amount } from '../../../model/action.ts';
import { DAMAGE_TYPES } from '../../../model/terms.ts';
import { keyOf } from '../../../text/typed.ts';
import {
  amountOf,
  damagePartsOf,
  formulaOf,
  isRanged,
  namedAbility,
  qualitiesOf,
  rangeOf,
} from '../../foundry/activities.ts';
import { bonusAt } from '../../foundry/actor.ts';
import { diceOf, numberOf } from '../../foundry/formulas.ts';
import type { FoundryItem } from '../../foundry/items.ts';
import { isAwake } from '../../foundry/items.ts';
import { type Loose, numberAt, oneOf, textAt, valueAt, wordsAt } from '../../loose.ts';
import { type FileWeapon, usualName } from '../weapons.ts';
import type { Reading } from './numbers.ts';

/** `2 + 1d8[radiant]` */
function amountsIn(formula: string, { roller, draft }: Reading): Amount[] {
  return formula
    .split(/(?<=\])/)
    .filter((piece) => piece.trim())
    .flatMap((piece) => {
      const type = oneOf(DAMAGE_TYPES, /\[(\w+)\]$/.exec(piece)?.[1]);
      const amount = amountOf({ custom: { enabled: true, formula: piece }, types: type }, roller);
      if (!amount) draft.left.add('The formula for bonus damage');
      return amount ?? [];
    });
}

function isProficient({ system }: Reading, item: FoundryItem, kind: string): boolean {
  const own = item.system.proficient;
  if (typeof own === 'boolean' || typeof own === 'number') return Boolean(own);
  const category = textAt(item.system, 'type.value') || textAt(item.system, 'weaponType');
  const known = wordsAt(system, 'traits.weaponProf.value');
  return category === 'natural' || known.includes(category.slice(0, 3)) || known.includes(kind);
}

/** Undefined if a number that it needs cannot be worked out. */
export function weaponOf(reading: Reading, item: FoundryItem, attack: Loose): FileWeapon | undefined {
  const { system, draft, roller } = reading;
  const [base, ...others] = damagePartsOf(item, attack).filter(formulaOf);
  const formula = formulaOf(base);
  const dice = diceOf(formula, roller);
  const extra = others.map((part) => amountOf(part, roller));
  const bonus = numberOf(textAt(attack, 'attack.bonus'), roller);
  if (!dice || bonus === undefined || extra.includes(undefined)) return undefined;
  if (!formula && !/\bnet\b/i.test(item.name)) return undefined;
  const name = item.name.replace(/ \(Martial Arts\)/, '');
  const named = weaponIn(usualName(name));
  const kind = textAt(item.system, 'type.baseItem') || textAt(item.system, 'baseItem') || keyOf(named?.name ?? '');
  const has = (property: string): boolean => item.properties.includes(property);
  const range = rangeOf(item, { ...attack, range: undefined }) ?? {};
  const key = isRanged(item, attack) && !range.reach ? 'rwak' : 'mwak';
  const [die] = dice.pools;
  const stated = textAt(item.system, 'damage.versatile') || formulaOf(valueAt(item.system, 'damage.versatile'));
  const larger =
    die && 'sides' in die ? { ...dice, pools: [{ ...die, sides: die.sides + 2 }, ...dice.pools.slice(1)] } : undefined;
  const general = amountsIn(textAt(system, `bonuses.${key}.damage`), reading);
  const toHit = bonusAt(reading, `bonuses.${key}.attack`);
  // A player who has typed a style's bonus in by hand is not to get it twice.
  const byHand = (style: string, applies: boolean): number => (applies && draft.features.has(style) ? 2 : 0);
  const isDuelling = key === 'mwak' && !has('two') && general.some((one) => one.dice === '2');
  const isMonks = item.name !== name || (named?.name === UNARMED && draft.builtIn('Martial Arts'));
  const plus = isAwake(item) ? numberAt(item.system, 'magicalBonus') : undefined;
  const isTrained = isProficient(reading, item, kind) || named?.name === UNARMED;
  const hasNoAbility = textAt(attack, 'attack.ability') === 'none';
  const withNoAbility = bonus + toHit + (plus ?? 0) + (isTrained ? roller.proficiency : 0);
  return {
    name,
    kind,
    dice: formula ? dice : flat(0),
    versatile: has('ver') && !isMonks ? (stated ? diceOf(stated, roller) : larger) : undefined,
    type: formula ? (amountOf(base, roller)?.type ?? 'bludgeoning') : undefined,
    range: { reach: range.reach, feet: range.feet, long: range.long },
    finesse: has('fin') && !isMonks ? true : named?.finesse,
    light: has('lgt'),
    twoHanded: has('two'),
    martial: /^martial/.test(textAt(item.system, 'type.value') || textAt(item.system, 'weaponType')),
    isProficient: isTrained,
    isEquipped: item.system.equipped === true,
    isMastered: wordsAt(system, 'traits.weaponProf.mastery.value').includes(kind),
    ability: namedAbility(item, attack, roller),
    mayUse: isMonks ? ['dex'] : undefined,
    noModifier: hasNoAbility || !/@mod/.test(formula),
    plus,
    toHit: bonus + toHit - byHand('archery', key === 'rwak' && reading.typedToShots >= 2),
    toDamage: -byHand('dueling', isDuelling),
    fixedToHit: valueAt(attack, 'attack.flat') ? bonus : hasNoAbility ? withNoAbility : undefined,
    extra: [...(extra as Amount[]), ...general],
    qualities: qualitiesOf(item),
  };
}
