// A file's weapons as saved attacks. One whose numbers follow from its name is kept by name alone.
import { readWeapon, wield } from '../../content/classes/wielding.ts';
import { UNARMED, type Weapon, weaponIn, weaponNamed } from '../../content/weapons.ts';
import { added, type Dice, flat, notation } from '../../dice/dice.ts';
import { parseDice } from '../../dice/parse.ts';
import { modifierOf, proficiencyOf } from '../../engine/rolls/bonuses.ts';
import { groupBy } from '../../group-by.ts';
import type { Ability } from '../../model/abilities.ts';
import type { Amount, Range } from '../../model/action.ts';
import { LIMITS } from '../../model/limits.ts';
import type { SavedAttack, Sheet } from '../../model/sheet.ts';
import type { DamageType, Quality } from '../../model/terms.ts';
import { sameJson } from '../../same-json.ts';
import { clip } from '../../text/markdown.ts';
import { fold, keyOf } from '../../text/typed.ts';

export const WEAPON_STYLES = ['Archery', 'Dueling', 'Great Weapon Fighting', 'Two-Weapon Fighting'];

/** Without its wielder's modifier, proficiency, fighting style or Martial Arts. */
export interface FileWeapon extends Pick<Weapon, 'finesse' | 'light' | 'twoHanded' | 'martial'> {
  name: string;
  /** The kind of weapon that it is, such as a longsword. */
  kind?: string;
  dice: Dice;
  versatile?: Dice;
  type?: DamageType;
  range: Range;
  isProficient: boolean;
  isEquipped: boolean;
  /** Its wielder has its mastery property. */
  isMastered?: boolean;
  offHand?: boolean;
  /** The one that it must use, and others that it may. */
  ability?: Ability;
  mayUse?: Ability[];
  /** Its damage takes no ability modifier. */
  noModifier?: boolean;
  /** A magic weapon's bonus, to both rolls. */
  plus?: number;
  toHit?: number;
  toDamage?: number;
  /** In place of all else. */
  fixedToHit?: number;
  extra?: Amount[];
  qualities?: Quality[];
}

export const unarmedStrike = (): FileWeapon => ({
  name: UNARMED,
  dice: flat(1),
  type: 'bludgeoning',
  range: { reach: 5 },
  isProficient: true,
  isEquipped: true,
});

/** "Crossbow, Light, +1" is a +1 Light Crossbow. */
export function usualName(given: string): string {
  const [, plus] = /\+([1-3])\b/.exec(given) ?? [];
  const name = given.replace(/,? ?\+[1-3]\b/, '').replace(/\b(crossbow), (hand|light|heavy)\b/i, '$2 $1');
  return `${plus ? `+${plus} ` : ''}${name.replace(/[,;]/g, '').trim()}`;
}

/** The rules go by an attack's name, so it tells what the weapon is, and how it is held. */
function nameOf(weapon: FileWeapon, kind: Weapon | undefined, inTwoHands: boolean): string {
  const name = usualName(weapon.name);
  const plus = weapon.plus && weapon.plus > 0 && weapon.plus <= 3 && !name.startsWith('+') ? `+${weapon.plus} ` : '';
  const isSaid = (word: string): boolean => (word === 'magic' && /^\+/.test(plus + name)) || fold(name).includes(word);
  const words = [
    ...(weapon.qualities ?? []).map((one) => (one === 'magical' ? 'magic' : one)).filter((word) => !isSaid(word)),
    weapon.finesse && !kind?.finesse && 'finesse',
    kind && weaponIn(name) !== kind && kind.name.toLowerCase(),
    inTwoHands && 'two-handed',
    weapon.offHand && 'off-hand',
  ].filter(Boolean);
  const tail = words.length ? ` (${words.join(' ')})` : '';
  return clip(plus + name, Math.max(10, LIMITS.name - tail.length)) + tail;
}

function byType(amounts: Amount[]): SavedAttack['damage'] {
  return [...groupBy(amounts, ({ type }) => type)].map(([type, parts]) => ({
    dice: notation(parts.reduce((sum, { dice }) => added(sum, parseDice(dice)), flat(0))),
    type,
  }));
}

/** `features` are the keys of the names of the character's features. */
export function savedAttack(sheet: Sheet, features: Set<string>, weapon: FileWeapon, inTwoHands = false): SavedAttack {
  const kind = weaponNamed(usualName(weapon.kind ?? '')) ?? weaponIn(usualName(weapon.name));
  const name = nameOf(weapon, kind, inTwoHands);
  const { pools, flat: number } = (inTwoHands && weapon.versatile) || weapon.dice;
  // A file may have written the style's rerolls into the dice.
  const first = pools
    .slice(0, 1)
    .map((pool) => (features.has('greatweaponfighting') ? { ...pool, operators: undefined } : pool));
  const dice = notation(pools.length ? { pools: first, flat: 0 } : flat(number));
  // The file says who is proficient, and a style may come from a feat: so it is wielded as if by a fighter too.
  const choices = WEAPON_STYLES.filter((style) => features.has(keyOf(style)));
  const fighter: Sheet = { ...sheet, classes: [...(sheet.classes ?? []), { name: 'fighter', level: 0, choices }] };
  const { finesse, light, twoHanded, martial, range, type = 'bludgeoning', plus = 0, offHand = false } = weapon;
  const held = { name: kind?.name ?? name, finesse, light, twoHanded, martial, range, type, dice };
  const usual = wield(fighter, {
    name,
    plus,
    inTwoHands,
    offHand,
    weapon: { ...held, versatile: inTwoHands ? dice : undefined, ability: range.reach ? 'str' : 'dex' },
  });
  const modifier = (ability: Ability = 'str'): number => modifierOf(sheet, ability);
  const ability =
    weapon.ability ??
    (weapon.mayUse ?? []).reduce((best, one) => (modifier(one) > modifier(best) ? one : best), usual.ability ?? 'str');
  const gain = modifier(ability) - modifier(usual.ability);
  const toDamage = (weapon.toDamage ?? 0) + (offHand ? 0 : weapon.noModifier ? -modifier(usual.ability) : gain);
  const rest = { pools: pools.slice(1), flat: (pools.length ? number : 0) + toDamage };
  const own = notation(added(parseDice(usual.damage[0]?.dice ?? '0'), rest));
  const attack: SavedAttack = {
    name,
    bonus:
      weapon.fixedToHit ?? usual.bonus + gain + (weapon.toHit ?? 0) - (weapon.isProficient ? 0 : proficiencyOf(sheet)),
    damage: weapon.type
      ? byType([{ dice: own, type }, ...(weapon.extra ?? []).map((one) => ({ ...one, type: one.type ?? type }))])
      : [],
    ability,
  };
  const plain = readWeapon(name);
  const byName = plain && wield(sheet, plain);
  if (byName && byName.bonus === attack.bonus && sameJson(byName.damage, attack.damage)) return byName;
  const isUsual = kind && kind.range.reach === range.reach && kind.range.feet === range.feet;
  return isUsual ? attack : { ...attack, reach: range.reach, distance: range.feet, longRange: range.long };
}
