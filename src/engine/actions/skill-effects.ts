// Confusing, distracting and intimidating: one check against each target's passive score.

import { type Check, type Skill, USUAL_SCORE } from '../../model/abilities.ts';
import type { Creature } from '../../model/creature.ts';
import type { Part } from '../../model/events.ts';
import { gainById } from '../conditions/gain.ts';
import { heldBy } from '../conditions/held.ts';
import { sumOf } from '../creatures/stats.ts';
import { passiveScore, sizeRank } from '../rolls/bonuses.ts';
import { rollCheck } from '../rolls/checks.ts';
import type { RollInput } from '../rolls/d20.ts';
import { emit, type Scene } from '../scene.ts';
import { type Deed, declare } from './costs.ts';
import { areTokensOn } from './tokens.ts';

export const SKILL_EFFECTS = {
  confuse: { token: 'confused', resistedWith: 'investigation' },
  distract: { token: 'distracted', resistedWith: 'insight' },
  intimidate: { token: 'intimidated', resistedWith: 'insight' },
} satisfies Record<string, { token: string; resistedWith: Skill }>;
export type SkillEffect = keyof typeof SKILL_EFFECTS;

const STEP = 5;
const FEET_A_STEP = 15;

/** What is left out comes from the sheets, or counts for nothing. */
export interface Situation {
  passive?: number;
  /** How many sizes larger the target is. */
  larger?: number;
  stronger?: boolean;
  outnumbered?: boolean;
  guarding?: boolean;
  distance?: number;
}

function stepsFor(
  effect: SkillEffect,
  { sheet: own }: Creature,
  { sheet }: Creature,
  situation: Situation,
): Record<string, number | boolean | undefined> {
  if (effect === 'confuse') return {};
  if (effect === 'distract')
    return { 'on guard': situation.guarding, distance: Math.floor((situation.distance ?? 0) / FEET_A_STEP) };
  return {
    larger: situation.larger ?? Math.max(0, sizeRank(sheet) - sizeRank(own)),
    stronger: situation.stronger ?? (sheet.abilities?.str ?? USUAL_SCORE) > (own.abilities?.str ?? USUAL_SCORE),
    'more allies': situation.outnumbered,
  };
}

function canPerceive(scene: Scene, target: Creature): boolean {
  return new Set(heldBy(scene.rules, target).flatMap(({ condition }) => condition.senseless ?? [])).size < 2;
}

export interface Attempt extends Situation {
  effect: SkillEffect;
  check: Check;
  given: RollInput;
}

export function influence(scene: Scene, actor: Creature, targets: Creature[], attempt: Attempt, deed: Deed): void {
  const { effect, check, given } = attempt;
  const { token, resistedWith } = SKILL_EFFECTS[effect];
  const suffer = declare(scene, actor, deed);
  const { roll } = rollCheck(scene, actor, { ...check, given });
  for (const target of targets) {
    const passive = attempt.passive ?? passiveScore(target.sheet, resistedWith);
    const parts = Object.entries(stepsFor(effect, actor, target, attempt)).flatMap(([cause, steps]): Part[] =>
      steps ? [{ cause, value: STEP * Number(steps) }] : [],
    );
    const beaten = roll.total > sumOf(passive, parts) && !roll.fails.length;
    const outcome = canPerceive(scene, target) ? (beaten ? 'swayed' : 'unmoved') : 'senseless';
    emit(scene, target, { type: 'influenced', outcome, skill: resistedWith, sheet: { passive, parts } }, actor);
    if (outcome === 'swayed' && areTokensOn(scene.table)) gainById(scene, target, token);
  }
  suffer();
}
