// The facts that a command would ask for after the pick of a target. Known beforehand, they can be part of that pick.
import type { Question } from '../app/question.ts';
import type { RawOptions } from '../app/request.ts';
import type { Creature } from '../model/creature.ts';
import type { Plan } from './plan.ts';

/** What the command would ask first, if anything. */
export type Probe = (plan: Plan, targets: Creature[], given?: RawOptions) => Question['asks'] | undefined;

export interface Foreseen {
  /** Those of whom it matters whether they are within 5 ft. */
  placed: Set<Creature>;
  asksForAlly: boolean;
  asksForSun: boolean;
}

/** Any answer will do to reach the next question. */
const ANSWERS: RawOptions = { sunlit: 'false', near: 'all', flanked: 'all' };

/** Past so many unlike targets, the command asks after the pick. */
const MOST_PROBED = 25;

function questionsAbout(plan: Plan, target: Creature, probe: Probe): RawOptions {
  const given: RawOptions = {};
  for (;;) {
    const { fills = '' } = probe(plan, [target], given) ?? {};
    const answer = ANSWERS[fills];
    if (!answer || given[fills]) return given;
    given[fills] = answer;
  }
}

export function foresee(plan: Plan, candidates: Creature[], probe: Probe): Foreseen {
  const foreseen: Foreseen = { placed: new Set(), asksForAlly: false, asksForSun: false };
  if (plan.rolls !== 'attack') return foreseen;
  // One of a group speaks for all.
  const trial = plan.forOne();
  const byKind = new Map<unknown, RawOptions>();
  for (const one of candidates) {
    const isFresh = !one.applications.length && one.life === 'up';
    const kind = (isFresh && (one.sheet.srd ?? !one.sheet.traits)) || one;
    if (!byKind.has(kind) && byKind.size < MOST_PROBED) byKind.set(kind, questionsAbout(trial, one, probe));
    const { near, flanked, sunlit } = byKind.get(kind) ?? {};
    if (near) foreseen.placed.add(one);
    if (flanked) foreseen.asksForAlly = true;
    if (sunlit) foreseen.asksForSun = true;
  }
  return foreseen;
}
