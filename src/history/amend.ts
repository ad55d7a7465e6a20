// A change to an earlier move, such as a Shield that comes hours after the hit. The result is one new step in history.

import type { Result } from '../app/carry-out.ts';
import { Context } from '../app/context.ts';
import { emitCorrections } from '../engine/actions/reactions.ts';
import { stacksOf } from '../engine/conditions/held.ts';
import { oneCreature } from '../engine/moves/references.ts';
import type { Scene } from '../engine/scene.ts';
import { conditionById, emit, labelOf, newScene } from '../engine/scene.ts';
import type { Creature } from '../model/creature.ts';
import type { Event } from '../model/events.ts';
import type { Amendment } from '../model/move.ts';
import type { Table } from '../model/table.ts';
import { sameJson } from '../same-json.ts';
import type { Entry } from '../store/history.ts';
import { refuse } from '../text/refusal.ts';
import { receiptLines } from '../view/receipt.ts';
import { EVERYONE, eventsFor } from '../view/secrets.ts';
import { FURTHEST_HIT } from './late-reaction.ts';
import type { Replayed } from './replay.ts';
import { replayEntries } from './replay.ts';
import { standingEntries } from './standing-entries.ts';

/** From the amended entry onwards, oldest first. An earlier amendment among them takes the start back to its own entry. */
function entriesSince(context: Context, amendment: Amendment): { entries: Entry[]; amendments: Amendment[] } {
  const [entries, amendments]: [Entry[], Amendment[]] = [[], [amendment]];
  for (const entry of standingEntries(context, 2 * FURTHEST_HIT)) {
    entries.unshift(entry);
    if (entry.replay && 'amendment' in entry.replay) amendments.unshift(entry.replay.amendment);
    if (amendments.slice(0, -1).some((one) => sameJson(one, amendment)))
      refuse('That has been done already, and nothing was changed.');
    if (amendments.some((one) => one.entry < entry.entry)) continue;
    if (amendments.every((one) => entries.some(({ entry: number }) => number === one.entry)))
      return { entries, amendments };
    break;
  }
  return refuse(
    'That has been undone, or is too far back to work out again. The DM can correct things with `/clear` and `/edit`.',
  );
}

const attacksOn = (id: string, events: Event[] = []): Extract<Event, { type: 'attacked' }>[] =>
  events.flatMap((event) => (event.type === 'attacked' && event.who.id === id ? event : []));

/** The conditions that someone gave the creature by hand since a hit that now misses, and that it still has. */
function askAboutConditions(scene: Scene, creature: Creature, since: Entry[], { events }: Replayed): void {
  const hits = (all?: Event[]): number =>
    attacksOn(creature.id, all).filter(({ outcome }) => outcome !== 'miss').length;
  const turned = since.findIndex(
    (entry) => events.has(entry.entry) && hits(events.get(entry.entry)) < hits(entry.events),
  );
  for (const { entry, replay } of turned < 0 ? [] : since.slice(turned)) {
    if (!replay || !('move' in replay) || replay.move.type !== 'apply') continue;
    const wasGained = events.get(entry)?.some((event) => event.type === 'gained' && event.who.id === creature.id);
    const [id] = replay.move.conditions;
    if (wasGained && id && stacksOf(creature, id))
      emit(scene, creature, { type: 'condition-in-doubt', condition: labelOf(conditionById(scene.rules, id)), entry });
  }
}

/** The table's turn keeps its id, and so its card and its clock, unless others are now up. */
function keepOrRenewTurn({ fight: was }: Table, { fight }: Table, newId: () => string): void {
  if (!fight?.turn) return;
  const isSame = was?.turn && was.round === fight.round && sameJson(was.turn.pending, fight.turn.pending);
  fight.turn.id = isSame && was.turn ? was.turn.id : newId();
}

export function amend(context: Context, amendment: Amendment): Result {
  const { services, caller, loaded, table: before } = context;
  const { entries, amendments } = entriesSince(context, amendment);
  const replayed = replayEntries(context, entries, amendments);
  const { table, departed, freshDice } = replayed;
  keepOrRenewTurn(before, table, services.newId);
  // A character that has left since is corrected too, unless it has been changed or played elsewhere.
  for (const [id, { creature, stamp }] of departed) {
    const row = services.store.tables.row(id);
    if (row && !row.channelId && row.stamp === stamp) loaded.known.set(id, { row, creature });
  }
  const after = new Context(services, caller, { ...loaded, table });
  const scene = newScene(table, after.rules, services);
  const creature = oneCreature(scene, amendment.creature);
  const since = entries.filter(({ entry }) => entry >= amendment.entry);
  const lapsed = replayed.lapsed
    .filter((entry) => receiptLines(eventsFor(EVERYONE, entry.events, table)).length)
    .map(({ command }) => command);
  if (amendment.type === 'guard') {
    emit(scene, creature, { type: 'reacted', name: amendment.guard.name, ac: amendment.guard.ac, lapsed });
    for (const { entry } of since) scene.events.push(...attacksOn(creature.id, replayed.events.get(entry)));
  } else emit(scene, creature, { type: 'retracted', lapsed });
  emitCorrections(scene, before, context.rules);
  if (table.fight?.owedTurns?.includes(creature.id)) emit(scene, creature, { type: 'turn-owed' });
  if (amendment.type === 'guard') askAboutConditions(scene, creature, since, replayed);
  return {
    after,
    events: scene.events,
    isStep: true,
    replay: { amendment, freshDice },
    rolled: Object.keys(freshDice).length > 0,
    namesHidden: creature.hidden,
  };
}
