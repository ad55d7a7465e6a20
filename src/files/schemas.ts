// What an imported creature, fight or condition may hold. A file is trusted no further than a typed command.
import * as z from 'zod';
import { notation } from '../dice/dice.ts';
import { parseDice } from '../dice/parse.ts';
import { ABILITIES, SAVE_ABILITIES, SIZES, SKILLS } from '../engine/abilities.ts';
import { COSTS } from '../engine/deeds.ts';
import {
  type Application,
  type Creature,
  type Fight,
  LIMITS,
  ORDERS,
  type Settings,
  type Sheet,
} from '../engine/model.ts';
import { ACTIVITIES, DAMAGE_TYPES, type RollTag, TIMINGS } from '../engine/vocabulary.ts';
import { EMOJI, tidy } from '../text/typed.ts';
import { some } from './text-file.ts';

const keys = <Key extends string>(object: Record<Key, unknown>): Key[] => Object.keys(object) as Key[];
const int = (min: number, max: number) => z.int().min(min).max(max);
const words = (most: number) => z.string().transform(tidy).pipe(z.string().min(1).max(most));
const flag = z.boolean().optional();

// Numbering may lengthen a name, and one character may take two units.
const name = words(2 * LIMITS.name + 12);
const id = z.string().regex(/^[\w-]{1,40}$/);
const conditionId = z.string().regex(/^[\p{L}\p{M}\p{N}'-]{1,60}$/u);
const round = int(0, 1e9);
const ability = z.enum(keys(ABILITIES));
const saveKind = z.enum(keys(SAVE_ABILITIES));
const skill = z.enum(keys(SKILLS));
const type = z.enum(DAMAGE_TYPES);
const types = some(type, DAMAGE_TYPES.length).optional();
const bonus = int(-20, 30);
const strength = int(-5, 5);

const dice = z.string().transform((text, context) => {
  try {
    return notation(parseDice(text));
  } catch {
    context.addIssue({ code: 'custom', message: 'expected dice, such as 1d6+2' });
    return z.NEVER;
  }
});

const attack = z.object({
  name,
  bonus,
  damage: some(z.object({ dice, type: type.optional() }), DAMAGE_TYPES.length + 1),
  ability: ability.optional(),
  spell: flag,
  cantrip: flag,
  distance: int(0, 9999).optional(),
  note: words(LIMITS.note).optional(),
});

export const SHEET_SCHEMA: z.ZodType<Sheet> = z
  .object({
    maxHp: int(1, LIMITS.hp),
    ac: int(0, 99),
    speed: int(0, 999),
    level: int(1, 30),
    cr: z.number().min(0).max(30),
    size: z.enum(SIZES),
    initiativeBonus: bonus,
    spellDc: int(1, 99),
    abilities: z.partialRecord(ability, int(1, 30)),
    skills: z.partialRecord(skill, bonus),
    saves: z.partialRecord(saveKind, bonus),
    attacks: some(attack, LIMITS.attacks),
    resist: types,
    vulnerable: types,
    immune: some(conditionId, 200),
    deathSaves: flag,
    notes: some(words(LIMITS.note), 20),
  })
  .partial();

const rounds = int(0, LIMITS.rounds);
const edge = z.enum(['start', 'end']);

const application: z.ZodType<Application> = z.object({
  condition: conditionId,
  stacks: int(1, LIMITS.stacks).optional(),
  amount: dice.optional(),
  type: type.optional(),
  source: id.optional(),
  expiry: z
    .discriminatedUnion('kind', [
      z.object({ kind: z.literal('rounds'), left: rounds, given: rounds, at: id.optional(), ticks: rounds.optional() }),
      z.object({ kind: z.literal('turn'), edge, of: id, begun: flag }),
    ])
    .optional(),
  strength: strength.optional(),
  lostHp: int(1, 1e9).optional(),
  wear: int(0, 1e9).optional(),
  save: z.object({ kind: saveKind, ability: ability.optional(), dc: int(-99, 99) }).optional(),
  saveRolled: flag,
  concentration: flag,
});

const place = z.object({ initiative: int(-9999, 1e9), bonus: int(-99, 99), arrival: z.number().min(0).max(1e9) });
const seat = z.object({ place, lastRound: round, begun: flag });

export const CREATURE_SCHEMA: z.ZodType<Creature> = z.object({
  id,
  name,
  owner: z
    .string()
    .regex(/^[\p{L}\p{N}]{1,32}$/u)
    .optional(),
  hidden: flag,
  side: name,
  group: name.optional(),
  secretGroup: flag,
  arrival: int(0, 1e9),
  seat: seat.optional(),
  sheet: SHEET_SCHEMA,
  hp: int(0, LIMITS.hp),
  tempHp: int(0, 1e9),
  life: z.enum(['up', 'dying', 'stable', 'dead']),
  deathSaves: z.object({ successes: int(0, 2), failures: int(0, 3), dc: int(0, 20), owed: flag }).optional(),
  track: strength,
  applications: some(application, 500),
  concentration: z.object({ on: name, owed: some(int(1, 1e9), 500), open: flag }).optional(),
  spent: z
    .object({ reaction: flag, choice: z.enum([...COSTS, 'move']).optional(), desperate: flag, deathSave: flag })
    .optional(),
  exertedIn: round.optional(),
  warmed: flag,
  desperateActions: round.optional(),
  braced: z.enum(['ready', 'used']).optional(),
  offers: some(z.object({ id, target: id, choices: z.tuple([conditionId, conditionId]) }), 5).optional(),
  reactionOffer: id.optional(),
  standingOrder: words(LIMITS.note).optional(),
  tally: z.object({ damage: int(0, Number.MAX_SAFE_INTEGER), downs: round }).optional(),
});

export const FIGHT_SCHEMA: z.ZodType<Fight> = z.object({
  id,
  name: name.optional(),
  round,
  turn: z.object({ id, seat: id, pending: some(id, LIMITS.creatures, 1) }).optional(),
  reached: place.optional(),
  vacated: some(seat.extend({ id, reacted: flag }), 2000),
});

/** Those that bear on the rules. The pace and the lock stay with their channel. */
export const SETTINGS_SCHEMA: z.ZodType<Settings> = z.object({
  track: flag,
  tokens: flag,
  crShortcut: flag,
  order: z.enum(ORDERS).optional(),
});

const tag: z.ZodType<RollTag> = z.enum([
  'attack',
  'check',
  'save',
  'initiative',
  'death',
  'concentration',
  'spell',
  'fear',
  ...ability.options,
  ...skill.options,
  ...saveKind.options,
  ...DAMAGE_TYPES,
]);

/** Only what a server can define. The rest of a built-in condition comes from the bot. */
export const CONDITION_SCHEMA = z.object({
  id: conditionId,
  name: words(30),
  emoji: z.string().regex(EMOJI),
  strength: strength.optional(),
  persistent: flag,
  lethal: flag,
  stacks: z.object({ max: int(1, LIMITS.stacks) }).optional(),
  duration: z
    .union([z.enum(['open', 'round-end']), z.object({ rounds: int(1, LIMITS.rounds) }), z.object({ edge })])
    .optional(),
  ongoing: z.object({ amount: dice, type: type.optional(), when: z.enum(TIMINGS), plusStacks: flag }).optional(),
  modifiers: some(
    z.object({
      on: some(some(tag, 10, 1), 60, 1),
      effect: z.union([z.enum(['advantage', 'disadvantage', 'fail']), z.object({ dice, standsForTrack: flag })]),
      onlyWithTrack: flag,
    }),
    8,
  ).optional(),
  exposed: some(
    z.object({
      effect: z.enum(['advantage', 'disadvantage', 'critical']),
      range: z.enum(['near', 'far']).optional(),
      type: type.optional(),
    }),
    8,
  ).optional(),
  ac: int(-20, 20).optional(),
  speed: z
    .object({ feet: int(-120, 120), factor: z.literal([0, 0.5, 2]) })
    .partial()
    .optional(),
  resist: types,
  vulnerable: types,
  forbids: some(z.enum(ACTIVITIES), 20).optional(),
  implies: some(conditionId, 10).optional(),
  cancels: some(conditionId, 10).optional(),
  reminder: words(LIMITS.note).optional(),
});
