// Messages as a terminal shows them.

import { styleText } from 'node:util';
import { DateTime } from 'luxon';
import { COLOURS, type Message } from '../view/message.ts';
import { mapLines } from './map-lines.ts';

type Style = Parameters<typeof styleText>[0];

const SPANS = /\\(.)|`([^`]+)`|\*\*((?:\\.|[^\\])+?)\*\*|~~((?:\\.|[^\\])+?)~~|\*((?:\\.|[^\\*])+)\*|<([@#])([^>]+)>/g;
const TIMES = /(?<!\\)<t:(\d+):(\w)>/g;
const LINKS = /(?<!\\)\[((?:\\.|[^\]\\])+)\]\(https:[^)]+\)/g;

function timeWords(_: string, seconds: string, style: string): string {
  const time = DateTime.fromSeconds(Number(seconds));
  return style === 'R' ? (time.toRelative({ padding: 60_000 }) ?? '') : time.toLocaleString(DateTime.DATETIME_MED);
}

const BAR_STYLES = new Map<number, Style>([
  [COLOURS.party, 'green'],
  [COLOURS.enemy, 'yellow'],
  [COLOURS.dying, 'red'],
]);

export class Painter {
  readonly #colour: boolean;

  constructor(colour: boolean) {
    this.#colour = colour;
  }

  style(style: Style, text: string): string {
    return this.#colour ? styleText(style, text, { validateStream: false }) : text;
  }

  /** Without colour, struck-out text goes in square brackets. */
  markdown(text: string): string {
    return text
      .replace(TIMES, timeWords)
      .replace(LINKS, '$1')
      .replace(
        SPANS,
        (
          _,
          escaped?: string,
          code?: string,
          bold?: string,
          struck?: string,
          italic?: string,
          sigil?: string,
          id?: string,
        ) => {
          if (code) return this.style('cyan', code);
          if (bold) return this.style('bold', this.markdown(bold));
          if (struck)
            return this.#colour
              ? this.style(['strikethrough', 'dim'], this.markdown(struck))
              : `[${this.markdown(struck)}]`;
          if (italic) return this.style('italic', this.markdown(italic));
          return escaped ?? this.style('magenta', `${sigil}${id}`);
        },
      );
  }

  message({ content, embed, map, file }: Message): string[] {
    const linesOf = (text: string): string[] =>
      text.split('\n').map((line) => this.markdown(line.replace(/^> /, '    ').replace(/^- /, '• ')));
    const bar = this.style(BAR_STYLES.get(embed?.colour ?? 0) ?? 'gray', '▌');
    const card = embed
      ? [...(embed.title ? [this.style('bold', this.markdown(embed.title))] : []), ...linesOf(embed.body)]
      : [];
    return [
      ...(content ? linesOf(content) : []),
      ...card.map((line) => `${bar} ${line}`.trimEnd()),
      ...(map ? mapLines(map).map((line) => `${bar} ${line}`) : []),
      ...(file ? [file.text.trimEnd()] : []),
    ];
  }
}
