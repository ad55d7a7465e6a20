// What the bot cannot see for itself, and is told with /do.

import { PRONE } from '../../model/condition.ts';
import type { Cost } from '../../model/cost.ts';
import type { Creature } from '../../model/creature.ts';
import { bold } from '../../text/markdown.ts';
import { refuse } from '../../text/refusal.ts';
import { stacksOf } from '../conditions/held.ts';
import { clear, endApplications } from '../conditions/lose.ts';
import { conditionById, emit, type Scene } from '../scene.ts';
import { declare } from './costs.ts';

export const DECLARATIONS = {
  move: 'move',
  'move-over-half': 'move',
  'move-full': 'move',
  'warm-up': undefined,
  stand: 'move',
  action: 'action',
  'bonus-action': 'bonus-action',
  reaction: 'reaction',
  'legendary-action': 'legendary-action',
} satisfies Record<string, Cost | undefined>;
export type Declaration = keyof typeof DECLARATIONS;

const WARMING: Declaration[] = ['move-over-half', 'move-full', 'warm-up'];

export function perform(scene: Scene, actor: Creature, what: Declaration, force?: boolean): void {
  if (what === 'stand' && !stacksOf(actor, PRONE)) refuse(`${bold(actor.name)} is not Prone, so has no need to stand.`);
  const cost = DECLARATIONS[what];
  const suffer = cost && declare(scene, actor, { cost, force });
  const thawing = actor.applications.some(({ condition }) => conditionById(scene.rules, condition).thaws);
  const warms = thawing && WARMING.includes(what);
  if (warms) actor.warmed = true;
  emit(scene, actor, { type: 'declared', what, warms });
  if (what === 'stand') clear(scene, actor, PRONE);
  if (what === 'move-full') {
    endApplications(
      scene,
      actor,
      ({ condition }) => Boolean(conditionById(scene.rules, condition).endsOnFullMove),
      'cancelled',
      'a full move',
    );
  }
  suffer?.();
}
