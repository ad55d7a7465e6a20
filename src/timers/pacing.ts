// Keeps a channel's timers in step with its turn.

import type { Context } from '../app/context.ts';
import { paceOf } from '../engine/settings.ts';
import type { Event } from '../model/events.ts';
import type { Store } from '../store/store.ts';
import { isFighting } from '../store/tables.ts';
import { nextAwakeTime } from './absence.ts';
import { deadlineOf } from './clock.ts';
import { idsOf, isAsleep, type Recipient, recipientsForTurn } from './recipients.ts';

export const deadlineAt = ({ channel, table }: Context, recipients: Recipient[]): number | undefined =>
  table.fight?.turn &&
  deadlineOf(
    channel.clock,
    paceOf(table.settings),
    recipients.map(({ absence }) => absence),
  );

/** When this person is next to be pinged. Nobody is pinged in their quiet hours. */
export function nextPing(
  { channel: { clock }, table, services }: Context,
  { userId, absence }: Recipient,
): number | undefined {
  const { remind } = paceOf(table.settings);
  if (clock.held?.includes(userId)) return nextAwakeTime(absence, services.now());
  if (!remind || clock.reminded?.includes(userId)) return undefined;
  return nextAwakeTime(absence, Math.max(clock.since + remind, services.now()));
}

/** A timer that is already set for sooner is left alone, which saves nearly every turn a write. */
export function setTimer(context: Context, recipients: Recipient[], exactly = false): void {
  const { channel, table, services } = context;
  const { clock } = channel;
  const runs = table.fight?.turn && !paceOf(table.settings).paused && !clock.halted;
  const due = runs ? [deadlineAt(context, recipients)] : [];
  for (const person of runs ? recipients : []) due.push(nextPing(context, person), person.until);
  const times = due.filter((time) => time !== undefined);
  const wakeAt = times.length ? Math.min(...times) : undefined;
  if (!exactly && (wakeAt === undefined || (clock.wakeAt !== undefined && clock.wakeAt <= wakeAt))) return;
  clock.wakeAt = wakeAt;
  services.store.timers.set(channel.guildId, channel.id, wakeAt);
}

/** Gives the turn a fresh clock. `announced`: its card is going out, and holds back the pings of those asleep. */
export function restartClock(context: Context, recipients: Recipient[], announced: boolean): void {
  const { wakeAt, skipped, halted, held } = context.channel.clock;
  const asleep = idsOf(recipients.filter((person) => isAsleep(context, person)));
  context.channel.clock = {
    since: context.services.now(),
    wakeAt,
    skipped,
    halted,
    held: announced ? (asleep.length ? asleep : undefined) : held,
  };
}

export function haltTimers(store: Store, channelId: string, why: string): void {
  const channel = store.tables.channel(channelId);
  if (!channel || !isFighting(channel)) return;
  store.tables.saveChannel({ ...channel, clock: { ...channel.clock, halted: why, wakeAt: undefined } });
  store.timers.set(channel.guildId, channelId, undefined);
}

/** Says why the timers had stopped, or why the reminders or board just asked for cannot be posted. They resume once the bot can post again. */
export function resumeTimers(context: Context, events: Event[] = []): string | undefined {
  const { channel, caller, services } = context;
  const { halted } = channel.clock;
  if (!caller.botCanPost) {
    if (halted) return `⏰ Reminders here have stopped, because ${halted}. ${caller.botNeeds}`;
    const promised = events.some(
      (event) =>
        !event.reversed &&
        (event.type === 'fight-started' || event.type === 'pace' || (event.type === 'board' && event.on)),
    );
    return promised ? `⏰ I cannot post reminders or a board here yet. ${caller.botNeeds}` : undefined;
  }
  if (!halted) return undefined;
  services.store.write(() => {
    const recipients = recipientsForTurn(context);
    channel.clock.halted = undefined;
    restartClock(context, recipients, false);
    setTimer(context, recipients, true);
    services.store.tables.saveChannel(channel);
  });
  return `⏰ Reminders here had stopped, because ${halted}. They run again from now.`;
}
