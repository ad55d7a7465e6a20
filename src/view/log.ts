// A channel's history, as pages and as a file. Entries come the latest first, and are shown the oldest first.
import type { Sliced } from '../slices.ts';
import { shortTime } from '../text/markdown.ts';
import { actionId, type Button, COLOURS, MESSAGE_LIMITS, type Message } from './message.ts';
import { fitLines, type Line } from './receipt.ts';

export interface Logged {
  entry: number;
  at: number;
  /** Who gave the command, as Markdown. */
  by: string;
  lines: Line[];
  opensFight: boolean;
}

const MAX_LENGTH = { entry: 1200, file: 7_000_000 };

export function* logPage(entries: Iterable<Logged>, isLatest: boolean): Sliced<Message> {
  const buttons: Button[] = isLatest ? [] : [{ label: 'Latest', action: actionId('combat log') }];
  let body = '';
  for (const { entry, at, by, lines } of entries) {
    yield;
    if (!lines.length) continue;
    const text = `${shortTime(at)} · ${by}\n${fitLines(lines, MAX_LENGTH.entry).text}\n\n`;
    if (body.length + text.length > MESSAGE_LIMITS.embed) {
      buttons.unshift({ label: '‹ Earlier', action: actionId('combat log', { from: entry }) });
      break;
    }
    body = text + body;
  }
  return {
    embed: { title: 'History', body: body.trim() || 'Nothing that you can see.', colour: COLOURS.quiet },
    rows: buttons.length ? [buttons] : [],
  };
}

const utc = (time: number): string => `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`;

const withoutDiscordTags = (text: string): string =>
  text
    .replace(/(?<!\\)<t:(\d+):\w>/g, (_, seconds: string) => utc(Number(seconds) * 1000))
    .replace(/(?<!\\)<@&?(\w+)>/g, '@$1');

export function* logFile(entries: Iterable<Logged>): Sliced<Message> {
  const parts: string[] = [];
  let [size, whole] = [0, false];
  for (const { at, lines, opensFight } of entries) {
    yield;
    if (!lines.length) continue;
    const items = lines.map(({ text }) => `- ${text.replace(/^> /, '')}`).join('\n');
    const part = `### ${utc(at)}\n\n${withoutDiscordTags(items)}\n`;
    size += Buffer.byteLength(part);
    if (size > MAX_LENGTH.file) break;
    parts.push(part);
    whole = opensFight;
    if (whole) break;
  }
  return {
    content: whole ? undefined : 'The fight is too long for one file, which holds its latest part.',
    file: { name: 'combat-log.md', text: ['# Combat log\n', ...parts.reverse()].join('\n') },
  };
}
