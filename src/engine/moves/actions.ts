import type { ActionMove, OfferingUse } from '../../model/move.ts';
import { findEffect } from '../actions/effect-tree.ts';
import { claimHit, offerFollowUps } from '../actions/open-hits.ts';
import { performAction } from '../actions/perform.ts';
import { performSeries } from '../actions/series.ts';
import { creatureById, type Scene } from '../scene.ts';
import { withLateSurprise } from '../turns/surprise.ts';
import type { Handlers } from './references.ts';

function perform(scene: Scene, use: OfferingUse): void {
  const maySurprise = findEffect(use.action.effects, 'apply');
  const targets = maySurprise && use.targets.flatMap(({ id }) => creatureById(scene.table, id) ?? []);
  const earlier = scene.events.length;
  claimHit(scene, use);
  if (targets) withLateSurprise(scene, targets, () => performAction(scene, use));
  else performAction(scene, use);
  if (use.offers) offerFollowUps(scene, use, scene.events.slice(earlier));
}

export const ACTION_MOVES: Handlers<ActionMove> = {
  action: perform,
  actions: (scene, { uses }) => performSeries(scene, uses, perform),
};
