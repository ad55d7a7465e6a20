// The table as one viewer may see it. Cards are drawn from this, and `/status json:true` attaches it in full.

import { isUp, type Left, leftThisTurn } from '../engine/actions/economy.ts';
import { resourcesOf, usesLeft } from '../engine/actions/resources.ts';
import { lastsOf, otherTurnOf, outlasts } from '../engine/conditions/durations.ts';
import { amountOf, type Held, heldBy, strongest } from '../engine/conditions/held.ts';
import { acOf, healthOf, isMarker, isTrackOn, maxHpOf, speedOf, trackOf } from '../engine/creatures/stats.ts';
import { movementLeft } from '../engine/grid/allowance.ts';
import { isOnShow } from '../engine/grid/spaces.ts';
import { squareName } from '../engine/grid/squares.ts';
import { freshDeathSaves } from '../engine/health/dying.ts';
import { creatureById } from '../engine/scene.ts';
import type { Application } from '../model/application.ts';
import type { Rulebook } from '../model/condition.ts';
import type { Creature, DeathSaves, Life } from '../model/creature.ts';
import type { HealthWord } from '../model/events.ts';
import type { Table } from '../model/table.ts';
import { shortDuration } from './durations.ts';
import { remindersFor } from './reminders.ts';
import type { SheetView } from './resources.ts';
import { resourceWords, sheetView } from './resources.ts';
import { canSee, canSeeSheet, groupSeenBy, SOMETHING, sideSeenBy, type Viewer } from './secrets.ts';

export interface ConditionView {
  id: string;
  name: string;
  emoji: string;
  stacks: number;
  /** Whether its stacks mean anything. */
  counted?: boolean;
  dice?: string;
  lasts?: string;
  save?: string;
  impliedBy?: string;
  /** Who holds or has charmed the bearer. */
  by?: string;
}

export interface CreatureView {
  id: string;
  name: string;
  player?: string;
  /** The id of whoever summoned it. */
  companionOf?: string;
  side: string;
  group?: string;
  hidden?: boolean;
  initiative?: number;
  up: boolean;
  /** Absent for a marker. */
  health?: HealthWord;
  hp?: number;
  maxHp?: number;
  tempHp?: number;
  ac?: number;
  track: number;
  trackOff?: boolean;
  life: Life;
  deathSaves: DeathSaves;
  conditions: ConditionView[];
  concentratingOn?: string;
  owesConcentration?: boolean;
  reactionSpent?: boolean;
  braced?: boolean;
  notes?: string[];
  /** For whoever is up, as Markdown. */
  reminders?: string[];
}

/** With what no card shows. */
export interface FullCreatureView extends CreatureView {
  speed?: number;
  /** On a map: its top left square, its feet above the ground, and the feet that it may still move. */
  at?: string;
  height?: number;
  movement?: number;
  sheet?: SheetView;
  /** For whoever is up. */
  left?: Left;
  resources?: { id: string; left: number; max: number }[];
}

export interface TableView<Combatant = CreatureView> {
  active: boolean;
  name?: string;
  round: number;
  current: string[];
  /** Whether a creature that the DM plays, seen or not, has yet to end this turn. */
  dmIsUp: boolean;
  combatants: Combatant[];
}

export interface Viewpoint {
  table: Table;
  rules: Rulebook;
  viewer: Viewer;
}

/** The name by which this viewer knows a creature that a condition points to. */
export function nameFor({ table, viewer }: Viewpoint, id: string): string {
  const creature = creatureById(table, id);
  return creature && canSee(viewer, creature) ? creature.name : SOMETHING.name;
}

function conditionView(
  viewpoint: Viewpoint,
  bearer: Creature,
  { condition, stacks, applications, impliedBy }: Held,
): ConditionView {
  let longest: Application | undefined;
  for (const application of applications) {
    const beats = outlasts(application.expiry, longest?.expiry) || longest?.expiry?.kind === 'turn';
    if (!longest || beats) longest = application;
  }
  const expiry = longest?.expiry;
  const other = otherTurnOf(expiry, bearer);
  const whose = other && nameFor(viewpoint, other);
  return {
    id: condition.id,
    name: condition.name,
    emoji: condition.emoji,
    stacks,
    counted: condition.stacks && true,
    by:
      longest?.source && (condition.grip || condition.protectsSource) ? nameFor(viewpoint, longest.source) : undefined,
    dice: condition.ongoing && amountOf(condition, strongest(condition, applications)),
    lasts: expiry && shortDuration(lastsOf(expiry), whose),
    save: longest?.save && `${longest.save.kind} ${longest.save.dc}`,
    impliedBy: impliedBy?.id,
  };
}

export function creatureView(viewpoint: Viewpoint, creature: Creature): CreatureView {
  const held = heldBy(viewpoint.rules, creature);
  const up = isUp(viewpoint.table, creature);
  const marker = isMarker(creature);
  const open = canSeeSheet(viewpoint.viewer, creature) && !marker;
  return {
    id: creature.id,
    name: creature.name,
    player: creature.owner,
    companionOf: creature.owner && creature.companion?.of,
    side: sideSeenBy(viewpoint.viewer, creature),
    group: groupSeenBy(viewpoint.viewer, creature),
    hidden: creature.hidden,
    initiative: creature.seat?.place.initiative,
    up,
    health: marker && creature.life === 'up' ? undefined : healthOf(creature),
    hp: open ? creature.hp : undefined,
    maxHp: open ? maxHpOf(creature) : undefined,
    tempHp: open ? creature.tempHp : undefined,
    ac: open ? acOf(creature, held) : undefined,
    track: trackOf(viewpoint.table, creature),
    trackOff: isTrackOn(viewpoint.table) ? undefined : true,
    life: creature.life,
    deathSaves: creature.deathSaves ?? freshDeathSaves(),
    conditions: held.map((one) => conditionView(viewpoint, creature, one)),
    concentratingOn: creature.concentration?.on,
    owesConcentration: creature.concentration?.owed.length ? true : undefined,
    reactionSpent: creature.spent?.reaction,
    braced: creature.braced && true,
    notes: creature.notes,
    reminders: up
      ? [
          ...remindersFor(viewpoint, creature, held),
          ...(open && creature.life === 'up' ? [resourceWords(creature)].filter(Boolean) : []),
        ]
      : undefined,
  };
}

export function fullCreatureView(viewpoint: Viewpoint, creature: Creature): FullCreatureView {
  const { table, rules, viewer } = viewpoint;
  const view = creatureView(viewpoint, creature);
  const at = viewer.isDm || isOnShow(table, creature) ? creature.at : undefined;
  const place = { at: at && squareName(at), height: at?.height };
  if (view.hp === undefined) return Object.assign(view, place);
  const held = heldBy(rules, creature);
  return Object.assign(view, place, {
    speed: speedOf(creature, held),
    movement: at && movementLeft(viewpoint, creature, held),
    sheet: sheetView(creature.sheet),
    left: view.up ? leftThisTurn(table, creature) : undefined,
    resources: resourcesOf(creature.sheet).map((one) => ({ id: one.id, left: usesLeft(creature, one), max: one.max })),
  });
}

function viewWith<Combatant extends CreatureView>(
  viewOf: (viewpoint: Viewpoint, creature: Creature) => Combatant,
  viewpoint: Viewpoint,
): TableView<Combatant> {
  const { fight, creatures } = viewpoint.table;
  const combatants = creatures
    .filter((creature) => canSee(viewpoint.viewer, creature))
    .map((creature) => viewOf(viewpoint, creature));
  return {
    active: Boolean(fight),
    name: fight?.name,
    round: fight?.round ?? 0,
    current: combatants.filter(({ up }) => up).map(({ name }) => name),
    dmIsUp: creatures.some(({ id, owner }) => !owner && fight?.turn?.pending.includes(id)),
    combatants,
  };
}

export const tableView = (viewpoint: Viewpoint): TableView => viewWith(creatureView, viewpoint);

export const fullTableView = (viewpoint: Viewpoint): TableView<FullCreatureView> =>
  viewWith(fullCreatureView, viewpoint);
