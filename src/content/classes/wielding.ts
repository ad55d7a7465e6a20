// A weapon that is given by name alone, whose numbers come from its wielder's sheet.
import { added, flat, notation } from '../../dice/dice.ts';
import { maximum } from '../../dice/measure.ts';
import { parseDice } from '../../dice/parse.ts';
import { modifierOf, proficiencyOf } from '../../engine/rolls/bonuses.ts';
import { ABILITIES, type Ability } from '../../model/abilities.ts';
import type { Action } from '../../model/action.ts';
import type { ClassLevel, ClassName } from '../../model/classes.ts';
import type { SavedAttack, Sheet } from '../../model/sheet.ts';
import { quoted } from '../../text/markdown.ts';
import { refuse } from '../../text/refusal.ts';
import { fold } from '../../text/typed.ts';
import { listed } from '../../text/words.ts';
import { UNARMED, type Weapon, weaponIn, weaponNamed } from '../weapons.ts';
import { reached } from './slots.ts';

export interface Wielded {
  /** Tidied, such as "+1 Silvered Dagger (off-hand)". */
  name: string;
  weapon: Weapon;
  plus: number;
  inTwoHands: boolean;
  offHand: boolean;
}

const PLUS = /(?<![\w+])\+ ?([1-3])\b/;
const MAKE = /\b(?:(silver(?:ed)?)|(adamantine)|(magic(?:al)?))\b/g;
export const TWO_HANDS = /\b(?:(?:two|2)[ -]?hand(?:ed|s)?|2h|versatile)\b/;
export const OFF_HAND = /\boff[ -]?hand\b/i;

/** Undefined unless the text is an SRD weapon, with nothing but its bonus, its metal and how it is held. */
export function readWeapon(text: string): Wielded | undefined {
  const typed = fold(text);
  const rest = [PLUS, MAKE, TWO_HANDS, OFF_HAND].reduce((left, words) => left.replace(words, ''), typed);
  const weapon = /[^a-z (),-]/.test(rest) ? undefined : weaponNamed(rest);
  if (!weapon?.dice) return undefined;
  const plus = Number(PLUS.exec(typed)?.[1] ?? 0);
  const offHand = OFF_HAND.test(typed);
  const inTwoHands = TWO_HANDS.test(typed) && !weapon.twoHanded && !offHand;
  const makes = [...typed.matchAll(MAKE)].map(([, silver, adamantine]) =>
    silver ? 'Silvered' : adamantine ? 'Adamantine' : 'Magic',
  );
  const words = [
    plus && `+${plus}`,
    ...new Set(makes),
    weapon.name,
    inTwoHands && '(two-handed)',
    offHand && '(off-hand)',
  ];
  return { name: words.filter(Boolean).join(' '), weapon, plus, inTwoHands, offHand };
}

const DUELLISTS = ['Hand Crossbow', 'Longsword', 'Rapier', 'Shortsword'];
const SCHOLARS = ['Dagger', 'Dart', 'Sling', 'Quarterstaff', 'Light Crossbow'];
const DRUIDS = ['Club', 'Dagger', 'Dart', 'Javelin', 'Mace', 'Quarterstaff', 'Scimitar', 'Sickle', 'Sling', 'Spear'];
const WARRIORS: ClassName[] = ['barbarian', 'fighter', 'paladin', 'ranger'];

function teaches({ name, choices = [] }: ClassLevel, weapon: Weapon, is2024: boolean): boolean {
  if (WARRIORS.includes(name) || weapon.name === UNARMED) return true;
  if (is2024 && (choices.includes('Protector') || choices.includes('Warden'))) return true;
  if (is2024)
    return (
      !weapon.martial || Boolean(name === 'rogue' ? weapon.finesse || weapon.light : name === 'monk' && weapon.light)
    );
  if (name === 'wizard' || name === 'sorcerer') return SCHOLARS.includes(weapon.name);
  if (name === 'druid') return DRUIDS.includes(weapon.name);
  if (name === 'bard' || name === 'rogue') return !weapon.martial || DUELLISTS.includes(weapon.name);
  return !weapon.martial || (name === 'monk' && weapon.name === 'Shortsword');
}

export const martialArtsDie = (level: number, is2024: boolean): string =>
  `1d${(is2024 ? 6 : 4) + 2 * reached(level, [5, 11, 17])}`;

function isMonkWeapon(weapon: Weapon, is2024: boolean): boolean {
  if (!weapon.range.reach) return false;
  if (is2024) return !weapon.martial || Boolean(weapon.light);
  return weapon.name === 'Shortsword' || (!weapon.martial && !weapon.twoHanded);
}

/** A fighter's comes at level 1, and a paladin's or a ranger's at 2. */
const hasStyle = ({ classes = [] }: Sheet, style: string): boolean =>
  classes.some(({ name, level, choices }) => choices?.includes(style) && (name === 'fighter' || level > 1));

function bestAbility(sheet: Sheet, name: string, abilities: Ability[]): Ability {
  const missing = abilities.filter((one) => !sheet.abilities?.[one]);
  if (missing.length)
    refuse(
      `${quoted(name)} takes its numbers from ${listed(missing.map((one) => ABILITIES[one]))}, which the sheet lacks. Give \`abilities\`, or the attack's own numbers, as in \`Longsword +5 1d8+3 slashing\`.`,
    );
  // Rage adds only to Strength.
  const raging = sheet.classes?.some((one) => one.name === 'barbarian');
  const ordered = raging ? abilities : abilities.toReversed();
  return ordered.reduce((best, one) => (modifierOf(sheet, one) > modifierOf(sheet, best) ? one : best));
}

/** Refuses if the sheet lacks a score that it needs. */
export function wield(sheet: Sheet, { name, plus, inTwoHands, offHand, weapon: usual }: Wielded): SavedAttack {
  const is2024 = sheet.edition === '2024';
  const weapon = is2024 ? { ...usual, ...usual.in2024 } : usual;
  const monk = sheet.classes?.find((one) => one.name === 'monk');
  const artsDie = monk && isMonkWeapon(weapon, is2024) ? martialArtsDie(monk.level, is2024) : undefined;
  const isMelee = Boolean(weapon.range.reach) && weapon.name !== UNARMED;
  const isPactWeapon = isMelee && sheet.classes?.some(({ choices }) => choices?.includes('Pact of the Blade'));
  const physical: Ability[] = artsDie || weapon.finesse ? ['str', 'dex'] : [weapon.ability ?? 'str'];
  const ability = bestAbility(sheet, name, isPactWeapon && is2024 ? [...physical, 'cha'] : physical);
  const modifier = modifierOf(sheet, ability);
  const bothHands = weapon.twoHanded || (inTwoHands && weapon.versatile);

  let dice = (inTwoHands && weapon.versatile) || weapon.dice || '0';
  if (artsDie && maximum(parseDice(artsDie)) > maximum(parseDice(dice))) dice = artsDie;
  if (isMelee && bothHands && hasStyle(sheet, 'Great Weapon Fighting')) dice += is2024 ? 'mi3' : 'ro<3';
  const dueling = isMelee && !bothHands && !offHand && hasStyle(sheet, 'Dueling') ? 2 : 0;
  const archery = !weapon.range.reach && hasStyle(sheet, 'Archery') ? 2 : 0;
  const toDamage = offHand && !hasStyle(sheet, 'Two-Weapon Fighting') ? Math.min(0, modifier) : modifier;
  const proficient =
    isPactWeapon || !sheet.classes?.length || sheet.classes.some((one) => teaches(one, weapon, is2024));
  const notes = [
    !proficient && 'Whether they are proficient with it: the class is not, so no bonus was added.',
    !weapon.type && 'A Large or smaller target is Restrained until it is freed.',
  ];
  return {
    name,
    bonus: Math.min(30, modifier + (proficient ? proficiencyOf(sheet) : 0) + plus + archery),
    damage: weapon.type
      ? [{ dice: notation(added(parseDice(dice), flat(toDamage + plus + dueling))), type: weapon.type }]
      : [],
    ability,
    bare: true,
    note: notes.filter(Boolean).join(' ') || undefined,
  };
}

/** An attack that a feature gives with a saved weapon, beyond those of the Attack action. */
export function furtherAttack({ name, bonus, ability, damage }: SavedAttack): Action {
  const weapon = weaponIn(name);
  const hit = damage.length ? [{ type: 'damage' as const, amounts: damage }] : [];
  const properties = (['finesse', 'light', 'heavy'] as const).filter((one) => weapon?.[one]);
  const attack = { type: 'attack' as const, bonus, ability: ability ?? weapon?.ability, properties, hit };
  return { kind: 'attack', range: weapon?.range, targets: 1, effects: [attack] };
}
