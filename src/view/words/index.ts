import type { Event } from '../../engine/events.ts';
import { bold } from '../../text/markdown.ts';
import { CONDITIONS } from './conditions.ts';
import { DEEDS } from './deeds.ts';
import { HEALTH } from './health.ts';
import { ORDER } from './order.ts';
import { TABLE } from './table.ts';
import type { Wording } from './wording.ts';

const WORDING: Wording = { ...CONDITIONS, ...DEEDS, ...HEALTH, ...ORDER, ...TABLE };

export function eventWords(event: Event): string {
  const word = WORDING[event.type] as (event: Event, who: string) => string;
  return word(event, 'who' in event ? bold(event.who.name) : '');
}
