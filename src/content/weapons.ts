// The SRD's weapons, and how the commonest natural ones reach a target.
import type { Range } from '../model/action.ts';
import type { DamageType } from '../model/terms.ts';
import { fold } from '../text/typed.ts';

export interface Weapon {
  name: string;
  range: Range;
  /** Left out for a weapon that may use either Strength or Dexterity. */
  ability?: 'str' | 'dex';
  /** Left out where the name alone does not tell, as for a bite. */
  dice?: string;
  type?: DamageType;
  /** Its dice in two hands. */
  versatile?: string;
  martial?: boolean;
  finesse?: boolean;
  light?: boolean;
  heavy?: boolean;
  twoHanded?: boolean;
  in2024?: Partial<Weapon>;
}

type Extras = Partial<Weapon> & Range;

function melee(name: string, dice: string, type: DamageType, { reach = 5, feet, ...rest }: Extras = {}): Weapon {
  return { name, dice, type, range: { reach, feet }, ability: rest.finesse ? undefined : 'str', ...rest };
}

function shot(name: string, dice: string, feet: number, rest: Partial<Weapon> = {}): Weapon {
  return { name, dice, type: 'piercing', range: { feet, ammunition: true }, ability: 'dex', ...rest };
}

export const UNARMED = 'Unarmed Strike';
const NATURAL = ['Sword', 'Bite', 'Claw', 'Slam', 'Talon', 'Beak', 'Gore', 'Hooves', 'Tusk'];
const ALIASES = {
  unarmed: UNARMED,
  fist: UNARMED,
  punch: UNARMED,
  kick: UNARMED,
  crossbowlight: 'Light Crossbow',
  crossbowheavy: 'Heavy Crossbow',
  crossbowhand: 'Hand Crossbow',
};

const martial = (weapon: Weapon): Weapon => ({ ...weapon, martial: true });

export const srdWeapons = (): Weapon[] => [
  melee('Club', '1d4', 'bludgeoning', { light: true }),
  melee('Dagger', '1d4', 'piercing', { finesse: true, light: true, feet: 20 }),
  melee('Greatclub', '1d8', 'bludgeoning', { twoHanded: true }),
  melee('Handaxe', '1d6', 'slashing', { light: true, feet: 20 }),
  melee('Javelin', '1d6', 'piercing', { feet: 30 }),
  melee('Light Hammer', '1d4', 'bludgeoning', { light: true, feet: 20 }),
  melee('Mace', '1d6', 'bludgeoning'),
  melee('Quarterstaff', '1d6', 'bludgeoning', { versatile: '1d8' }),
  melee('Sickle', '1d4', 'slashing', { light: true }),
  melee('Spear', '1d6', 'piercing', { versatile: '1d8', feet: 20 }),
  { name: 'Dart', dice: '1d4', type: 'piercing', range: { feet: 20 }, finesse: true },
  shot('Light Crossbow', '1d8', 80, { twoHanded: true }),
  shot('Shortbow', '1d6', 80, { twoHanded: true }),
  shot('Sling', '1d4', 30, { type: 'bludgeoning' }),
  ...[
    melee('Battleaxe', '1d8', 'slashing', { versatile: '1d10' }),
    melee('Flail', '1d8', 'bludgeoning'),
    melee('Glaive', '1d10', 'slashing', { heavy: true, twoHanded: true, reach: 10 }),
    melee('Greataxe', '1d12', 'slashing', { heavy: true, twoHanded: true }),
    melee('Greatsword', '2d6', 'slashing', { heavy: true, twoHanded: true }),
    melee('Halberd', '1d10', 'slashing', { heavy: true, twoHanded: true, reach: 10 }),
    melee('Lance', '1d12', 'piercing', { twoHanded: true, reach: 10, in2024: { dice: '1d10' } }),
    melee('Longsword', '1d8', 'slashing', { versatile: '1d10' }),
    melee('Maul', '2d6', 'bludgeoning', { heavy: true, twoHanded: true }),
    melee('Morningstar', '1d8', 'piercing'),
    melee('Pike', '1d10', 'piercing', { heavy: true, twoHanded: true, reach: 10 }),
    melee('Rapier', '1d8', 'piercing', { finesse: true }),
    melee('Scimitar', '1d6', 'slashing', { finesse: true, light: true }),
    melee('Shortsword', '1d6', 'piercing', { finesse: true, light: true }),
    melee('Trident', '1d6', 'piercing', { versatile: '1d8', feet: 20, in2024: { dice: '1d8', versatile: '1d10' } }),
    melee('War Pick', '1d8', 'piercing', { in2024: { versatile: '1d10' } }),
    melee('Warhammer', '1d8', 'bludgeoning', { versatile: '1d10' }),
    melee('Whip', '1d4', 'slashing', { finesse: true, reach: 10 }),
    shot('Blowgun', '1', 25),
    shot('Hand Crossbow', '1d6', 30, { light: true }),
    shot('Heavy Crossbow', '1d10', 100, { heavy: true, twoHanded: true }),
    shot('Longbow', '1d8', 150, { heavy: true, twoHanded: true }),
    shot('Musket', '1d12', 40, { twoHanded: true }),
    shot('Pistol', '1d10', 30),
    { name: 'Net', dice: '0', range: { feet: 5 }, ability: 'dex' as const },
  ].map(martial),
  { name: UNARMED, dice: '1', type: 'bludgeoning', range: { reach: 5 } },
];

const keyFor = (name: string): string => fold(name).replace(/[^a-z]/g, '');

function weaponsByKey(): Map<string, Weapon> {
  const vague = [shot('Crossbow', '', 80), shot('Bow', '', 80), shot('Oathbow', '', 150)];
  const all = [...srdWeapons(), ...vague, ...NATURAL.map((name): Weapon => ({ name, range: { reach: 5 } }))];
  const byKey = new Map(all.map((weapon) => [keyFor(weapon.name), weapon]));
  for (const [alias, name] of Object.entries(ALIASES)) byKey.set(alias, byKey.get(keyFor(name)) as Weapon);
  return byKey;
}

let byKey: Map<string, Weapon> | undefined;

/** Of exactly this name, or its plural. */
export function weaponNamed(name: string): Weapon | undefined {
  byKey ??= weaponsByKey();
  const key = keyFor(name);
  return byKey.get(key) ?? byKey.get(key.replace(/s$/, ''));
}

/** The first weapon that the name holds: "+1 Longbow", "Long bow", "Dagger of Venom", "Claws". */
export function weaponIn(name: string): Weapon | undefined {
  const words = fold(name).match(/[a-z]+/g) ?? [];
  for (const [index, word] of words.entries()) {
    const weapon = weaponNamed(word + (words[index + 1] ?? '')) ?? weaponNamed(word);
    if (weapon) return weapon;
  }
  return undefined;
}
