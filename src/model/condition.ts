// The terms in which a condition is written. They are plain data, so a server's own can be stored as the built-in ones are coded.
import type { Ability, SaveKind, Skill } from './abilities.ts';

export const DAMAGE_TYPES = [
  'acid',
  'bludgeoning',
  'cold',
  'fire',
  'force',
  'lightning',
  'necrotic',
  'piercing',
  'poison',
  'psychic',
  'radiant',
  'slashing',
  'thunder',
] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

/** What a d20 roll is, in as many words as apply: initiative is `check`, `dex` and `initiative`. */
export type RollTag =
  | 'attack'
  | 'check'
  | 'save'
  | 'initiative'
  | 'death'
  | 'concentration'
  | 'spell'
  | 'fear'
  | Ability
  | Skill
  | SaveKind
  | DamageType;

/** Every d20 roll is one of these. */
export const ROLL_KINDS: readonly RollTag[] = ['attack', 'check', 'save'];

export interface Modifier {
  /** It touches a roll that has every tag of any one of these lists. */
  on: RollTag[][];
  /** `dice` may be a plain number, and counts once for each stack. */
  effect: 'advantage' | 'disadvantage' | 'fail' | { dice: string; standsForTrack?: boolean };
  onlyWithTrack?: boolean;
}

/** How attacks against the bearer go. */
export interface Exposure {
  effect: 'advantage' | 'disadvantage' | 'critical';
  range?: 'near' | 'far';
  type?: DamageType;
}

/** `of` is the creature whose next turn is meant; without one, the bearer's. */
export type Duration = 'open' | 'round-end' | { rounds: number } | { edge: 'start' | 'end'; of?: string };

/** `exertion` is the first move, action or reaction of a round; `weapon-or-gesture` each weapon attack and somatic spell. */
export const TIMINGS = ['turn-start', 'turn-end', 'round-end', 'exertion', 'weapon-or-gesture'] as const;
export type Timing = (typeof TIMINGS)[number];

export interface Ongoing {
  amount: string;
  type?: DamageType;
  when: Timing;
  /** For a condition that stacks: add the stacks to one roll, in place of rolling once for each. */
  plusStacks?: boolean;
}

export const ACTIVITIES = ['action', 'bonus-action', 'reaction', 'somatic-spell', 'levelled-spell'] as const;
export type Activity = (typeof ACTIVITIES)[number];

export const REMEDIES = [
  'stabilize',
  'spare-the-dying',
  'lesser-restoration',
  'greater-restoration',
  'cure-ailment',
  'medicine',
  'help',
  'extinguish',
  'break-ice',
] as const;
export type Remedy = (typeof REMEDIES)[number];

/** `all` ends it with anything else that the remedy ends; of those marked `one`, one is chosen; a number is stacks. */
export type Cure = 'all' | 'one' | number;

export interface Condition {
  id: string;
  name: string;
  emoji: string;
  aliases?: string[];
  /** Rises with each change that a server makes. The built-in ones have none. */
  revision?: number;
  /** Deleted by its server: it runs its course on those who have it, and is given to nobody else. */
  retired?: boolean;
  /** Known here only because a character brought it along. It too is `retired`. */
  carried?: boolean;

  /** Its pull on the track, from −5 to 5. */
  strength?: number;
  persistent?: boolean;
  lethal?: boolean;
  token?: boolean;
  /** Set for a condition that is counted. `usual` is gained when no amount is given; at `max` it `becomes` another. */
  stacks?: { max: number; usual?: number; becomes?: string };
  /** When none is given. */
  duration?: Duration;
  ongoing?: Ongoing;

  // What it does to other conditions.
  implies?: string[];
  /** Gained with it, and left behind when it ends. */
  gives?: string[];
  /** Gaining it ends these. */
  cancels?: string[];
  /** The bearer cannot gain these. */
  blocks?: string[];
  /** The bearer gains twice the stacks of these. */
  doubles?: string[];
  /** Immunity to that condition is immunity to this one. */
  immuneWith?: string;
  /** The bearer gains this on rolling initiative. */
  atInitiative?: string;

  // What it does to rolls and numbers. `ac`, `speed.feet` and `passivePerception` count once for each stack.
  modifiers?: Modifier[];
  exposed?: Exposure[];
  noBonusDice?: boolean;
  spellDc?: number;
  ac?: number;
  speed?: { feet?: number; factor?: number };
  passivePerception?: number;
  senseless?: ('sight' | 'hearing')[];
  /** What a save to resist it is against, besides its damage. */
  savedAs?: RollTag;

  // What it does to damage and healing.
  resist?: DamageType[];
  vulnerable?: DamageType[];
  immune?: DamageType[];
  /** The bearer's own defence against these is one tier worse. */
  susceptible?: DamageType[];
  halvesAttackDamage?: boolean;
  halvesHealing?: boolean;
  /** Its amount is taken off the HP maximum. */
  lowersMaxHp?: boolean;
  /** This damage steps its die up and refreshes it. */
  growsWith?: DamageType;

  // What it does to deeds.
  forbids?: Activity[];
  /** A move, an action or a bonus action in a turn, and not two of them. */
  oneDeed?: boolean;
  /** Gaining it ends the bearer's turn. */
  endsTurn?: boolean;
  breaksConcentration?: boolean;
  dropsItem?: boolean;
  /** Its source holds the bearer: it ends when the source cannot act, and hinders no attack on the source. */
  grip?: boolean;
  /** A bearer that grips another passes it on. */
  contagious?: boolean;
  /** The bearer cannot harm its source. */
  protectsSource?: boolean;

  // How it ends.
  endsOnHealing?: 'any' | 'magical';
  endsOnDamage?: DamageType[];
  endsOnFullMove?: boolean;
  /** Stacks lost as each of the bearer's turns ends. */
  thaws?: { usual: number; warmed: number };
  remedies?: Partial<Record<Remedy, Cure>>;
  /** Help lifts it only if the helper is free of it. */
  helperMustBeFree?: boolean;
  /** Only the DM may clear it. */
  dmClears?: boolean;

  // What the bot cannot see, and so says.
  /** Told when it is gained. */
  warning?: string;
  /** Told on the bearer's turn. */
  reminder?: string;
  /** For its card alone. */
  notes?: string;
}

export type Rulebook = ReadonlyMap<string, Condition>;

// The conditions that the engine itself hands out. Every rulebook has them.
export const DOWNED = 'downed';
export const WOUNDED = 'wounded';
export const DOOMED = 'doomed';
export const PRONE = 'prone';
export const SURPRISED = 'surprised';
export const EXHAUSTION = ['fatigue', 'strife'];
