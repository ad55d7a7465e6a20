// What the Join button opens: each way into the fight.

import { classWords } from '../content/classes/hints.ts';
import type { Creature } from '../model/creature.ts';
import { bold, clip } from '../text/markdown.ts';
import { listed } from '../text/words.ts';
import { inRows } from './card-buttons.ts';
import { actionId, type Button, handleOf, MESSAGE_LIMITS, type Message } from './message.ts';

const MOST_ROWS = 4;

function joinButton(character: Creature): Button {
  const { name, sheet } = character;
  const classes = sheet.classes?.map(({ name, level }) => ({ name, level }));
  return {
    label: clip(`Join as ${name}${classes?.length ? `, ${classWords(classes)}` : ''}`, MESSAGE_LIMITS.label),
    action: actionId('join', { character: handleOf(character) }),
    style: 'success',
  };
}

/** `seated` are the caller's characters in this fight, and `waiting` those that could join it. */
export function waysToJoin(seated: Creature[], waiting: Creature[]): Message {
  const rows = inRows(waiting.map(joinButton), MOST_ROWS);
  const lines = [
    seated.length && `You are in this fight already, as ${listed(seated.map(({ name }) => bold(name)))}.`,
    rows.flat().length < waiting.length && 'For a character that is not listed, use `/join` with its name.',
    '**New character** makes one from a name, a class and a level, with its scores, weapons and spells.',
    '**My own numbers** takes just a name, HP and AC.',
    'For a sheet from D&D Beyond or Foundry, use `/character import`, then press **Join** again.',
  ];
  const fresh: Button[] = [
    { label: 'New character', action: actionId('starter', { form: 1 }), style: 'primary' },
    { label: 'My own numbers', action: actionId('join', { form: 1 }) },
  ];
  return { content: lines.filter(Boolean).join('\n'), rows: [...rows, fresh] };
}
