import * as z from 'zod';
import { countOf } from '../dice/dice.ts';
import { DICE_LIMITS } from '../dice/limits.ts';
import { parseDice } from '../dice/parse.ts';
import { ABILITY, SAVE, SAVE_KIND, SIZES, SKILL } from './abilities.ts';
import { ACTION } from './action.ts';
import { CLASS_LEVELS, EDITIONS, KNOWN_SPELL, TOP_LEVEL } from './classes.ts';
import { FLAG, int, NAME, NOTATION, words } from './fields.ts';
import { CONDITION_ID } from './ids.ts';
import { LIMITS } from './limits.ts';
import { some } from './lists.ts';
import { RESOURCE } from './resource.ts';
import { DAMAGE_TYPE, DAMAGE_TYPE_LIST, DAMAGE_TYPES, DEFENCE } from './terms.ts';
import { TRAITS } from './trait.ts';

const BONUS = int(-20, 30);

export const MOST_OTHER_CLASSES = 4;
export const HIT_DIE = int(4, 20);
export const MOST_LEFT = 60;

const IMPORTED = z.object({
  /** The character's name in the file. */
  name: NAME,
  /** The attacks, spells, actions, traits and resources that the file gave, which the next one replaces. */
  gave: some(NAME, LIMITS.attacks + LIMITS.spells + LIMITS.actions + LIMITS.traits + LIMITS.resources),
  /** The features and items of which the bot does not apply all. */
  left: some(NAME, MOST_LEFT),
});

export const SAVED_ATTACK = z.object({
  name: NAME,
  bonus: BONUS,
  /** A type at a time. */
  damage: some(z.object({ dice: NOTATION, type: DAMAGE_TYPE.optional() }), DAMAGE_TYPES.length + 1).refine(
    (parts) => parts.reduce((sum, part) => sum + countOf(parseDice(part.dice)), 0) <= DICE_LIMITS.dice,
    { error: `expected at most ${DICE_LIMITS.dice} dice in all` },
  ),
  ability: ABILITY.optional(),
  /** Its target saves, and no attack is rolled. */
  save: SAVE.extend({ dc: int(1, 99), half: FLAG }).optional(),
  /** It was given by its name alone, and its numbers follow the sheet. */
  bare: FLAG,
  spell: FLAG,
  cantrip: FLAG,
  /** In feet: how far it strikes in melee, and its range when shot or thrown. */
  reach: int(0, 9999).optional(),
  distance: int(0, 9999).optional(),
  /** Left out, as the weapon of its name has it. */
  longRange: int(0, 9999).optional(),
  /** What else a hit does, which the bot cannot apply. */
  note: words(LIMITS.note).optional(),
});
export type SavedAttack = z.infer<typeof SAVED_ATTACK>;

export const SHEET = z.object({
  /** The built-in stat block whose actions it has. */
  srd: NAME.optional(),
  /** Its creature type, in lower case, such as `undead`. */
  type: words(LIMITS.name).optional(),
  /** The class that it took first comes first. */
  classes: CLASS_LEVELS.optional(),
  /** Those from outside the SRD, which count towards its level and its hit dice, and give nothing else. */
  otherClasses: some(
    z.object({ name: NAME, level: int(1, TOP_LEVEL), hitDie: HIT_DIE.optional() }),
    MOST_OTHER_CLASSES,
  ).optional(),
  /** Left out, the channel's. */
  edition: z.enum(EDITIONS).optional(),
  /** A creature with none is a marker, such as a lair action. */
  maxHp: int(1, LIMITS.hp).optional(),
  ac: int(0, 99).optional(),
  speed: int(0, 999).optional(),
  level: int(1, 30).optional(),
  cr: z.number().min(0).max(30).optional(),
  size: z.enum(SIZES).optional(),
  initiativeBonus: BONUS.optional(),
  spellDc: int(1, 99).optional(),
  spellAttack: BONUS.optional(),
  spellAbility: ABILITY.optional(),
  /** With none, it may cast any. */
  spells: some(KNOWN_SPELL, LIMITS.spells).optional(),
  /** For a monster's cantrips. A character's go by its level. */
  casterLevel: int(1, 30).optional(),
  /** Scores, such as 16. Skills and saves are whole bonuses. */
  abilities: z.partialRecord(ABILITY, int(1, 30)).optional(),
  skills: z.partialRecord(SKILL, BONUS).optional(),
  saves: z.partialRecord(SAVE_KIND, BONUS).optional(),
  attacks: some(SAVED_ATTACK, LIMITS.attacks).optional(),
  /** Left out, one. */
  attacksPerAction: int(1, 20).optional(),
  /** Imported and homebrew. Those of a class or a built-in stat block are looked up when they are used. */
  actions: some(ACTION.extend({ name: NAME }), LIMITS.actions).optional(),
  traits: TRAITS.optional(),
  resources: some(RESOURCE, LIMITS.resources).optional(),
  resist: DAMAGE_TYPE_LIST,
  vulnerable: DAMAGE_TYPE_LIST,
  /** Damage types and condition ids. */
  immune: some(CONDITION_ID, 1000).optional(),
  /** Those with a proviso. */
  defences: some(DEFENCE, 8).optional(),
  /** For monsters; characters always make death saves. */
  deathSaves: FLAG,
  /** What came from its classes and not from its player: fields, and entries such as `saves.will` or `resources.rage`. */
  derived: some(words(2 * LIMITS.name), 120).optional(),
  /** Of a character from another tool's file. */
  imported: IMPORTED.optional(),
  /** What its stat block says that the bot cannot apply. */
  notes: some(words(LIMITS.note), 20).optional(),
});
export type Sheet = z.infer<typeof SHEET>;
