// What the effects of one action share while it runs.
import { parseDice } from '../../dice/parse.ts';
import type { Amount, Effect, Entered, Target, Use } from '../../model/action.ts';
import type { Creature } from '../../model/creature.ts';
import type { Roll } from '../../model/roll.ts';
import type { Damage } from '../health/damage.ts';
import type { OpenD20, RollInput } from '../rolls/d20.ts';
import type { Scene } from '../scene.ts';
import type { Attempt } from './economy.ts';

/** Enough of a scene to ask questions of. */
export type State = Pick<Scene, 'table' | 'rules'>;

export interface Run extends Pick<Use, 'token' | 'situation'> {
  actor?: Creature;
  action: Attempt;
  /** The dice that were rolled once, for all targets. */
  shared?: Map<Effect, Roll[]>;
  /** What conditions add to a spell's DC. */
  dcChange?: number;
  /** The one check that influence makes. */
  check?: OpenD20;
  /** The name of the trait or condition, when it is a trigger that runs. */
  trigger?: string;
}

export type Aim = Omit<Target, 'id'> & { creature: Creature };

export function actorOf({ actor }: Run): Creature {
  if (!actor) throw new Error('That effect needs an actor');
  return actor;
}

export const givenBy = ({ natural, total, bonus, edge }: Entered = {}): RollInput => ({
  natural,
  total,
  edge,
  bonus: bonus === undefined ? undefined : parseDice(bonus),
});

export const damageIn = (amounts: Amount[]): Damage[] =>
  amounts.map(({ dice, type }) => ({ dice: parseDice(dice), type }));
