// What a trait or a lasting effect can change, and the moments at which it can act.
import * as z from 'zod';
import { SAVE } from './abilities.ts';
import { FLAG, int, NAME, NOTATION } from './fields.ts';
import { CONDITION_ID } from './ids.ts';
import { LIMITS } from './limits.ts';
import { some } from './lists.ts';
import { DAMAGE_TYPE, DAMAGE_TYPE_LIST, MODIFIER, QUALITIES, ROLL_TAG } from './terms.ts';
import { WHEN } from './when.ts';

const COMMON = { when: WHEN.optional() };

/** The lasting effect that holds it ends once it has counted. */
const USED_UP = { usedUp: FLAG };

const changing = <What extends string, Fields extends z.ZodRawShape>(
  what: What,
  fields: Fields,
): z.ZodObject<{ changes: z.ZodLiteral<What> } & typeof COMMON & Fields> =>
  z.object({ changes: z.literal(what), ...COMMON, ...fields });

export const TRAIT_MODIFIER = z.discriminatedUnion('changes', [
  /** With no `changes`, the bearer's own d20 rolls: attacks, saves, checks and initiative. */
  MODIFIER.extend({
    changes: z.undefined().optional(),
    ...COMMON,
    ...USED_UP,
    /** Its dice are kept for a roll that falls short of a known AC or DC. */
    onFailure: FLAG,
    /** In feet. A trait on the sheet counts for the saves of allies so near too, while its bearer is up. */
    aura: int(5, 120).optional(),
  }),
  /** Attack rolls against the bearer. `no-advantage` takes away any that they have. */
  changing('attacks-against', {
    effect: z.union([z.enum(['advantage', 'disadvantage', 'no-advantage']), z.object({ dice: NOTATION })]),
    ...USED_UP,
  }),
  /** Added to every hit's damage, in the hit's own type unless one is given. `dice` may be a number, or negative. */
  changing('damage', { dice: NOTATION, type: DAMAGE_TYPE.optional() }),
  /** Added to the damage of every hit on the bearer, in the same way. */
  changing('damage-taken', { dice: NOTATION, type: DAMAGE_TYPE.optional() }),
  /** A hit's own damage. Dice at or under `reroll` are rolled once more; none counts for less than `least`. */
  changing('damage-dice', { reroll: int(1, 5).optional(), least: int(2, 6).optional(), halved: FLAG }),
  /** A natural roll of `from` or more is a critical hit, which rolls `extraDice` more of the weapon's die. */
  changing('critical', { from: int(2, 20).optional(), extraDice: int(1, 9).optional() }),
  /** The bearer's attacks count as magical, silvered or adamantine. */
  changing('attacks', { countAs: QUALITIES }),
  /** `base` with the Dexterity modifier replaces a lower AC; then `by` is added; the result is at least `least`. */
  changing('ac', { base: int(1, 30).optional(), by: int(-20, 20).optional(), least: int(1, 30).optional() }),
  changing('speed', { feet: int(-120, 120).optional(), factor: z.literal<number[]>([0, 0.5, 2]).optional() }),
  /** `conditions` are those that the bearer cannot gain. The rest do not count against damage that is one of `unless`. */
  changing('defences', {
    resist: DAMAGE_TYPE_LIST,
    immune: DAMAGE_TYPE_LIST,
    vulnerable: DAMAGE_TYPE_LIST,
    unless: QUALITIES.optional(),
    conditions: some(CONDITION_ID, 20).optional(),
    /** In feet. Allies so near cannot gain those conditions from an action either. */
    aura: int(5, 120).optional(),
  }),
  /** A Reflex save for half damage takes none on a success, and half on a failure. */
  changing('evasion', {}),
  /** The HP that the bearer regains: none, none but by magic, or the most that the dice can give. */
  changing('healing', { effect: z.enum(['none', 'magical-only', 'maximum']) }),
  /** Once in a turn, damage of these types is less by `dice`. */
  changing('damage-reduction', { dice: NOTATION, types: some(DAMAGE_TYPE, 13, 1) }),
  /** The source of the lasting effect takes as much damage as the bearer. It ends when the source drops. */
  changing('bond', {}),
  /** Doubles that take attacks in the bearer's place: those that a d20 `draws` to one, or any hit that a d6 `blocks`. */
  changing('doubles', { count: int(1, 3), rule: z.enum(['draws', 'blocks']) }),
  /** Whoever aims harm at the bearer alone makes a Will save first, or loses it. With no `dc`, the caster's. */
  changing('ward', { dc: int(1, 99).optional() }),
  /** With no `feet`, nothing tells how far it reaches. */
  changing('senses', { sense: z.enum(['see-invisible', 'blindsight', 'truesight']), feet: int(1, 9999).optional() }),
  /** Magical darkness hides nothing from it. */
  changing('devils-sight', {}),
  /** It passes through a narrow space without squeezing. */
  changing('amorphous', {}),
  /** On any of these `rolls`, the d20 counts as at least `natural`, and the whole as at least `total`. */
  changing('floor', {
    rolls: some(some(ROLL_TAG, 4, 1), 4, 1),
    natural: int(2, 20).optional(),
    total: int(1, 30).optional(),
  }),
  /** The bearer's attack gives up any advantage. */
  changing('forgoes-advantage', USED_UP),
  /** Damage does not break concentration on these spells. */
  changing('concentration', { spells: some(NAME, 4, 1) }),
]);
export type TraitModifier = z.infer<typeof TRAIT_MODIFIER>;
export type RollModifier = Extract<TraitModifier, { on: unknown }>;
export type Changing<What extends TraitModifier['changes']> = Extract<TraitModifier, { changes: What }>;

/**
 * `hit` is the bearer's own hit, and `hit-by` one on the bearer. `damaged` is any damage, even of a type to which the
 * bearer is immune. `dropped` is damage that takes it to 0 HP. `kill` is its hit or spell taking a foe to 0 HP.
 * `miss` is the bearer's own miss. `ended` is the end, during a fight, of the lasting effect that holds the trigger.
 * At `foe-turn-start` only notes are told, unless a map shows who is in its `aura`.
 */
export const MOMENTS = [
  'turn-start',
  'turn-end',
  'hit',
  'miss',
  'hit-by',
  'damaged',
  'dropped',
  'death',
  'kill',
  'initiative',
  'failed-save',
  'ended',
  'foe-turn-start',
] as const;
export type Moment = (typeof MOMENTS)[number];

/**
 * All of a trigger but its effects. Those fall on the other creature at `hit`, `miss` and `hit-by`, and otherwise on the bearer.
 * Damage at `hit` joins the hit's own: a critical hit doubles its dice, and with no type it takes the weapon's.
 */
export const TRIGGER_TERMS = {
  at: z.enum(MOMENTS),
  ...COMMON,
  /** Once in each turn, whoever's it is. */
  oncePerTurn: FLAG,
  /** It shares its once a turn with the trait of this name. */
  countsAs: NAME.optional(),
  /** The id of a resource. It takes one, and does not fire without. */
  spends: z.string().optional(),
  ...USED_UP,
  /** At `turn-start`: a monster at 0 HP lives on until its turn starts, and dies then unless this fires. */
  revives: FLAG,
  /** At `damaged`: the bearer regains as many HP as were rolled of the types in `when.damage`. */
  absorbs: FLAG,
  /** At `dropped`: the bearer is left with `hp` instead, 1 unless given. */
  survives: z
    .object({
      hp: int(1, LIMITS.hp).optional(),
      /** Only if the damage was no more than this. */
      upTo: int(1, LIMITS.hp).optional(),
      /** Not if the damage left over would kill a character outright. */
      unlessMassive: FLAG,
      /** It also stops an effect that kills with no damage. */
      evenSlain: FLAG,
      /** Only on this save. `plusDamage` adds the damage to the DC; `rises` is added for each use gone of `spends`. */
      save: SAVE.extend({ dc: int(1, 99), plusDamage: FLAG, rises: int(1, 20).optional() }).optional(),
    })
    .optional(),
};
