import { requireControl, requireDm } from '../../src/app/access.ts';
import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { type Completer, feet, flag, internal, required, text } from '../../src/app/options.ts';
import { isUp } from '../../src/engine/actions/economy.ts';
import { movementLeft } from '../../src/engine/grid/allowance.ts';
import type { Order } from '../../src/engine/grid/gait.ts';
import { requireMobile } from '../../src/engine/grid/mobility.ts';
import { isPlaced } from '../../src/engine/grid/spaces.ts';
import { parseSquare } from '../../src/engine/grid/squares.ts';
import { idsOfCreatures } from '../../src/engine/moves/references.ts';
import { ALL_WHO_ARE_UP, actor } from '../../src/input/actor.ts';
import { ask } from '../../src/input/ask.ts';
import { completeCreatures, creaturesNamed } from '../../src/input/creatures.ts';
import { destinationOf, leadingMover } from '../../src/input/destinations.ts';
import { namesAt } from '../../src/input/names.ts';
import { readLine } from '../../src/input/one-line.ts';
import { reachesAround } from '../../src/input/opportunities.ts';
import { requirePlan } from '../../src/input/squares.ts';
import { choiceOf, unlessDead } from '../../src/input/targets.ts';
import type { Creature } from '../../src/model/creature.ts';
import { HIGHEST } from '../../src/model/map.ts';
import type { Walk } from '../../src/model/map-moves.ts';
import { refuse } from '../../src/text/refusal.ts';

const ACTION_LAST = /^(?<place>.+?),?(?: with| and)? (?<action>dash|disengage)$/i;
const ACTION_FIRST = /^(?<action>dash|disengage),?(?: and)?(?: move)?(?: (?<place>.+))?$/i;

const MOST_MOVERS = 50;

/** A Dash, and a flying speed, may take it this much further than it now has left. */
const SPARE_FEET = 120;

export function moveTo(context: Context, movers: Creature[], typed: string, given: Order): Walk {
  const order = { ...given, byDm: context.viewer.isDm || undefined };
  if (movers.length > MOST_MOVERS)
    refuse(`At most ${MOST_MOVERS} creatures move at once. Name some of them, such as \`Goblin 1-20\`.`);
  const [first, second] = movers;
  if (first && !second) requireMobile(context, first, order);
  const placed = movers.filter(isPlaced);
  if (!placed.length) refuse('None of them is on the map yet. The DM puts them there with `/map place`.');
  const { goal, height = order.height } = destinationOf(context, placed, typed, order);
  const furthest = order.force
    ? Number.POSITIVE_INFINITY
    : Math.max(...placed.map((one) => movementLeft(context, one)));
  const reaches = reachesAround(context, placed, furthest + SPARE_FEET);
  const others = movers.filter(({ id }) => !('creature' in goal.of) || id !== goal.of.creature);
  return { type: 'walk', creatures: idsOfCreatures(others), goal, ...order, height, reaches };
}

function moversOf(context: Context, by: string | undefined): Creature[] {
  const up = context.visible.filter((one) => isUp(context.table, one) && !one.owner);
  if (!by && context.viewer.isDm && up.length > 1) {
    const all = { label: 'All the monsters who are up', value: ALL_WHO_ARE_UP };
    const others = context.visible.filter((one) => isUp(context.table, one) && one.owner);
    ask('Who moves?', 'by', [all, ...[...up, ...others].map((one) => choiceOf(context, one))]);
  }
  if (!by) return [actor(context, by, 'Who moves?')];
  const named = by === ALL_WHO_ARE_UP && up.length ? up : creaturesNamed(context, by, unlessDead);
  for (const creature of named) requireControl(context, creature);
  return named;
}

/** A square is left as it is typed. */
const completeDestination: Completer = (context, typed) => {
  const [, lead = '', name = ''] = /^(away from |towards? |next to )?(.*)$/is.exec(typed) ?? [];
  return parseSquare(name)
    ? [typed]
    : namesAt(context)
        .suggest(name)
        .map((one) => lead + one);
};

export const move = command({
  name: 'move',
  description: 'Move on the map by the cheapest way: to a square, next to a creature, or away from one',
  examples: ['/move F2', '/move Orc', '/move away from Orc', '/move toward Bob by goblins'],
  who: 'table',
  needs: 'fight',
  options: {
    to: required(text('F2, Orc, toward Orc, away from Orc, 10 ft north, or up 20', completeDestination)),
    by: text('Who moves, or a group: your character, or for the DM whoever is up', completeCreatures),
    dash: flag('Take the Dash action first'),
    disengage: flag('Take the Disengage action first'),
    height: feet('For a flyer: how far above the ground it ends, in feet', HIGHEST),
    crawl: flag('Stay Prone, and do not stand up first'),
    release: flag('Let go of whoever is grappled, and do not drag them'),
    force: flag('Move out of turn, too far, or although a condition forbids it (DM)'),
    shout: internal(flag("It answers an ally's shout")),
  },
  change(context, { to, by, ...order }) {
    requirePlan(context);
    if (order.force) requireDm(context, 'use `force`');
    const line = readLine(context, to, { by: 'by' }, { by });
    const words = namesAt(context).exact(line.head)
      ? null
      : (ACTION_FIRST.exec(line.head) ?? ACTION_LAST.exec(line.head));
    const { action, place: head = line.head } = words?.groups ?? {};
    if (head === action) refuse(`Say where to, as in \`/move ${action} F2\`.`);
    const { by: named = line.by, place } = line.by ? { place: head } : leadingMover(context, head);
    const given = action ? { ...order, [action.toLowerCase()]: true } : order;
    // The DM's answer is always private: it has a monster's speed, and squares that may be dark.
    return { move: moveTo(context, moversOf(context, named), place, given) };
  },
});
