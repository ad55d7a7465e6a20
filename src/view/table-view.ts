// The table as one viewer may see it. Cards are drawn from this, and `/status json:true` attaches it.
import { isUp } from '../engine/deeds.ts';
import { lastsOf, otherTurnOf, outlasts } from '../engine/durations.ts';
import { freshDeathSaves } from '../engine/dying.ts';
import type { HealthWord } from '../engine/events.ts';
import { amountOf, type Held, heldBy, strongest } from '../engine/held.ts';
import type { Application, Creature, DeathSaves, Life, Table } from '../engine/model.ts';
import { creatureById } from '../engine/scene.ts';
import { acOf, healthOf, isMarker, isTrackOn, maxHpOf, speedOf, trackOf } from '../engine/stats.ts';
import type { Rulebook } from '../engine/vocabulary.ts';
import { shortDuration } from './durations.ts';
import { remindersFor } from './reminders.ts';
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
  speed?: number;
  track: number;
  trackOff?: boolean;
  life: Life;
  deathSaves: DeathSaves;
  conditions: ConditionView[];
  concentratingOn?: string;
  owesConcentration?: boolean;
  reactionSpent?: boolean;
  braced?: boolean;
  /** For whoever is up, as Markdown. */
  reminders?: string[];
}

export interface TableView {
  active: boolean;
  name?: string;
  round: number;

  current: string[];
  /** Whether a creature that the DM plays, seen or not, has yet to end this turn. */
  dmIsUp: boolean;
  combatants: CreatureView[];
}

export interface Sight {
  table: Table;
  rules: Rulebook;
  viewer: Viewer;
}

/** The name by which this viewer knows a creature that a condition points to. */
export function nameFor({ table, viewer }: Sight, id: string): string {
  const creature = creatureById(table, id);
  return creature && canSee(viewer, creature) ? creature.name : SOMETHING.name;
}

function conditionView(
  sight: Sight,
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
  const whose = other && nameFor(sight, other);
  return {
    id: condition.id,
    name: condition.name,
    emoji: condition.emoji,
    stacks,
    counted: condition.stacks && true,
    by: longest?.source && (condition.grip || condition.protectsSource) ? nameFor(sight, longest.source) : undefined,
    dice: condition.ongoing && amountOf(condition, strongest(condition, applications)),
    lasts: expiry && shortDuration(lastsOf(expiry), whose),
    save: longest?.save && `${longest.save.kind} ${longest.save.dc}`,
    impliedBy: impliedBy?.id,
  };
}

export function creatureView(sight: Sight, creature: Creature): CreatureView {
  const held = heldBy(sight.rules, creature);
  const up = isUp(sight.table, creature);
  const marker = isMarker(creature);
  const open = canSeeSheet(sight.viewer, creature) && !marker;
  return {
    id: creature.id,
    name: creature.name,
    player: creature.owner,
    side: sideSeenBy(sight.viewer, creature),
    group: groupSeenBy(sight.viewer, creature),
    hidden: creature.hidden,
    initiative: creature.seat?.place.initiative,
    up,
    health: marker && creature.life === 'up' ? undefined : healthOf(creature),
    hp: open ? creature.hp : undefined,
    maxHp: open ? maxHpOf(creature) : undefined,
    tempHp: open ? creature.tempHp : undefined,
    ac: open ? acOf(creature, held) : undefined,
    speed: open ? speedOf(creature, held) : undefined,
    track: trackOf(sight.table, creature),
    trackOff: isTrackOn(sight.table) ? undefined : true,
    life: creature.life,
    deathSaves: creature.deathSaves ?? freshDeathSaves(),
    conditions: held.map((one) => conditionView(sight, creature, one)),
    concentratingOn: creature.concentration?.on,
    owesConcentration: creature.concentration?.owed.length ? true : undefined,
    reactionSpent: creature.spent?.reaction,
    braced: creature.braced && true,
    reminders: up ? remindersFor(sight.table, creature, held) : undefined,
  };
}

export function tableView(sight: Sight): TableView {
  const { fight, creatures } = sight.table;
  const combatants = creatures
    .filter((creature) => canSee(sight.viewer, creature))
    .map((creature) => creatureView(sight, creature));
  return {
    active: Boolean(fight),
    name: fight?.name,
    round: fight?.round ?? 0,

    current: combatants.filter(({ up }) => up).map(({ name }) => name),
    dmIsUp: creatures.some(({ id, owner }) => !owner && fight?.turn?.pending.includes(id)),
    combatants,
  };
}
