// A reaction that comes hours after the hit. The commands since then are played again, with their own dice, and the reaction in its place.

import { Context, momentOf, type Services } from '../app/context.ts';
import { pinRules, rulesAt } from '../app/house-rules.ts';
import { Pause, Question } from '../app/question.ts';
import { costOfJson, OverBudget, spend } from '../budget.ts';
import { ReactionSpent } from '../engine/actions/costs.ts';
import { dropGuard, type Guard, raiseGuard } from '../engine/actions/reactions.ts';
import { creatureById } from '../engine/scene.ts';
import { sortOrder } from '../engine/turns/order.ts';
import { finishCommand } from '../engine/turns/turns.ts';
import type { Creature } from '../model/creature.ts';
import type { Event } from '../model/events.ts';
import type { Table } from '../model/table.ts';
import type { Entry, Image, Replay } from '../store/history.ts';
import { creatureIn } from '../store/tables.ts';
import { Refusal, refuse } from '../text/refusal.ts';
import { keyOf } from '../text/typed.ts';
import { DEADLINE, passTurn } from '../timers/wake.ts';
import { standingEntries } from './standing-entries.ts';

const FURTHEST = 100;
/** What may have been done only because of the hit, and so may find nothing left to do. */
const MAY_LAPSE = ['deathsave', 'desperate', 'token', 'save', 'aid', 'clear', 'do'];

type Hit = { entry: Entry; event: Extract<Event, { type: 'attacked' }> };
type LateGuard = NonNullable<Replay['guard']>;

/** Of the hits since the creature's turn last started, or else just before that: the first that this AC would turn, or else the latest. */
function hitToAnswer(context: Context, read: Entry[], creature: Creature, ac: number): Hit | undefined {
  const hits: Hit[] = [];
  let turnsBack = 0;
  search: for (const entry of standingEntries(context, FURTHEST)) {
    read.push(entry);
    for (const event of entry.events.toReversed()) {
      if (event.type === 'turn-opened' && event.up.some(({ id }) => id === creature.id) && (hits.length || turnsBack++))
        break search;
      if (event.type === 'attacked' && event.who.id === creature.id && event.outcome !== 'miss' && !entry.replay?.guard)
        hits.unshift({ entry, event });
    }
  }
  const turned = ({ event: { roll, sheet } }: Hit): boolean =>
    roll.base?.natural !== 20 && roll.total < (sheet?.ac ?? 0) + ac;
  return hits.find(turned) ?? hits.at(-1);
}

function copyOf<T>(value: T): T {
  const text = JSON.stringify(value);
  spend(costOfJson(text));
  return JSON.parse(text);
}

/** Each creature is as the earliest image of it has it. */
function tableBefore({ table, channel }: Context, images: Image[]): Table {
  const rows = new Map(images.toReversed().flatMap(({ creatures }) => creatures.map(({ id, row }) => [id, row])));
  const untouched = copyOf(table.creatures.filter(({ id }) => !rows.has(id)));
  const restored = [...rows.values()].flatMap((row) => (row?.channelId === channel.id ? creatureIn(row) : []));
  const before: Table = { ...JSON.parse(images[0]?.state ?? channel.state), creatures: [...untouched, ...restored] };
  sortOrder(before);
  return before;
}

/** Each die shows what it showed for the same creature. Only one that was never rolled is rolled now. */
function chanceFrom(context: Context, { dice, ids }: Replay): Pick<Services, 'roller' | 'newId'> {
  const names = [...ids];
  const faces = new Map<string, number[]>();
  for (const [sides, face, about] of dice.toReversed()) {
    const key = `${sides} ${about}`;
    if (!faces.get(key)?.push(face)) faces.set(key, [face]);
  }
  return {
    roller(sides, about = '') {
      return faces.get(`${sides} ${about}`)?.pop() ?? context.roller(sides, about);
    },
    newId: () => names.shift() ?? context.newId(),
  };
}

const tooLate = ({ command }: Entry): never =>
  refuse(
    `The \`/${command}\` since that hit would not come out the same, so I can't resolve the hit again. The DM can \`/undo\` back to it, or correct things with \`/edit\`.`,
  );

/** The events in which a guarded creature, whose reaction the guard now holds, used or passed it. */
const reactionsBy = (table: Table, { events }: Entry, { creature }: LateGuard): Event[] =>
  creatureById(table, creature)?.spent?.reaction
    ? events.filter((event) => 'who' in event && event.who.id === creature && /^react(ed|ion-passed)$/.test(event.type))
    : [];

/** "Bob reacts", with no AC given yet, is the same reaction as the late one unless the two are named differently. */
const isSameReaction = (event: Event, { name }: LateGuard): boolean =>
  event.type !== 'reacted' || !event.name || !name || keyOf(event.name) === keyOf(name);

/** Returns the table after the command, and its events; no events if it no longer applies. */
function playAgain(
  context: Context,
  table: Table,
  entry: Entry,
  guards: LateGuard[],
): { table: Table; events?: Event[] } {
  const { replay = tooLate(entry) } = entry;
  if (replay.moment !== momentOf(table)) tooLate(entry);

  if (guards.some((guard) => reactionsBy(table, entry, guard).some((event) => isSameReaction(event, guard))))
    return { table, events: [] };

  const dms = entry.userId && replay.asDm ? [entry.userId] : [];
  const loaded = {
    channel: { ...context.channel, dms, undoable: entry.below },
    // Only a command that may lapse needs the table back as it was.
    table: MAY_LAPSE.includes(replay.command) ? copyOf(table) : table,
    known: new Map(),
  };
  const services = { ...context.services, ...chanceFrom(context, replay), now: () => entry.at };
  const again = new Context(services, { ...context.caller, userId: entry.userId }, loaded);
  again.past = entry.image?.creatures;
  const guarded = guards.flatMap((guard) => {
    const creature = guard.entry === entry.entry && creatureById(again.table, guard.creature);
    return creature ? { creature, guard } : [];
  });
  for (const { creature, guard } of guarded) raiseGuard(again, creature, guard);
  const command = services.commands.find(({ name }) => name === replay.command);
  try {
    if (!entry.userId && replay.command === DEADLINE) passTurn(again);
    else if (command && 'change' in command) command.change(again, replay.options);
  } catch (stop) {
    if (stop instanceof OverBudget) throw stop;
    if (!(stop instanceof Refusal || stop instanceof Question || stop instanceof Pause)) throw stop;
    if (MAY_LAPSE.includes(replay.command)) return { table };
    if (stop instanceof ReactionSpent)
      refuse(`That reaction went on a \`/${entry.command}\` since the hit. The DM can \`/undo\` back to it.`);
    return tooLate(entry);
  }
  for (const { creature, guard } of guarded) if (guard.once) dropGuard(creature);
  finishCommand(again);
  pinRules(again);
  return { table: again.table, events: again.events };
}

/** The entries from the hit onwards, oldest first. An earlier late reaction among them takes the start back to its own hit. */
function entriesSince(context: Context, read: Entry[], guard: LateGuard): { entries: Entry[]; guards: LateGuard[] } {
  const [entries, guards]: [Entry[], LateGuard[]] = [[], [guard]];
  for (const entry of standingEntries(context, 2 * FURTHEST, read)) {
    entries.unshift(entry);
    if (entry.replay?.guard) guards.push(entry.replay.guard);
    if (guards.every((one) => one.entry >= entry.entry)) break;
  }
  return { entries, guards };
}

export interface Outcome {
  /** The attacks on the creature, as they now stand. */
  attacks: Event[];
  /** The commands that no longer had anything to do. */
  lapsed: string[];
}

/** Puts the table as it would be had the reaction come in time. Returns nothing if there is no hit to answer. */
export function resolveAgain(context: Context, creature: Creature, guard: Guard): Outcome | undefined {
  const read: Entry[] = [];
  const hit = hitToAnswer(context, read, creature, guard.ac);
  if (!hit) return undefined;
  context.tape.guard = { ...guard, entry: hit.entry.entry, creature: creature.id };
  const { entries, guards } = entriesSince(context, read, context.tape.guard);
  let table = tableBefore(
    context,
    entries.map((entry) => entry.image ?? tooLate(entry)),
  );
  const outcome: Outcome = { attacks: [], lapsed: [] };
  for (const entry of entries.filter(({ replay }) => !replay?.guard)) {
    const played = playAgain(context, table, entry, guards);
    table = played.table;
    if (!played.events) outcome.lapsed.push(entry.command);
    if (entry.entry < hit.entry.entry) continue;
    const wasPrivate = entry.events.some(({ type, dmOnly }) => type === 'attacked' && dmOnly);
    const attacks = played.events?.filter((event) => event.type === 'attacked' && event.who.id === creature.id) ?? [];
    outcome.attacks.push(...attacks.map((event) => ({ ...event, dmOnly: wasPrivate })));
  }
  context.loaded.table = table;
  context.rules = rulesAt(context);
  return outcome;
}
