import type { Command } from '../../src/app/command.ts';
import { actionScreen, actorScreen, EVERYONE_ELSE } from '../../src/panel/action-screen.ts';
import { extrasAfter } from '../../src/panel/extras.ts';
import { Plan } from '../../src/panel/plan.ts';
import { offerIn, situationFor } from '../../src/panel/situation.ts';
import { ACT, AT_ONCE, MENUS, PERFORM, readStep, STEP } from '../../src/panel/step.ts';
import { targetScreen } from '../../src/panel/target-screen.ts';
import { probeAt } from './decide.ts';

export const act: Command = {
  name: ACT,
  description: 'Open your private panel of actions, as the Act button does',
  who: 'table',
  needs: 'fight',
  options: STEP,
  handsOver: ({ menu, picks }) => (menu === MENUS.action && picks?.startsWith(AT_ONCE) ? PERFORM : undefined),
  look(context, options) {
    const step = readStep(options);
    const { menu, picks, page } = step;
    if (menu === MENUS.who)
      return picks && picks !== EVERYONE_ELSE
        ? actionScreen(situationFor(context, picks))
        : actorScreen(situationFor(context), page);
    const situation = situationFor(context, step.who);
    const does = menu === MENUS.action ? picks : step.does;
    if (!does) return actionScreen(situation, page);
    return targetScreen(situation, new Plan(offerIn(situation, does), extrasAfter(step)), probeAt(context), page);
  },
};
