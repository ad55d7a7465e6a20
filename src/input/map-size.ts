import { type Option, parsed } from '../app/options.ts';
import type { Extent } from '../engine/grid/squares.ts';
import { MAP_LIMITS } from '../model/plan.ts';
import { quoted } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { fold } from '../text/typed.ts';

const SIZE = /^\[?(\d{1,9}) ?(?:[x×х*,]|by| ) ?(\d{1,9})\]?(?: squares)?$/;

function parseSize(text: string): Extent {
  const [columns = 0, rows = 0] = SIZE.exec(fold(text))?.slice(1).map(Number) ?? [];
  if (!columns || !rows) refuse(`\`size\` takes squares across and down, such as \`20x15\`, not ${quoted(text)}.`);
  if (Math.max(columns, rows) > MAP_LIMITS.side)
    refuse(`A map has at most ${MAP_LIMITS.side} squares a side. \`size\` counts 5 ft squares, not feet or pixels.`);
  return { columns, rows };
}

export const MAP_SIZE: Option<Extent> = parsed('Squares across and down, such as 20x15', parseSize);
