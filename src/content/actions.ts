// What any creature can do, with no spell list or stat block.
import { WAYS } from '../engine/actions/remedies.ts';
import type { Action, Declaration, DesperateAction, EffectOf } from '../model/action.ts';
import { PRONE } from '../model/condition.ts';
import type { Cost } from '../model/cost.ts';
import type { Remedy } from '../model/terms.ts';

const DECLARED_COSTS: Record<Declaration, Cost | undefined> = {
  move: 'move',
  'move-over-half': 'move',
  'move-full': 'move',
  'warm-up': undefined,
  stand: 'move',
  action: 'action',
  'bonus-action': 'bonus-action',
  reaction: 'reaction',
  'legendary-action': 'legendary-action',
};

export const declaration = (what: Declaration): Action => ({
  kind: 'other',
  cost: DECLARED_COSTS[what],
  targets: 'self',
  effects: [{ type: 'declare', what }, ...(what === 'stand' ? [{ type: 'remove' as const, condition: PRONE }] : [])],
});

export const desperateAction = (action: DesperateAction): Action => ({
  kind: 'other',
  cost: 'desperate-action',
  targets: 'self',
  effects: [{ type: 'desperate', action }],
});

const REMEDY_SPELLS: Partial<Record<Remedy, Action['spell']>> = {
  'spare-the-dying': { level: 0, somatic: true },
  'lesser-restoration': { level: 2, somatic: true },
  'greater-restoration': { level: 5, somatic: true },
};

export interface RemedyChoices {
  /** The one condition to end, for a remedy that ends one at a time. */
  chosen?: string;
  /** Medicine may be used for this. Some other remedies always are. */
  stabilizes?: boolean;
}

export function remedyAction(remedy: Remedy, { chosen, stabilizes }: RemedyChoices = {}): Action {
  const pass: EffectOf<'check'>['pass'] = [{ type: 'cure', remedy, chosen }];
  if (stabilizes || remedy === 'stabilize' || remedy === 'spare-the-dying') pass.unshift({ type: 'stabilize' });
  const { check } = WAYS[remedy];
  return {
    kind: 'other',
    cost: 'action',
    targets: 1,
    spell: REMEDY_SPELLS[remedy],
    effects: check ? [{ type: 'check', ...check, pass }] : pass,
  };
}
