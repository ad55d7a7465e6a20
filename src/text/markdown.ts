// The colon and the at sign are here to stop links, :emoji: and mentions.
const SPECIAL = /[\\*_~`|[\]()<>#@:]/;
const EVERY_SPECIAL = new RegExp(SPECIAL, 'g');
const QUOTE_LENGTH = 60;

/** Users' text, made safe to put inside a line of Markdown. */
export const literal = (text: string): string => (SPECIAL.test(text) ? text.replace(EVERY_SPECIAL, '\\$&') : text);

export const bold = (text: string): string => `**${literal(text)}**`;

/** Echoes what someone typed, for an error. */
export const quoted = (text: string): string => `“${literal(clip(text, QUOTE_LENGTH))}”`;

export const mention = (userId: string): string => `<@${userId}>`;

/** At most `limit` UTF-16 units, never cutting a character or an escape in two. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$|\\+$/, '')}…`;
}

// Discord shows these in each reader's own time zone and language.
const timestamp =
  (style: string) =>
  (time: number): string =>
    `<t:${Math.floor(time / 1000)}:${style}>`;
export const relativeTime = timestamp('R');
export const fullTime = timestamp('F');
export const shortTime = timestamp('f');
