// The DM's commands that change a map's plan.
import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { choice, feet, required, text } from '../../src/app/options.ts';
import type { Outcome } from '../../src/app/outcome.ts';
import { spend } from '../../src/budget.ts';
import { ERASABLE, withoutArea, withoutLines, withTerrain, withWalls } from '../../src/engine/grid/plan-edits.ts';
import { rectangleName, spaceAt, squareName } from '../../src/engine/grid/squares.ts';
import { centreOf } from '../../src/engine/grid/walls.ts';
import { areaOn, linesOn, requirePlan, squareOn } from '../../src/input/squares.ts';
import { MAP_LIMITS, type Plan, type Segment, TERRAINS } from '../../src/model/plan.ts';
import { refuse } from '../../src/text/refusal.ts';
import { listed } from '../../src/text/words.ts';

const TORCH_FEET = 20;

/** `text` tells of the change, and `ifSame` of there being none. */
export function editPlan(context: Context, plan: Plan, text: string, ifSame: string): Outcome {
  const { services, caller, table } = context;
  const counts: [number, number, string][] = [
    [plan.walls.length, MAP_LIMITS.segments, 'wall segments'],
    [plan.doors.length, MAP_LIMITS.doors, 'doors'],
    [plan.terrain.length, MAP_LIMITS.patches, 'patches of terrain'],
    [plan.lights.length, MAP_LIMITS.lights, 'lights'],
  ];
  for (const [count, most, noun] of counts)
    if (count > most) refuse(`A map has at most ${most} ${noun}. \`/map erase\` some first.`);
  const id = services.store.maps.savePlan(caller.guildId, plan);
  if (id === table.fight?.map?.plan) refuse(`${ifSame} Nothing was changed.`);
  return { move: { type: 'edit-map', plan: id, text }, holdsNoSecret: table.fight?.map?.seen === undefined };
}

export function linesIn(plan: Plan, path: string): { lines: Segment[]; words: string } {
  const lines = linesOn(plan, path);
  spend((lines.length * (plan.walls.length + plan.doors.length)) / 8);
  const names = lines.map(([x1, y1, x2, y2]) => `${squareName({ x: x1, y: y1 })}–${squareName({ x: x2, y: y2 })}`);
  return { lines, words: listed(names, 'and', 6) };
}

export const mapWall = command({
  name: 'map wall',
  description: 'Draw walls, which stop movement and sight (DM)',
  examples: ['/map wall path:B2 G2 G4', '/map wall path:J3:M6'],
  who: 'dm',
  needs: 'fight',
  options: { path: required(text('Top left corners of squares: B2 G2 G4. Or J3:M6, for a room round those squares')) },
  change(context, { path }) {
    const plan = requirePlan(context);
    const { lines, words } = linesIn(plan, path);
    return editPlan(context, withWalls(plan, lines), `Walls: ${words}.`, 'A wall or a door is there already.');
  },
});

const TERRAIN_WORDS = { difficult: 'difficult ground', fire: 'on fire', plain: 'plain ground' };

export const mapTerrain = command({
  name: 'map terrain',
  description: 'Make ground difficult, set a fire on it, or make it plain again (DM)',
  examples: ['/map terrain area:C3:E5 kind:difficult'],
  who: 'dm',
  needs: 'fight',
  options: {
    area: required(text('Two opposite corners, such as C3:E5, or one square')),
    kind: required(choice('Difficult costs double; a fire lights and warms', [...TERRAINS, 'plain'] as const)),
  },
  change(context, { kind, ...input }) {
    const plan = requirePlan(context);
    const area = areaOn(plan, input.area);
    const words = `${rectangleName(area)} is ${TERRAIN_WORDS[kind]}`;
    return editPlan(
      context,
      withTerrain(plan, area, kind === 'plain' ? undefined : kind),
      `${words}.`,
      `${words} already.`,
    );
  },
});

export const mapLight = command({
  name: 'map light',
  description: 'Put a torch or a lamp on a square (DM)',
  examples: ['/map light at:F4 feet:30'],
  who: 'dm',
  needs: 'fight',
  options: {
    at: required(text('The square')),
    feet: feet(
      `How far it shines brightly (${TORCH_FEET} unless given); dim light goes as far again. 0 puts it out`,
      500,
    ),
  },
  change(context, { at, feet = TORCH_FEET }) {
    const plan = requirePlan(context);
    const square = squareOn(plan, at);
    const { lights } = withoutArea(plan, spaceAt(square, 1), 'lights');
    const name = squareName(square);
    if (!feet)
      return editPlan(context, { ...plan, lights }, `The light at ${name} is out.`, `There is no light at ${name}.`);
    const lit = { ...plan, lights: [...lights, { ...centreOf(square), feet }] };
    return editPlan(context, lit, `A light at ${name} shines ${feet} ft.`, 'That light is there already.');
  },
});

export const mapErase = command({
  name: 'map erase',
  description: 'Take walls, doors, terrain or lights off the map (DM)',
  examples: ['/map erase area:C3:E5 only:walls', '/map erase path:C2 D2'],
  who: 'dm',
  needs: 'fight',
  options: {
    area: text('All that is in these squares or on their border, such as C3:E5'),
    only: choice('Erase just this from the area', ERASABLE),
    path: text('Or the walls and doors along these corners, such as C2 D2'),
  },
  change(context, { area: typed, only, path }) {
    const plan = requirePlan(context);
    if (path && !typed && !only) {
      const { lines, words } = linesIn(plan, path);
      return editPlan(context, withoutLines(plan, lines), `Erased: ${words}.`, 'No wall or door runs along that.');
    }
    if (path || !typed) refuse('Give an `area` to clear, such as `C3:E5`, or else a `path` of wall to take down.');
    const area = areaOn(plan, typed);
    const words = `${only ?? 'all that was'} in ${rectangleName(area)}`;
    return editPlan(context, withoutArea(plan, area, only), `Erased: ${words}.`, 'There is nothing to erase there.');
  },
});
