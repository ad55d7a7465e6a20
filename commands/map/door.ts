import { requireDm } from '../../src/app/access.ts';
import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { choice, internal, text } from '../../src/app/options.ts';
import { isUp } from '../../src/engine/actions/economy.ts';
import { obstacleTo, requireNoObstacle } from '../../src/engine/actions/obstacles.ts';
import { doorName, doorState, doorsBeside, doorsInReach } from '../../src/engine/grid/doors.ts';
import { withDoors } from '../../src/engine/grid/plan-edits.ts';
import { isPlaced } from '../../src/engine/grid/spaces.ts';
import { actor } from '../../src/input/actor.ts';
import { ask } from '../../src/input/ask.ts';
import { BY } from '../../src/input/rolls.ts';
import { requirePlan, squareOn } from '../../src/input/squares.ts';
import type { Creature } from '../../src/model/creature.ts';
import type { BattleMap } from '../../src/model/map.ts';
import { DOOR_STATES, type DoorState } from '../../src/model/map-moves.ts';
import type { Plan } from '../../src/model/plan.ts';
import { bold } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { editPlan, linesIn } from './draw.ts';

const STATE_OF_WORD: Record<string, DoorState> = {
  open: 'open',
  close: 'closed',
  closed: 'closed',
  shut: 'closed',
  unlock: 'closed',
  lock: 'locked',
  locked: 'locked',
};
const STATE_WORD = new RegExp(`\\b(?:${Object.keys(STATE_OF_WORD).join('|')})\\b`, 'i');

function doorsOf(context: Context, creature: Creature): number[] {
  const { table, viewer } = context;
  const name = bold(creature.name);
  if (!isPlaced(creature)) refuse(`${name} is not on the map yet.`);
  if (table.fight?.turn && !isUp(table, creature) && !viewer.isDm) refuse(`It is not the turn of ${name}.`);
  if (!viewer.isDm) requireNoObstacle(obstacleTo(context, creature, { cost: 'free' }));
  const doors = doorsInReach(table, creature);
  return doors.length ? doors : refuse(`There is no door next to ${name}.`);
}

/** `at` is a square beside it, or both of them as in `C3/D3`. */
function doorsAt({ table }: Context, plan: Plan, at: string): number[] {
  const squares = at.split('/').map((name) => squareOn(plan, name));
  const [first = [], ...others] = squares.map((square) => doorsBeside(table, [square]));
  const doors = first.filter((door) => others.every((list) => list.includes(door)));
  const named = doors.filter((door) =>
    doorName(plan, door)
      .split('/')
      .some((name) => at.toUpperCase().split('/').includes(name)),
  );
  return named.length ? named : doors;
}

export const mapDoor = command({
  name: 'map door',
  description: 'Open or close a door beside you. The DM can do so to any, lock it, or draw a new one',
  examples: ['/map door', '/map door at:B3 state:locked', '/map door path:G2 G3'],
  who: 'table',
  needs: 'fight',
  options: {
    at: text('A square beside the door. Left out, where you stand'),
    state: choice('Left out, it opens if it is closed, and closes if it is open', DOOR_STATES),
    path: text('Draws a closed door between two corners, in place of any wall there: C2 D2 (DM)'),
    by: { ...BY, description: 'Who does it, if not your character' },
    door: internal(text('Which of the doors there')),
  },
  change(context, input) {
    const plan = requirePlan(context);
    const map = context.table.fight?.map as BattleMap;
    // The first option of `/map wall` is its path, so two corners may be typed in this one's too.
    const isPath = /\d\W*[\s,-]\W*[a-z]{1,2}\d/i.test(input.at ?? '') && !input.at?.includes('/') && !input.path;
    const path = isPath ? input.at : input.path;
    if (path) {
      requireDm(context, 'draw a door');
      if ((input.at && !isPath) || input.by || (input.state ?? 'closed') !== 'closed')
        refuse('`path` draws a closed door. Open or lock it afterwards, with `at`.');
      const { lines, words } = linesIn(plan, path);
      return editPlan(context, withDoors(plan, lines), `A closed door: ${words}.`, 'That door is there already.');
    }
    const word = STATE_WORD.exec(input.at ?? '')?.[0].toLowerCase();
    const at = input.at?.replace(STATE_WORD, '').trim() || undefined;
    const wanted = input.state ?? (word ? STATE_OF_WORD[word] : undefined);
    if (word === 'unlock') requireDm(context, 'unlock a door');
    if (wanted === 'locked') requireDm(context, 'lock a door');
    const creature =
      context.viewer.isDm && at && !input.by ? undefined : actor(context, input.by, 'Who is at the door?');
    const [near, there] = [creature && doorsOf(context, creature), at ? doorsAt(context, plan, at) : undefined];
    const doors = (near ?? there ?? []).filter(
      (door) => (there?.includes(door) ?? true) && (!input.door || String(door) === input.door),
    );
    const [door, second] = doors;
    if (door === undefined)
      refuse(
        `There is no door there${creature ? ` that ${bold(creature.name)} can reach.` : '. To draw one, give its two corners, such as `C2 D2`.'}`,
      );
    const isOpen = (one: number): boolean => doorState(map, one) === 'open';
    if (second !== undefined) {
      const choices = doors.map((one) => ({
        label: `${doorName(plan, one)}, ${isOpen(one) ? 'open' : 'closed'}`,
        value: String(one),
      }));
      ask('Which door?', 'door', choices);
    }
    const state = wanted ?? (isOpen(door) ? 'closed' : 'open');
    const by = state === 'locked' ? undefined : creature?.id;
    if (state === doorState(map, door) || (by && state === 'closed' && !isOpen(door)))
      refuse(`The door at ${doorName(plan, door)} is ${state} already.`);
    return { move: { type: 'door', door, state, by } };
  },
});
