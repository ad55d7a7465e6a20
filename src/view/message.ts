// What a front end is given to show. Text is Discord's Markdown, and nothing here belongs to discord.js.

import type { MapView } from './map/map-view.ts';

export const MESSAGE_LIMITS = { content: 2000, embed: 4096, title: 256, label: 80, choice: 100, choices: 25 };

export interface Button {
  label: string;
  /** From `actionId`. */
  action: string;
  style?: 'primary' | 'success' | 'danger';
}

export interface Choice {
  label: string;
  value: string;
  detail?: string;
  /** It is shown as chosen already. */
  picked?: boolean;
}

export interface Menu {
  action: string;
  placeholder: string;
  choices: Choice[];
  several: boolean;
  /** Of several. Left out, all. */
  most?: number;
  /** Its picks can all be taken back. */
  optional?: boolean;
}

export interface Message {
  content?: string;
  embed?: { title?: string; body: string; colour: number };
  rows?: (Button[] | Menu)[];
  file?: { name: string; text: string };
  /** Shown under the embed's text: as a picture, or at a terminal in characters. */
  map?: MapView;
  /** The only users whom it may notify. */
  pings?: string[];
}

export interface Field {
  /** The command option that it fills. */
  name: string;
  label: string;
  hint?: string;
  /** What it holds at first. */
  value?: string;
  long?: boolean;
  required?: boolean;
  choices?: Choice[];
  several?: boolean;
}

export interface Form {
  action: string;
  title: string;
  fields: Field[];
}

export const withoutEmptyRows = (rows: (Button[] | Menu)[]): (Button[] | Menu)[] =>
  rows.filter((row) => !Array.isArray(row) || row.length);

export const COLOURS = { party: 0x3ba55d, enemy: 0xd9822b, dying: 0xd83c3e, quiet: 0x747f8d };

/** A control is a command with its options filled in, so it needs no memory of its message. The values are ids, never users' text. */
export function actionId(command: string, options: Record<string, string | number | boolean> = {}): string {
  let query = '';
  for (const name in options) query += `${query ? '&' : '?'}${name}=${options[name]}`;
  return command + query;
}

export function parseActionId(action: string): { command: string; options: Record<string, string> } {
  const [command = '', query] = action.split('?');
  const options: Record<string, string> = {};
  for (const pair of query?.split('&') ?? []) {
    const equals = pair.indexOf('=');
    options[pair.slice(0, equals)] = pair.slice(equals + 1);
  }
  return { command, options };
}

/** How a control names a creature: it survives a renaming, and gives no name away. */
export const handleOf = ({ id }: { id: string }): string => `#${id}`;
