// How far an action reaches on a map, and what distance and cover do to it.
import { needsSight } from '../../content/spells/sight.ts';
import { weaponIn } from '../../content/weapons.ts';
import type { Range } from '../../model/action.ts';
import type { Creature } from '../../model/creature.ts';
import type { Part } from '../../model/events.ts';
import type { Table } from '../../model/table.ts';
import { bold, literal } from '../../text/markdown.ts';
import { NEAR } from '../actions/distance.ts';
import type { Attempt } from '../actions/economy.ts';
import { findEffect } from '../actions/effect-tree.ts';
import type { Run, State } from '../actions/run.ts';
import { cloudBetween } from '../areas/clouds.ts';
import { veilBetween } from '../grid/senses.ts';
import { feetApart, isOnShow, isPlaced, type Placed } from '../grid/spaces.ts';
import type { Point } from '../grid/walls.ts';
import { editionOf } from '../settings.ts';
import { coverBetween, coverFrom, coverPart, wallCover } from './cover.ts';
import { foeBeside } from './neighbours.ts';

/** The long range of any other weapon is four times its normal range. */
const THRICE_AS_FAR = ['Dagger', 'Dart', 'Handaxe', 'Light Hammer', 'Musket', 'Net', 'Pistol', 'Spear', 'Trident'];

const THROUGH_WALLS = ['Bardic Inspiration', 'Detect Thoughts', 'Dream', 'Message', 'Scrying', 'Sending'];
const IGNORES_COVER = ['Sacred Flame'];
/** Their range is how far they take the caster, and whoever comes along is beside them. */
const WITH_A_COMPANION = ['Dimension Door'];

const TOUCH: Range = { reach: NEAR };
/** No arm is so long. It is the attack of a thing that the caster guides, which has no place on the map. */
const GUIDED = 60;

export function usualLongRange(name: string, feet: number): number | undefined {
  const weapon = weaponIn(name);
  return weapon?.range.feet ? feet * (THRICE_AS_FAR.includes(weapon.name) ? 3 : 4) : undefined;
}

const isGuided = ({ spell, range }: Attempt): boolean => Boolean(spell) && (range?.reach ?? 0) >= GUIDED;

/** First aid, a potion and freeing someone take a touch. */
function rangeOf({ range, name = '', gentle, effects = [] }: Attempt): Range | undefined {
  if (WITH_A_COMPANION.includes(name)) return TOUCH;
  if (range) return range;
  const byHand = (['cure', 'chip-ice', 'stabilize', 'escape'] as const).some((type) => findEffect(effects, type));
  const distracts = name === 'Help' && findEffect(effects, 'lasting')?.effect.name !== 'Helped';
  return byHand || distracts || (gentle && findEffect(effects, 'heal')?.item) ? TOUCH : undefined;
}

/** In feet. Undefined if nothing tells. */
export function furthestOf(attempt: Attempt): number | undefined {
  const { area, spell, name = '' } = attempt;
  const { reach, feet, long, ranged } = rangeOf(attempt) ?? {};
  if (area) {
    const isAimed = area.shape === 'sphere' || area.shape === 'cylinder' || area.shape === 'wall';
    // Where diagonals count more, a cube's far corner is further than its side.
    const across = area.shape === 'cube' || area.shape === 'square' ? 2 * area.feet : area.feet;
    return (feet ?? reach) === undefined && isAimed ? undefined : (feet ?? reach ?? 0) + across;
  }
  if (!feet) return ranged || (isGuided(attempt) && attempt.kind !== 'spell') ? undefined : reach;
  return Math.max(reach ?? 0, long ?? (spell ? undefined : usualLongRange(name, feet)) ?? feet);
}

function needsLine(attempt: Attempt): boolean {
  const { area, name = '', effects = [] } = attempt;
  if (THROUGH_WALLS.includes(name) || (isGuided(attempt) && attempt.kind !== 'spell')) return false;
  if (area) return !attempt.range && area.shape !== 'sphere' && area.shape !== 'cylinder';
  return Boolean(rangeOf(attempt) ?? findEffect(effects, 'attack') ?? findEffect(effects, 'save'));
}

/** Whether the map can tell how the two stand. */
export const areMapped = (table: Table, a: Creature, b: Creature): boolean =>
  table.fight?.map !== undefined && a !== b && isPlaced(a) && isPlaced(b);

/** Why the map keeps the actor from the target, to follow the actor's name. A player learns nothing of where an unseen creature is. */
export function outOfRange(table: Table, actor: Creature, attempt: Attempt, target: Creature): string | undefined {
  if (!areMapped(table, actor, target)) return undefined;
  // What follows a hit, such as a smite, has reached its target already.
  if (attempt.afterHit && !findEffect(attempt.effects ?? [], 'attack')) return undefined;
  const [furthest, isAimed, name] = [furthestOf(attempt), needsLine(attempt), bold(target.name)];
  if (furthest === undefined && !isAimed) return undefined;
  if (actor.owner && !target.hidden && !isOnShow(table, target)) return `can't see where ${name} is.`;
  const feet = feetApart(table, actor as Placed, target as Placed);
  if (furthest !== undefined && feet > furthest)
    return `is ${feet} ft from ${name}, and ${attempt.name ? literal(attempt.name) : 'that'} reaches ${furthest} ft.`;
  const isWalledOff = isAimed && wallCover(table, actor as Placed, target as Placed) === 'total';
  return isWalledOff ? `can't reach ${name}, who has total cover.` : undefined;
}

/** Why a spell that needs sight cannot be cast on the target, to follow the caster's name. */
export function outOfSight(
  state: State,
  caster: Creature,
  { kind, name = '' }: Attempt,
  target: Creature,
): string | undefined {
  if (kind !== 'spell' || !needsSight(name, editionOf(state.table.settings, caster.sheet))) return undefined;
  const veil = veilBetween(state, caster, target);
  return veil && `can't see ${bold(target.name)} because of ${literal(veil)}, and ${literal(name)} needs sight.`;
}

/** For a reaction to what another does, so many feet away at most. Each that has a range needs sight. */
export function outOfReaction(
  table: Table,
  reactor: Creature,
  name: string | undefined,
  feet: number,
  doer: Creature,
): string | undefined {
  if ((reactor.owner && doer.hidden && table.fight?.map) || (reactor !== doer && cloudBetween(table, reactor, doer)))
    return "can't see who did that.";
  return outOfRange(table, reactor, { name, range: { feet, long: feet } }, doer);
}

/** Whether the map has the target within a weapon's reach, so that it is swung and not thrown. */
export const isInReach = (table: Table, attacker: Creature, { range }: Attempt, target: Creature): boolean =>
  areMapped(table, attacker, target) && feetApart(table, attacker as Placed, target as Placed) <= (range?.reach ?? -1);

/** What to say of an attack beyond 5 ft, whose range nothing tells. */
export function uncheckedRange(
  table: Table,
  attacker: Creature,
  attempt: Attempt,
  target: Creature,
): string | undefined {
  if (!areMapped(table, attacker, target) || furthestOf(attempt) !== undefined || isGuided(attempt)) return undefined;
  if (feetApart(table, attacker as Placed, target as Placed) <= NEAR) return undefined;
  return `I know no range for ${attempt.name ? literal(attempt.name) : 'that attack'}, so I took it to reach. A saved attack can give one, such as \`80/320\` or \`reach 10ft\`.`;
}

/** The causes of disadvantage on a ranged attack. */
export function hindrancesAtRange(state: State, attacker: Creature, attempt: Attempt, target: Creature): string[] {
  const { table } = state;
  const { feet, ranged, ammunition } = attempt.range ?? {};
  if (!table.fight?.map || !isPlaced(attacker) || !(feet || ranged || ammunition)) return [];
  if (!ammunition && (isPlaced(target) ? isInReach(table, attacker, attempt, target) : attempt.range?.reach)) return [];
  const foe = foeBeside(state, attacker);
  const isFar = feet && isPlaced(target) && feetApart(table, attacker, target) > feet;
  return [...(isFar ? ['long range'] : []), ...(foe ? [`${foe.name} within 5 ft`] : [])];
}

export const coverAgainst = (table: Table, actor: Creature, attempt: Attempt, target: Creature): Part | undefined =>
  areMapped(table, actor, target) && !isGuided(attempt)
    ? coverBetween(table, actor as Placed, target as Placed)
    : undefined;

/** For a Reflex save: from an area's origin, or else from whoever aims it. What follows an attack has got past any cover. */
export function coverForSave(
  table: Table,
  { actor, action, origin, trigger }: Run & { origin?: Point },
  saver: Creature,
): Part | undefined {
  if (!table.fight?.map || !actor || trigger || !isPlaced(saver)) return undefined;
  if (origin) return coverPart(coverFrom(table, origin, saver));
  const isAimed = action.range && !action.area && !action.afterHit && !findEffect(action.effects ?? [], 'attack');
  return isAimed && !IGNORES_COVER.includes(action.name ?? '') ? coverAgainst(table, actor, action, saver) : undefined;
}
