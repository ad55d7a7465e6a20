// What is stored of a channel's table. A change here is a change of format: see docs/architecture.md.

import type { Cost } from '../engine/actions/costs.ts';
import type { Ability, Save, SaveKind, Size, Skill } from './abilities.ts';
import type { Condition, DamageType } from './condition.ts';

export const LIMITS = {
  creatures: 250,
  count: 50,
  hp: 99_999,
  name: 60,
  stacks: 99,
  applications: 30,
  rounds: 14_400,
  attacks: 12,
  note: 400,
  monsters: 2000,
  characters: 25,
  /** As JSON: one character with all that it carries, and a whole table. */
  characterSize: 100_000,
  tableSize: 2 ** 20,
  /** Conditions on the creatures of one table, the implied among them. */
  held: 5000,
};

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
  /** Its turn in this round has started, and was put off. */
  begun?: boolean;
  /** Of a seat that has been left: its creature had used its reaction, and its turn has not come since. */
  reacted?: boolean;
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
  /** Taken off the HP maximum. */
  lostHp?: number;
  /** Damage done to the ice. */
  wear?: number;
  save?: Save & { dc: number };
  /** Whether the save for the coming end of turn has been rolled already. */
  saveRolled?: boolean;
  concentration?: boolean;
}

export interface SavedAttack {
  name: string;
  bonus: number;
  /** In normal dice notation, a type at a time. */
  damage: { dice: string; type?: DamageType }[];
  ability?: Ability;
  spell?: boolean;
  cantrip?: boolean;
  distance?: number;
  /** What else a hit does, which the bot cannot apply. */
  note?: string;
}

export interface Sheet {
  /** A creature with none is a marker, such as a lair action. */
  maxHp?: number;
  ac?: number;
  speed?: number;
  level?: number;
  cr?: number;
  size?: Size;
  initiativeBonus?: number;
  spellDc?: number;
  /** Scores, such as 16. Skills and saves are whole bonuses. */
  abilities?: Partial<Record<Ability, number>>;
  skills?: Partial<Record<Skill, number>>;
  attacks?: SavedAttack[];
  saves?: Partial<Record<SaveKind, number>>;
  resist?: DamageType[];
  vulnerable?: DamageType[];
  /** Damage types and condition ids. */
  immune?: string[];
  /** For monsters; characters always make death saves. */
  deathSaves?: boolean;
  /** What its stat block says that the bot cannot apply. */
  notes?: string[];
}

export type Life = 'up' | 'dying' | 'stable' | 'dead';

export interface DeathSaves {
  successes: number;
  failures: number;
  dc: number;
  owed?: boolean;
}

/** A token that an attacker has earned and has yet to choose. */
export interface Offer {
  id: string;
  target: string;
  choices: [string, string];
}

export interface Concentration {
  on: string;
  /** The DC of each save not yet made. */
  owed: number[];
  /** Without this, it ends with the last condition that it keeps up. */
  open?: boolean;
  /** What it kept up on characters that have left the fight, by their ids. It is `open` while they are away. */
  away?: { wasOpen?: boolean; applications: Record<string, Application[]> };
}

export interface Creature {
  id: string;
  name: string;
  /** The player's user id. A creature with one is a character, and outlives the fight. */
  owner?: string;
  hidden?: boolean;
  side: string;
  group?: string;
  /** While it is hidden: its name as the DM gave it or the players last saw it, before any numbering. */
  givenName?: string;
  /** Players may not know that it is in its group. */
  secretGroup?: boolean;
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
  /** Of a character: the conditions that it has and that its server does not know, with all such that those name. */
  carried?: Condition[];
  concentration?: Concentration;
  /** Since its turn last started. `choice` is a dazed creature's one deed. */
  spent?: { reaction?: boolean; choice?: Cost; desperate?: boolean; deathSave?: boolean };
  /** The round in which a deed last opened its wounds. */
  exertedIn?: number;
  /** Since its turn last ended. */
  warmed?: boolean;
  /** Since it last went down. */
  desperateActions?: number;
  /** `used` once it has turned a critical hit. */
  braced?: 'ready' | 'used';
  offers?: Offer[];
  /** The id of a reaction that the DM has offered. */
  reactionOffer?: string;
  /** For the DM's eyes, when it is attacked. */
  standingOrder?: string;
  /** It plays at this table only: it is not among its player's characters, and is not kept once it leaves. */
  copy?: boolean;
  /** A copy that someone else made for its player, who may accept it. Any other copy ends with its fight. */
  unaccepted?: boolean;
  /** For the summing-up of this fight. */
  tally?: { damage: number; downs: number };
}

export interface Turn {
  id: string;
  /** The seat on which durations that begin in this turn are counted. */
  seat: string;
  /** Those who have yet to end their part. */
  pending: string[];
}

/** What leaving a fight did to a character, which coming back reverses. */
export interface Departure {
  id: string;
  /** The levels of exhaustion that its wounds became, and the kinds of it to which it was not immune. */
  exhaustion?: { levels: number; gained: string[] };
  /** Each timed application as it left with it, and the expiry that it had here. */
  durations: { application: Application; expiry: Expiry }[];
  tally?: Creature['tally'];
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
  departed?: Departure[];
  /** A copy of each of the server's own or changed conditions that someone here has. */
  rules?: Condition[];
  /** Conditions that came with an import, and hold for this fight whatever the server says. */
  imported?: Condition[];
}

export const ORDERS = ['individual', 'blocks', 'sides'] as const;
export type Order = (typeof ORDERS)[number];

/** A channel's choices. Left out, the track and the tokens are on, and the rest off. */
export interface Settings {
  track?: boolean;
  tokens?: boolean;
  crShortcut?: boolean;
  locked?: boolean;
  order?: Order;
  /** In milliseconds; 0 is off. Left out, a day and off. */
  remindAfter?: number;
  passAfter?: number;
  paused?: boolean;
}

export interface Table {
  settings?: Settings;
  fight?: Fight;
  /** In turn order. Between fights, the party. */
  creatures: Creature[];
}
