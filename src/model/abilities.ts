// Abilities, skills, saves and sizes.
import * as z from 'zod';
import { keyIn } from './fields.ts';

export const ABILITIES = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
};
export const ABILITY = keyIn(ABILITIES);
export type Ability = keyof typeof ABILITIES;

export const SAVE_ABILITIES = {
  fortitude: ['str', 'con'],
  reflex: ['dex'],
  will: ['int', 'wis', 'cha'],
} satisfies Record<string, Ability[]>;
export const SAVE_KIND = keyIn(SAVE_ABILITIES);
export type SaveKind = keyof typeof SAVE_ABILITIES;

const PLAIN = {
  acrobatics: 'dex',
  'animal-handling': 'wis',
  arcana: 'int',
  athletics: 'str',
  deception: 'cha',
  history: 'int',
  insight: 'wis',
  intimidation: 'cha',
  investigation: 'int',
  medicine: 'wis',
  nature: 'int',
  perception: 'wis',
  performance: 'cha',
  persuasion: 'cha',
  religion: 'int',
  'sleight-of-hand': 'dex',
  stealth: 'dex',
  survival: 'wis',
} satisfies Record<string, Ability>;
export const PLAIN_SKILLS = Object.keys(PLAIN) as (keyof typeof PLAIN)[];

/** Each with the ability that the 2024 rules give it. */
export const TOOLS = {
  "alchemist's-supplies": 'int',
  "brewer's-supplies": 'int',
  "calligrapher's-supplies": 'dex',
  "carpenter's-tools": 'str',
  "cartographer's-tools": 'wis',
  "cobbler's-tools": 'dex',
  "cook's-utensils": 'wis',
  'disguise-kit': 'cha',
  'forgery-kit': 'dex',
  'gaming-set': 'wis',
  "glassblower's-tools": 'int',
  'herbalism-kit': 'int',
  "jeweler's-tools": 'int',
  "leatherworker's-tools": 'dex',
  "mason's-tools": 'str',
  'musical-instrument': 'cha',
  "navigator's-tools": 'wis',
  "painter's-supplies": 'wis',
  "poisoner's-kit": 'int',
  "potter's-tools": 'int',
  "smith's-tools": 'str',
  "thieves'-tools": 'dex',
  "tinker's-tools": 'dex',
  "weaver's-tools": 'dex',
  "woodcarver's-tools": 'dex',
} satisfies Record<string, Ability>;

/** A check with a tool is made like one with a skill. */
export const SKILLS = { ...PLAIN, ...TOOLS };
export const SKILL = keyIn(SKILLS);
export type Skill = keyof typeof SKILLS;

export const SIZES = ['tiny', 'small', 'medium', 'large', 'huge', 'gargantuan'] as const;
export type Size = (typeof SIZES)[number];

/** `ability` is set when the save was asked for by that name. */
export const SAVE = z.object({ kind: SAVE_KIND, ability: ABILITY.optional() });
export type Save = z.infer<typeof SAVE>;

export const CHECK = z.object({ ability: ABILITY, skill: SKILL.optional() });
export type Check = z.infer<typeof CHECK>;

export const USUAL_SCORE = 10;
