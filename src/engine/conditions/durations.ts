// When applications run out.

import { spend } from '../../budget.ts';
import type { Application, Expiry } from '../../model/application.ts';
import type { Timing } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import type { Lasts } from '../../model/events.ts';
import type { Table } from '../../model/table.ts';
import type { Duration } from '../../model/terms.ts';
import type { Scene } from '../scene.ts';
import { endApplications } from './lose.ts';

const TIMED: (Timing | undefined)[] = ['turn-start', 'turn-end', 'round-end'];

/** The turn in which each was set. What is gained as a turn starts must not count that start. */
const setIn = new WeakMap<Expiry, object>();

export function expiryOf(...terms: Parameters<typeof expiryFor>): Expiry | undefined {
  const [expiry, turn] = [expiryFor(...terms), terms[0].fight?.turn];
  if (expiry && turn) setIn.set(expiry, turn);
  return expiry;
}

function expiryFor(
  table: Table,
  bearer: Creature,
  duration: Duration | 'this-turn',
  ticks?: Timing,
): Expiry | undefined {
  if (duration === 'open') return undefined;
  if (duration === 'this-turn') {
    const pending = table.fight?.turn?.pending ?? [];
    return {
      kind: 'turn',
      edge: 'end',
      of: pending.includes(bearer.id) ? bearer.id : (pending[0] ?? bearer.id),
      begun: true,
    };
  }
  if (duration === 'round-end') return { kind: 'rounds', left: 1, given: 1 };
  if ('edge' in duration) return { kind: 'turn', edge: duration.edge, of: duration.of ?? bearer.id };
  const { rounds } = duration;
  return {
    kind: 'rounds',
    left: rounds,
    given: rounds,
    at: table.fight?.turn?.seat,
    ticks: TIMED.includes(ticks) ? rounds : undefined,
  };
}

/** Its original duration, restarted from now. */
export function refreshed(table: Table, expiry: Expiry): Expiry {
  if (expiry.kind === 'turn') return { ...expiry, begun: undefined };
  return {
    ...expiry,
    left: expiry.given,
    at: table.fight?.turn?.seat,
    ticks: expiry.ticks === undefined ? undefined : expiry.given,
  };
}

/** The creature whose turn ends it, when that is not the one who has the condition. */
export const otherTurnOf = (expiry: Expiry | undefined, bearer: Creature): string | undefined =>
  expiry?.kind === 'turn' && expiry.of !== bearer.id ? expiry.of : undefined;

export const lastsOf = (expiry: Expiry): Lasts =>
  expiry.kind === 'rounds' ? { rounds: Math.max(expiry.left, 1) } : { edge: expiry.edge, begun: expiry.begun };

/** Whether an expiry that begins now is sure to end no sooner than an older one. */
export function outlasts(fresh: Expiry | undefined, old: Expiry | undefined): boolean {
  if (!fresh || !old) return !fresh;
  if (fresh.kind === 'rounds') {
    // One that counts at the end of the round gets less than a whole first round.
    const rounds = fresh.left - Number(!fresh.at && old.kind === 'rounds' && Boolean(old.at));
    return old.kind === 'rounds' && rounds >= Math.max(old.left, old.ticks ?? 0);
  }
  return old.kind === 'turn' && old.of === fresh.of && old.edge === fresh.edge;
}

const expire = (scene: Scene, creature: Creature, over: Application[]): void =>
  endApplications(scene, creature, (application) => over.includes(application), 'expired');

/** `advance` moves one expiry on, and says whether that was its end. */
function advanceAll(scene: Scene, advance: (expiry: Expiry) => boolean): void {
  for (const creature of scene.table.creatures) {
    const { applications } = creature;
    spend((1 + applications.length) / 50);
    let over: Application[] | undefined;
    for (let index = 0; index < applications.length; index++) {
      const application = applications[index] as Application;
      if (application.expiry && advance(application.expiry)) over = [...(over ?? []), application];
    }
    if (over) expire(scene, creature, over);
  }
}

function countRound(expiry: Expiry & { kind: 'rounds' }, counts: boolean): boolean {
  if (counts && expiry.left > 0) expiry.left--;
  return expiry.left === 0 && !expiry.ticks;
}

/** The order has come to these seats, whether or not their creatures are still in the fight. */
export function passTurnStart(scene: Scene, seats: string[], countsRounds = true): void {
  const turn = scene.table.fight?.turn;
  advanceAll(scene, (expiry) => {
    if (turn && setIn.get(expiry) === turn) return false;
    if (expiry.kind === 'rounds')
      return countRound(expiry, countsRounds && expiry.at !== undefined && seats.includes(expiry.at));
    if (!seats.includes(expiry.of)) return false;
    expiry.begun = true;
    return expiry.edge === 'start';
  });
}

export function passTurnEnd(scene: Scene, seat: string): void {
  advanceAll(scene, (expiry) =>
    expiry.kind === 'turn' ? expiry.of === seat && expiry.begun === true : countRound(expiry, false),
  );
}

export function passRoundEnd(scene: Scene): void {
  advanceAll(scene, (expiry) => expiry.kind === 'rounds' && countRound(expiry, expiry.at === undefined));
}

export const seatCountedOn = ({ expiry }: Application): string | undefined =>
  expiry?.kind === 'rounds' ? expiry.at : expiry?.of;

/** A duration tied to a seat that this fight lacks is counted by the round instead, or by its own creature's turn. */
export function repairDurations({ fight, creatures }: Table, ...bearers: Creature[]): void {
  let seats: Set<string | undefined> | undefined;
  for (const bearer of bearers) {
    for (const { expiry } of bearer.applications) {
      if (!expiry) continue;
      seats ??= new Set([...creatures, ...(fight?.vacated ?? [])].map(({ id }) => id));
      if (expiry.kind === 'turn' && !seats.has(expiry.of)) expiry.of = bearer.id;
      if (expiry.kind === 'rounds' && expiry.at && !seats.has(expiry.at)) expiry.at = undefined;
    }
  }
}

/** For a creature that leaves the order: what is left of each duration continues in its next fight. */
export function unseatDurations(creature: Creature): void {
  for (const application of creature.applications) {
    const { expiry } = application;
    if (expiry?.kind === 'turn') application.expiry = { kind: 'turn', edge: expiry.edge, of: creature.id };
    else if (expiry) application.expiry = { ...expiry, left: expiry.ticks ?? expiry.left, at: undefined };
  }
}
