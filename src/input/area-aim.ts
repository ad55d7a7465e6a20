// Where an area goes on the map: at the square that was typed, round the creatures that were named, or as a menu asks.

import type { Context } from '../app/context.ts';
import { Question } from '../app/question.ts';
import { placeWords } from '../engine/areas/catching.ts';
import { isAlive, isMarker } from '../engine/creatures/stats.ts';
import { isOnShow, isPlaced, type Placed } from '../engine/grid/spaces.ts';
import { fitsOn, parseSquare, squareName } from '../engine/grid/squares.ts';
import { wallsOf } from '../engine/grid/walls.ts';
import { outOfRange } from '../engine/ranges/range.ts';
import type { Action } from '../model/action.ts';
import type { AimedArea, Placement } from '../model/area.ts';
import type { Creature } from '../model/creature.ts';
import { HIGHEST, type Position } from '../model/map.ts';
import { attempt } from '../text/attempt.ts';
import { bold, literal, quoted } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { fold } from '../text/typed.ts';
import { listed, plural } from '../text/words.ts';
import { handleOf } from '../view/message.ts';
import { type AreaPlan, areaPlanFor, isDoneByMap } from './area-plan.ts';
import { caughtNames, scoreOf, spotsFor, stampOf, worthAimingAt } from './area-spots.ts';
import { ask } from './ask.ts';
import { creaturesNamed } from './creatures.ts';
import { labelsOf } from './labels.ts';
import { splitList } from './lists.ts';
import { namesAt } from './names.ts';
import { unlessDead } from './targets.ts';

export interface AimedOnMap {
  action: Action;
  targets: Creature[];
  place: AimedArea;
}

const SPOT =
  /^(?:(?:square|from|towards?) )?(.+?)(?:(?: to |[:,-] ?| )([a-z]{1,2}\d{1,3}))?(?:,? (\d{1,4}) ?ft up)?(?: ~(\w{4}))?$/i;
const MOST_NAMED = 8;
const FORCE = 'The DM can overrule this with `force:true`.';

interface Spot {
  at: Position;
  to?: Position;
  stamp?: string;
  /** It can only be a square. */
  isSure?: boolean;
}

/** "L8", "L8, 20 ft up" or "B2 to B8". A creature that is called G1 comes before that square. */
function spotIn({ visible }: Context, text: string): Spot | undefined {
  const [, first = '', last, height, stamp] = SPOT.exec(text) ?? [];
  const at = parseSquare(first);
  if (!at || (!stamp && visible.some(({ name }) => [text, first].some((one) => fold(name) === fold(one)))))
    return undefined;
  const to = last ? parseSquare(last) : undefined;
  return {
    at: { ...at, height: Math.min(Number(height ?? 0), HIGHEST) || undefined },
    to,
    stamp,
    isSure: Boolean(stamp ?? height) || /^square /i.test(text),
  };
}

/** Nothing unless all of it is squares. */
function spotsIn(context: Context, text: string): Spot[] {
  const whole = spotIn(context, text);
  const spots = whole ? [whole] : splitList(text).map((item) => spotIn(context, item));
  return spots.every((spot) => spot !== undefined) ? spots : [];
}

const titleOf = ({ action, moving }: AreaPlan): string => literal(moving?.area.name ?? action.name ?? 'it');

function atSpot(plan: AreaPlan, { at, to, stamp }: Spot): Placement {
  const { plan: map } = wallsOf(plan.context.table);
  if (![at, to ?? at].every((square) => fitsOn(map, square)))
    refuse(`That is off the map, which runs from A1 to ${squareName({ x: map.columns - 1, y: map.rows - 1 })}.`);
  if (plan.area.shape === 'emanation')
    refuse(`${titleOf(plan)} spreads from ${bold(plan.actor.name)}. Leave the square out.`);
  if (to && plan.area.shape !== 'wall') refuse(`${titleOf(plan)} takes one square, such as \`${squareName(at)}\`.`);
  const place = plan.placer.at(at, to);
  if (typeof place === 'string')
    return refuse(`${plan.moving?.area.place.origin ? titleOf(plan) : bold(plan.actor.name)} ${place} ${FORCE}`);
  if (stamp && stamp !== stampOf(plan.caught(place)))
    refuse('That would now catch others than it showed, and nothing was changed. Aim it again.');
  return place;
}

function atSpots(plan: AreaPlan, typed: Spot[]): Placement {
  const spots = plan.count > 1 ? typed.flatMap(({ at, to }) => (to ? [{ at }, { at: to }] : { at })) : typed;
  if (spots.length > plan.count)
    refuse(`${titleOf(plan)} takes ${plan.count > 1 ? 'at most ' : ''}${plural(plan.count, 'square')}.`);
  const [first, ...more] = spots.map((spot) => atSpot(plan, spot)) as [Placement, ...Placement[]];
  return more.length ? { ...first, more } : first;
}

/** A token's label, such as G1, is a square too. For one, a menu asks if the area would do nothing on that square. */
function meansTokens(plan: AreaPlan, spots: Spot[], answer?: boolean): boolean {
  const { table, visible, viewer } = plan.context;
  const [{ at, to, isSure }] = spots as [Spot];
  if (isSure || plan.count > 1 || (to && plan.area.shape === 'wall')) return false;
  const labels = labelsOf(visible);
  const shown = visible.filter(
    (one): one is Placed => isPlaced(one) && isAlive(one) && (viewer.isDm || isOnShow(table, one)),
  );
  const tokens = spots
    .flatMap((spot) => [spot.at, ...(spot.to ? [spot.to] : [])])
    .map((square) => shown.find(({ id }) => labels.get(id) === squareName(square)));
  const [token] = tokens;
  if (!token || tokens.includes(undefined)) return false;
  const place = tokens.length > 1 ? 'is several' : plan.placer.at(at);
  if (typeof place === 'string') return true;
  if (plan.caught(place).some(plan.wants)) return false;
  return (
    answer ??
    ask(`Which ${squareName(at)} do you mean?`, 'labelled', [
      { label: `${token.name}, at ${squareName(token.at)}`, value: 'true' },
      { label: `The square ${squareName(at)}`, value: 'false' },
    ])
  );
}

/** Of the ways to catch them all, the one that does best by everyone else whom players can see. */
function aroundNamed(plan: AreaPlan, named: [Placed, ...Placed[]]): Placement {
  const { actor, action, placer, area, context } = plan;
  const ways =
    area.shape === 'emanation'
      ? [area].filter((place) => named.every((one) => placer.catches(place, one)))
      : placer.around(named);
  const scored = ways.map((place) => {
    const others = plan.caught(place, false).filter((one) => !named.includes(one));
    return { place, score: scoreOf(plan, named.length > 1 ? others.filter((one) => !plan.wants(one)) : others) };
  });
  const [best] = scored.sort((a, b) => b.score - a.score);
  if (best) return best.place;
  const why = named.map((one) => outOfRange(context.table, actor, action, one)).find(Boolean);
  const names = listed(
    named.map(({ name }) => bold(name)),
    'and',
    4,
  );
  const whom = named.length > 1 ? `${names} at once. Name fewer, or a square` : `${names} from there`;
  return refuse(`${bold(actor.name)} ${why ?? `can't get ${titleOf(plan)} to catch ${whom}.`} ${FORCE}`);
}

function unreachable(plan: AreaPlan): string {
  const { columns, rows } = wallsOf(plan.context.table).plan;
  const line = `/${plan.action.kind === 'spell' ? 'cast' : 'use'} ${fold(titleOf(plan))} at ${squareName({ x: columns >> 1, y: rows >> 1 })}`;
  return `Nobody in sight is within its reach. To put it somewhere all the same, name a square, as in \`${line}\`.`;
}

function askWhere(plan: AreaPlan): never {
  const choices = spotsFor(plan);
  if (!choices.length) refuse(unreachable(plan));
  const text = `Where does ${titleOf(plan)} go? Each place says who would be in it.`;
  throw new Question({ text, fills: 'target', choices, several: false });
}

/** With nobody that it is after on the map, and some off it, they are named as where there is no map. */
const isForTheUnplaced = (plan: AreaPlan): boolean =>
  !worthAimingAt(plan).some((one) => one !== plan.actor) && offTheMap(plan.context).some(plan.wants);

export const offTheMap = ({ table }: Context): Creature[] =>
  table.creatures.filter((one) => !one.at && !one.hidden && isAlive(one) && !isMarker(one));

function finished(plan: AreaPlan, place: Placement, named?: Placed[]): AimedOnMap {
  const { action, strikesAtOnce } = plan;
  const isPicked =
    place.chosen && named && (named.length > 1 || action.targets !== undefined || plan.area.shape === 'emanation');
  // Whoever else is there is found as the move is applied, so that nothing is asked about them.
  const caught = isPicked
    ? named
    : plan.caught(place, Boolean(place.chosen) && plan.context.viewer.isDm && !plan.actor.owner);
  const absent =
    strikesAtOnce && !named ? offTheMap(plan.context).filter((one) => !place.chosen || plan.wants(one)) : [];
  const text = `Whether it catches ${listed(
    absent.map(({ name }) => name),
    'or',
    MOST_NAMED,
  )}, who ${absent.length > 1 ? 'are' : 'is'} not on the map.`;
  return {
    action: absent.length ? { ...action, effects: [...action.effects, { type: 'note', text }] } : action,
    targets: strikesAtOnce ? caught : [],
    place: plan.aimed(place),
  };
}

const namesOnlyPlaced = (context: Context, target?: string): boolean =>
  target ? creaturesNamed(context, target).every(isPlaced) : !offTheMap(context).length;

/** Undefined if the action is to be aimed as where there is no map. `force` lifts its range, or takes names as they are. */
export function aimOnMap(
  context: Context,
  actor: Creature,
  action: Action,
  { target, force, labelled }: { target?: string; force?: boolean; labelled?: boolean },
): AimedOnMap | undefined {
  const { table, viewer } = context;
  if (!table.fight?.map) return undefined;
  const spots = target ? spotsIn(context, target) : [];
  const [spot] = spots;
  const plan = areaPlanFor(context, actor, action, { force, isAtSquare: Boolean(spot) });
  if (!force && isDoneByMap(context, actor, action) && (spot || namesOnlyPlaced(context, target)))
    refuse(
      `${literal(action.name ?? '')} is on the map, where it acts by itself and can't be moved. To cast it anew, give its \`level\`.`,
    );
  if (!plan || (!target && action.targets === 1)) return undefined;
  if (spot && !meansTokens(plan, spots, labelled)) return finished(plan, atSpots(plan, spots));
  if (!target) {
    if (isForTheUnplaced(plan) && plan.strikesAtOnce) return undefined;
    return plan.area.shape === 'emanation' ? finished(plan, plan.area) : askWhere(plan);
  }
  if (force) return undefined;
  if (!namesAt(context).mayMean(target)) {
    if (plan.strikesAtOnce) return undefined;
    refuse(`${quoted(target)} is no square, and nobody here. Name one of those, or leave it out for a menu.`);
  }
  const all = creaturesNamed(context, target, unlessDead);
  if (!all.every(isPlaced)) return undefined;
  const [first, ...others] = all.filter((one) => viewer.isDm || isOnShow(table, one));
  if (!first) return refuse(`${bold(actor.name)} can't see where ${bold(all[0]?.name ?? '')} is.`);
  if (plan.travels && action.targets === 1) return rammed(plan, plan.moving ? action : plan.action, first);
  return finished(plan, aroundNamed(plan, [first, ...others]), [first, ...others]);
}

/** For an area among a Multiattack's steps. Undefined if it does not reach, which its step will say. */
export function aimStepOnMap(
  context: Context,
  actor: Creature,
  action: Action,
  targets: Creature[],
): AimedOnMap | undefined {
  if (!action.area || !targets.every(isPlaced)) return undefined;
  const target = action.area.shape === 'emanation' ? undefined : targets.map(handleOf).join(', ');
  const aimed = attempt(() => aimOnMap(context, actor, action, { target }));
  return aimed?.targets.length ? aimed : undefined;
}

/** It stops beside the creature, as near as can be to where it was. */
function rammed(plan: AreaPlan, action: Action, creature: Placed): AimedOnMap {
  const place = plan.placer.beside(creature);
  if (!place) refuse(`${titleOf(plan)} can't get to ${bold(creature.name)} in one move. ${FORCE}`);
  return { action, targets: [creature], place: plan.aimed(place) };
}

/** For the panel: what to say where there is no menu of places. Undefined unless the map finds the action's targets. */
export function previewOnMap(context: Context, actor: Creature, action: Action): string | undefined {
  const plan = action.targets === 1 ? undefined : areaPlanFor(context, actor, action);
  if (!plan || (isForTheUnplaced(plan) && plan.strikesAtOnce)) return undefined;
  if (plan.area.shape !== 'emanation') return unreachable(plan);
  const names = caughtNames(plan, plan.caught(plan.area)).map(literal);
  return `In the ${placeWords(plan.area)}: ${listed(names, 'and', 3 * MOST_NAMED) || 'nobody in sight'}.`;
}
