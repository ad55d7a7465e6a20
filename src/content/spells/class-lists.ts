// Which classes have each spell. It only orders a menu: a feat or a subclass may give a caster any other.
import type { ClassLevel, ClassName } from '../../model/classes.ts';
import { readSrd } from '../srd-package.ts';

/** The package has only the spells of 2014. */
const SINCE_2024: Record<string, ClassName[]> = {
  'Arcane Vigor': ['sorcerer', 'wizard'],
  'Aura of Life': ['cleric', 'druid', 'paladin'],
  Befuddlement: ['bard', 'druid', 'warlock', 'wizard'],
  'Charm Monster': ['bard', 'druid', 'sorcerer', 'warlock', 'wizard'],
  'Chromatic Orb': ['sorcerer', 'wizard'],
  'Dissonant Whispers': ['bard'],
  'Divine Smite': ['paladin'],
  "Dragon's Breath": ['sorcerer', 'wizard'],
  Elementalism: ['druid', 'sorcerer', 'wizard'],
  'Ensnaring Strike': ['ranger'],
  Hex: ['warlock'],
  'Ice Knife': ['druid', 'sorcerer', 'wizard'],
  'Mind Spike': ['sorcerer', 'warlock', 'wizard'],
  'Phantasmal Force': ['bard', 'sorcerer', 'wizard'],
  'Power Word Heal': ['bard', 'cleric'],
  'Ray of Sickness': ['sorcerer', 'wizard'],
  'Searing Smite': ['paladin'],
  'Shining Smite': ['paladin'],
  'Sorcerous Burst': ['sorcerer'],
  'Starry Wisp': ['bard', 'druid'],
  'Summon Dragon': ['wizard'],
  Tsunami: ['druid'],
  'Vitriolic Sphere': ['sorcerer', 'wizard'],
};

function readLists(): Map<string, string[]> {
  const spells = readSrd<{ name: string; classes: { name: string }[] }>('spells');
  const lists = new Map<string, string[]>();
  for (const { name, classes } of spells)
    lists.set(
      name.toLowerCase(),
      classes.map((one) => one.name.toLowerCase()),
    );
  for (const [name, classes] of Object.entries(SINCE_2024)) lists.set(name.toLowerCase(), classes);
  return lists;
}

let classesBySpell: Map<string, string[]> | undefined;

/** Whether the SRD gives the spell to none of these classes. */
export function isOfOtherClasses(spell: string, classes: ClassLevel[]): boolean {
  classesBySpell ??= readLists();
  const having = classesBySpell.get(spell.toLowerCase());
  return having !== undefined && !classes.some(({ name }) => having.includes(name));
}
