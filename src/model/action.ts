// An attack, a spell, a remedy and a class feature are the same data. Effects nest to a fixed depth, so none can loop.
import * as z from 'zod';
import { ABILITY, CHECK } from './abilities.ts';
import { AIMED_AREA, AREA } from './area.ts';
import { SUMMON, TRANSFORM } from './companion-terms.ts';
import { COST } from './cost.ts';
import {
  DC,
  DICE,
  ESCAPE,
  LASTING_EFFECT,
  listOf,
  PLAIN_LASTING,
  RESULTS,
  SCOPE,
  saveWith,
  TARGET_TEST,
} from './effect.ts';
import { FLAG, int, LONG_NAME, NAME, NOTATION, words } from './fields.ts';
import { CONDITION_ID, CREATURE_ID } from './ids.ts';
import { LIMITS } from './limits.ts';
import { some } from './lists.ts';
import { ANSWER } from './reaction.ts';
import { ROLL } from './roll.ts';
import { DAMAGE_TYPE, QUALITIES, REMEDY } from './terms.ts';
import { TRIGGERS } from './trait.ts';
import { PROPERTIES, TARGET_FACTS } from './when.ts';

export type { Amount } from './effect.ts';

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

const FEET = int(0, 9999);

const ATTACK_TERMS = z.object({
  type: z.literal('attack'),
  ...SCOPE,
  /** Decides the tokens. Left out, the attacker may choose any. */
  ability: ABILITY.optional(),
  /** Left out, the actor's spell attack bonus for a spell, and otherwise what the ability gives. */
  bonus: z.int().optional(),
  /** For an attack whose damage is not given. */
  damageType: DAMAGE_TYPE.optional(),
  properties: PROPERTIES.optional(),
  /** An empty list is a weapon that is known to be plain. */
  qualities: QUALITIES.optional(),
  /** So many times, a damage die that shows its highest face brings another. `modifier` is the caster's. */
  bursts: z.union([int(0, 20), z.literal('modifier')]).optional(),
  /** It is made with one of the caster's weapons, whose own damage comes first. */
  withWeapon: FLAG,
  /** A miss still deals half of the hit's own damage. */
  half: FLAG,
  /** Against a creature that the actor has grappled, it hits with no roll. */
  hitsHeld: FLAG,
  /** A critical hit rolls its dice so many times. Left out, twice. */
  criticalTimes: int(3, 4).optional(),
  /** It is made as many times as these dice show. */
  repeats: NOTATION.optional(),
});

const AIDS = [
  /** Ends what the conditions say that this remedy ends. `chosen` is for a remedy that ends one at a time. */
  z.object({ type: z.literal('cure'), ...SCOPE, remedy: REMEDY, chosen: CONDITION_ID.optional() }),
] as const;

/** Those that hold no others, and stand only at the top of an action. */
const DEEDS = [
  ...AIDS,
  /** Damage to the ice around the target, which frees it once there has been enough. */
  z.object({ type: z.literal('chip-ice'), ...SCOPE, dice: NOTATION }),
  /** One check against each target's passive score. */
  z.object({ type: z.literal('influence'), ...SCOPE, effect: z.enum(SKILL_EFFECTS), check: CHECK }),
  z.object({ type: z.literal('desperate'), ...SCOPE, action: z.enum(DESPERATE_ACTIONS) }),
  z.object({ type: z.literal('declare'), ...SCOPE, what: z.enum(DECLARATIONS) }),
  /** The actor tries to free the target, usually itself, from a grapple or from whatever has an `escape`. */
  z.object({ type: z.literal('escape'), ...SCOPE, by: ESCAPE.shape.by }),
  /** A dead target returns with 1 HP, or with all. */
  z.object({ type: z.literal('revive'), ...SCOPE, full: FLAG }),
  /** Ends the spells on the target up to this spell's slot. A higher one takes a check against 10 + its level. */
  z.object({
    type: z.literal('dispel'),
    ...SCOPE,
    /** It ends one spell, of any level: the latest from a foe, or else the latest. */
    one: FLAG,
  }),
  /** One more action in this turn. */
  z.object({ type: z.literal('extra-action'), ...SCOPE }),
] as const;

/** The effects of an action, given what its lasting effects may hold. */
function effectWith<Lasting>(effect: z.ZodType<Lasting>) {
  const results = [...RESULTS, z.object({ ...LASTING_EFFECT.shape, effect }), SUMMON, TRANSFORM] as const;
  const outcomes = listOf(() => z.discriminatedUnion('type', results));
  // One save may follow from another.
  const save = saveWith(listOf(() => z.discriminatedUnion('type', [...results, saveWith(outcomes)])));
  /** The actor's check against the target's best of `against`. A tie goes to the target. */
  const contest = z.object({
    type: z.literal('contest'),
    ...SCOPE,
    /** Left out, one with the actor's spellcasting ability. */
    check: CHECK.optional(),
    against: some(CHECK, 4, 1),
    win: outcomes,
  });
  const riders = listOf(() => z.discriminatedUnion('type', [...results, save, contest]));
  /** The damage that stands directly in `hit` is the hit's own, whose dice a critical hit doubles. */
  const attack = z.object({ ...ATTACK_TERMS.shape, hit: riders, miss: riders.optional() });
  const steps = listOf(() => z.discriminatedUnion('type', [...results, save, attack]));
  return z.discriminatedUnion('type', [
    ...results,
    save,
    attack,
    ...DEEDS,
    /** So many rays, darts or attacks. Each takes the next of the targets. */
    z.object({ type: z.literal('use'), ...SCOPE, effects: steps, times: int(1, LIMITS.count) }),
    /** With no `dc` it is only rolled. */
    z.object({
      type: z.literal('check'),
      ...SCOPE,
      check: CHECK,
      dc: DC.optional(),
      pass: listOf(() => z.discriminatedUnion('type', [...AIDS, ...results])),
    }),
    contest,
    /** So many HP of creatures, from the lowest up, as with Sleep. Those that fail `when` take none of it. */
    z.object({ type: z.literal('hp-pool'), ...SCOPE, ...DICE, effects: outcomes }),
  ]);
}

/** With neither `reach` nor `feet`, it is not known how the action reaches its target. */
const RANGE = z.object({
  /** In melee. */
  reach: FEET.optional(),
  /** When shot, thrown or cast. */
  feet: FEET.optional(),
  /** With disadvantage. Left out, as the SRD weapon of its name has it, or else no further than `feet`. */
  long: FEET.optional(),
  /** Shot or cast, to a distance that was not given. */
  ranged: FLAG,
  /** A bow or the like, which is used from beyond 5 ft. */
  ammunition: FLAG,
});
export type Range = z.infer<typeof RANGE>;

/** What must hold for one step of a Multiattack to be made. */
const PROVISO = z.object({
  /** So many of the attacks before it hit the same target. */
  hits: int(1, 20).optional(),
  /** None of the attacks before it was on the same target. */
  apart: FLAG,
  when: TARGET_TEST.optional(),
  /** The target is first grappled, with this escape DC. */
  grapples: DC.optional(),
});
export type Proviso = z.infer<typeof PROVISO>;

const ACTION_TERMS = z.object({
  name: NAME.optional(),
  /** `attack` is the Attack action, or one attack of it. A `spell` is announced, and can be given a target late. */
  kind: z.enum(['attack', 'spell', 'other']),
  /** Left out, nothing is spent and nothing forbids it. A lair action is `free`; neither that nor a legendary one takes a reaction. */
  cost: z.union([COST, z.literal('desperate-action')]).optional(),
  /** When it is longer than a turn, such as "10 minutes". While turns are running, only the DM can force it. */
  castingTime: words(LIMITS.name).optional(),
  /** The id of a resource. */
  spends: z.string().optional(),
  /** How much of that it takes. Left out, one. */
  amount: int(1, 999).optional(),
  /** The user says how much to spend, and that is the healing, as with Lay on Hands. */
  pool: FLAG,
  range: RANGE.optional(),
  area: AREA.optional(),
  /** How many creatures. Left out, any number. */
  targets: z.union([z.literal('self'), int(1, LIMITS.creatures)]).optional(),
  /** Each target must meet one of these. */
  needs: some(TARGET_TEST, 4, 1).optional(),
  /** A target that is named for it and meets none of `needs` is taken to be willing. */
  orWilling: FLAG,
  /** A question of yes or no about each target, for the effects that test `confirmed`. `{target}` stands for its name. */
  asks: words(LIMITS.note).optional(),
  /** The actor must be in one of these, if it has taken a form at all. */
  forms: some(NAME, 4, 1).optional(),
  /** It can only be this use of what it `spends`, as with a sphinx's second roar. */
  nthUse: int(1, 9).optional(),
  /** A cantrip's level is 0. `slot` is set when it is cast at a higher level, and `subtle` when with no word or gesture. */
  spell: z
    .object({ level: int(0, 9).optional(), slot: int(1, 9).optional(), somatic: FLAG, verbal: FLAG, subtle: FLAG })
    .optional(),
  concentration: FLAG,
  /** It is a further use of a spell that is running: what it gives hangs on that concentration. Set by `grantedActions`. */
  sustained: FLAG,
  /** What is added for each step: a slot level above the spell's, or for a cantrip levels 5, 11 and 17. */
  scaling: z
    .object({
      /** To the first amount of each effect that has no `more`, in lasting effects and granted actions too. */
      dice: NOTATION,
      targets: z.int(),
      times: z.int(),
      /** It grows by no more steps than this. */
      most: int(1, 8),
      /** A step is so many levels. */
      every: int(2, 4),
      /** The duration in rounds at the first step, the second and so on; the last stands for the rest. */
      rounds: some(int(1, LIMITS.rounds), 8, 1),
      doublesRange: z.literal(true),
      /** With a slot of this level or higher. */
      noConcentrationFrom: int(2, 9),
    })
    .partial()
    .optional(),
  /** A Multiattack: its alternatives, each the names of the creature's attacks and actions in order. */
  routines: some(some(LONG_NAME, 20, 1), 12, 1).optional(),
  /** Of a Multiattack, for the steps of these names. */
  provisos: some(PROVISO.extend({ step: LONG_NAME }), 4, 1).optional(),
  /** Set on an action as it becomes a step of a Multiattack. A step that cannot be made is passed over. */
  asStep: PROVISO.optional(),
  /** It is offered after a hit that fits, and aimed at whoever was hit. */
  afterHit: z.object({ weapon: FLAG, melee: FLAG, attack: NAME.optional(), oncePerTurn: FLAG }).optional(),
  /** Of a reaction: what it changes, even when it comes late. Its effects are for when there is nothing to answer. */
  answers: ANSWER.optional(),
  /** It does not set off bleeding tokens. */
  gentle: FLAG,
});

const MOST_CHOICES = 18;
const MOST_GRANTED = 4;

type ActionShape<T> = typeof ACTION_TERMS.shape & {
  effects: z.ZodType<T[]>;
  /** One is picked as it is used, and its effects come before `effects`. */
  choices: z.ZodOptional<z.ZodType<{ name: string; effects: T[] }[]>>;
};

const actionWith = <T>(effects: z.ZodType<T[]>): z.ZodObject<ActionShape<T>> =>
  z.object({
    ...ACTION_TERMS.shape,
    effects,
    choices: some(z.object({ name: NAME, effects }), MOST_CHOICES, 2).optional(),
  });

const LASTING_TRAIT = PLAIN_LASTING.extend({ triggers: TRIGGERS.optional() });

export const LASTING = LASTING_TRAIT.extend({
  /** Its bearer can use these while it lasts, with no slot. For a caster's own, give the effect with `self`. */
  actions: some(
    z.lazy(() => actionWith(listOf(() => effectWith(LASTING_TRAIT))).extend({ name: NAME })),
    MOST_GRANTED,
  ).optional(),
});
export type Lasting = z.infer<typeof LASTING>;

export const ACTION = actionWith(listOf(() => effectWith(LASTING)));
export type Action = z.infer<typeof ACTION>;
export type Effect = Action['effects'][number];
export type EffectOf<Type extends Effect['type']> = Extract<Effect, { type: Type }>;

/** What was entered about one d20. */
export const ENTERED = z.object({
  natural: int(1, 20).optional(),
  total: z.int().optional(),
  /** The `total` was a critical hit. */
  critical: FLAG,
  bonus: NOTATION.optional(),
  edge: z.enum(['advantage', 'disadvantage']).optional(),
  /** Who is within whose aura, if that was asked. */
  auras: z.array(z.object({ saver: CREATURE_ID, from: CREATURE_ID })).optional(),
});
export type Entered = z.infer<typeof ENTERED>;

const TARGET = z.object({
  id: CREATURE_ID,
  /** For the first d20 that is rolled for it. */
  roll: ENTERED.optional(),
  distance: FEET.optional(),
  /** Whether it is within 5 ft, when no more than that was said. */
  near: FLAG,
  /** The answer to what the action `asks`. */
  confirmed: FLAG,
  ...TARGET_FACTS,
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
export const CASTING = z.object({
  rolls: z.array(z.array(ROLL)),
  dcChange: z.int(),
  /** Those whom its pool of HP has reached, and how much each took. */
  shares: z.array(z.object({ id: CREATURE_ID, hp: z.int() })).optional(),
});
export type Casting = z.infer<typeof CASTING>;

/** One use of an action, with every choice made. */
export const USE = z.object({
  /** Healing may come from nobody in particular. */
  actor: CREATURE_ID.optional(),
  action: ACTION,
  /** A creature that is named twice is affected twice. */
  targets: z.array(TARGET),
  /** Where its area is on the map. Whoever else is there is caught too, unless the actor chooses. */
  place: AIMED_AREA.optional(),
  token: z.enum(ATTACK_TOKENS).optional(),
  situation: SITUATION.optional(),
  /** The DM's word that it happens, whatever forbids it. */
  force: FLAG,
  /** It follows a critical hit, so its damage dice are doubled. */
  critical: FLAG,
  /** The targets are added to a spell that was cast earlier. */
  late: CASTING.optional(),
});
export type Use = z.infer<typeof USE>;
