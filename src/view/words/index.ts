import type { Event } from '../../model/events.ts';
import { bold } from '../../text/markdown.ts';
import { ACTIONS } from './actions.ts';
import { CONDITIONS } from './conditions.ts';
import { HEALTH } from './health.ts';
import { MAP } from './map.ts';
import { ORDER } from './order.ts';
import { TABLE } from './table.ts';
import type { Wording } from './wording.ts';

const WORDING: Wording = { ...CONDITIONS, ...ACTIONS, ...HEALTH, ...ORDER, ...TABLE, ...MAP };

export function eventWords(event: Event): string {
  const word = WORDING[event.type] as (event: Event, who: string) => string;
  return word(event, 'who' in event ? bold(event.who.name) : '');
}
