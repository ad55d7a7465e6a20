// What a creature has left to spend in a turn.
import type { Action } from '../../model/action.ts';
import type { Cost } from '../../model/cost.ts';
import type { Creature } from '../../model/creature.ts';
import type { Table } from '../../model/table.ts';

/** As much of an action as it takes to tell what it costs and what forbids it. */
export type Attempt = Partial<Action>;

export interface Left {
  action: number;
  bonusAction: number;
  /** Of an Attack action that has been begun, or that could be. */
  attacks: number;
  reaction: number;
}

export const isUp = ({ fight }: Table, { id }: Creature): boolean => fight?.turn?.pending.includes(id) ?? false;

/** What takes an action on a creature's own turn is a reaction on someone else's. */
export const usualCost = (table: Table, actor: Creature): Cost =>
  table.fight?.turn && !isUp(table, actor) ? 'reaction' : 'action';

export const isWeaponAttack = ({ kind, spell }: Attempt): boolean => kind === 'attack' && !spell;

export function leftThisTurn(table: Table, creature: Creature): Left {
  const { action, attacks = 0, extraActions = 0, bonusAction, reaction } = creature.spent ?? {};
  const each = creature.sheet.attacksPerAction ?? 1;
  const ofThisAction = attacks || !action ? Math.max(0, each - attacks) : 0;
  const hasTurn = !table.fight?.turn || isUp(table, creature);
  return {
    action: hasTurn ? Number(!action) + extraActions : 0,
    bonusAction: Number(hasTurn && !bonusAction),
    attacks: hasTurn ? ofThisAction + extraActions * each : 0,
    reaction: Number(!reaction),
  };
}

const HASTY_MOVES = ['Dash', 'Disengage', 'Hide'];

export const hasHasteLeft = ({ applications, spent }: Creature): boolean =>
  !spent?.hasted && applications.some(({ lasting }) => lasting?.hastes);

export const suitsHaste = (attempt: Attempt): boolean =>
  isWeaponAttack(attempt) ? !attempt.routines : HASTY_MOVES.includes(attempt.name ?? '');

/** Returns whether the action that Haste gives has paid for it. That comes first for a Dash, and last for an attack. */
export function spendHaste(table: Table, creature: Creature, attempt: Attempt): boolean {
  const { cost } = attempt;
  if ((cost !== 'action' && cost !== 'extra-action') || !hasHasteLeft(creature) || !suitsHaste(attempt)) return false;
  const isOwnAttack = cost === 'action' && isWeaponAttack(attempt) && leftThisTurn(table, creature).attacks > 0;
  if (isOwnAttack || (cost === 'action' && attempt.asStep) || !isUp(table, creature)) return false;
  creature.spent = { ...creature.spent, hasted: true };
  return true;
}

export function grantExtraAction(creature: Creature): void {
  creature.spent = { ...creature.spent, extraActions: Math.min(99, (creature.spent?.extraActions ?? 0) + 1) };
}

/** Counts an action, or so many attacks of the Attack action. Past the turn's own action, an extra one is taken. */
export function takeAction(creature: Creature, attacks = 0): void {
  const spent = { ...creature.spent };
  const each = creature.sheet.attacksPerAction ?? 1;
  for (let step = 0; step < Math.max(1, attacks); step++) {
    const goesOn = attacks && spent.attacks && spent.attacks < each;
    if (spent.action && !goesOn && spent.extraActions) {
      spent.extraActions--;
      spent.attacks = undefined;
    }
    spent.action = true;
    if (attacks) spent.attacks = (spent.attacks ?? 0) + 1;
  }
  creature.spent = spent;
}

export function canAfford(table: Table, creature: Creature, attempt: Attempt): boolean {
  const left = leftThisTurn(table, creature);
  if (attempt.cost === 'action') return (isWeaponAttack(attempt) ? left.attacks : left.action) > 0;
  return attempt.cost !== 'bonus-action' || left.bonusAction > 0;
}
