// The facts that a command would ask for after the pick of a target. Known beforehand, they can be part of that pick.
import type { Question } from '../app/question.ts';
import type { RawOptions } from '../app/request.ts';
import type { Creature } from '../model/creature.ts';
import type { Table } from '../model/table.ts';
import { type Picked, SHARED_SPLITS, SPLITS, type Split } from './picks.ts';
import type { Plan } from './plan.ts';

/** What the command would ask first, if anything. */
export type Probe = (plan: Plan, targets: Creature[], given?: RawOptions) => Question['asks'] | undefined;

export interface Foreseen {
  splits: Map<Creature, Split>;
  asksForAlly: boolean;
}

/** Any answer will do to reach the next question. */
const ANSWERS: RawOptions = { sunlit: 'false', outnumbered: 'false', near: 'all', flanked: 'all', auras: 'all' };

/** Past so many unlike targets, the command asks after the pick. */
const MOST_PROBED = 25;

/** With `plainOnly`, it stops at one that takes more than a yes or a no. */
function questionsAbout(plan: Plan, targets: Creature[], probe: Probe, plainOnly = false): RawOptions {
  const given: RawOptions = {};
  for (;;) {
    const { fills = '', several } = probe(plan, targets, given) ?? {};
    const answer = ANSWERS[fills];
    if (!answer || given[fills] || (several && plainOnly)) return given;
    given[fills] = answer;
  }
}

const hasAura = ({ sheet }: Creature): boolean =>
  sheet.traits?.some(({ modifiers }) => modifiers?.some((one) => 'aura' in one && one.aura)) ?? false;

export function foresee(plan: Plan, candidates: Creature[], probe: Probe): Foreseen {
  const foreseen: Foreseen = { splits: new Map(), asksForAlly: false };
  if (!plan.rolls || (plan.rolls === 'save' && !candidates.some(hasAura))) return foreseen;
  // One of a group speaks for all.
  const trial = plan.forOne();
  const byKind = new Map<unknown, RawOptions>();
  for (const one of candidates) {
    const { srd, traits } = one.sheet;
    const kind = !one.applications.length && one.life === 'up' && (srd || !traits) ? `${one.side} ${srd}` : one;
    if (!byKind.has(kind) && byKind.size < MOST_PROBED) byKind.set(kind, questionsAbout(trial, [one], probe, true));
    const asked = byKind.get(kind) ?? {};
    const split = (Object.keys(SPLITS) as Split[]).find((fact) => asked[fact]);
    if (split) foreseen.splits.set(one, split);
    if (asked.flanked) foreseen.asksForAlly = true;
  }
  return foreseen;
}

/** An answer holds for every target, so none is given while it matters of one for whom nothing was said. */
export function answersIn({ targets, said }: Picked, plan: Plan, table: Table, probe: Probe): RawOptions {
  const answers: RawOptions = {};
  for (const { split, yes, no } of said) {
    if (SHARED_SPLITS[split]) {
      answers[split] = String(yes.length > 0);
      continue;
    }
    const unsaid = targets.filter((one) => !yes.includes(one) && !no.includes(one));
    if (unsaid.length && questionsAbout(plan, unsaid, probe)[split]) continue;
    const sources = table.creatures.filter((one) => hasAura(one) || one.applications.length);
    const values = yes.flatMap(({ id }) => (split === 'near' ? id : sources.map((from) => `${id} ${from.id}`)));
    answers[split] = values.join(', ') || 'none';
  }
  return answers;
}
