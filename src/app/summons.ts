// Whom to call for a turn or a reaction, given who is away and who is asleep.
import { whoIsUp } from '../engine/turns.ts';
import { type Absence, awake, isAway } from '../pace/absence.ts';
import type { Call } from './call.ts';

export interface Summoned {
  userId: string;
  absence: Absence;
  /** The absent player in whose place they are called. */
  inPlaceOf?: string;
  /** When that player is back. */
  until?: number;
}

/** An absent player's stand-in is called instead; with none at hand, the DM. A DM is called unless another can be. */
export function summon(call: Call, players: string[], dmToo: boolean): Summoned[] {
  const { store, now } = call.services;
  const person = (userId: string, inPlaceOf?: string): Summoned => ({
    userId,
    inPlaceOf,
    absence: store.people.absence(call.channel.guildId, userId),
  });
  const isHere = ({ absence }: Summoned): boolean => !isAway(absence, now());
  const dms = (inPlaceOf?: string): Summoned[] => {
    const all = call.channel.dms.map((dm) => person(dm, inPlaceOf));
    return all.some(isHere) ? all.filter(isHere) : all;
  };
  const called = [...new Set(players)].flatMap((userId) => {
    const player = person(userId);
    if (isHere(player)) return player;
    const proxy = player.absence.proxy && person(player.absence.proxy, userId);
    return (proxy && isHere(proxy) ? [proxy] : dms(userId)).map((one) => ({ ...one, until: player.absence.until }));
  });
  return dmToo ? [...called, ...dms()] : called;
}

export function summonForTurn(call: Call): Summoned[] {
  const up = whoIsUp(call.table);
  return summon(
    call,
    up.flatMap(({ owner }) => owner ?? []),
    up.some(({ owner }) => !owner),
  );
}

/** Whoever has just used the bot is awake, whatever their hours say. */
export function isAsleep({ services, caller }: Call, { userId, absence }: Summoned): boolean {
  const now = services.now();
  return userId !== caller.userId && awake(absence, now) > now;
}

export const idsOf = (people: Summoned[]): string[] => [...new Set(people.map(({ userId }) => userId))];
