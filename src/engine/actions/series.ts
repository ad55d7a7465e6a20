// Several actions in one command: a Multiattack, a list of attacks, or those of a group.

import type { Action, Proviso, Use } from '../../model/action.ts';
import type { Creature } from '../../model/creature.ts';
import type { Event } from '../../model/events.ts';
import { bold, literal } from '../../text/markdown.ts';
import { isAlive } from '../creatures/stats.ts';
import { noLongerApplies } from '../moves/references.ts';
import { creatureById, emit, refTo, type Scene } from '../scene.ts';
import { isWeaponAttack } from './economy.ts';
import { obstacleTo, requireNoObstacle } from './obstacles.ts';
import { unmetNeed } from './reach.ts';
import { fits } from './target-test.ts';

type Made = Extract<Event, { type: 'attacked' }>[];

/** Whether what the step hangs on has come about. `made` are the actor's attacks so far. */
function isDue(scene: Scene, actor: Creature, { hits = 0, when }: Proviso, target: Creature, made: Made): boolean {
  const landed = made.filter(({ who, outcome }) => who.id === target.id && outcome !== 'miss');
  return landed.length >= hits && (!when || fits(scene, actor, when, target));
}

/** Why a step of a Multiattack that is due cannot be made, as a sentence. */
function whyNoStep(scene: Scene, actor: Creature, action: Action, target: Creature, made: Made): string | undefined {
  const { apart, grapples } = action.asStep ?? {};
  const needs = grapples ? action.needs?.map(({ from: _held, ...test }) => test) : action.needs;
  const why =
    apart && made.some(({ who }) => who.id === target.id)
      ? `can't use ${literal(action.name ?? 'that')} on the same target. Name two, or \`/attack\` another with it.`
      : unmetNeed(scene, actor, grapples ? { ...action, needs } : action, target);
  return why ? `${bold(actor.name)} ${why}` : obstacleTo(scene, actor, action, [target])?.text;
}

function withGrapple(action: Action): Action {
  const dc = action.asStep?.grapples;
  if (!dc) return action;
  return {
    ...action,
    effects: [{ type: 'apply', condition: 'grappled', terms: { escape: { dc } } }, ...action.effects],
  };
}

/** A monster's attacks are the DM's secret, and what the DM is told holds no Markdown. */
function tellPassedOver(scene: Scene, actor: Creature, text: string): void {
  const plain = text.replace(/\\(.)|\*\*|`/g, '$1');
  if (actor.owner) emit(scene, actor, { type: 'hint', text });
  else scene.events.push({ type: 'rider', who: refTo(actor), text: plain, missing: true, dmOnly: true });
}

/** Whoever drops, or can no longer act, makes no more of them; and none is made on a target that has dropped. */
export function performSeries(scene: Scene, uses: Use[], perform: (scene: Scene, use: Use) => void): void {
  const { table } = scene;
  const standing = new Set(table.creatures.filter(({ life }) => life === 'up'));
  const hasDropped = (creature: Creature): boolean =>
    standing.has(creature) ? creature.life !== 'up' : !isAlive(creature);
  const [begun, spared] = [new Set<Creature>(), new Set<Creature>()];
  const [earlier, passedOver] = [scene.events.length, new Map<string, { actor: Creature; step: string }>()];
  const isGroup = uses.some(({ actor }) => actor !== uses[0]?.actor);
  for (const use of uses) {
    const actor = creatureById(table, use.actor);
    const targets = use.targets.map(({ id }) => creatureById(table, id)).filter((one) => one !== undefined);
    if (!actor || hasDropped(actor)) continue;
    if (begun.has(actor) && !use.force && obstacleTo(scene, actor, { cost: 'free' })) continue;
    if (use.targets.length && targets.every(hasDropped)) {
      for (const target of targets) spared.add(target);
      continue;
    }
    // What the first action paid for covers the rest, but each attack of an Attack action is counted.
    const isPaid =
      begun.has(actor) && !(use.action.cost === 'action' && actor.spent?.attacks && isWeaponAttack(use.action));
    const action: Action = isPaid ? { ...use.action, cost: 'free' } : use.action;
    const { asStep } = action;
    const target = targets[0];
    if (asStep && target) {
      const mattersSoFar = asStep.hits ?? asStep.apart;
      const made = (mattersSoFar ? scene.events.slice(earlier) : []).filter(
        (one): one is Made[number] => one.type === 'attacked' && one.other?.id === actor.id,
      );
      if (!isDue(scene, actor, asStep, target, made)) continue;
      const why = !use.force && whyNoStep(scene, actor, action, target, made);
      if (why) passedOver.set(why, { actor, step: action.name ?? 'An attack' });
      if (why) continue;
    }
    // An earlier spell of the group's may have put the target past this one, as Banishment does.
    const follows = begun.size > 0 && action.kind !== 'attack';
    const obstacle =
      isGroup && (actor.at || follows) && !asStep && !use.force && obstacleTo(scene, actor, action, targets);
    if (obstacle && (follows || obstacle.isOutOfRange)) {
      passedOver.set(obstacle.text, { actor, step: action.name ?? 'An attack' });
      continue;
    }
    perform(scene, { ...use, action: withGrapple(action) });
    begun.add(actor);
  }
  const [obstacle] = passedOver.keys();
  if (!begun.size && obstacle) requireNoObstacle({ text: obstacle });
  for (const [why, { actor, step }] of passedOver)
    tellPassedOver(scene, actor, `${literal(step)} was left out: ${why}`);
  if (!begun.size) noLongerApplies();
  for (const creature of spared)
    emit(scene, creature, {
      type: 'hint',
      text: 'The target dropped, so the rest of the attacks on it were not made.',
    });
}
