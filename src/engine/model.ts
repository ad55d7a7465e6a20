// What is stored of a channel's table. A change here is a change of format: see docs/architecture.md.
import type { DamageType, SaveKind } from './vocabulary.ts';

export const LIMITS = { creatures: 250, count: 50, hp: 99_999, name: 60, stacks: 99, applications: 30, rounds: 14_400 };

export const BASE_DEATH_DC = 10;
export const PARTY = 'party';

/** Where a turn falls in the order. The members of a group hold equal places. */
export interface Place {
  initiative: number;
  bonus: number;
  arrival: number;
}

/** A creature's standing in the order, which outlasts it while durations count on its turn. */
export interface Seat {
  id: string;
  place: Place;
  /** The last round in which the order came to this seat. */
  lastRound: number;
}

export type Expiry =
  | {
      kind: 'rounds';
      left: number;
      given: number;
      /** The seat whose turn counts the rounds. Without one, they count as each round ends. */
      at?: string;
      /** Ongoing damage still to come, so that N rounds is N ticks however the order changes. */
      ticks?: number;
    }
  | { kind: 'turn'; edge: 'start' | 'end'; of: string; begun?: boolean };

/** One gaining of a condition. The condition lasts while any of its applications does. */
export interface Application {
  condition: string;
  stacks?: number;
  /** Ongoing damage, in normal dice notation. */
  amount?: string;
  type?: DamageType;
  source?: string;
  expiry?: Expiry;
  strength?: number;
  save?: { kind: SaveKind; dc: number };
  concentration?: boolean;
}

export interface Sheet {
  /** A creature with none is a marker, such as a lair action. */
  maxHp?: number;
  ac?: number;
  speed?: number;
  level?: number;
  cr?: number;
  initiativeBonus?: number;
  saves?: Partial<Record<SaveKind, number>>;
  resist?: DamageType[];
  vulnerable?: DamageType[];
  /** Damage types and condition ids. */
  immune?: string[];
  /** For monsters; characters always make death saves. */
  deathSaves?: boolean;
}

export type Life = 'up' | 'dying' | 'stable' | 'dead';

export interface DeathSaves {
  successes: number;
  failures: number;
  dc: number;
  owed?: boolean;
}

export interface Creature {
  id: string;
  name: string;
  /** The player's user id. A creature with one is a character, and outlives the fight. */
  owner?: string;
  hidden?: boolean;
  side: string;
  group?: string;
  /** Rises with each creature added to the table. */
  arrival: number;
  /** Held by everyone in a fight, and by nobody outside one. */
  seat?: Omit<Seat, 'id'>;
  sheet: Sheet;
  hp: number;
  tempHp: number;
  life: Life;
  deathSaves?: DeathSaves;
  track: number;
  applications: Application[];
  /** `on` is the condition kept up, and `owed` the DC of each save not yet made. */
  concentration?: { on: string; owed: number[] };
  reactionSpent?: boolean;
  /** For the summing-up of this fight. */
  tally?: { damage: number; downs: number };
}

export interface Turn {
  /** Never reused, so a button can name it. */
  id: string;
  /** The seat on which durations that begin in this turn are counted. */
  seat: string;
  /** Those who have yet to end their part. */
  pending: string[];
}

export interface Fight {
  id: string;
  name?: string;
  /** 0 until the first turn. */
  round: number;
  turn?: Turn;
  /** The furthest place that the order has come to in this round. */
  reached?: Place;
  vacated: Seat[];
}

export interface Table {
  fight?: Fight;
  /** In turn order. Between fights, the party. */
  creatures: Creature[];
}
