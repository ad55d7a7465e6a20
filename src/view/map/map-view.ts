// A map as one viewer may see it. The picture, its alt text and the terminal's characters are all drawn from this.
import { areasOn } from '../../engine/areas/lasting.ts';
import { isAlive, isMarker } from '../../engine/creatures/stats.ts';
import { litSquares } from '../../engine/grid/light.ts';
import { planOf, seenOf } from '../../engine/grid/map.ts';
import { isOnShow, sideOf } from '../../engine/grid/spaces.ts';
import { TERRAIN_BITS, terrainOf } from '../../engine/grid/terrain.ts';
import { labelsOf } from '../../input/labels.ts';
import { type Creature, type Life, PARTY } from '../../model/creature.ts';
import type { HealthWord } from '../../model/events.ts';
import type { Plan, Square, Terrain } from '../../model/plan.ts';
import { canSee } from '../secrets.ts';
import type { CreatureView, TableView, Viewpoint } from '../table-view.ts';
import { type Footprint, type Frame, frameRound, isInFrame, wholeOf } from './crop.ts';

export interface Token extends Footprint {
  name: string;
  label: string;
  /** In feet. */
  height?: number;
  isParty: boolean;
  up: boolean;
  hidden: boolean;
  life: Life;
  health?: HealthWord;
  /** How full its bar is drawn. */
  share?: number;
}

export interface MapView {
  plan: Plan;
  frame: Frame;
  openDoors: number[];
  lockedDoors: number[];
  tokens: Token[];
  /** Those outside the frame. */
  beyond: Token[];
  /** The names of those who have no square. */
  unplaced: string[];
  trail?: { squares: Square[]; size: number };
  areas: { name: string; squares: Square[] }[];
  hasTerrain: (kind: Terrain, square: Square) => boolean;
  /** Whether the party has yet to see a square. Left out, it has seen all. */
  isDark?: (square: Square) => boolean;
  /** Where the map has darkness: whether a square has no light. */
  isUnlit?: (square: Square) => boolean;
  /** What is dark is only shaded. */
  seesAll: boolean;
}

/** A monster's bar tells no more than its word does. */
const SHARES: Partial<Record<HealthWord, number>> = { hurt: 0.75, bloodied: 0.45, 'barely standing': 0.18 };

const shareOf = ({ hp, maxHp, health, life }: CreatureView): number | undefined =>
  life !== 'up' ? 0 : hp !== undefined && maxHp ? hp / maxHp : health && SHARES[health];

function tokensOf(visible: Creature[], { combatants }: TableView, isShown: (creature: Creature) => boolean): Token[] {
  const labels = labelsOf(visible);
  const tokens: Token[] = [];
  for (const [index, creature] of visible.entries()) {
    const view = combatants[index] as CreatureView;
    if (!creature.at || !isShown(creature)) continue;
    const { name, up, life, health } = view;
    const { x, y, height } = creature.at;
    const [size, label] = [sideOf(creature), labels.get(creature.id) ?? ''];
    const [isParty, hidden] = [view.side === PARTY, Boolean(view.hidden)];
    tokens.push({ x, y, size, height, name, label, isParty, up, hidden, life, health, share: shareOf(view) });
  }
  return tokens;
}

/** Whoever is up comes first, or else one of the party, and the frame keeps to them. */
function worthShowing(tokens: Token[], trail: MapView['trail']): Footprint[] {
  const rank = ({ up, isParty }: Token): number => (up ? 0 : isParty ? 1 : 2);
  const living = tokens.filter(({ life }) => life !== 'dead').sort((a, b) => rank(a) - rank(b));
  return [...living, ...(trail?.squares.map(({ x, y }) => ({ x, y, size: trail.size })) ?? [])];
}

/** `view` is of the same viewpoint. Undefined when the fight has no map. */
export function mapView(viewpoint: Viewpoint, view: TableView, whole = false): MapView | undefined {
  const { table, viewer } = viewpoint;
  const plan = planOf(table);
  if (!plan) return undefined;
  const { openDoors = [], lockedDoors = [], sight, lastMove } = table.fight?.map ?? {};
  const seen = seenOf(table);
  const isDark = seen && (({ x, y }: Square): boolean => !seen[y * plan.columns + x]);
  const isShown = (creature: Creature): boolean => viewer.isDm || isOnShow(table, creature);
  const visible = table.creatures.filter((creature) => canSee(viewer, creature));
  const tokens = tokensOf(visible, view, isShown);
  const mover = visible.find((creature) => creature.id === lastMove?.creature && creature.at && isShown(creature));
  const trail = mover && lastMove && { squares: lastMove.path, size: sideOf(mover) };
  const frame = whole ? wholeOf(plan) : frameRound(plan, worthShowing(tokens, trail));
  const lit = sight === undefined ? undefined : litSquares(viewpoint);
  const terrain = terrainOf(plan);
  return {
    plan,
    frame,
    openDoors,
    lockedDoors: viewer.isDm ? lockedDoors : [],
    tokens: tokens.filter((token) => isInFrame(frame, token)),
    beyond: tokens.filter((token) => !isInFrame(frame, token) && token.life !== 'dead'),
    unplaced: visible.filter((one) => !one.at && isAlive(one) && !isMarker(one)).map(({ name }) => name),
    trail,
    areas: areasOn(table, isShown)
      .map(({ name, squares }) => ({ name, squares: squares.filter((one) => viewer.isDm || !isDark?.(one)) }))
      .filter(({ squares }) => squares.length),
    hasTerrain: (kind, { x, y }) => Boolean((terrain[y * plan.columns + x] as number) & TERRAIN_BITS[kind]),
    isDark,
    isUnlit: lit && (({ x, y }) => !lit[y * plan.columns + x]),
    seesAll: viewer.isDm,
  };
}
