// What the files of this folder share. Each puts some of the events into words.
import type { Event, HealthWord, HitPoints, Part } from '../../model/events.ts';
import { literal } from '../../text/markdown.ts';
import { signed } from '../../text/words.ts';

export type Of<Type extends Event['type']> = Extract<Event, { type: Type }>;

/** `who` is the event's creature, in bold. */
export type Wording = { [Type in Event['type']]: (event: Of<Type>, who: string) => string };

export function bracketed(...notes: (string | false | undefined)[]): string {
  const kept = notes.filter(Boolean);
  return kept.length ? ` (${kept.join('; ')})` : '';
}

export const hpWords = ({ hp, maxHp, tempHp }: HitPoints): string =>
  `${hp}/${maxHp} HP${tempHp ? ` +${tempHp} temp` : ''}`;

export function standing({ health, sheet }: { health?: HealthWord; sheet?: HitPoints }): string {
  const words = sheet ? hpWords(sheet) : health;
  return words ? ` → ${words}` : '';
}

export const woundsWords = ({ from, to }: { from: number; to: number }): string =>
  from === to ? '' : ` Wounded ${from} → ${to}.`;

export const partsWords = (parts: Part[]): string =>
  parts.map(({ cause, value }) => `${signed(value)} ${literal(cause)}`).join(', ');
