// The effects that both actions and triggers have. They nest to a fixed depth, so none can loop.

import * as z from 'zod';
import { ABILITY, SAVE, SIZES, SKILL } from './abilities.ts';
import { CONDITION_LIST, CONDITION_TERMS } from './condition-terms.ts';
import { EDGE, FLAG, int, LONG_NAME, NAME, NOTATION, words } from './fields.ts';
import { GOAL } from './goal.ts';
import { CONDITION_ID } from './ids.ts';
import { AFFLICTION, LASTING_TERMS } from './lasting-terms.ts';
import { LIMITS, MODIFIER_LIMITS } from './limits.ts';
import { some } from './lists.ts';
import { DAMAGE_TYPE, DAMAGE_TYPE_LIST, DAMAGE_TYPES, DURATION } from './terms.ts';
import { TRAIT_MODIFIER } from './trait-terms.ts';

export const DC = int(1, 99);
const HP = int(0, LIMITS.hp);
const NAMES = some(LONG_NAME, 16, 1).optional();

/** Built on first use, which keeps that work out of start-up. */
export const listOf = <T>(effect: () => z.ZodType<T>): z.ZodType<T[]> => some(z.lazy(effect), LIMITS.effects);

/** Of the target, at the moment that the effect is reached. Every field that is set must hold. */
export const TARGET_TEST = z.object({
  /** Creature types, in lower case. A character with none is a humanoid. */
  type: NAMES,
  notType: NAMES,
  /** This size or smaller. A character with none is Medium. */
  maxSize: z.enum(SIZES).optional(),
  /** This size or bigger. */
  minSize: z.enum(SIZES).optional(),
  /** It is at most so many sizes bigger than the actor. */
  biggerBy: int(0, 4).optional(),
  /** Of a monster. One with no CR, and a character, never meets it. */
  maxCr: z.number().min(0).max(30).optional(),
  /** Its Intelligence is at least this, or is not on its sheet. */
  minIntelligence: int(1, 30).optional(),
  /** It has a square on a map. */
  onMap: FLAG,
  concentrating: FLAG,
  /** The latest `roll` effect showed a face from the first of these to the second. */
  rolled: z.tuple([int(1, 100), int(1, 100)]).optional(),
  /** One of these, or none of those: ids of conditions, or names of lasting effects. */
  has: NAMES,
  lacks: NAMES,
  /** The same, of what the actor gave it: `grappled` is grappled by the actor. */
  from: NAMES,
  notFrom: NAMES,
  /** It is not immune to this condition. */
  notImmune: CONDITION_ID.optional(),
  /** 0 is a creature that the damage before this effect has dropped. */
  hpAtMost: HP.optional(),
  hpAbove: HP.optional(),
  /** Within a save's `fail`: it missed the DC by this much or more. */
  failedBy: int(1, 20).optional(),
  /** Whether the actor is at half of its HP or less, as with a swarm. */
  actorBloodied: FLAG,
  actorHas: NAMES,
  actorLacks: NAMES,
  /** The actor holds fewer creatures than `under`. */
  holding: z
    .object({
      under: int(1, 20),
      /** A condition's id or a lasting effect's name. Left out, `grappled`. */
      by: LONG_NAME.optional(),
      /** The target is not counted, so one that is held already always passes. */
      besides: FLAG,
      /** A creature that is bigger than this counts as two. */
      doubleOver: z.enum(SIZES).optional(),
    })
    .optional(),
  /** Within an attack's `hit`: the roll had advantage. */
  hadAdvantage: FLAG,
  /** This action has taken it to 0 HP, with a blow that had one of these types. */
  felledBy: DAMAGE_TYPE_LIST,
  dead: FLAG,
  /** The answer for it to what the action `asks`. */
  confirmed: FLAG,
});
export type TargetTest = z.infer<typeof TARGET_TEST>;

/** Any effect may have these. */
export const SCOPE = {
  when: TARGET_TEST.optional(),
  /** It falls on the actor. At the top of an action that is once, after the targets; in a `hit` or a `fail`, each time. */
  self: FLAG,
  /** It belongs to a spell only from the first of these levels to the second: the slot's, or for a cantrip the caster's. */
  atLevel: z.tuple([int(1, 20), int(1, 20)]).optional(),
};

/** Dice or a plain number, with what is added as the action is used. */
export const DICE = {
  dice: NOTATION,
  /** Added for each step of the action's `scaling`, in place of `scaling.dice`. '0' for dice that do not grow. */
  more: NOTATION.optional(),
  /** The caster's spellcasting modifier is added. */
  plusModifier: FLAG,
  /** The caster's level is added. */
  plusLevel: FLAG,
};

export const AMOUNT = z.object({ ...DICE, type: DAMAGE_TYPE.optional() });
export type Amount = z.infer<typeof AMOUNT>;

/** `damage` is any that the bearer takes. `attack` and `spell` are its own. `attacked` is an attack on it, hit or miss. */
export const END_CAUSE = z.enum([
  'damage',
  'attack',
  'spell',
  'attacked',
  'incapacitated',
  'unconscious',
  'no-temporary-hp',
  'source-dead',
  'source-incapacitated',
]);
export type EndCause = z.infer<typeof END_CAUSE>;

/** The actions, besides Escape, with which one creature can end what another has. */
export const RESCUES = ['wake', 'douse', 'stanch', 'detach', 'holy-water'] as const;
export type Rescue = (typeof RESCUES)[number];

/** With an action, the better of Athletics and Acrobatics. With no `dc`, against the source's Athletics. */
export const ESCAPE = z.object({
  /** `spell` is the caster's spell DC. */
  dc: z.union([DC, z.literal('spell')]).optional(),
  /** A plain check of this ability instead: Strength for a web. */
  ability: SAVE.shape.ability,
  skill: SKILL.optional(),
  /** Or of this one, if that is better. */
  orAbility: ABILITY.optional(),
  /** It takes this action. With no `dc`, nothing is rolled. */
  by: z.enum(RESCUES).optional(),
});

/** How a condition or a lasting effect ends. */
const ENDING_TERMS = {
  /** `{ edge }` is of the bearer's next turn, and with `whose` of the actor's. A minute is `{ rounds: 10 }`. */
  duration: z.union([z.literal('this-turn'), z.object({ edge: EDGE, whose: z.literal('actor') }), DURATION]),
  endsOn: some(END_CAUSE, END_CAUSE.options.length),
  /** It ends when the bearer uses the action of this name. */
  endsOnUse: NAME,
  /** It lasts only while the bearer has this from the same actor: a condition's id, or a lasting effect's name. */
  while: LONG_NAME,
  escape: ESCAPE,
  /** It outlasts the spell: neither concentration nor a repeated save ends it. That is always so of Prone. */
  lingers: z.boolean(),
};
const ENDING = z.object(ENDING_TERMS).partial();
export type EndingTerms = z.infer<typeof ENDING>;

/** A creature is moved, or may move. Without a map, the receipt only states it. */
export const MOVEMENT = z.object({
  /** A push is away from the actor, a pull towards it, and a throw in a random direction. The rest go where the creature likes. */
  how: z.enum(['push', 'pull', 'throw', 'walk', 'fly', 'teleport']),
  /** In feet, or by the creature's speed. */
  far: z.union([int(1, 99_999), z.enum(['speed', 'half-speed'])]),
  /** A push, a pull or a throw may be shorter. The rest always may. */
  upTo: FLAG,
  /** Walking or flying, it provokes no opportunity attacks. */
  unprovoking: FLAG,
  /** It takes the creature's reaction, and without one there is no move. */
  reaction: FLAG,
  /** Where a teleport ends, if that was said with the action. `byDm` lets it be in the dark. */
  to: z.object({ goal: GOAL, height: z.number().optional(), byDm: FLAG }).optional(),
});
export type Movement = z.infer<typeof MOVEMENT>;

/** Those that need no d20. */
export const RESULTS = [
  /** Damage effects that stand together are dealt together. */
  z.object({
    type: z.literal('damage'),
    ...SCOPE,
    amounts: some(AMOUNT, DAMAGE_TYPES.length + 1, 1),
    /** It takes nobody below 1 HP. */
    spares: FLAG,
  }),
  z.object({
    type: z.literal('heal'),
    ...SCOPE,
    ...DICE,
    magical: FLAG,
    item: FLAG,
    /** The targets share it, each taking what it lacks, in their order. */
    shared: FLAG,
    /** It adds to the target's hit dice, which are spent as needed, up to the level of the slot. */
    hitDice: FLAG,
    /** It heals to half of the HP maximum at most, or else to all of it, whatever the dice. */
    upTo: z.enum(['half', 'full']).optional(),
  }),
  z.object({ type: z.literal('temporary-hp'), ...SCOPE, ...DICE }),
  z.object({
    type: z.literal('apply'),
    ...SCOPE,
    condition: CONDITION_ID,
    terms: z
      .object({
        stacks: int(1, LIMITS.stacks),
        amount: NOTATION,
        type: DAMAGE_TYPE,
        lostHp: int(1, LIMITS.hp),
        ...ENDING_TERMS,
      })
      .partial()
      .optional(),
  }),
  /** With `or`, only the first of them that the target has. With `stacks`, only so many. */
  z.object({
    type: z.literal('remove'),
    ...SCOPE,
    condition: CONDITION_ID,
    or: CONDITION_LIST,
    stacks: int(1, LIMITS.stacks).optional(),
  }),
  /** Ends the lasting effect of this name. */
  z.object({ type: z.literal('end'), ...SCOPE, name: NAME }),
  /** The actor regains the damage dealt so far in this list or by this hit: all or half, and only that `of` one type. */
  z.object({ type: z.literal('drain'), ...SCOPE, half: FLAG, of: DAMAGE_TYPE.optional() }),
  /** By `dice`, or else by the damage dealt so far (`of` one type), until a long rest. The target dies at a maximum of 0. */
  z.object({
    type: z.literal('lower-max-hp'),
    ...SCOPE,
    dice: NOTATION.optional(),
    of: DAMAGE_TYPE.optional(),
    /** No rest ends it, but Greater Restoration does. */
    persistent: FLAG,
    /** It ends sooner. */
    duration: DURATION.optional(),
  }),
  /** Until a rest. The target dies at a score of 0. */
  z.object({ type: z.literal('lower-score'), ...SCOPE, ability: ABILITY, dice: NOTATION }),
  /** The target's armor gives 1 AC less, for good. */
  z.object({ type: z.literal('corrode'), ...SCOPE }),
  /** Adds to the ongoing damage of the lasting effect of this name, or else to the damage of its actions. */
  z.object({ type: z.literal('deepen'), ...SCOPE, name: NAME, by: NOTATION }),
  /** Ends the afflictions of these kinds: all, or only the first. */
  z.object({ type: z.literal('lift'), ...SCOPE, kinds: some(AFFLICTION, AFFLICTION.options.length, 1), one: FLAG }),
  z.object({ type: z.literal('stabilize'), ...SCOPE }),
  z.object({ type: z.literal('move'), ...SCOPE, ...MOVEMENT.shape }),
  /** A Medium or larger target with at least so many HP becomes two, one size smaller, with half of them each. */
  z.object({ type: z.literal('split'), ...SCOPE, leastHp: int(2, LIMITS.hp) }),
  /** The actor lets go of the target, which it has grappled or is attached to. Aimed at itself, it lets go of all. */
  z.object({ type: z.literal('release'), ...SCOPE }),
  /** Current HP rise with it. It is a lasting effect, with the action's name. */
  z.object({ type: z.literal('raise-max-hp'), ...SCOPE, ...DICE, terms: ENDING.optional() }),
  /** To drop a creature to 0 HP instead, apply `downed`. */
  z.object({ type: z.literal('kill'), ...SCOPE }),
  /** Gives back so much of a resource, by its id. */
  z.object({
    type: z.literal('regain'),
    ...SCOPE,
    resource: LONG_NAME,
    amount: int(1, 999),
    /** Only until it has so much. */
    upTo: FLAG,
  }),
  /** A second price, besides what the action `spends`. */
  z.object({ type: z.literal('spend'), ...SCOPE, resource: LONG_NAME, amount: int(1, 999) }),
  /** A die for the effects after it, which test `rolled`. The face `twiceOn` stands for two more rolls. */
  z.object({ type: z.literal('roll'), ...SCOPE, sides: int(2, 100), twiceOn: int(1, 100).optional() }),
  /** If two of a hit's damage dice match, the actor may make the attack on another creature, so many `times`. */
  z.object({ type: z.literal('leap'), ...SCOPE, times: int(0, 9) }),
  /** What the bot leaves to the DM, such as an illusion. With a `when` it is told for each target that meets it. */
  z.object({
    type: z.literal('note'),
    ...SCOPE,
    text: words(LIMITS.note),
    dmOnly: FLAG,
    /** It tells of something that has been counted already. */
    applied: FLAG,
  }),
] as const;

/** A lasting effect, as a trigger can give one. An action's may have triggers and actions too. */
export const PLAIN_LASTING = z.object({
  name: NAME,
  ...CONDITION_TERMS,
  ...LASTING_TERMS,
  breaksConcentration: FLAG,
  modifiers: some(TRAIT_MODIFIER, MODIFIER_LIMITS.clauses).optional(),
});

/** One of the same name from the same actor is replaced, and those from different actors count once. */
export const LASTING_EFFECT = z.object({
  type: z.literal('lasting'),
  ...SCOPE,
  effect: PLAIN_LASTING,
  terms: ENDING.optional(),
  /** It leaves any other creature that has it from this actor, as a Hunter's Mark does when it is moved. */
  moves: FLAG,
  /** A target that has it already loses it instead. */
  toggles: FLAG,
});

export const REPEAT_TERMS = {
  /** The repeated save comes as the target's turn starts, or only when it is damaged. Left out, as its turn ends. */
  repeatAt: z.enum(['turn-start', 'damage']).optional(),
  /** It is repeated whenever the target is damaged, too. */
  repeatOnDamage: z.enum(['plain', 'advantage']).optional(),
  /** Only damage from the source or its side brings that repeat, or only damage from anyone else. */
  repeatIfFrom: z.enum(['source-side', 'others']).optional(),
  /** Each repeat has disadvantage while the bearer could see the source. */
  harderInSight: FLAG,
  /** It takes so many successful repeats to end, and so many failed ones to worsen. */
  repeatsNeeded: int(2, 5).optional(),
  /** A failed repeat replaces the condition with this one, and ends the saves. */
  worsens: z
    .object({
      condition: CONDITION_ID,
      duration: DURATION.optional(),
      endsOn: ENDING.shape.endsOn,
      escape: ESCAPE.pick({ by: true }).optional(),
    })
    .optional(),
  /** Each failed repeat deals this. */
  repeatDamage: AMOUNT.optional(),
};

const SAVE_TERMS = z.object({
  type: z.literal('save'),
  ...SCOPE,
  save: SAVE,
  /** The target makes this one instead, if its bonus is higher. */
  or: SAVE.optional(),
  /** Left out, the actor's spell DC. */
  dc: DC.optional(),
  /** It counts as against a spell, though it is none. */
  magical: FLAG,
  /** For the targets that meet the test, or for all. */
  edge: z.object({ effect: z.enum(['advantage', 'disadvantage']), when: TARGET_TEST.optional() }).optional(),
  /** A success still takes half of the damage in `fail`. */
  half: FLAG,
  /** On a map, everyone within so many feet of the target makes it too. */
  splash: int(5, 60).optional(),
  /** After a success, or a successful repeat, the target is immune to this action of this actor for the fight. */
  immunity: FLAG,
  /** With `immunity`: it is to that action of all these kinds of creature. The first is the actor's own. */
  immuneToKinds: some(NAME, 4, 1).optional(),
  /** Nothing is rolled at first: `fail` applies, and `repeat` ends it. */
  noFirstSave: FLAG,
  /** The save is repeated, and one success ends all that `fail` gave. */
  repeat: FLAG,
  ...REPEAT_TERMS,
});

type SaveShape<T> = typeof SAVE_TERMS.shape & { fail: z.ZodType<T[]>; success: z.ZodOptional<z.ZodType<T[]>> };

export const saveWith = <T>(outcomes: z.ZodType<T[]>): z.ZodObject<SaveShape<T>> =>
  z.object({ ...SAVE_TERMS.shape, fail: outcomes, success: outcomes.optional() });

export const TRIGGER_EFFECTS = listOf(() =>
  z.discriminatedUnion('type', [
    ...RESULTS,
    LASTING_EFFECT,
    saveWith(listOf(() => z.discriminatedUnion('type', [...RESULTS, LASTING_EFFECT]))),
  ]),
);
