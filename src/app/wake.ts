// What the bot does by itself: reminders, and passing a turn at its deadline.
import type { Creature } from '../engine/model.ts';
import { tell } from '../engine/scene.ts';
import { endPart, whoIsUp } from '../engine/turns.ts';
import { HOUR, MINUTE, paceOf } from '../pace/clock.ts';
import type { Owed } from '../store/outbox.ts';
import { type Nudge, nudge } from '../view/nudge.ts';
import { EVERYONE } from '../view/secrets.ts';
import type { Call } from './call.ts';
import { commit, turnIdOf } from './commit.ts';
import { deadlineAt, nextPing, setTimer } from './pacing.ts';
import { localRequestId } from './request.ts';
import { idsOf, type Summoned, summon, summonForTurn } from './summons.ts';

/** A timer this late means that the bot was down, and that nobody could have acted. */
const OUTAGE = 15 * MINUTE;
const GRACE = HOUR;

export const DEADLINE = 'pace';

/** Returns those whose turn is left open because they owe a death save. */
export function passTurn(call: Call): Creature[] {
  const turn = call.table.fight?.turn;
  const up = whoIsUp(call.table);
  const dying = up.filter(({ deathSaves }) => deathSaves?.owed);
  for (const creature of up.filter((one) => !dying.includes(one))) {
    tell(call, creature, { type: 'turn-ended', cause: 'its deadline has come' });
    if (turn) endPart(call, turn, creature.id, true);
  }
  return dying;
}

function post(call: Call, why: Nudge['why'], people: Summoned[], deadline?: number): Owed {
  const { table, rules, channel, services } = call;
  const message = nudge({
    sight: { table, rules, viewer: EVERYONE },
    marks: channel,
    why,
    pings: idsOf(people),
    since: channel.clock.since,
    deadline,
  });
  return services.store.outbox.addReminder(channel.id, localRequestId(), channel.turn, message);
}

function meetDeadline(call: Call): Owed[] {
  const { clock } = call.channel;
  const up = whoIsUp(call.table);
  const dms = (): Summoned[] => summon(call, [], true);
  if (up.some(({ id }) => clock.skipped?.includes(id))) {
    clock.overdue = true;
    return [post(call, 'idle', dms())];
  }
  const turnBefore = turnIdOf(call);
  const dying = passTurn(call);
  clock.skipped = [...(clock.skipped ?? []), ...up.filter((one) => !dying.includes(one)).map(({ id }) => id)];
  clock.overdue = true;
  const answer = call.events.length
    ? commit(call, { id: localRequestId(), command: DEADLINE, options: {}, turnBefore })
    : undefined;
  return [...(answer?.owed ? [answer.owed] : []), ...(dying.length ? [post(call, 'death-save', dms())] : [])];
}

/** Runs inside a transaction, so that each timer's message is stored together with the mark that it has fired. */
export function wake(call: Call): Owed[] {
  const { channel, table, services } = call;
  const now = services.now();
  const owed: Owed[] = [];
  if (table.fight?.turn && !paceOf(table.settings).paused && !channel.clock.halted) {
    const { clock } = channel;
    const called = summonForTurn(call);
    const wasDown =
      now - (clock.wakeAt ?? now) > OUTAGE && now >= (deadlineAt(call, called) ?? Number.POSITIVE_INFINITY);
    if (wasDown) [clock.grace, clock.reminded, clock.held] = [now + GRACE, undefined, idsOf(called)];
    const deadline = deadlineAt(call, called);
    if (deadline && now >= deadline) owed.push(...meetDeadline(call));
    else {
      const due = called.filter((person) => (nextPing(call, person) ?? Number.POSITIVE_INFINITY) <= now);
      const late = now >= clock.since + (paceOf(table.settings).remind ?? Number.POSITIVE_INFINITY);
      if (due.length) owed.push(post(call, wasDown ? 'outage' : late ? 'reminder' : 'morning', due, deadline));
      clock.held = clock.held?.filter((userId) => !idsOf(due).includes(userId));
      if (late) clock.reminded = [...(clock.reminded ?? []), ...idsOf(due)];
    }
  }
  setTimer(call, summonForTurn(call), true);
  services.store.tables.saveChannel(channel);
  return owed;
}
