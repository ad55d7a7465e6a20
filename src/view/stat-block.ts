import { USUAL_AC, USUAL_SPEED } from '../engine/creatures/stats.ts';
import { translated } from '../importers/stat-text/sentences.ts';
import type { Monster } from '../model/monster.ts';
import { literal } from '../text/markdown.ts';
import { pagedEmbed, pageOf, paginate } from './fit.ts';
import { COLOURS, MESSAGE_LIMITS, type Message } from './message.ts';
import { sheetLines } from './sheet.ts';

/** A name does not fit in a button, so further pages are asked for by number. */
export function statBlockPage({ name, sheet, text, details = [] }: Monster, wanted: number, note: string): Message {
  const top = `${sheet.maxHp} HP · AC ${sheet.ac ?? USUAL_AC} · speed ${sheet.speed ?? USUAL_SPEED} ft`;
  const pages = paginate(
    [
      top,
      ...sheetLines(sheet).filter(Boolean),
      ...details.map(literal),
      ...text.map((paragraph) => `\n${literal(translated(paragraph))}`),
    ],
    MESSAGE_LIMITS.embed,
  );
  const { shown: body = '', label } = pageOf(pages, { page: wanted, command: 'bestiary show' });
  return {
    content: wanted < pages.length ? `${note} For the rest, add \`page:${wanted + 1}\`.` : note,
    embed: { title: `${literal(name)}${label}`, body, colour: COLOURS.enemy },
  };
}

export function monsterList(names: string[], page: number, isPrivate: boolean): Message {
  const ifEmpty = 'None yet: see `/bestiary save` and `/bestiary import`. The SRD monsters are always there.';
  const { embed, rows } = pagedEmbed(
    names.map((name) => `${literal(name)},`),
    { title: isPrivate ? 'Your private monsters' : "This server's monsters", colour: COLOURS.enemy, ifEmpty },
    { page, command: 'bestiary show', options: { private: String(isPrivate) } },
  );
  return { embed: { ...embed, body: embed.body.replaceAll('\n', ' ').replace(/,$/, '') }, rows };
}
