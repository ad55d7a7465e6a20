import type { Command } from '../../src/app/command.ts';
import type { Outcome } from '../../src/app/outcome.ts';
import { Question } from '../../src/app/question.ts';
import { codeOf, extrasAfter, extrasIn } from '../../src/panel/extras.ts';
import { answersIn } from '../../src/panel/foresight.ts';
import { type Memory, memoryOf, remember } from '../../src/panel/memory.ts';
import { readPicks } from '../../src/panel/picks.ts';
import { Plan } from '../../src/panel/plan.ts';
import { screenAfter } from '../../src/panel/screen-after.ts';
import { offerIn, type Situation, situationFor } from '../../src/panel/situation.ts';
import { ACT, AT_ONCE, controlFor, MENUS, PERFORM, readStep, STEP, type Step } from '../../src/panel/step.ts';
import { targetScreen } from '../../src/panel/target-screen.ts';
import { refuse } from '../../src/text/refusal.ts';
import { decide, probeAt } from './decide.ts';

/** The picks of one page wait for those of the next. */
function keep(situation: Situation, plan: Plan, picks: string, page = 1): Outcome {
  const { context, actor } = situation;
  remember(context, actor, { ...memoryOf(context, actor), kept: picks });
  const next = new Plan(plan.offer, { ...plan.extras, kept: true });
  return {
    answer: { kind: 'private', message: targetScreen(situation, next, probeAt(context), page + 1), replaces: true },
  };
}

function chosenIn(situation: Situation, step: Step, memory: Memory): { plan: Plan; picks: string } {
  const { entry = 0, main, other, kept = '' } = memory;
  if (entry > Number(step.seen))
    refuse('That panel has been used already, and nothing was changed. Use the newest, or press **Act** again.');
  const { menu, picks = '' } = step;
  if (menu === MENUS.repeat) {
    const last = [main, other].find((one) => one?.does === step.does);
    return { plan: new Plan(offerIn(situation, last?.does), extrasIn(last?.x)), picks: last?.picks ?? '' };
  }
  if (menu === MENUS.action) return { plan: new Plan(offerIn(situation, picks.slice(AT_ONCE.length)), {}), picks: '' };
  const plan = new Plan(offerIn(situation, step.does), extrasAfter(step));
  return {
    plan,
    picks: menu === MENUS.choice || menu === MENUS.question ? '' : plan.extras.kept ? `${kept}, ${picks}` : picks,
  };
}

export const perform: Command = {
  name: PERFORM,
  description: 'Carry out what was picked in the panel',
  internal: true,
  who: 'table',
  needs: 'fight',
  options: STEP,
  change(context, options) {
    const step = readStep(options);
    const situation = situationFor(context, step.who);
    const { actor, base } = situation;
    const memory = memoryOf(context, actor);
    const { plan, picks } = chosenIn(situation, step, memory);
    const picked =
      readPicks(context, plan, picks) ??
      refuse('A target has fallen or left since, and nothing was changed. Go **Back**, and pick again.');
    if (step.menu === MENUS.keep) return keep(situation, plan, picks, step.page);
    const { entry, cost } = plan.offer;
    const { turn, entries } = context.channel;
    const x = codeOf({ ...plan.extras, kept: false });
    const answer = step.fills && { [step.fills]: step.picks ?? '' };
    try {
      const outcome = decide(context, plan, picked.targets, {
        ...answersIn(picked, plan, context.table, probeAt(context)),
        ...answer,
        ...options,
      });
      remember(context, actor, {
        ...memory,
        kept: undefined,
        entry: entries + 1,
        [cost === 'action' ? 'main' : 'other']: { does: entry.key, x, picks },
      });
      return { ...outcome, recordAs: entry.command, panel: (done) => screenAfter(done, turn, actor.id) };
    } catch (stop) {
      throw stop instanceof Question ? new Question({ ...stop.asks, back: controlFor(ACT, base) }) : stop;
    }
  },
};
