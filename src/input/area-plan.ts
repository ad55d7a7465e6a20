// An action as it is on a map: its area, whom that falls on, and the action less what the map now does.

import type { Context } from '../app/context.ts';
import { type AreaTerms, areaTermsOf, spreadsRoundCorners } from '../content/spells/areas.ts';
import { findEffect, ofType } from '../engine/actions/effect-tree.ts';
import { affectsTargets, harms } from '../engine/actions/intent.ts';
import { caughtBy } from '../engine/areas/catching.ts';
import { type LiveArea, liveAreas, sourceOf } from '../engine/areas/lasting.ts';
import { comesFromActor, Placer, type Terms } from '../engine/areas/placing.ts';
import { feetApart, isOnShow, isPlaced, type Placed } from '../engine/grid/spaces.ts';
import { editionOf } from '../engine/settings.ts';
import type { Action, Effect } from '../model/action.ts';
import type { AimedArea, Area, Placement } from '../model/area.ts';
import type { Creature } from '../model/creature.ts';
import type { TraitModifier } from '../model/trait-terms.ts';

const stopsHealing = (modifier: TraitModifier): boolean => modifier.changes === 'healing' && modifier.effect === 'none';

/** It falls on its targets, and does them no harm. */
const isBoon = ({ rules }: Context, action: Action): boolean =>
  affectsTargets(action) &&
  !harms(action) &&
  !ofType(action.effects, 'lasting').some(({ effect }) => effect.modifiers?.some(stopsHealing)) &&
  ofType(action.effects, 'apply').every(({ condition }) => (rules.get(condition)?.strength ?? 0) >= 0);

interface Latitude {
  force?: boolean;
  /** A square was named, which moves an area whatever else its action does. */
  isAtSquare?: boolean;
}

export class AreaPlan {
  readonly context: Context;
  readonly actor: Creature;
  readonly action: Action;
  readonly placer: Placer;
  /** It is for allies. */
  readonly helps: boolean;
  /** The actor's lasting area that the action moves. */
  readonly moving?: LiveArea;
  /** How many such areas it makes at most. */
  readonly count: number;
  readonly #extra: Pick<AimedArea, 'stays' | 'moved'>;

  constructor(
    context: Context,
    actor: Creature,
    action: Action,
    terms: Terms,
    lasting: Pick<AreaTerms, 'stays' | 'count' | 'floats'> & { moving?: LiveArea },
  ) {
    const { stays, moving, floats, count = 1 } = lasting;
    this.count = count;
    [this.context, this.actor, this.action, this.moving] = [context, actor, action, moving];
    this.helps = !stays?.on && isBoon(context, action);
    const chosen = terms.area.chosen || this.helps || typeof action.targets === 'number';
    const area = moving ? terms.area : { ...terms.area, chosen: chosen || undefined };
    this.placer = new Placer(context.table, { ...terms, area, isBlind: !context.viewer.isDm });
    this.#extra = { stays, moved: floats ? action.name : moving?.area.name };
  }

  get area(): Area {
    return this.placer.terms.area;
  }

  /** It may go up to one target, in place of catching whoever is in it. */
  get travels(): boolean {
    return this.#extra.moved !== undefined;
  }

  /** Whether it is after such a creature. */
  wants = ({ side }: Creature): boolean => (side === this.actor.side) === this.helps;

  /** Those whom it would fall on, of those that the caller may know of. When the actor chooses, the nearest come first. */
  caught(place: Placement, seesAll = this.context.viewer.isDm): Placed[] {
    const {
      actor,
      context: { table },
      action: { targets },
    } = this;
    const inside = caughtBy(table, actor, place).filter((one) => seesAll || one === actor || isOnShow(table, one));
    if (!place.chosen) return inside;
    const feetTo = (one: Placed): number => (isPlaced(actor) ? feetApart(table, actor, one) : 0);
    const wanted = inside.filter(this.wants).sort((a, b) => feetTo(a) - feetTo(b));
    return typeof targets === 'number' && !this.moving ? wanted.slice(0, targets) : wanted;
  }

  /** Whether anything falls on them as it is put there. */
  get strikesAtOnce(): boolean {
    return !this.moving && affectsTargets(this.action);
  }

  aimed(place: Placement): AimedArea {
    return { ...place, ...this.#extra };
  }
}

/** Without the reminders and the stand-in that serve where there is no map. */
function asStaying(action: Action, { stays, floats, lasts, settles, reminder }: AreaTerms): Action {
  const { name = '' } = action;
  if (!stays) return action;
  const effects = action.effects.flatMap((effect): Effect | [] => {
    if (effect.type === 'note' && settles && effect.text.startsWith(settles)) return [];
    if (effect.type !== 'lasting' || !(stays.on || floats)) return effect;
    if (effect.effect.name === `${name} (in the area)`) return [];
    const isOwn = effect.effect.name === name || effect.effect.name === stays.whileInside;
    const moves = stays.moves && `/use ${name} at a square moves it.`;
    const own = effect.self ? (reminder ?? moves) : undefined;
    const actions = effect.effect.actions?.map((one) =>
      one.name === name ? { ...one, cost: stays.moves?.cost } : one,
    );
    return isOwn ? { ...effect, effect: { ...effect.effect, reminder: own, actions } } : effect;
  });
  const holder: Effect[] = lasts ? [{ type: 'lasting', self: true, effect: { name }, terms: lasts }] : [];
  return { ...action, effects: [...effects, ...holder] };
}

/** The actor's lasting area that grants this action. */
const areaGranting = ({ table }: Context, actor: Creature, { name, kind }: Action): LiveArea | undefined =>
  kind === 'spell'
    ? undefined
    : liveAreas(table).find(
        ({ caster, holder }) => caster === actor && holder.lasting?.actions?.some((one) => one.name === name),
      );

/** Whether the action is only the stand-in for what a lasting area now does by itself. */
export function isDoneByMap(context: Context, actor: Creature, action: Action): boolean {
  const { name, stays } = areaGranting(context, actor, action)?.area ?? {};
  return name === action.name && Boolean(stays?.on) && !stays?.moves;
}

function planToMove(
  context: Context,
  actor: Creature,
  action: Action,
  moving: LiveArea,
  { force, isAtSquare }: Latitude,
): AreaPlan | undefined {
  const { name, place, stays } = moving.area;
  if (!stays.moves || (!stays.on && action.name !== name && !isAtSquare)) return undefined;
  const { shape, feet, width, chosen, spreads, origin, at } = place;
  const from = origin
    ? { x: Math.floor(origin.x), y: Math.floor(origin.y), height: at?.height, side: 1 }
    : sourceOf(actor);
  const moved: Action = { kind: 'other', cost: action.cost ?? stays.moves.cost ?? 'free', effects: [] };
  const terms = {
    area: { shape, feet, width, chosen, spreads },
    from,
    range: origin && stays.moves.feet,
    movesFrom: origin && at,
    force,
  };
  return new AreaPlan(context, actor, moved, terms, { moving });
}

/** Undefined if the map has nothing to say of the action. */
export function areaPlanFor(
  context: Context,
  actor: Creature,
  action: Action,
  { force, isAtSquare }: Latitude = {},
): AreaPlan | undefined {
  const { table } = context;
  if (!table.fight?.map || action.routines) return undefined;
  const moving = action.area ? undefined : areaGranting(context, actor, action);
  if (moving) return planToMove(context, actor, action, moving, { force, isAtSquare });
  const { name = '', spell, range } = action;
  const edition = editionOf(table.settings, actor.sheet);
  const written = spell && action.kind !== 'spell' ? {} : areaTermsOf(name, edition);
  if (findEffect(action.effects, 'attack') && !written.floats) return undefined;
  const { shape, feet, ...rest } = { ...action.area, ...written.area };
  if (!shape || feet === undefined || (written.count && !isAtSquare) || !(written.stays || affectsTargets(action)))
    return undefined;
  const steps = (spell?.slot ?? 0) - (spell?.level ?? 0);
  // What a class lets a character do to those around is done to those of their choice.
  const isFeature = shape === 'emanation' && !spell && actor.sheet.classes && !actor.form;
  const area = {
    ...rest,
    shape,
    feet: feet + Math.max(0, steps) * (written.widens ?? 0),
    ...(isFeature && { chosen: true }),
    ...(spreadsRoundCorners(name, edition) && { spreads: true }),
  };
  const terms = { area, range: range?.feet ?? range?.reach, from: sourceOf(actor), force };
  if (comesFromActor(terms) && !terms.from) return undefined;
  return new AreaPlan(context, actor, asStaying(action, written), terms, written);
}
