// A map as a picture. The canvas library is large, so import this only once there is one to draw.
import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts, type Image, loadImage, type SKRSContext2D as Pen } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { columnName } from '../../engine/grid/squares.ts';
import type { Frame } from './crop.ts';
import type { MapView } from './map-view.ts';
import { paintGround } from './paint-ground.ts';
import { FONT, paintTokens, write } from './paint-tokens.ts';

export interface Picture {
  name: string;
  bytes: Buffer;
}

/** Twice a phone's width. A whole large map is wider, and is zoomed into. */
const WIDTH = 660;
const SQUARE = { smallest: 30, largest: 56 };
const LONGEST_SIDE = 2000;
/** For the names of the columns and rows, in squares. */
const EDGE = 0.7;
const JPEG_QUALITY = 78;
/** Filtering rows takes five times as long, and gains nothing on flat colour. */
const QUICK_PNG = { compressionLevel: 3, filters: 0x08 };

GlobalFonts.registerFromPath(
  createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf'),
  FONT,
);

function pixelsASquare({ columns, rows }: Frame): number {
  const fitting = Math.min(SQUARE.largest, Math.max(SQUARE.smallest, WIDTH / (columns + 2 * EDGE)));
  return Math.floor(Math.min(fitting, LONGEST_SIDE / Math.max(columns, rows)));
}

/** Also covers whatever reaches over the frame. */
function paintEdges(pen: Pen, { x, y, columns, rows }: Frame): void {
  pen.fillStyle = '#2b2d31';
  for (const left of [x - 1, x + columns]) pen.fillRect(left, y - 1, 1, rows + 2);
  for (const top of [y - 1, y + rows]) pen.fillRect(x - 1, top, columns + 2, 1);
  pen.fillStyle = '#f2f3f5';
  for (let column = x; column < x + columns; column++)
    for (const middle of [y - EDGE / 2, y + rows + EDGE / 2])
      write(pen, columnName(column), column + 0.5, middle, 0.52, 0.9);
  for (let row = y; row < y + rows; row++)
    for (const middle of [x - EDGE / 2, x + columns + EDGE / 2])
      write(pen, String(row + 1), middle, row + 0.5, 0.52, 0.8 * EDGE);
}

export class Pictures {
  /** One for all, which halves the memory, so pictures are drawn in turn. */
  readonly #canvas = createCanvas(1, 1);
  readonly #art: LRUCache<string, Image>;
  #last: Promise<unknown> = Promise.resolve();

  constructor(bytesOfArt: (id: string) => Buffer) {
    this.#art = new LRUCache({
      maxSize: 6_000_000,
      sizeCalculation: ({ width, height }) => width * height,
      fetchMethod: (id) => loadImage(bytesOfArt(id)),
    });
  }

  /** One whose turn comes after `signal` has aborted is not drawn. */
  draw(view: MapView, signal?: AbortSignal): Promise<Picture> {
    const picture = this.#last.then(() => {
      signal?.throwIfAborted();
      return this.#draw(view);
    });
    this.#last = picture.catch(() => undefined);
    return picture;
  }

  async #draw(view: MapView): Promise<Picture> {
    const { frame, plan } = view;
    const art = plan.art ? await this.#art.fetch(plan.art) : undefined;
    const square = pixelsASquare(frame);
    const edge = Math.round(EDGE * square);
    const canvas = this.#canvas;
    const [width, height] = [frame.columns * square + 2 * edge, frame.rows * square + 2 * edge];
    // Each change of size allocates the pixels anew.
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    const pen = canvas.getContext('2d');
    pen.reset();
    pen.setTransform(square, 0, 0, square, edge - frame.x * square, edge - frame.y * square);
    pen.textAlign = 'center';
    pen.textBaseline = 'middle';
    paintGround(pen, view, 1 / square, art);
    paintTokens(pen, view);
    paintEdges(pen, frame);
    return art
      ? { name: 'map.jpg', bytes: await canvas.encode('jpeg', JPEG_QUALITY) }
      : { name: 'map.png', bytes: await canvas.encode('png', QUICK_PNG) };
  }
}
