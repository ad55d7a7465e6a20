// What each class is before its features.
import type { Ability } from '../../model/abilities.ts';
import type { ClassName } from '../../model/classes.ts';

export interface Basics {
  hitDie: number;
  saves: [Ability, Ability];
  casting?: { ability: Ability; slots: 'full' | 'half' | 'pact' };
  /** The SRD's subclass: its name, then the others that it goes by. */
  subclass: [string, ...string[]];
}

export const CLASSES: Record<ClassName, Basics> = {
  barbarian: { hitDie: 12, saves: ['str', 'con'], subclass: ['Berserker'] },
  bard: { hitDie: 8, saves: ['dex', 'cha'], casting: { ability: 'cha', slots: 'full' }, subclass: ['Lore'] },
  cleric: { hitDie: 8, saves: ['wis', 'cha'], casting: { ability: 'wis', slots: 'full' }, subclass: ['Life'] },
  druid: { hitDie: 8, saves: ['int', 'wis'], casting: { ability: 'wis', slots: 'full' }, subclass: ['Land'] },
  fighter: { hitDie: 10, saves: ['str', 'con'], subclass: ['Champion'] },
  monk: { hitDie: 8, saves: ['str', 'dex'], subclass: ['Open Hand'] },
  paladin: { hitDie: 10, saves: ['wis', 'cha'], casting: { ability: 'cha', slots: 'half' }, subclass: ['Devotion'] },
  ranger: { hitDie: 10, saves: ['str', 'dex'], casting: { ability: 'wis', slots: 'half' }, subclass: ['Hunter'] },
  rogue: { hitDie: 8, saves: ['dex', 'int'], subclass: ['Thief'] },
  sorcerer: {
    hitDie: 6,
    saves: ['con', 'cha'],
    casting: { ability: 'cha', slots: 'full' },
    subclass: ['Draconic', 'Dragon'],
  },
  warlock: { hitDie: 8, saves: ['wis', 'cha'], casting: { ability: 'cha', slots: 'pact' }, subclass: ['Fiend'] },
  wizard: {
    hitDie: 6,
    saves: ['int', 'wis'],
    casting: { ability: 'int', slots: 'full' },
    subclass: ['Evocation', 'Evoker'],
  },
};

const STYLES = ['Archery', 'Defense', 'Dueling', 'Great Weapon Fighting', 'Protection', 'Two-Weapon Fighting'];

/** The features that a player picks, and names beside the class. */
export const CHOICES: Partial<Record<ClassName, string[]>> = {
  cleric: ['Divine Strike', 'Potent Spellcasting', 'Protector'],
  druid: ['Primal Strike', 'Potent Spellcasting', 'Warden', 'Arid', 'Polar', 'Temperate', 'Tropical'],
  fighter: STYLES,
  paladin: STYLES,
  // Multiattack Defense is read before Defense can be.
  ranger: [
    'Multiattack Defense',
    ...STYLES,
    'Colossus Slayer',
    'Horde Breaker',
    'Giant Killer',
    'Steel Will',
    'Evasion',
    'Uncanny Dodge',
  ],
  sorcerer: ['Acid', 'Cold', 'Fire', 'Lightning', 'Poison'],
  warlock: [
    'Agonizing Blast',
    'Repelling Blast',
    'Thirsting Blade',
    'Devouring Blade',
    'Lifedrinker',
    'Eldritch Smite',
    'Pact of the Blade',
    'Eldritch Mind',
  ],
};
