// A map in words, for those who cannot see its picture.
import { feetBetween, type Space } from '../../engine/grid/spaces.ts';
import { positionName, rectangleName, squareName } from '../../engine/grid/squares.ts';
import type { Table } from '../../model/table.ts';
import { bold, clip, literal } from '../../text/markdown.ts';
import { listed } from '../../text/words.ts';
import { paginate } from '../fit.ts';
import type { MapView, Token } from './map-view.ts';

const LONGEST_ALT_TEXT = 1024;
const ROOM_FOR_KEY = 2500;

const placeWords = (token: Token): string => `${token.name} at ${positionName(token)}`;

function areaWords({ name, squares }: MapView['areas'][number]): string {
  const mean = (axis: 'x' | 'y'): number =>
    Math.round(squares.reduce((sum, one) => sum + one[axis], 0) / squares.length);
  return `${name} round ${squareName({ x: mean('x'), y: mean('y') })}`;
}

/** Plain text. Whoever is up comes first, in case it is cut. */
export function altText({ frame, tokens, areas }: MapView): string {
  const to = { x: frame.x + frame.columns - 1, y: frame.y + frame.rows - 1 };
  const living = tokens.filter(({ life }) => life !== 'dead').sort((a, b) => Number(b.up) - Number(a.up));
  const sentences = [
    `A map, ${rectangleName({ from: frame, to })}`,
    ...living.map((token) => `${placeWords(token)}${token.up ? ', up now' : ''}`),
    ...areas.map(areaWords),
  ];
  return clip(`${sentences.join('. ')}.`, LONGEST_ALT_TEXT);
}

/** Each token's label, name and square, and how far it is from the one called `from`, as Markdown. */
export function keyTo({ tokens, areas }: MapView, table: Table, from?: string): string {
  const origin = tokens.find(({ name }) => name === from);
  const spaceOf = ({ x, y, height, size }: Token): Space => ({ x, y, height, side: size });
  const distanceTo = (token: Token): string =>
    origin && origin !== token ? ` · ${feetBetween(table, spaceOf(origin), spaceOf(token))} ft` : '';
  const entries = tokens
    .filter(({ life }) => life !== 'dead')
    .map(
      (token) =>
        `${bold(token.label)} ${literal(token.name)}, ${squareName(token)}${token.hidden ? ' (hidden)' : ''}${distanceTo(token)}`,
    );
  const [shown = '', ...more] = paginate(entries, ROOM_FOR_KEY);
  return [
    shown,
    more.length && '*…and more*',
    ...areas.map((area) => `✴️ ${literal(areaWords(area))}`),
    origin && entries.length > 1 && `Distances are from ${literal(origin.name)}.`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** What the picture cannot show, as Markdown. */
export function captionOf({ tokens, beyond, unplaced }: MapView): string {
  const aloft = tokens.filter(({ height }) => height).map(({ name, height }) => `${literal(name)} ${height} ft`);
  const outside = beyond.map((token) => literal(placeWords(token)));
  return [
    aloft.length && `Above the ground: ${listed(aloft, 'and', 4)}.`,
    outside.length && `Outside the picture: ${listed(outside, 'and', 4)}.`,
    unplaced.length && `Not on the map: ${listed(unplaced.map(literal), 'and', 4)}.`,
  ]
    .filter(Boolean)
    .join('\n');
}
