// What a sheet says of a character's classes, and of anyone's spells.

import * as z from 'zod';
import { FLAG, int, NAME } from './fields.ts';
import { some } from './lists.ts';

export const EDITIONS = ['2014', '2024'] as const;
export type Edition = (typeof EDITIONS)[number];

export const CLASS_NAMES = [
  'barbarian',
  'bard',
  'cleric',
  'druid',
  'fighter',
  'monk',
  'paladin',
  'ranger',
  'rogue',
  'sorcerer',
  'warlock',
  'wizard',
] as const;
export type ClassName = (typeof CLASS_NAMES)[number];

export const TOP_LEVEL = 20;
export const TOP_SLOT = 9;

export const CLASS_LEVEL = z.object({
  name: z.enum(CLASS_NAMES),
  level: int(1, TOP_LEVEL),
  /** Only the SRD's brings features. */
  subclass: NAME.optional(),
  /** The features that its player picked, such as a fighting style. */
  choices: some(NAME, 20).optional(),
});
export type ClassLevel = z.infer<typeof CLASS_LEVEL>;

export const levelOf = (classes: ClassLevel[]): number => classes.reduce((sum, { level }) => sum + level, 0);

export const CLASS_LEVELS = some(CLASS_LEVEL, CLASS_NAMES.length).refine(
  (classes) => levelOf(classes) <= TOP_LEVEL && new Set(classes.map(({ name }) => name)).size === classes.length,
  { error: `expected each class once, and at most ${TOP_LEVEL} levels in all` },
);

export const KNOWN_SPELL = z.object({
  name: NAME,
  /** Cast with no slot: at will, or so many times a day. A day's uses are the resource that has the spell's name. */
  uses: z.union([z.literal('at-will'), int(1, 99)]).optional(),
  /** Once its daily uses are gone, it takes a slot. */
  orSlot: FLAG,
  /** The level at which a stat block casts it, if that is above its own. */
  level: int(1, 9).optional(),
});
export type KnownSpell = z.infer<typeof KNOWN_SPELL>;
