// What the effects of one action share while it runs.

import { parseDice } from '../../dice/parse.ts';
import { roll } from '../../dice/roll.ts';
import type { Amount, Effect, Entered, Target, Use } from '../../model/action.ts';
import type { Application } from '../../model/application.ts';
import type { ChosenBlock } from '../../model/chosen-block.ts';
import type { Creature } from '../../model/creature.ts';
import type { DamageLine } from '../../model/events.ts';
import type { Roll } from '../../model/roll.ts';
import type { Damage } from '../health/damage.ts';
import type { OpenD20, RollInput } from '../rolls/d20.ts';
import type { Scene } from '../scene.ts';
import { refTo } from '../scene.ts';
import type { Attempt } from './economy.ts';

/** Enough of a scene to ask questions of. */
export type State = Pick<Scene, 'table' | 'rules'>;

export interface Run extends Pick<Use, 'token' | 'situation'> {
  actor?: Creature;
  action: Attempt;
  /** What a `summon` or a `transform` brings. */
  block?: ChosenBlock;
  /** The dice that were rolled once, for all targets. */
  shared?: Map<Effect, Roll[]>;
  /** What conditions add to a spell's DC. */
  dcChange?: number;
  /** The one check that influence makes. */
  check?: OpenD20;
  /** The name of the trait or condition, when it is a trigger that runs. */
  trigger?: string;
  /** The point on the map that its area spreads from. */
  origin?: { x: number; y: number };
  /** It has several targets, so a note says which is meant. */
  isShared?: boolean;
  /** What has been assumed about targets and told already. */
  assumed?: Set<string>;
}

export type Aim = Omit<Target, 'id'> & { creature: Creature };

/** What the effects of one list pass on to those after them, and to the lists within. */
export interface Branch {
  aim: Aim;
  dealt: DamageLine[];
  halvedBy?: string;
  /** The save that ends what the list gives. */
  endedBy?: Application['save'];
  /** The id of the first thing given that has that save. The rest end with it. */
  first?: string;
  /** By how much the save was failed. */
  failedBy?: number;
}

export function diceOfEffect(effect: Effect): string[] {
  if (effect.type === 'damage') return effect.amounts.map(({ dice }) => dice);
  return 'dice' in effect && effect.dice ? [effect.dice] : [];
}

export function rollsFor(scene: Scene, run: Run, effect: Effect, { id }: Creature): [Roll, ...Roll[]] {
  const about = `${id} ${run.trigger ?? 'hurt'}`;
  const rolls = run.shared?.get(effect) ?? diceOfEffect(effect).map((one) => roll(parseDice(one), scene.roller, about));
  return rolls as [Roll, ...Roll[]];
}

export const nameOf = ({ action, trigger }: Run): string => trigger ?? action.name ?? 'Unnamed effect';

export const slotOf = ({ action: { spell } }: Run): number | undefined => spell?.slot ?? spell?.level;

export function tellDm(scene: Scene, creature: Creature, text: string): void {
  scene.events.push({ type: 'rider', who: refTo(creature), text, dmOnly: true });
}

export function actorOf({ actor }: Run): Creature {
  if (!actor) throw new Error('That effect needs an actor');
  return actor;
}

export const givenBy = ({ natural, total, bonus, edge, auras }: Entered = {}): RollInput => ({
  auras,
  natural,
  total,
  edge,
  bonus: bonus === undefined ? undefined : parseDice(bonus),
});

export const damageIn = (amounts: Amount[]): Damage[] =>
  amounts.map(({ dice, type }) => ({ dice: parseDice(dice), type }));

/** Runs the effects that an attack or a save holds. It is handed down, since they may hold another. */
export type RunBranch = (scene: Scene, run: Run, effects: Effect[], branch: Branch) => boolean;
