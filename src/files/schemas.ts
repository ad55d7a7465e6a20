// What an imported creature, fight or condition may hold. A file is trusted no further than a typed command.
import * as z from 'zod';
import { OverBudget } from '../budget.ts';
import { countOf, type Dice, notation } from '../dice/dice.ts';
import { checkLimits, DICE_LIMITS } from '../dice/limits.ts';
import { parseDice, readDice } from '../dice/parse.ts';
import { COSTS } from '../engine/actions/costs.ts';
import { MOST_APPLICATIONS } from '../engine/conditions/applications.ts';
import { MOST_OWED } from '../engine/conditions/concentration.ts';
import { ABILITIES, SAVE_ABILITIES, SIZES, SKILLS } from '../model/abilities.ts';
import { ACTIVITIES, DAMAGE_TYPES, type RollTag, TIMINGS } from '../model/condition.ts';
import {
  type Application,
  type Creature,
  type Fight,
  LIMITS,
  ORDERS,
  type Settings,
  type Sheet,
} from '../model/table.ts';
import { Refusal } from '../text/refusal.ts';
import { EMOJI, tidy } from '../text/typed.ts';
import { some } from './text-file.ts';

const keys = <Key extends string>(object: Record<Key, unknown>): Key[] => Object.keys(object) as Key[];
const int = (min: number, max: number) => z.int().min(min).max(max);
const words = (most: number) => z.string().transform(tidy).pipe(z.string().min(1).max(most));
const flag = z.boolean().optional();

// Numbering may lengthen a name, and one character may take two units.
const longName = words(2 * LIMITS.name + 24);
const name = longName.refine((text) => [...text.replace(/( \d{1,7}){0,2}( group)?$/, '')].length <= LIMITS.name, {
  error: `expected at most ${LIMITS.name} characters`,
});
/** A version 1 file may hold more, so it is cut and not refused. */
const cappedHp = (min: number) =>
  z
    .int()
    .min(min)
    .transform((hp) => Math.min(hp, LIMITS.hp));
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

/** Only the normal form, which an export holds, may be longer than what can be typed. */
function diceIn(text: string): Dice {
  const stored = parseDice(text);
  checkLimits(stored);
  return text.length <= DICE_LIMITS.length || notation(stored) === text ? stored : readDice(text);
}

const dice = z.string().transform((text, context) => {
  try {
    return notation(diceIn(text));
  } catch (error) {
    if (!(error instanceof Refusal) || error instanceof OverBudget) throw error;
    context.addIssue({ code: 'custom', message: 'expected dice within the limits, such as 1d6+2' });
    return z.NEVER;
  }
});

const attack = z.object({
  name,
  bonus,
  damage: some(z.object({ dice, type: type.optional() }), DAMAGE_TYPES.length + 1).refine(
    (parts) => parts.reduce((sum, part) => sum + countOf(parseDice(part.dice)), 0) <= DICE_LIMITS.dice,
    { error: `expected at most ${DICE_LIMITS.dice} dice in all` },
  ),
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
    immune: some(conditionId, 1000),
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
  lostHp: cappedHp(1).optional(),
  wear: z.int().min(0).optional(),
  save: z.object({ kind: saveKind, ability: ability.optional(), dc: int(-999, 99) }).optional(),
  saveRolled: flag,
  concentration: flag,
});

/** Prone, Wounded and exhaustion come without being gained, and so past the limits on gaining. */
const UNGAINED = 10;

const applications = some(application, MOST_APPLICATIONS + UNGAINED).superRefine((all, context) => {
  const totals = new Map<string, { gainings: number; stacks: number }>();
  for (const { condition, stacks = 0 } of all) {
    const total = totals.get(condition) ?? { gainings: 0, stacks: 0 };
    totals.set(condition, { gainings: total.gainings + 1, stacks: total.stacks + stacks });
  }
  if ([...totals.values()].some(({ gainings, stacks }) => gainings > LIMITS.applications + 1 || stacks > LIMITS.stacks))
    context.addIssue(`expected at most ${LIMITS.applications} gainings and ${LIMITS.stacks} stacks of one condition`);
});

// A rolled initiative takes whatever its bonus and the conditions give.
const place = z.object({ initiative: z.int(), bonus: int(-99, 99), arrival: z.number().min(0).max(1e9) });
const seat = z.object({ place, lastRound: round, begun: flag });

export const CREATURE_SCHEMA: z.ZodType<Creature> = z.object({
  id,
  name,
  owner: z
    .string()
    .regex(/^[\p{L}\p{N}]{1,32}$/u)
    .optional(),
  hidden: flag,
  side: longName,
  group: name.optional(),
  givenName: name.optional(),
  secretGroup: flag,
  arrival: int(0, 1e9),
  seat: seat.optional(),
  sheet: SHEET_SCHEMA,
  hp: int(0, LIMITS.hp),
  tempHp: cappedHp(0),
  life: z.enum(['up', 'dying', 'stable', 'dead']),
  deathSaves: z.object({ successes: int(0, 2), failures: int(0, 3), dc: int(0, 20), owed: flag }).optional(),
  track: strength,
  applications,
  concentration: z.object({ on: name, owed: some(z.int().min(1), MOST_OWED), open: flag }).optional(),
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

export const MODIFIER_LIMITS = { clauses: 8, rolls: 60, words: 10 };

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
      on: some(some(tag, MODIFIER_LIMITS.words, 1), MODIFIER_LIMITS.rolls, 1),
      effect: z.union([z.enum(['advantage', 'disadvantage', 'fail']), z.object({ dice, standsForTrack: flag })]),
      onlyWithTrack: flag,
    }),
    MODIFIER_LIMITS.clauses,
  ).optional(),
  exposed: some(
    z.object({
      effect: z.enum(['advantage', 'disadvantage', 'critical']),
      range: z.enum(['near', 'far']).optional(),
      type: type.optional(),
    }),
    MODIFIER_LIMITS.clauses,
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
