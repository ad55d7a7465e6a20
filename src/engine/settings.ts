// A channel's settings, with what holds when the DM has not chosen.

import type { Edition } from '../model/classes.ts';
import type { Event } from '../model/events.ts';
import type { Sheet } from '../model/sheet.ts';
import type { Settings } from '../model/table.ts';

const USUAL_REMINDER_MS = 24 * 3_600_000;

const USUAL_EDITION = '2014';

/** A character's own goes over the channel's. */
export const editionOf = (settings?: Settings, sheet?: Sheet): Edition =>
  sheet?.edition ?? settings?.edition ?? USUAL_EDITION;

export interface Pace {
  remind?: number;
  deadline?: number;
  paused: boolean;
}

export function paceOf({ remindAfter = USUAL_REMINDER_MS, passAfter, paused = false }: Settings = {}): Pace {
  return { remind: remindAfter || undefined, deadline: passAfter || undefined, paused };
}

export function rulesSettingsOf({
  track = true,
  tokens = true,
  crShortcut = false,
  locked = false,
  order = 'individual',
  edition = USUAL_EDITION,
}: Settings = {}): Extract<Event, { type: 'settings' }>['settings'] {
  return { track, tokens, crShortcut, locked, order, edition };
}
