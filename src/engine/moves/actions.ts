import type { ActionMove } from '../../model/move.ts';
import { findEffect } from '../actions/effect-tree.ts';
import { performAction } from '../actions/perform.ts';
import { creatureById } from '../scene.ts';
import { withLateSurprise } from '../turns/surprise.ts';
import type { Handlers } from './references.ts';

export const ACTION_MOVES: Handlers<ActionMove> = {
  action(scene, use) {
    const mayHaveCondition = findEffect(use.action.effects, 'apply') ? use.targets : [];
    const targets = mayHaveCondition.flatMap(({ id }) => creatureById(scene.table, id) ?? []);
    withLateSurprise(scene, targets, () => performAction(scene, use));
  },
};
