// Undo and redo: one stack a channel, a whole command at a time.

import type { Event } from '../engine/events.ts';
import { creatureById, refTo } from '../engine/scene.ts';
import { healthOf, hitPointsOf, isMarker } from '../engine/stats.ts';
import type { Entry } from '../store/history.ts';
import { refuse } from '../text/refusal.ts';
import { receiptLines } from '../view/receipt.ts';
import { EVERYONE, eventsFor } from '../view/secrets.ts';
import { dmsOf } from './access.ts';
import type { Call } from './call.ts';
import { restore } from './images.ts';

const NEVER_UNDONE: Event['type'][] = ['dm', 'editors', 'house-rule', 'away', 'board'];

function swap(call: Call, entry: Entry, direction: 'undo' | 'redo'): void {
  if (!entry.image) throw new Error(`History entry ${entry.entry} has no image`);
  const before = call.table;
  call.services.store.history.rewrite({ ...entry, image: restore(call, entry.image) });
  call.undoable = false;
  call.restartsClock = entry.events.some(({ type }) => type === 'pace');

  // Passing a turn is public even when nothing else came of it.
  const dmOnly = entry.command !== 'next' && !receiptLines(eventsFor(EVERYONE, entry.events, call.table)).length;
  const latest = call.services.store.history.get(call.channel.id, call.channel.entries);
  const spared = latest?.events.some(({ type }) => NEVER_UNDONE.includes(type)) ? latest.command : undefined;
  call.events.push({ type: 'rewound', direction, user: call.caller.userId, command: entry.command, spared, dmOnly });
  call.events.push(...entry.events.map((event) => ({ ...event, reversed: direction === 'undo' })));
  if (direction === 'redo') return;
  for (const creature of call.table.creatures) {
    const was = creatureById(before, creature.id);
    if (!was || isMarker(creature) || (was.hp === creature.hp && was.tempHp === creature.tempHp)) continue;
    const health = healthOf(creature);
    call.events.push({
      type: 'stands',
      who: refTo(creature),
      health,
      sheet: hitPointsOf(creature),
      dmOnly: !creature.owner && health === healthOf(was),
    });
  }
}

export function undo(call: Call): void {
  const { channel, caller } = call;
  const entry =
    call.services.store.history.get(channel.id, channel.undoable) ?? refuse('There is nothing to undo here.');
  if (!call.viewer.isDm) {
    if (entry.userId !== caller.userId)
      refuse(`The latest change is not yours. Ask the DM (${dmsOf(call)}) to \`/undo\`.`);
    if (entry.rolled) refuse(`Your \`/${entry.command}\` rolled dice, so only the DM can undo it. Ask ${dmsOf(call)}.`);
  }
  channel.undoable = entry.below;
  channel.undone.push({ entry: entry.entry, by: caller.userId });
  swap(call, entry, 'undo');
}

export function redo(call: Call): void {
  const { channel, caller } = call;
  const undone = channel.undone.pop();
  const entry = undone && call.services.store.history.get(channel.id, undone.entry);
  if (!entry) refuse('There is nothing to redo. `/redo` brings back what `/undo` took, until something else changes.');
  if (!call.viewer.isDm && undone.by !== caller.userId)
    refuse(`You can redo only what you undid yourself. Ask the DM (${dmsOf(call)}).`);
  channel.undoable = entry.entry;
  swap(call, entry, 'redo');
}
