// A change to an earlier move, such as a Shield that comes hours after the hit. The result is one new step in history.

import type { Result } from '../app/carry-out.ts';
import { Context } from '../app/context.ts';
import { emitCorrections } from '../engine/actions/reactions.ts';
import { resourcesOf, setLeft, usesLeft } from '../engine/actions/resources.ts';
import { keepUnseenSecret } from '../engine/areas/catching.ts';
import { stacksOf } from '../engine/conditions/held.ts';
import { oneCreature } from '../engine/moves/references.ts';
import type { Scene } from '../engine/scene.ts';
import { conditionById, creatureById, emit, labelOf, newScene } from '../engine/scene.ts';
import type { Event } from '../model/events.ts';
import type { Amendment } from '../model/move.ts';
import type { Table } from '../model/table.ts';
import { sameJson } from '../same-json.ts';
import type { Entry } from '../store/history.ts';
import { refuse } from '../text/refusal.ts';
import { receiptLines } from '../view/receipt.ts';
import { EVERYONE, eventsFor } from '../view/secrets.ts';
import { emitNewPlaces, eventsOfOpportunity } from './opportunities.ts';
import { entriesSince } from './present-events.ts';
import type { Replayed } from './replay.ts';
import { replayEntries } from './replay.ts';
import { newsIn } from './retelling.ts';

const isSame = (a: Amendment, b: Amendment): boolean =>
  a.type === 'reaction' && b.type === 'reaction'
    ? a.entry === b.entry &&
      a.creature === b.creature &&
      a.reaction.name === b.reaction.name &&
      sameJson(a.moment, b.moment)
    : sameJson(a, b);

/** Those on whom the amended command may no longer have had its effect: a hit or a failed save is gone, or the spell. */
function sparedBy({ events: before, replay }: Entry, after: Event[] = []): string[] {
  const move = replay && 'move' in replay ? replay.move : undefined;
  if (move?.type === 'action' && after.some((event) => event.type === 'cast' && event.countered))
    return move.targets.map(({ id }) => id);
  const struck = (events: Event[]): string[] =>
    events.flatMap((event) =>
      (event.type === 'attacked' && event.outcome !== 'miss') || (event.type === 'save' && event.success === false)
        ? event.who.id
        : [],
    );
  const left = struck(after);
  return struck(before).filter((id) => !left.includes(id) || !left.splice(left.indexOf(id), 1));
}

/** The conditions that someone has since given by hand to those whom the reaction spares, and that they still have. */
function askAboutConditions(scene: Scene, since: Entry[], { events }: Replayed): void {
  const spared = new Set<string>();
  for (const one of since) {
    const { entry, replay } = one;
    for (const id of events.has(entry) ? sparedBy(one, events.get(entry)) : []) spared.add(id);
    if (!replay || !('move' in replay) || replay.move.type !== 'apply') continue;
    const [id] = replay.move.conditions;
    for (const creature of [...spared].flatMap((one) => creatureById(scene.table, one) ?? [])) {
      const wasGained = events.get(entry)?.some((event) => event.type === 'gained' && event.who.id === creature.id);
      if (wasGained && id && stacksOf(creature, id))
        emit(scene, creature, {
          type: 'condition-in-doubt',
          condition: labelOf(conditionById(scene.rules, id)),
          entry,
        });
    }
  }
}

/** The reaction, and each roll that it has changed. What an earlier amendment changed has been told already. */
function retell(scene: Scene, since: Entry[], told: Event[], { events }: Replayed): void {
  let pick = 0;
  for (const { entry, events: first } of since)
    for (const event of newsIn(events.get(entry) ?? [], [...first, ...told]))
      scene.events.push(event.type === 'may-react' ? { ...event, entry, pick: pick++ } : event);
}

/** What is left of each counted thing that the replay has spent or given back. */
function emitUsesLeft(scene: Scene, before: Table): void {
  for (const creature of scene.table.creatures) {
    const was = creatureById(before, creature.id);
    if (!was || sameJson(was.used ?? {}, creature.used ?? {})) continue;
    for (const resource of resourcesOf(creature.sheet))
      if (usesLeft(was, resource) !== usesLeft(creature, resource))
        setLeft(scene, creature, resource, usesLeft(creature, resource));
  }
}

/** The table's turn keeps its id, and so its card and its clock, unless others are now up. */
function keepOrRenewTurn({ fight: was }: Table, { fight }: Table, newId: () => string): void {
  if (!fight?.turn) return;
  const isSameTurn = was?.turn && was.round === fight.round && sameJson(was.turn.pending, fight.turn.pending);
  fight.turn.id = isSameTurn && was.turn ? was.turn.id : newId();
}

export function amend(context: Context, amendment: Amendment): Result {
  const { services, caller, loaded, table: before } = context;
  const { entries, amendments } = entriesSince(context, amendment.entry);
  if (amendments.some((one) => isSame(one, amendment))) refuse('That has been done already, and nothing was changed.');
  const replayed = replayEntries(context, entries, [...amendments, amendment], { latest: amendment });
  if (amendment.type === 'reaction' && !replayed.isTaken)
    refuse("I can't work that out again with the reaction in it. The DM can `/undo`, or correct things with `/edit`.");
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
  const attack =
    amendment.type === 'opportunity' ? eventsOfOpportunity(table, amendment, replayed.events.get(amendment.entry)) : [];
  scene.events.push(...attack);
  // An attack that is told in full, with nothing after it, leaves nothing to correct.
  const isTold = attack.length > 0 && since.length === 1;
  if (amendment.type !== 'retract') {
    const told = since.flatMap(({ replay, events }) => (replay && 'amendment' in replay ? events : []));
    retell(scene, since, [...told, ...attack], replayed);
    if (!isTold) emitUsesLeft(scene, before);
    if (since.length > 1) emit(scene, creature, { type: 'replayed', lapsed });
  } else emit(scene, creature, { type: 'retracted', lapsed });
  const corrections = scene.events.length;
  if (!isTold) emitCorrections(scene, before, context.rules);
  keepUnseenSecret(scene, corrections, table.creatures);
  emitNewPlaces(scene, before);
  for (const id of table.fight?.owedTurns ?? [])
    if (!before.fight?.owedTurns?.includes(id)) emit(scene, oneCreature(scene, id), { type: 'turn-owed' });
  if (amendment.type === 'reaction') askAboutConditions(scene, since, replayed);
  return {
    after,
    events: scene.events,
    isStep: true,
    replay: { amendment, freshDice },
    rolled: Object.keys(freshDice).length > 0,
    namesHidden: creature.hidden,
  };
}
