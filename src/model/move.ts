// A move is what a command decided: ids, and every choice made. History keeps it, so it can be applied again.

import type { Guard } from '../engine/actions/reactions.ts';
import type { ConditionTerms } from '../engine/conditions/gain.ts';
import type { Edit } from '../engine/creatures/edit.ts';
import type { Arrival } from '../engine/creatures/roster.ts';
import type { Damage } from '../engine/health/damage.ts';
import type { Rest } from '../engine/health/rest.ts';
import type { RollInput } from '../engine/rolls/d20.ts';
import type { Check, Save } from './abilities.ts';
import type { Use } from './action.ts';
import type { Creature } from './creature.ts';
import type { Fight } from './fight.ts';
import type { Sheet } from './sheet.ts';
import type { Settings } from './table.ts';
import type { RollTag } from './terms.ts';

/** Its own roll, or one that was entered. */
interface Rolling {
  creature: string;
  given: RollInput;
}

interface SheetUpdate {
  sheet: Sheet;
  hp?: number;
  initiative?: number;
  surprised?: boolean;
}

export type FightMove =
  | { type: 'start-fight'; dm: string; name?: string }
  | { type: 'import-fight'; dm: string; settings?: Settings; fight: Fight; creatures: Creature[] }
  | { type: 'end-fight'; closes?: boolean }
  | { type: 'settings'; settings: Settings }
  | { type: 'pace'; settings: Settings; cannotPost: boolean }
  | { type: 'rest'; kind: Rest; creatures: string[]; dying: string[] }
  | { type: 'begin-round' }
  | { type: 'end-turn'; creatures: string[]; deadline?: boolean }
  | { type: 'initiative'; creatures: string[]; given: RollInput; byPlayer?: boolean }
  | { type: 'delay'; creatures: string[]; after: string };

export type CreatureMove =
  | {
      type: 'add';
      kind: string;
      newcomers: { id: string; maxHp?: number; hp?: number }[];
      sheet: Sheet;
      owner?: string;
      unaccepted?: boolean;
      hidden?: boolean;
      group?: string;
      side?: string;
      arrival: Arrival;
    }
  | ({ type: 'join'; character: Creature; returning: boolean; replaces?: string } & SheetUpdate)
  | ({ type: 'get-ready'; creature: string; accepts: boolean } & SheetUpdate)
  | { type: 'accept'; creature: string; name?: string }
  | { type: 'edit'; creatures: string[]; edit: Edit; byPlayer?: boolean }
  | { type: 'leave'; creatures: string[]; how: 'withdraws' | 'removed' | 'without-rolls' | 'forgotten' };

export type ResultMove =
  | { type: 'damage'; targets: string[]; damage: Damage[]; critical?: boolean }
  | { type: 'apply'; targets: string[]; conditions: string[]; terms: ConditionTerms }
  | { type: 'clear'; targets: string[]; conditions: string[]; stacks?: number }
  | { type: 'stop-concentrating'; creatures: string[] }
  | { type: 'token'; attacker: string; target: string; token: string };

export type RollMove =
  | { type: 'check'; creatures: string[]; check: Check; dc?: number; spell?: boolean; given: RollInput }
  | {
      type: 'save';
      creatures: string[];
      save: Save;
      dc?: number;
      threat?: { name: string; tags: RollTag[]; condition?: string };
      /** The DM may have a save that ends a condition rolled twice in a turn. */
      again: boolean;
      given: RollInput;
    }
  | { type: 'concentration-save'; creatures: { id: string; owed: boolean }[]; dc?: number; given: RollInput }
  | ({ type: 'death-save'; onlyIfOwed: boolean } & Rolling);

export type ReactionMove =
  | {
      type: 'manage-reactions';
      decisions: { creature: string; action: 'offer' | 'spend' | 'restore'; offer?: string }[];
      trigger?: string;
    }
  | { type: 'react'; creature: string; name?: string; ac?: number; force?: boolean }
  | { type: 'pass-reaction'; creature: string }
  | { type: 'standing-order'; creature: string; order?: string };

export type ActionMove = { type: 'action' } & Use;

export type Move = (FightMove | CreatureMove | ResultMove | RollMove | ReactionMove | ActionMove) & {
  /** Its rolls are for the DM alone. */
  private?: boolean;
};

/** A change to an earlier entry's move. That move, and all since, are then applied again. */
export type Amendment = { entry: number; creature: string } & ({ type: 'guard'; guard: Guard } | { type: 'retract' });
