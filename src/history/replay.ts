// Applies a run of earlier moves again, with their own dice and rules, and with the amendments made to them since.

import type { Context } from '../app/context.ts';
import { pinRules, rulesAt, serverRules } from '../app/house-rules.ts';
import { costOfJson, OverBudget, spend } from '../budget.ts';
import { allEffects, ofType } from '../engine/actions/effect-tree.ts';
import { ReactionSpent } from '../engine/actions/obstacles.ts';
import { grantedActions } from '../engine/conditions/lasting.ts';
import { applyMove } from '../engine/moves/apply-move.ts';
import { noLongerApplies } from '../engine/moves/references.ts';
import { ReactionRefused } from '../engine/reactions/take.ts';
import type { Chance, Planned } from '../engine/scene.ts';
import { creatureById, newScene } from '../engine/scene.ts';
import { sortOrder } from '../engine/turns/order.ts';
import { finishCommand, passOver } from '../engine/turns/turns.ts';
import type { Action } from '../model/action.ts';
import type { Rulebook } from '../model/condition.ts';
import type { Creature } from '../model/creature.ts';
import type { Event } from '../model/events.ts';
import type { Amendment, Move } from '../model/move.ts';
import type { Table } from '../model/table.ts';
import type { Entry, Image, Replay, RolledDie } from '../store/history.ts';
import { creatureIn } from '../store/tables.ts';
import { Refusal, refuse } from '../text/refusal.ts';
import { keyOf } from '../text/typed.ts';
import type { PassedOver } from './missed-turns.ts';
import { passedOverIn } from './missed-turns.ts';
import { playBack, Tape } from './tape.ts';

/** Moves whose loss would lose a creature. */
const MUST_APPLY: Move['type'][] = ['add', 'join'];

type Recorded = Entry & { replay: Extract<Replay, { move: Move }> };

/** A character that left, and the stamp that its row had then. */
type Departed = Map<string, { creature: Creature; stamp?: string }>;

interface State {
  table: Table;
  departed: Departed;
  /** By its caster's id, the latest spell that was countered. */
  countered: Map<string, Action>;
}

export interface Replayed extends State {
  /** What each entry's move now comes to. One that no longer applies is absent. */
  events: Map<number, Event[]>;
  lapsed: Entry[];
  /** Whether the new amendment, if it is a reaction, found what it answers. */
  isTaken: boolean;
  freshDice: Record<number, RolledDie[]>;
}

export function copyOf<T>(value: T): T {
  const text = JSON.stringify(value);
  spend(costOfJson(text));
  return JSON.parse(text);
}

const copyOfState = ({ table, departed, countered }: State): State => ({
  table: { ...copyOf(table), planById: table.planById },
  departed: new Map(copyOf([...departed])),
  countered: new Map(countered),
});

export const cannotReplay = ({ command }: Entry): never =>
  refuse(
    `I can't work out the \`/${command}\` since then again. The DM can \`/undo\` back to it, or correct things with \`/edit\`.`,
  );

/** Each creature is as the earliest image of it has it. */
function tableBefore({ table, channel }: Context, images: Image[]): Table {
  const rows = new Map(images.toReversed().flatMap(({ creatures }) => creatures.map(({ id, row }) => [id, row])));
  const untouched = copyOf(table.creatures.filter(({ id }) => !rows.has(id)));
  const restored = [...rows.values()].flatMap((row) => (row?.channelId === channel.id ? creatureIn(row) : []));
  const before: Table = { ...JSON.parse(images[0]?.state ?? channel.state), creatures: [...untouched, ...restored] };
  before.planById = table.planById;
  sortOrder(before);
  return before;
}

/** A reaction that was used or passed with nothing to answer is the same one as the late one, unless they are named differently. */
function isCovered(table: Table, move: Move, amendments: Amendment[]): boolean {
  if ((move.type !== 'react' && move.type !== 'pass-reaction') || !creatureById(table, move.creature)?.spent?.reaction)
    return false;
  const name = move.type === 'react' && move.name;
  return amendments.some(
    (one) =>
      one.type === 'reaction' &&
      one.creature === move.creature &&
      !one.reaction.free &&
      (!name || !one.reaction.name || keyOf(name) === keyOf(one.reaction.name)),
  );
}

/** A spell that was countered takes with it the targets that were added later, and the actions that it granted. */
function requireItsSpell({ table, countered }: State, move: Move): void {
  const caster = move.type === 'action' && creatureById(table, move.actor);
  const spell = caster && countered.get(caster.id);
  if (!spell) return;
  const isNamed = ({ name }: { name?: string }): boolean => name === move.action.name;
  const wasGranted = ofType(allEffects(spell.effects), 'lasting').some(({ effect }) => effect.actions?.some(isNamed));
  const isCastAnew = move.action.spends !== undefined || move.action.concentration;
  if (move.late ? isNamed(spell) : wasGranted && !isCastAnew && !grantedActions(caster).some(isNamed))
    noLongerApplies();
}

function noteCountered({ countered }: State, move: Move, events: Event[]): void {
  if (move.type !== 'action' || !move.actor) return;
  const cast = events.find((event) => event.type === 'cast');
  if (cast?.countered) countered.set(move.actor, move.action);
  else if (cast && cast.name === countered.get(move.actor)?.name) countered.delete(move.actor);
}

function amendedMove({ entry, image, replay }: Recorded, amendments: Amendment[], departed: Departed): Move {
  const move = copyOf(replay.move);
  if (move.type === 'apply')
    move.targets = move.targets.filter(
      (id) => !amendments.some((one) => one.type === 'retract' && one.entry === entry && one.creature === id),
    );
  if (move.type === 'walk')
    move.attacks = amendments.flatMap((one) => (one.type === 'opportunity' && one.entry === entry ? copyOf(one) : []));
  if (move.type === 'join') {
    // One that only stepped out comes back as it now left.
    const { id } = move.character;
    const left = departed.get(id);
    if (left && left.stamp === image?.creatures.find((one) => one.id === id)?.row?.stamp)
      move.character = left.creature;
    departed.delete(id);
  }
  return move;
}

class Replayer {
  readonly #context: Context;
  readonly #amendments: Amendment[];
  readonly #earlierDice: Replayed['freshDice'][];
  readonly #rulesByRevision = new Map<number, Rulebook>();
  readonly #freshTapes = new Map<number, Tape>();
  readonly #latest?: Amendment;
  readonly #chance: Chance;
  isTaken = false;

  constructor(
    context: Context,
    amendments: Amendment[],
    earlierDice: Replayed['freshDice'][],
    { latest, chance }: Bounds,
  ) {
    this.#latest = latest;
    this.#chance = chance ?? context.services;
    this.#context = context;
    this.#amendments = amendments;
    this.#earlierDice = earlierDice;
  }

  get freshDice(): Replayed['freshDice'] {
    return Object.fromEntries(
      [...this.#freshTapes].flatMap(([entry, { dice }]) => (dice.length ? [[entry, dice]] : [])),
    );
  }

  /** Changes `state`. If it throws, that is left half changed. */
  apply(state: State, recorded: Recorded, passedOver?: PassedOver): Event[] {
    const { table, departed } = state;
    const { entry, replay, image } = recorded;
    const server = this.#serverRules(replay.revision);
    const scene = newScene(table, rulesAt(table, server, this.#context.services.rules), this.#chanceFor(recorded));
    scene.passedOver = passedOver?.before;
    const before = [...table.creatures];
    spend(20 + before.length);
    scene.planned = this.#amendments.flatMap((plan): Planned | [] =>
      plan.type === 'reaction' && plan.entry === entry ? { plan, isNew: plan === this.#latest } : [],
    );
    requireItsSpell(state, replay.move);
    if (!isCovered(table, replay.move, this.#amendments))
      applyMove(scene, amendedMove(recorded, this.#amendments, departed));
    finishCommand(scene);
    noteCountered(state, replay.move, scene.events);
    this.isTaken ||= scene.planned.some(({ isNew, isTaken }) => isNew && isTaken);
    if (passedOver && passedOver.after.size > passedOver.before.size) passOver(scene, passedOver.after);
    if (scene.rules !== this.#context.services.rules) pinRules(scene, server, before);
    const seated = new Set(table.creatures);
    for (const creature of before.filter((one) => one.owner && !seated.has(one)))
      departed.set(creature.id, { creature, stamp: image?.creatures.find(({ id }) => id === creature.id)?.expects });
    return scene.events;
  }

  #serverRules(revision: number): Rulebook {
    const rules = this.#rulesByRevision.get(revision) ?? serverRules(this.#context, revision);
    this.#rulesByRevision.set(revision, rules);
    return rules;
  }

  #chanceFor({ entry, replay }: Recorded): Chance {
    const fresh = this.#freshTapes.get(entry) ?? new Tape(this.#chance);
    this.#freshTapes.set(entry, fresh);
    return playBack(
      [...replay.dice, ...this.#earlierDice.flatMap((byEntry) => byEntry[entry] ?? []), ...fresh.dice],
      replay.ids,
      fresh,
    );
  }
}

/** Whether the move has just lost its ground, as a death save does when the hit misses. Anything else stops the replay. */
function requireLapse(stop: unknown, entry: Recorded): void {
  if (!(stop instanceof Refusal) || stop instanceof OverBudget || stop instanceof ReactionRefused) throw stop;
  if (stop instanceof ReactionSpent)
    refuse(`That reaction went on a \`/${entry.command}\` since. The DM can \`/undo\` back to it.`);
  if (MUST_APPLY.includes(entry.replay.move.type)) cannotReplay(entry);
}

interface Bounds {
  /** The new one among the amendments. */
  latest?: Amendment;
  /** It stops after this entry. */
  until?: number;
  /** For dice that were never rolled, if not the table's own. */
  chance?: Chance;
}

/** `entries` run up to the present, oldest first. The context's own table is left as it is. */
export function replayEntries(
  context: Context,
  entries: Entry[],
  amendments: Amendment[],
  bounds: Bounds = {},
): Replayed {
  const { until = Number.POSITIVE_INFINITY } = bounds;
  const replays = entries.map((entry) => entry.replay ?? cannotReplay(entry));
  const earlierDice = replays.flatMap((replay) => ('freshDice' in replay ? [replay.freshDice] : []));
  const replayer = new Replayer(context, amendments, earlierDice, bounds);
  const passedOver = passedOverIn(entries);
  const [events, lapsed] = [new Map<number, Event[]>(), [] as Entry[]];
  const images = entries.map((entry) => entry.image ?? cannotReplay(entry));
  let checkpoint: State = { table: tableBefore(context, images), departed: new Map(), countered: new Map() };
  let state = copyOfState(checkpoint);
  let sinceCheckpoint: (() => Event[])[] = [];
  for (const [index, entry] of entries.entries()) {
    if (entry.entry > until) break;
    if (!entry.replay || !('move' in entry.replay)) continue;
    const apply = (): Event[] => replayer.apply(state, entry as Recorded, passedOver[index]);
    try {
      events.set(entry.entry, apply());
      sinceCheckpoint.push(apply);
    } catch (stop) {
      requireLapse(stop, entry as Recorded);
      lapsed.push(entry);
      // Going over the moves again, when one lapses, costs less than a copy of the table before each.
      state = checkpoint;
      for (const again of sinceCheckpoint) again();
      [checkpoint, sinceCheckpoint] = [copyOfState(state), []];
    }
  }
  return { ...state, events, lapsed, isTaken: replayer.isTaken, freshDice: replayer.freshDice };
}
