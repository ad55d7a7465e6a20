// How the SRD's weapons, and the commonest natural ones, reach a target.
import type { Range } from '../model/action.ts';

export interface Weapon {
  names: string[];
  range: Range;
  /** Left out for a weapon that may use either Strength or Dexterity. */
  ability?: 'str' | 'dex';
}

const shot = (feet: number, ...names: string[]): Weapon => ({
  names,
  range: { feet, ammunition: true },
  ability: 'dex',
});

export const WEAPONS: Weapon[] = [
  {
    names: [
      ...['club', 'greatclub', 'mace', 'quarterstaff', 'sickle', 'battleaxe', 'flail', 'greataxe', 'greatsword'],
      ...['longsword', 'maul', 'morningstar', 'war pick', 'warhammer'],
    ],
    range: { reach: 5 },
    ability: 'str',
  },
  { names: ['rapier', 'scimitar', 'shortsword', 'sword'], range: { reach: 5 } },
  {
    names: ['unarmed', 'fist', 'punch', 'kick', 'bite', 'claw', 'slam', 'talon', 'beak', 'gore', 'hooves', 'tusk'],
    range: { reach: 5 },
  },
  { names: ['glaive', 'halberd', 'lance', 'pike'], range: { reach: 10 }, ability: 'str' },
  { names: ['whip'], range: { reach: 10 } },
  { names: ['handaxe', 'light hammer', 'spear', 'trident'], range: { reach: 5, feet: 20 }, ability: 'str' },
  { names: ['javelin'], range: { reach: 5, feet: 30 }, ability: 'str' },
  { names: ['dagger'], range: { reach: 5, feet: 20 } },
  { names: ['dart'], range: { feet: 20 } },
  { names: ['net'], range: { feet: 5 }, ability: 'dex' },
  shot(25, 'blowgun'),
  shot(30, 'sling', 'hand crossbow'),
  shot(80, 'shortbow', 'light crossbow', 'crossbow', 'bow'),
  shot(100, 'heavy crossbow'),
  shot(150, 'longbow', 'oathbow'),
];
