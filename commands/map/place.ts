import { requireControl, requireDm } from '../../src/app/access.ts';
import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { feet, required, text } from '../../src/app/options.ts';
import { movementOf } from '../../src/engine/grid/allowance.ts';
import { occupantOf } from '../../src/engine/grid/crowd.ts';
import { isSeen, seenOf } from '../../src/engine/grid/map.ts';
import { fittedTo, othersKnownTo, positionAt, Room } from '../../src/engine/grid/placing.ts';
import { isWithin } from '../../src/engine/grid/senses.ts';
import { isPlaced, sideOf, spaceOf } from '../../src/engine/grid/spaces.ts';
import { fitsOn, parseSquare, spaceAt, squareName, squaresIn } from '../../src/engine/grid/squares.ts';
import { wallsOf } from '../../src/engine/grid/walls.ts';
import { idsOfCreatures } from '../../src/engine/moves/references.ts';
import { creatureById } from '../../src/engine/scene.ts';
import { completeCreatures, creaturesNamed, namedOneByOne } from '../../src/input/creatures.ts';
import { isInView } from '../../src/input/destinations.ts';
import { namesAt } from '../../src/input/names.ts';
import { requirePlan, squareOn } from '../../src/input/squares.ts';
import type { Creature } from '../../src/model/creature.ts';
import { HIGHEST, type Position } from '../../src/model/map.ts';
import type { Plan, Square } from '../../src/model/plan.ts';
import { bold, quoted } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { fold } from '../../src/text/typed.ts';

/** A player places their own before round 1, and a companion that has just come. */
function requirePlayersChoice(context: Context, creature: Creature, at: Position): void {
  const { table } = context;
  const name = bold(creature.name);
  requireControl(context, creature);
  const squares = squaresIn(spaceAt(at, sideOf(creature, at))).filter((one) => fitsOn(wallsOf(table).plan, one));
  if (!squares.every((one) => isSeen(table, one)))
    refuse(`The party has not seen ${squareName(at)}. Choose a square that it has, or ask the DM to place ${name}.`);
  if (!table.fight?.round) return;
  const [within, summoner] = [movementOf(creature).summonedWithin, creatureById(table, creature.companion?.of)];
  if (!within || !summoner || !isPlaced(summoner))
    refuse(`The fight has begun, so only the DM can place ${name}.${creature.at ? ' Use `/move`.' : ''}`);
  if (!isWithin(table, spaceOf(summoner, summoner.at), spaceOf(creature, at), within))
    refuse(`${name} must appear within ${within} ft of ${bold(summoner.name)}, with no wall between.`);
}

function requireRoom(context: Context, creature: Creature, at: Position): void {
  const [name, side] = [bold(creature.name), sideOf(creature, at)];
  if (!wallsOf(context.table).holds(at, side))
    refuse(
      `${name} has no room at ${squareName(at)}, for a wall or the map's edge.${side > 1 ? ` It takes ${side}×${side} squares, from that top left one.` : ''}`,
    );
  const occupant = occupantOf(creature, othersKnownTo(context, creature), spaceOf(creature, at));
  if (occupant) refuse(`${bold(occupant.name)} is in the way at ${squareName(at)}. Choose another square.`);
}

/** A square, or else the nearest free one to a creature that is named. */
function squareFor(context: Context, plan: Plan, [first]: Creature[], typed: string): Square {
  const name = typed.replace(/^(?:next to|beside|near|by) /i, '');
  if (!first || parseSquare(typed) || !namesAt(context).knows(name)) return squareOn(plan, typed);
  const other = creaturesNamed(context, name).find((one) => isInView(context, one));
  if (!other) refuse(`${quoted(name)} is nowhere on the map that you can see.`);
  const { x, y } =
    new Room(context, positionAt(other.at), context.viewer.isDm ? undefined : seenOf(context.table)).take(first) ??
    refuse(`There is no room near ${bold(other.name)}.`);
  return { x, y };
}

export const mapPlace = command({
  name: 'map place',
  description: 'Put creatures on the map: the DM anyone, and a player their own before round 1',
  examples: ['/map place target:Orc at:D4', '/map place target:party at:B2'],
  who: 'table',
  needs: 'fight',
  options: {
    target: required(text('Who: a name, a list or a group, which spreads out from the square', completeCreatures)),
    at: required(text('A square such as D4 (a big creature\'s top left one), a creature to stand by, or "off"')),
    height: feet('How far above the ground, in feet', HIGHEST),
  },
  change(context, input) {
    const plan = requirePlan(context);
    const { viewer, table } = context;
    const creatures = creaturesNamed(context, input.target);
    const holdsNoSecret = namedOneByOne(context, input.target) && table.fight?.map?.seen === undefined;
    const ids = idsOfCreatures(creatures);
    if (/^(off|none|nowhere)$/.test(fold(input.at))) {
      requireDm(context, 'take a creature off the map');
      if (!creatures.some(isPlaced)) refuse('None of them is on the map.');
      return { move: { type: 'place', creatures: ids }, holdsNoSecret };
    }
    const square = squareFor(context, plan, creatures, input.at);
    const at = positionAt(square, input.height);
    for (const creature of viewer.isDm ? [] : creatures)
      requirePlayersChoice(context, creature, fittedTo(table, creature, at));
    if (creatures[0] && creatures.length === 1) requireRoom(context, creatures[0], fittedTo(table, creatures[0], at));
    return {
      move: { type: 'place', creatures: ids, at: square, height: at.height, inView: !viewer.isDm || undefined },
      holdsNoSecret,
    };
  },
});
