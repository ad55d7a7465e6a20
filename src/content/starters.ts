// A character to start from, for each class and level: the standard array, starting gear and the SRD's subclass.
import { bareAttack, fullSheet } from '../engine/creatures/derived.ts';
import { USUAL_AC } from '../engine/creatures/stats.ts';
import { modifierOf, proficiencyOf } from '../engine/rolls/bonuses.ts';
import { type Ability, SKILLS, type Skill } from '../model/abilities.ts';
import type { ClassLevel, ClassName, Edition } from '../model/classes.ts';
import type { Sheet } from '../model/sheet.ts';
import { CLASSES } from './classes/basics.ts';
import { casts, reached } from './classes/slots.ts';

interface Starter {
  /** For a menu. */
  role: string;
  /** From the highest score to the lowest. */
  order: string;
  /** With its shield. `dex` is the most that Dexterity adds. Left out, it wears none. */
  armour?: { ac: number; dex: number; words: string };
  weapons: string[];
  skills: Skill[];
  /** With the level that each needs. */
  choices?: [string, number][];
  cantrips?: string;
  /** A string for each level of spell. */
  spells?: string[];
}

const LEATHER = { ac: 11, dex: 5, words: 'leather armour' };
const CHAIN_AND_SHIELD = { ac: 18, dex: 0, words: 'chain mail and a shield' };

export const STARTERS: Record<ClassName, Starter> = {
  barbarian: {
    role: 'Rages, hits hard and shrugs off blows',
    order: 'str con dex wis cha int',
    weapons: ['Greataxe', 'Javelin'],
    skills: ['athletics', 'intimidation'],
  },
  bard: {
    role: 'Inspires friends and hinders foes',
    order: 'cha dex con wis int str',
    armour: LEATHER,
    weapons: ['Dagger', 'Light Crossbow'],
    skills: ['performance', 'persuasion', 'deception'],
    cantrips: 'Vicious Mockery',
    spells: [
      'Healing Word, Faerie Fire, Thunderwave, Hideous Laughter',
      'Hold Person, Shatter',
      'Hypnotic Pattern, Dispel Magic',
      'Polymorph, Greater Invisibility',
      'Hold Monster, Mass Cure Wounds',
      'Irresistible Dance',
      'Regenerate',
      'Power Word Stun',
      'Foresight',
    ],
  },
  cleric: {
    role: 'Heals and blesses, in armour',
    order: 'wis con str dex cha int',
    armour: { ac: 16, dex: 2, words: 'scale mail and a shield' },
    weapons: ['Mace', 'Light Crossbow'],
    skills: ['medicine', 'insight'],
    cantrips: 'Sacred Flame, Guidance, Spare the Dying',
    spells: [
      'Bless, Healing Word, Guiding Bolt, Cure Wounds',
      'Spiritual Weapon, Hold Person',
      'Spirit Guardians, Revivify',
      'Banishment, Death Ward',
      'Flame Strike, Mass Cure Wounds',
      'Heal',
      'Fire Storm',
      'Holy Aura',
      'Mass Heal',
    ],
  },
  druid: {
    role: 'Calls on nature, and takes the shapes of beasts',
    order: 'wis con dex int cha str',
    armour: { ac: 13, dex: 5, words: 'leather armour and a shield' },
    weapons: ['Dagger', 'Sling'],
    skills: ['nature', 'perception'],
    cantrips: 'Produce Flame, Guidance',
    spells: [
      'Entangle, Healing Word, Thunderwave, Faerie Fire',
      'Moonbeam, Hold Person',
      'Conjure Animals, Call Lightning',
      'Polymorph, Ice Storm',
      'Insect Plague, Mass Cure Wounds',
      'Heal',
      'Fire Storm',
      'Sunburst',
      'Shapechange',
    ],
  },
  fighter: {
    role: 'Sword, shield and many attacks. The simplest',
    order: 'str con dex wis cha int',
    armour: CHAIN_AND_SHIELD,
    weapons: ['Longsword', 'Javelin'],
    skills: ['athletics', 'perception'],
    choices: [['Dueling', 1]],
  },
  monk: {
    role: 'Fast, and strikes often with no armour',
    order: 'dex wis con str int cha',
    weapons: ['Quarterstaff (two-handed)', 'Unarmed Strike', 'Dart'],
    skills: ['acrobatics', 'stealth'],
  },
  paladin: {
    role: 'Smites, and heals by touch',
    order: 'str cha con wis dex int',
    armour: CHAIN_AND_SHIELD,
    weapons: ['Longsword', 'Javelin'],
    skills: ['athletics', 'persuasion'],
    choices: [['Dueling', 2]],
    spells: [
      'Bless, Shield of Faith',
      'Aid, Find Steed',
      'Revivify, Dispel Magic',
      'Banishment, Death Ward',
      'Raise Dead',
    ],
  },
  ranger: {
    role: 'Hunts with a bow and a little magic',
    order: 'dex wis con str int cha',
    armour: LEATHER,
    weapons: ['Longbow', 'Shortsword'],
    skills: ['perception', 'stealth', 'survival'],
    choices: [
      ['Archery', 2],
      ['Colossus Slayer', 3],
    ],
    spells: [
      "Hunter's Mark, Cure Wounds",
      'Spike Growth, Lesser Restoration',
      'Conjure Animals, Protection from Energy',
      'Stoneskin, Freedom of Movement',
    ],
  },
  rogue: {
    role: 'Hides, and lands one deadly hit a turn',
    order: 'dex con wis cha int str',
    armour: LEATHER,
    weapons: ['Rapier', 'Shortbow'],
    skills: ['stealth', 'acrobatics', 'perception', 'deception'],
  },
  sorcerer: {
    role: 'Few spells, and strong ones',
    order: 'cha con dex wis int str',
    weapons: ['Dagger'],
    skills: ['arcana', 'persuasion'],
    cantrips: 'Fire Bolt, Shocking Grasp',
    spells: [
      'Magic Missile, Shield',
      'Scorching Ray, Hold Person',
      'Fireball, Counterspell',
      'Polymorph, Ice Storm',
      'Cone of Cold, Hold Monster',
      'Disintegrate',
      'Finger of Death',
      'Sunburst',
      'Meteor Swarm',
    ],
  },
  warlock: {
    role: 'Eldritch blasts, and slots that return with a short rest',
    order: 'cha con dex wis int str',
    armour: LEATHER,
    weapons: ['Dagger'],
    skills: ['arcana', 'intimidation'],
    choices: [['Agonizing Blast', 2]],
    cantrips: 'Eldritch Blast, Chill Touch',
    spells: [
      'Hellish Rebuke, Charm Person',
      'Hold Person, Misty Step',
      'Hypnotic Pattern, Counterspell',
      'Banishment, Blight',
      'Hold Monster',
      'Circle of Death',
      'Finger of Death',
      'Power Word Stun',
      'Power Word Kill',
    ],
  },
  wizard: {
    role: 'A spell for everything, and no armour',
    order: 'int con dex wis cha str',
    weapons: ['Dagger'],
    skills: ['arcana', 'investigation'],
    cantrips: 'Fire Bolt, Ray of Frost',
    spells: [
      'Magic Missile, Shield, Mage Armor, Burning Hands',
      'Scorching Ray, Hold Person',
      'Fireball, Counterspell',
      'Polymorph, Ice Storm',
      'Cone of Cold, Hold Monster',
      'Chain Lightning',
      'Finger of Death',
      'Sunburst',
      'Meteor Swarm',
    ],
  },
};

/** The standard array, with +1 to three scores. */
const SCORES = [16, 14, 14, 13, 10, 8];
const IMPROVEMENTS = [4, 8, 12, 16, 19];
const TOP_SCORE = 20;
const SUBCLASS_FROM_2014: Partial<Record<ClassName, number>> = {
  cleric: 1,
  sorcerer: 1,
  warlock: 1,
  druid: 2,
  wizard: 2,
};

/** Each improvement goes to the best score that has room for it. */
export function starterScores(name: ClassName, level: number): Record<Ability, number> {
  let points = 2 * reached(level, IMPROVEMENTS);
  const scores = (STARTERS[name].order.split(' ') as Ability[]).map((ability, index) => {
    const base = SCORES[index] as number;
    const gained = Math.min(points, TOP_SCORE - base);
    points -= gained;
    return [ability, base + gained];
  });
  return Object.fromEntries(scores);
}

function spellsAt(taken: ClassLevel, edition: Edition): Sheet['spells'] {
  const { cantrips, spells = [] } = STARTERS[taken.name];
  if (!casts(taken, edition)) return undefined;
  const top = Math.ceil(taken.level / (CLASSES[taken.name].casting?.slots === 'half' ? 4 : 2));
  return [cantrips ?? [], spells.slice(0, top)].flat().flatMap((names) => names.split(', ').map((name) => ({ name })));
}

/** As its player would give it: the class's own numbers follow from this. Given scores go over the usual ones. */
export function starterSheet(name: ClassName, level: number, edition: Edition, scores?: Sheet['abilities']): Sheet {
  const { armour, weapons, skills, choices = [] } = STARTERS[name];
  const chosen = choices.flatMap(([choice, from]) => (level >= from ? choice : []));
  const hasSubclass = level >= ((edition === '2014' && SUBCLASS_FROM_2014[name]) || 3);
  const taken: ClassLevel = {
    name,
    level,
    subclass: hasSubclass ? CLASSES[name].subclass[0] : undefined,
    choices: chosen.length ? chosen : undefined,
  };
  const base: Sheet = { classes: [taken], abilities: { ...starterScores(name, level), ...scores } };
  const full = fullSheet(base, edition);
  const dex = modifierOf(base, 'dex');
  const worn = armour && armour.ac + (armour.dex && Math.min(dex, armour.dex));
  const trained = skills.map((skill) => [skill, modifierOf(base, SKILLS[skill]) + proficiencyOf(full)]);
  const spells = spellsAt(taken, edition);
  return {
    ...base,
    ...((worn || !full.ac) && { ac: worn ?? USUAL_AC + dex }),
    skills: Object.fromEntries(trained),
    attacks: weapons.map(bareAttack),
    ...(spells && { spells }),
  };
}
