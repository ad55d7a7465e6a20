// An attack, a spell, a remedy and a trait are the same data. Effects nest to a fixed depth, so none can loop.
import * as z from 'zod';
import { countOf } from '../dice/dice.ts';
import { DICE_LIMITS } from '../dice/limits.ts';
import { parseDice } from '../dice/parse.ts';
import { ABILITY, CHECK, SAVE } from './abilities.ts';
import { COST } from './cost.ts';
import { FLAG, int, NAME, NOTATION, words } from './fields.ts';
import { CONDITION_ID, CREATURE_ID } from './ids.ts';
import { LIMITS, MODIFIER_LIMITS } from './limits.ts';
import { some } from './lists.ts';
import { ROLL } from './roll.ts';
import { DAMAGE_TYPE, DAMAGE_TYPES, DURATION, MODIFIER, REMEDY } from './terms.ts';

export const ATTACK_TOKENS = ['staggered', 'pained', 'disarmed', 'hobbled'] as const;
export type AttackToken = (typeof ATTACK_TOKENS)[number];

export const SKILL_EFFECTS = ['confuse', 'distract', 'intimidate'] as const;
export type SkillEffect = (typeof SKILL_EFFECTS)[number];

export const DESPERATE_ACTIONS = ['crawl', 'brace', 'shout'] as const;
export type DesperateAction = (typeof DESPERATE_ACTIONS)[number];

/** What the bot cannot see for itself, and is told with /do. */
export const DECLARATIONS = [
  'move',
  'move-over-half',
  'move-full',
  'warm-up',
  'stand',
  'action',
  'bonus-action',
  'reaction',
  'legendary-action',
] as const;
export type Declaration = (typeof DECLARATIONS)[number];

const EFFECT_WEIGHT = 5;
const FEET = int(0, 9999);
const DC = int(1, 99);
const effects = <T>(effect: z.ZodType<T>): z.ZodType<T[]> => some(effect, LIMITS.effects);

export const AMOUNT = z.object({ dice: NOTATION, type: DAMAGE_TYPE.optional() });
export type Amount = z.infer<typeof AMOUNT>;

/** Those that need no d20. */
const RESULTS = [
  z.object({ type: z.literal('damage'), amounts: some(AMOUNT, DAMAGE_TYPES.length + 1, 1) }),
  z.object({
    type: z.literal('heal'),
    dice: NOTATION,
    /** Of a spell: the caster's spellcasting modifier is added to `dice` as it is cast. */
    plusModifier: FLAG,
    magical: FLAG,
    item: FLAG,
  }),
  z.object({ type: z.literal('temporary-hp'), dice: NOTATION }),
  z.object({
    type: z.literal('apply'),
    condition: CONDITION_ID,
    terms: z
      .object({
        stacks: int(1, LIMITS.stacks),
        amount: NOTATION,
        type: DAMAGE_TYPE,
        lostHp: int(1, LIMITS.hp),
        duration: DURATION,
      })
      .partial()
      .optional(),
  }),
  z.object({ type: z.literal('remove'), condition: CONDITION_ID }),
  /** What the bot leaves to the DM. */
  z.object({ type: z.literal('note'), text: words(LIMITS.note), dmOnly: FLAG }),
] as const;

const SAVE_EFFECT = z.object({
  type: z.literal('save'),
  save: SAVE,
  /** Left out, the actor's spell DC. */
  dc: DC.optional(),
  fail: effects(z.discriminatedUnion('type', RESULTS)),
  /** A success still takes half of the damage. */
  half: FLAG,
  /** The save is repeated as each of the target's turns ends, to end the conditions. */
  repeat: FLAG,
});

const RIDER = z.discriminatedUnion('type', [...RESULTS, SAVE_EFFECT]);

const ATTACK_EFFECT = z.object({
  type: z.literal('attack'),
  /** Decides the tokens. Left out, the attacker may choose any. */
  ability: ABILITY.optional(),
  /** Left out, the actor's spell attack bonus for a spell, and otherwise what the ability gives. */
  bonus: z.int().optional(),
  /** For an attack whose damage is not given. */
  damageType: DAMAGE_TYPE.optional(),
  /** The damage that stands directly in this list is the hit's own, whose dice a critical hit doubles. */
  hit: effects(RIDER),
});

const AIDS = [
  z.object({ type: z.literal('stabilize') }),
  /** Ends what the conditions say that this remedy ends. `chosen` is for a remedy that ends one at a time. */
  z.object({ type: z.literal('cure'), remedy: REMEDY, chosen: CONDITION_ID.optional() }),
] as const;

const STEP = z.discriminatedUnion('type', [...RESULTS, SAVE_EFFECT, ATTACK_EFFECT]);

const EFFECT = z.discriminatedUnion('type', [
  ...STEP.options,
  ...AIDS,
  z.object({ type: z.literal('check'), check: CHECK, dc: DC, pass: effects(z.discriminatedUnion('type', AIDS)) }),
  /** Damage to the ice around the target, which frees it once there has been enough. */
  z.object({ type: z.literal('chip-ice'), dice: NOTATION }),
  /** One check against each target's passive score. */
  z.object({ type: z.literal('influence'), effect: z.enum(SKILL_EFFECTS), check: CHECK }),
  z.object({ type: z.literal('desperate'), action: z.enum(DESPERATE_ACTIONS) }),
  z.object({ type: z.literal('declare'), what: z.enum(DECLARATIONS) }),
  /** So many rays, darts or attacks. Each takes the next of the targets. */
  z.object({ type: z.literal('use'), effects: effects(STEP), times: int(1, LIMITS.count) }),
]);
export type Effect = z.infer<typeof EFFECT>;
export type EffectOf<Type extends Effect['type']> = Extract<Effect, { type: Type }>;

/** With neither `reach` nor `feet`, it is not known how the action reaches its target. */
const RANGE = z.object({
  /** In melee. */
  reach: FEET.optional(),
  /** When shot, thrown or cast. */
  feet: FEET.optional(),
  /** A bow or the like, which is used from beyond 5 ft. */
  ammunition: FLAG,
});
export type Range = z.infer<typeof RANGE>;

export const RESOURCE = z.object({
  id: z.string(),
  name: NAME,
  max: int(1, 999),
  /** `recharge` is the lowest face of a d6, rolled as each turn starts, that brings it back. */
  returns: z.union([z.enum(['turn', 'short-rest', 'long-rest']), z.object({ recharge: int(1, 6) })]),
});
export type Resource = z.infer<typeof RESOURCE>;

export const ACTION = z.object({
  name: NAME.optional(),
  /** `attack` is the Attack action, or one attack of it. A `spell` is announced, and can be given a target late. */
  kind: z.enum(['attack', 'spell', 'other']),
  /** Left out, nothing is spent and nothing forbids it. */
  cost: z.union([COST, z.literal('desperate-action')]).optional(),
  /** The id of a resource, of which it takes one. */
  spends: z.string().optional(),
  range: RANGE.optional(),
  /** How many creatures. Left out, any number. */
  targets: z.union([z.literal('self'), int(1, LIMITS.creatures)]).optional(),
  /** A cantrip's level is 0. */
  spell: z.object({ level: int(0, 9).optional(), somatic: FLAG }).optional(),
  concentration: FLAG,
  /** What is added for each slot level above the spell's, or for a cantrip at levels 5, 11 and 17. */
  scaling: z.object({ dice: NOTATION, targets: z.int(), times: z.int() }).partial().optional(),
  /** It does not set off bleeding tokens. */
  gentle: FLAG,
  effects: effects(EFFECT),
});
export type Action = z.infer<typeof ACTION>;

export const MOMENTS = ['turn-start', 'turn-end', 'hit', 'hit-by'] as const;
export type Moment = (typeof MOMENTS)[number];

/** As a turn starts or ends its effects fall on the bearer; when the bearer hits or is hit, on the other creature. */
const TRIGGER = z.object({
  at: z.enum(MOMENTS),
  /** All that are set must hold. `weapon`, `melee` and `near` (within 5 ft) are of the attack; `hurt` is of the bearer. */
  when: z.object({ weapon: FLAG, melee: FLAG, near: FLAG, hurt: FLAG }).optional(),
  effects: effects(RIDER),
});
export type Trigger = z.infer<typeof TRIGGER>;
export const TRIGGERS = some(TRIGGER, MOMENTS.length);

export const TRAIT = z.object({
  name: NAME,
  modifiers: some(MODIFIER, MODIFIER_LIMITS.clauses).optional(),
  triggers: TRIGGERS.optional(),
});
export type Trait = z.infer<typeof TRAIT>;

function weightOf(effect: Trigger['effects'][number]): number {
  if (effect.type === 'save') return effect.fail.reduce((sum, one) => sum + weightOf(one), EFFECT_WEIGHT);
  const amounts = effect.type === 'damage' ? effect.amounts : 'dice' in effect ? [effect] : [];
  return amounts.reduce((sum, { dice }) => sum + 1 + countOf(parseDice(dice)), EFFECT_WEIGHT);
}

/** Triggers fire unasked, so a sheet from a file must not be able to make every turn too heavy to start. */
export const TRAITS = some(TRAIT, LIMITS.traits).refine(
  (traits) =>
    traits
      .flatMap(({ triggers = [] }) => triggers.flatMap(({ effects }) => effects))
      .reduce((sum, effect) => sum + weightOf(effect), 0) <= DICE_LIMITS.dice,
  { error: `expected at most ${DICE_LIMITS.dice} dice in all, with each effect counted as ${EFFECT_WEIGHT}` },
);

/** What was entered about one d20. */
export const ENTERED = z.object({
  natural: int(1, 20).optional(),
  total: z.int().optional(),
  /** The `total` was a critical hit. */
  critical: FLAG,
  bonus: NOTATION.optional(),
  edge: z.enum(['advantage', 'disadvantage']).optional(),
});
export type Entered = z.infer<typeof ENTERED>;

const TARGET = z.object({
  id: CREATURE_ID,
  /** For the first d20 that is rolled for it. */
  roll: ENTERED.optional(),
  distance: FEET.optional(),
  /** Whether it is within 5 ft, when no more than that was said. */
  near: FLAG,
});
export type Target = z.infer<typeof TARGET>;

/** For influence. What is left out comes from the sheets. */
const SITUATION = z.object({
  passive: z.int().optional(),
  /** How many sizes larger the target is. */
  larger: z.int().optional(),
  stronger: FLAG,
  outnumbered: FLAG,
  guarding: FLAG,
});
export type Situation = z.infer<typeof SITUATION>;

/** The dice that all targets share, in the order of the effects, and what conditions added to the DC. */
export const CASTING = z.object({ rolls: z.array(z.array(ROLL)), dcChange: z.int() });
export type Casting = z.infer<typeof CASTING>;

/** One use of an action, with every choice made. */
export const USE = z.object({
  /** Healing may come from nobody in particular. */
  actor: CREATURE_ID.optional(),
  action: ACTION,
  /** A creature that is named twice is affected twice. */
  targets: z.array(TARGET),
  token: z.enum(ATTACK_TOKENS).optional(),
  situation: SITUATION.optional(),
  /** The DM's word that it happens, whatever forbids it. */
  force: FLAG,
  /** The targets are added to a spell that was cast earlier. */
  late: CASTING.optional(),
});
export type Use = z.infer<typeof USE>;
