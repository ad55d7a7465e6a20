// Undo and redo: one stack a channel, a whole command at a time.

import { dmsOf } from '../app/access.ts';
import type { Result } from '../app/carry-out.ts';
import { Context } from '../app/context.ts';
import { BUDGET, costOfJson } from '../budget.ts';
import { healthOf, hitPointsOf, isMarker } from '../engine/creatures/stats.ts';
import { creatureById, refTo } from '../engine/scene.ts';
import type { Event } from '../model/events.ts';
import type { Table } from '../model/table.ts';
import type { Entry } from '../store/history.ts';
import { creatureIn } from '../store/tables.ts';
import { bold } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { receiptLines } from '../view/receipt.ts';
import { EVERYONE, eventsFor } from '../view/secrets.ts';
import { hasDiscovered } from './discoveries.ts';
import { entryAt, FORGET } from './entries.ts';
import { restore, type Skipped } from './images.ts';

const NEVER_UNDONE: Event['type'][] = ['dm', 'editors', 'house-rule', 'away', 'board'];

/** No more of the undone commands than these can be redone. */
const MOST_UNDONE = 1000;
const PASSING_COST = 100;

/** Returns the characters that it left as they were. */
function swap(context: Context, entry: Entry): Skipped[] {
  if (!entry.image) throw new Error(`History entry ${entry.entry} has no image`);
  const { reverse, skipped } = restore(context, entry.image);
  context.services.store.history.rewrite({ ...entry, image: reverse });
  return skipped;
}

/** A forgotten user's leaving, or a command about none but deleted characters. It goes with the command before it. */
function isAboutTheDeleted({ services: { store } }: Context, { command, image, events }: Entry): boolean {
  if (command === FORGET) return true;
  const imaged = image?.creatures ?? [];
  return (
    imaged.every(({ id, expects }) => expects && !store.tables.row(id)) &&
    events.every((event) => 'who' in event && imaged.some(({ id }) => id === event.who.id))
  );
}

/** Only the DM's undo goes on without them: no player may stand in its way. */
function reportSkipped(context: Context, skipped: Skipped[], direction: 'undo' | 'redo'): Event[] {
  return skipped.map(({ row, why, keeps }) => {
    const creature = creatureIn(row);
    if (direction === 'redo') refuse(`${bold(creature.name)} ${why}, so that can't be redone.`);
    if (!context.viewer.isDm)
      refuse(`${bold(creature.name)} ${why}, so only the DM (${dmsOf(context)}) can go past this point.`);
    const upshot = keeps ? `so ${bold(keeps)} keeps their name` : 'and is left out of this undo';
    return { type: 'hint', who: refTo(creature), text: `${bold(creature.name)} ${why}, ${upshot}.` };
  });
}

/** Where each creature stands whose hit points an undo has changed. */
function hitPointsRestored(before: Table, after: Table): Event[] {
  return after.creatures.flatMap((creature): Event | [] => {
    const was = creatureById(before, creature.id);
    if (!was || isMarker(creature) || (was.hp === creature.hp && was.tempHp === creature.tempHp)) return [];
    const health = healthOf(creature);
    const dmOnly = !creature.owner && health === healthOf(was);
    return { type: 'stands', who: refTo(creature), health, sheet: hitPointsOf(creature), dmOnly };
  });
}

/** Once the rows have been swapped. `context` still holds the table as it was. */
function rewound(context: Context, entry: Entry, direction: 'undo' | 'redo', skipped: Skipped[]): Result {
  const { services, caller, channel } = context;
  const after = new Context(services, caller, services.store.tables.open(channel, context.loaded));
  // Passing a turn is public even when nothing else came of it.
  const isTold = (event: Event): boolean => receiptLines([event]).length > 0;
  const dmOnly = entry.command !== 'next' && !eventsFor(EVERYONE, entry.events, after.table).some(isTold);
  const latest = channel.entries === entry.entry ? undefined : entryAt(context, channel.entries);
  const spared = latest?.events.some(({ type }) => NEVER_UNDONE.includes(type)) ? latest.command : undefined;
  const events: Event[] = [
    { type: 'rewound', direction, user: caller.userId, command: entry.command, spared, dmOnly },
    ...reportSkipped(context, skipped, direction),
    ...entry.events.map((event) => Object.assign({}, event, { reversed: direction === 'undo' })),
    ...(direction === 'undo' ? hitPointsRestored(context.table, after.table) : []),
  ];
  return { after, events, isStep: false, restartsClock: entry.events.some(({ type }) => type === 'pace') };
}

export function undo(context: Context): Result {
  const { channel, caller } = context;
  const takeBack = (entry: Entry, along?: boolean): void => {
    channel.undoable = entry.below;
    channel.undone.push({ entry: entry.entry, by: caller.userId, along });
  };
  const top = (): Entry => entryAt(context, channel.undoable) ?? refuse('There is nothing to undo here.');
  let entry = top();
  // Past the limit, one of them is what this undo takes back.
  for (let cost = 0; cost < BUDGET / 4 && isAboutTheDeleted(context, entry); entry = top()) {
    takeBack(entry, true);
    swap(context, entry);
    cost += PASSING_COST + costOfJson(JSON.stringify(entry));
  }
  if (!context.viewer.isDm) {
    if (entry.userId !== caller.userId)
      refuse(`The latest change is not yours. Ask the DM (${dmsOf(context)}) to \`/undo\`.`);
    if (entry.rolled) refuse(`Your \`/${entry.command}\` rolled dice, so only the DM (${dmsOf(context)}) can undo it.`);
    if (hasDiscovered(context.table, entry))
      refuse(`Your \`/${entry.command}\` showed you something new, so only the DM (${dmsOf(context)}) can undo it.`);
  }
  takeBack(entry);
  channel.undone = channel.undone.slice(-MOST_UNDONE);
  return rewound(context, entry, 'undo', swap(context, entry));
}

export function redo(context: Context): Result {
  const { channel, caller } = context;
  const undone = channel.undone.pop();
  const entry = undone && entryAt(context, undone.entry);
  if (!entry) refuse('There is nothing to redo. `/redo` brings back what `/undo` took, until something else changes.');
  if (!context.viewer.isDm && undone.by !== caller.userId)
    refuse(`You can redo only what you undid yourself. Ask the DM (${dmsOf(context)}).`);
  channel.undoable = entry.entry;
  const skipped = swap(context, entry);
  while (channel.undone.at(-1)?.along) {
    const passed = entryAt(context, channel.undone.pop()?.entry ?? 0) as Entry;
    channel.undoable = passed.entry;
    swap(context, passed);
  }
  return rewound(context, entry, 'redo', skipped);
}
