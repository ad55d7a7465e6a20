// Whom to ping for a turn or a reaction, given who is away and who is asleep.

import type { Context } from '../app/context.ts';
import { whoIsUp } from '../engine/turns/turns.ts';
import { type Absence, isAway, nextAwakeTime } from './absence.ts';

export interface Recipient {
  userId: string;
  absence: Absence;
  /** The absent player in whose place they are pinged. */
  inPlaceOf?: string;
  /** When that player is back. */
  until?: number;
}

/** An absent player's stand-in is pinged instead; with none available, the DM. An absent DM is pinged only if all the DMs are away. */
export function recipientsFor(context: Context, players: string[], dmToo: boolean): Recipient[] {
  const { store, now } = context.services;
  const person = (userId: string, inPlaceOf?: string): Recipient => ({
    userId,
    inPlaceOf,
    absence: store.people.absence(context.channel.guildId, userId),
  });
  const isHere = ({ absence }: Recipient): boolean => !isAway(absence, now());
  const dms = (inPlaceOf?: string): Recipient[] => {
    const all = context.channel.dms.map((dm) => person(dm, inPlaceOf));
    return all.some(isHere) ? all.filter(isHere) : all;
  };
  const recipients: Recipient[] = [];
  for (const userId of new Set(players)) {
    const player = person(userId);
    if (isHere(player)) recipients.push(player);
    else {
      const { proxy, until } = player.absence;
      const standIn = proxy && person(proxy, userId);
      for (const one of standIn && isHere(standIn) ? [standIn] : dms(userId)) recipients.push({ ...one, until });
    }
  }
  return dmToo ? recipients.concat(dms()) : recipients;
}

export function recipientsForTurn(context: Context): Recipient[] {
  const up = whoIsUp(context.table);
  return recipientsFor(
    context,
    up.map(({ owner }) => owner).filter((owner) => owner !== undefined),
    up.some(({ owner }) => !owner),
  );
}

/** Whoever has just used the bot is awake, whatever their hours say. */
export function isAsleep({ services, caller }: Context, { userId, absence }: Recipient): boolean {
  const now = services.now();
  return userId !== caller.userId && nextAwakeTime(absence, now) > now;
}

export const idsOf = (people: Recipient[]): string[] => [...new Set(people.map(({ userId }) => userId))];
