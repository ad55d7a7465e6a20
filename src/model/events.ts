// What happened and why. Events are stored, and every receipt is drawn from them.

import type { Declaration } from '../engine/actions/declarations.ts';
import type { DesperateAction } from '../engine/actions/desperate.ts';
import type { CastSpell } from '../engine/actions/spell.ts';
import type { Rest } from '../engine/health/rest.ts';
import type { Ability, Save, SaveKind, Skill } from './abilities.ts';
import type { DamageType, Ongoing, Remedy } from './condition.ts';
import type { DeathSaves, Life } from './creature.ts';
import type { Roll } from './roll.ts';
import type { Settings } from './table.ts';

/** A creature as it stood when the event was written, which fixes who may know of it. */
export interface Ref {
  id: string;
  name: string;
  /** `sheet`: its numbers are the DM's secret. `all`: so is its being there. */
  veil?: 'sheet' | 'all';
}

export interface Label {
  name: string;
  emoji: string;
}

export type HealthWord = 'unhurt' | 'hurt' | 'bloodied' | 'barely standing' | Exclude<Life, 'up'>;

export interface HitPoints {
  hp: number;
  maxHp: number;
  tempHp: number;
}

/** A number added to a d20, with its cause. */
export interface Part {
  cause: string;
  value: number;
  dice?: string;
}

export interface D20 {
  total: number;
  /** What the track and the conditions added. */
  parts: Part[];
  advantage: string[];
  disadvantage: string[];
  /** The conditions that make it fail whatever the total. */
  fails: string[];
  /** Bonus dice that a condition stopped. */
  lost?: { by: string; dice: string[] };
  /** The die and the creature's own bonus: left out for those who may not see its sheet. */
  base?: { sum: number; natural?: number; dropped?: number; entered?: 'roll' | 'total'; bonus?: Roll };
}

export interface DamageStep {
  change: 'immune' | 'halved' | 'unresisted' | 'doubled';
  cause: string;
}

export interface DamageLine {
  roll: Roll;
  type?: DamageType;
  steps: DamageStep[];
  dealt: number;
}

/** A duration as it is told. For `turn`, the event's `other` is whose turn, when not the bearer's. */
export type Lasts = { rounds: number } | { edge: 'start' | 'end'; begun?: boolean };

export interface Change {
  field: string;
  from?: string;
  to: string;
}

export type TrackMove = 'stronger' | 'weaker' | 'same-way' | 'opposed' | 'set';
export type Ending = 'expired' | 'cleared' | 'cancelled' | 'healed' | 'saved' | 'concentration' | 'combat-over';
export type Death = 'no-hp' | 'massive' | 'failures' | 'doomed';

/** Anything that would give a monster's sheet away goes under `sheet`, which the filter of secrets removes whole. */
export type CreatureEventData =
  | {
      type: 'joined';
      names: string[];
      /** Lets a player's erasure find a character that has since gone. */
      player?: string;
      initiative: number;
      roll?: D20;
      group?: string;
      waits: boolean;
      returning: boolean;
      marker: boolean;
      sheet?: {
        hp: number[];
        maxHp?: number;
        ac?: number;
        rolled?: string;
        block?: string;
        attacks?: string[];
        notes?: string[];
      };
    }
  | { type: 'initiative'; initiative: number; roll?: D20; group?: string; nextRound?: boolean; unmoved?: boolean }
  | { type: 'left'; kept: boolean; copy?: boolean }
  | { type: 'edited'; changes: Change[]; sheet?: { changes: Change[] } }
  | { type: 'revealed' }
  | { type: 'copied' }
  | { type: 'unaccepted'; player: string }
  | { type: 'accepted'; player: string }
  | { type: 'resumed'; levels: number; wounded?: { from: number; to: number }; conditions: string[] }
  | { type: 'stands'; health: HealthWord; sheet?: HitPoints }
  | { type: 'turn-ended'; cause?: string; quiet?: boolean }
  | { type: 'reaction-offered'; offer: string; player: string; trigger?: string }
  | { type: 'reaction-passed' }
  | { type: 'reacted'; name?: string; ac?: number; lapsed?: string[] }
  | { type: 'corrected'; lost: string[]; gained: string[]; health: HealthWord; sheet?: HitPoints }
  | { type: 'standing-order'; order?: string; hit?: boolean }
  | { type: 'rider'; text: string }
  | { type: 'hint'; text: string }
  | { type: 'delayed'; nextRound: boolean }
  | {
      type: 'attacked';
      name?: string;
      roll: D20;
      outcome: 'miss' | 'hit' | 'critical';
      why?: string;
      assumedAc: boolean;
      sheet?: { ac: number; parts: Part[] };
    }
  | { type: 'offered'; offer: string; choices: { id: string; name: string }[] }
  | { type: 'cast'; name?: string; save?: Save & { dc: number }; parts: Part[]; sheet?: CastSpell }
  | { type: 'check'; ability: Ability; skill?: Skill; dc?: number; roll: D20; success?: boolean }
  | {
      type: 'influenced';
      outcome: 'swayed' | 'unmoved' | 'senseless';
      skill: Skill;
      sheet?: { passive: number; parts: Part[] };
    }
  | { type: 'declared'; what: Declaration; warms: boolean }
  | { type: 'aided'; remedy: Remedy }
  | { type: 'chipped'; roll: Roll; wear: number; of: number }
  | { type: 'desperate'; action: DesperateAction; free: number; failures?: number }
  | { type: 'rested'; kind: Rest; sheet?: HitPoints }
  | { type: 'dropped'; face: number; direction: string }
  | { type: 'grew'; condition: Label; from: string; to: string; refreshed: boolean }
  | { type: 'reaction'; spent: boolean }
  | {
      type: 'damaged';
      lines: DamageLine[];
      critical?: boolean;
      cause?: Label;
      health?: HealthWord;
      sheet?: HitPoints & { absorbed: number };
    }
  | {
      type: 'healed';
      roll: Roll;
      amount: number;
      halvedBy?: string;
      magical: boolean;
      item?: boolean;
      health: HealthWord;
      sheet?: HitPoints;
    }
  | { type: 'temporary-hp'; sheet?: { roll: Roll; had: number } }
  | {
      type: 'gained';
      condition: Label;
      again: boolean;
      stacks?: { added: number; total: number; max: number; doubledBy?: string };
      damage?: Ongoing & { stands: string };
      lostHp?: number;
      sheet?: HitPoints;
      warnings: string[];
      lasts?: Lasts;
      save?: { kind: SaveKind; dc: number };
      brings: string[];
    }
  | { type: 'immune'; condition: Label; cause?: string }
  | { type: 'lost'; condition: Label; why: Ending; cause?: string; stacks?: { removed: number; left: number } }
  | { type: 'track'; from: number; to: number; move: TrackMove; cause?: string; strength?: number }
  | { type: 'lethal'; condition: Label }
  | { type: 'downed'; converted: number; doomed: number; critical: boolean; failures: number; wounded: number }
  | { type: 'hurt-while-down'; critical: boolean; wasStable: boolean; failures: number }
  | {
      type: 'death-save';
      roll: D20;
      natural?: number;
      dc: number;
      success: boolean;
      automatic: boolean;
      saves: DeathSaves;
      wounded: { from: number; to: number };
    }
  | { type: 'rallied'; life: 'up' | 'stable'; failures: number; wounded: { from: number; to: number } }
  | { type: 'died'; why: Death }
  | { type: 'save'; kind: SaveKind; purpose?: string; dc?: number; roll: D20; success?: boolean }
  | { type: 'concentrating'; on: string }
  | { type: 'concentration-owed'; dc: number }
  | { type: 'concentration-ended'; on: string; cause: string }
  | { type: 'exhausted'; levels: number; wounded: { from: number; to: number } }
  | {
      type: 'summary';
      health: HealthWord;
      damage: number;
      downs: number;
      keeps: string[];
      track: number;
      copy?: boolean;
      unaccepted?: boolean;
      sheet?: HitPoints;
    };

export type CreatureEvent = CreatureEventData & { who: Ref; other?: Ref };

export type TableEvent =
  | { type: 'fight-started'; name?: string; dm: string; imported?: boolean }
  | { type: 'fight-ended'; name?: string; rounds: number; fallen: Ref[] }
  | { type: 'round-ended'; round: number }
  | { type: 'round-began'; round: number }
  | { type: 'settings'; settings: Required<Pick<Settings, 'track' | 'tokens' | 'crShortcut' | 'locked' | 'order'>> }
  | { type: 'turn-opened'; up: Ref[] }
  | { type: 'pace'; remind?: number; deadline?: number; paused: boolean; cannotPost: boolean }
  | { type: 'board'; on: boolean; cannotPost: boolean }
  | { type: 'away'; user: string; until?: number; proxy?: string }
  | {
      type: 'house-rule';
      user: string;
      deed: 'defined' | 'changed' | 'deleted' | 'restored';
      condition: Label;
      effects: string[];
    }
  | { type: 'editors'; role?: string }
  | { type: 'dm'; user: string; removed: boolean; dms: string[] }
  | { type: 'rewound'; direction: 'undo' | 'redo'; user: string; command: string; spared?: string };

export type Event = (CreatureEvent | TableEvent) & {
  /** For the DM alone, whoever it is about. */
  dmOnly?: boolean;
  /** Told again because an undo took it back. */
  reversed?: boolean;
};
