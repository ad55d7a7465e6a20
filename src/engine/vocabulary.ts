// The terms in which a condition is written. They are plain data, so a definition can be stored as well as coded.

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

export const SAVE_KINDS = ['fortitude', 'reflex', 'will'] as const;
export type SaveKind = (typeof SAVE_KINDS)[number];

/** What a d20 roll is, in as many words as apply: initiative is `check`, `dex` and `initiative`. */
export type RollTag =
  | 'attack'
  | 'check'
  | 'save'
  | 'initiative'
  | 'death'
  | 'concentration'
  | 'fear'
  | 'stealth'
  | 'dex'
  | SaveKind
  | DamageType;

export interface Modifier {
  /** It touches a roll that has every tag of any one of these lists. */
  on: RollTag[][];
  effect: 'advantage' | 'disadvantage' | 'fail' | { dice: string; standsForTrack?: boolean };
}

/** How attacks against the bearer go. */
export interface Exposure {
  effect: 'advantage' | 'disadvantage' | 'critical';
  range?: 'near' | 'far';
  type?: DamageType;
}

export type Activity = 'action' | 'bonus-action' | 'reaction';

export interface Condition {
  id: string;
  name: string;
  emoji: string;
  aliases?: string[];
  /** Its pull on the track, from −5 to 5. */
  strength?: number;
  persistent?: boolean;
  lethal?: boolean;
  /** Set for a condition that is counted. */
  stacks?: { max: number };
  /** The duration when none is given. */
  rounds?: number;
  ongoing?: { amount: string; type: DamageType; when: 'turn-start' | 'round-end' };
  implies?: string[];
  /** Gaining it ends these. */
  cancels?: string[];
  modifiers?: Modifier[];
  exposed?: Exposure[];
  speed?: { factor: number };
  resist?: DamageType[];
  /** The bearer's own defence against these is one tier worse. */
  susceptible?: DamageType[];
  forbids?: Activity[];
  breaksConcentration?: boolean;
  endsOnHealing?: boolean;
  /** Only the DM may clear it. */
  dmClears?: boolean;
  /** For the bearer's turn card: what the bot cannot apply for itself. */
  reminder?: string;
  /** For help and the manual: what the other fields do not say. */
  notes?: string;
}

export type Rulebook = ReadonlyMap<string, Condition>;

/** The conditions that dying itself hands out. Every rulebook has them. */
export const DOWNED = 'downed';
export const WOUNDED = 'wounded';
export const DOOMED = 'doomed';
export const PRONE = 'prone';
export const EXHAUSTION = ['fatigue', 'strife'];
