// The two commands behind the panel's Move: one draws its screens, and one goes where was picked.

import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { choice, PAGE, required, text, whole } from '../../src/app/options.ts';
import { requireMobile } from '../../src/engine/grid/mobility.ts';
import { isPlaced } from '../../src/engine/grid/spaces.ts';
import { requirePlan } from '../../src/input/squares.ts';
import { MAP_LIMITS } from '../../src/model/plan.ts';
import { type Actor, actorsFor } from '../../src/panel/actors.ts';
import { FIRST_ACTIONS, MOVE_PICK, moveScreen, standingOf } from '../../src/panel/move-screen.ts';
import { screenAfter } from '../../src/panel/screen-after.ts';
import { refuse } from '../../src/text/refusal.ts';
import { MOVE_MENU } from '../../src/view/map-buttons.ts';
import { moveTo } from './move.ts';

const STEP = { who: required(text('Who moves')), first: choice('The action that comes first', FIRST_ACTIONS) };

function actorIn(context: Context, who: string): Actor {
  requirePlan(context);
  const actor = actorsFor(context).find(({ id }) => id === who);
  return actor?.members.some(isPlaced)
    ? actor
    : refuse('That creature has fallen or left the map, or is not yours, and nothing was changed.');
}

export const moveMenu = command({
  name: MOVE_MENU,
  description: 'Where a creature can move now',
  internal: true,
  who: 'table',
  needs: 'fight',
  options: { ...STEP, picks: whole('The column', 0, MAP_LIMITS.side - 1), page: PAGE },
  look(context, { who, first, picks, page }) {
    const actor = actorIn(context, who);
    if (actor.members.length === 1) requireMobile(context, actor.members[0], first ? { [first]: true } : {});
    return moveScreen(context, actor, { first, column: picks, page });
  },
});

export const movePick = command({
  name: MOVE_PICK,
  description: 'Move as was picked in the panel',
  internal: true,
  who: 'table',
  needs: 'fight',
  options: {
    ...STEP,
    was: required(text('How things stood when the menu was drawn')),
    menu: text('Which menu the pick is from'),
    picks: required(text('Where to')),
  },
  change(context, { who, first, was, picks }) {
    const actor = actorIn(context, who);
    if (standingOf(actor) !== was)
      refuse('That menu is from before a move, and nothing was changed. Use the newest, or press **Act** again.');
    const { turn } = context.channel;
    const move = moveTo(context, actor.members, picks, first ? { [first]: true } : {});
    return { move, recordAs: 'move', panel: (done) => screenAfter(done, turn, who) };
  },
});
