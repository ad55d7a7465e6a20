// Confusing, distracting and intimidating: one check against each target's passive score.
import { type Skill, USUAL_SCORE } from '../../model/abilities.ts';
import type { EffectOf, Situation, SkillEffect } from '../../model/action.ts';
import type { Creature } from '../../model/creature.ts';
import type { Part } from '../../model/events.ts';
import { gainById } from '../conditions/gain.ts';
import { heldBy } from '../conditions/held.ts';
import { sumOf } from '../creatures/stats.ts';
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

export function canPerceive({ rules }: State, target: Creature): boolean {
  return new Set(heldBy(rules, target).flatMap(({ condition }) => condition.senseless ?? [])).size < 2;
}

export function influence(scene: Scene, run: Run, { effect, check }: EffectOf<'influence'>, aim: Aim): void {
  const [actor, target, { situation = {} }] = [actorOf(run), aim.creature, run];
  const { token, resistedWith } = OUTCOMES[effect];
  run.check ??= rollCheck(scene, actor, { ...check, given: givenBy(aim.roll) }).roll;
  const passive = situation.passive ?? passiveScore(target.sheet, resistedWith);
  const steps = stepsFor(effect, actor, target, situation, aim.distance ?? distance(scene, actor, target));
  const parts = Object.entries(steps).flatMap(([cause, count]): Part[] =>
    count ? [{ cause, value: STEP * Number(count) }] : [],
  );
  const beaten = run.check.total > sumOf(passive, parts) && !run.check.fails.length;
  const outcome = canPerceive(scene, target) ? (beaten ? 'swayed' : 'unmoved') : 'senseless';
  emit(scene, target, { type: 'influenced', outcome, skill: resistedWith, sheet: { passive, parts } }, actor);
  if (outcome === 'swayed' && areTokensOn(scene.table)) gainById(scene, target, token);
}
