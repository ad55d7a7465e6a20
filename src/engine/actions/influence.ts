// Confusing, distracting and intimidating: one check against each target's passive score.

import { type Skill, USUAL_SCORE } from '../../model/abilities.ts';
import type { EffectOf, Situation, SkillEffect } from '../../model/action.ts';
import type { Creature } from '../../model/creature.ts';
import type { Part } from '../../model/events.ts';
import { gainById } from '../conditions/gain.ts';
import { heldBy } from '../conditions/held.ts';
import { sumOf } from '../creatures/stats.ts';
import { alliesWithin, hears, sees } from '../grid/senses.ts';
import { isPlaced } from '../grid/spaces.ts';
import { passiveScore, sizeRank } from '../rolls/bonuses.ts';
import { rollCheck } from '../rolls/checks.ts';
import { emit, type Scene } from '../scene.ts';
import { distance } from './distance.ts';
import { type Aim, actorOf, givenBy, type Run, type State } from './run.ts';
import { areTokensOn } from './tokens.ts';

const OUTCOMES: Record<SkillEffect, { token: string; resistedWith: Skill }> = {
  confuse: { token: 'confused', resistedWith: 'investigation' },
  distract: { token: 'distracted', resistedWith: 'insight' },
  intimidate: { token: 'intimidated', resistedWith: 'insight' },
};

const STEP = 5;
export const FEET_A_STEP = 15;

function stepsFor(
  effect: SkillEffect,
  { sheet: own }: Creature,
  { sheet }: Creature,
  situation: Situation,
  feet = 0,
): Record<string, number | boolean | undefined> {
  if (effect === 'confuse') return {};
  if (effect === 'distract') return { 'on guard': situation.guarding, distance: Math.floor(feet / FEET_A_STEP) };
  return {
    larger: situation.larger ?? Math.max(0, sizeRank(sheet) - sizeRank(own)),
    stronger: situation.stronger ?? (sheet.abilities?.str ?? USUAL_SCORE) > (own.abilities?.str ?? USUAL_SCORE),
    'more allies': situation.outnumbered,
  };
}

const ALLY_FEET = 30;

/** Whether the target has more allies near it than the actor has. Unknown unless both are on a map. */
function isOutnumbered(state: State, actor: Creature, target: Creature): boolean | undefined {
  if (!isPlaced(actor) || !isPlaced(target)) return undefined;
  return alliesWithin(state, target, ALLY_FEET).length > alliesWithin(state, actor, ALLY_FEET).length;
}

export function canPerceive(state: State, target: Creature, actor?: Creature): boolean {
  if (actor && state.table.fight?.map && isPlaced(actor) && isPlaced(target))
    return sees(state, target, actor) || hears(state, target, actor);
  return new Set(heldBy(state.rules, target).flatMap(({ condition }) => condition.senseless ?? [])).size < 2;
}

export function influence(scene: Scene, run: Run, { effect, check }: EffectOf<'influence'>, aim: Aim): void {
  const [actor, target, { situation = {} }] = [actorOf(run), aim.creature, run];
  const { token, resistedWith } = OUTCOMES[effect];
  run.check ??= rollCheck(scene, actor, { ...check, given: givenBy(aim.roll) }).roll;
  const passive = situation.passive ?? passiveScore(target.sheet, resistedWith);
  const outnumbered = situation.outnumbered ?? isOutnumbered(scene, actor, target);
  const steps = stepsFor(
    effect,
    actor,
    target,
    { ...situation, outnumbered },
    aim.distance ?? distance(scene, actor, target),
  );
  const parts = Object.entries(steps).flatMap(([cause, count]): Part[] =>
    count ? [{ cause, value: STEP * Number(count) }] : [],
  );
  const beaten = run.check.total > sumOf(passive, parts) && !run.check.fails.length;
  const outcome = canPerceive(scene, target, actor) ? (beaten ? 'swayed' : 'unmoved') : 'senseless';
  emit(scene, target, { type: 'influenced', outcome, skill: resistedWith, sheet: { passive, parts } }, actor);
  if (outcome === 'swayed' && areTokensOn(scene.table)) gainById(scene, target, token);
}
