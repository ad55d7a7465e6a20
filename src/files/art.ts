// A map's art: measured from its header before anything decodes it, then scaled down once.
import { createRequire } from 'node:module';
import type { Sliced } from '../slices.ts';
import { refuse } from '../text/refusal.ts';
import { Thread } from './thread.ts';

const MOST_MEGAPIXELS = 64;
const STORED = { pixelsASquare: 64, longestSide: 2400 };
const TYPES: unknown[] = ['png', 'jpg', 'webp'];
const BROKEN = 'I cannot read that picture. Save it again as PNG, JPEG or WebP.';

export interface Dimensions {
  width: number;
  height: number;
}

const scaler = new Thread<Dimensions & { bytes: Uint8Array }, { jpeg?: Uint8Array }>(
  new URL('./scaler.js', import.meta.url),
  'That picture takes too long to scale. Save it at a smaller size.',
);

/** Undefined for what is no picture. */
export function dimensionsOf(bytes: Uint8Array): Dimensions | undefined {
  const { imageSize }: typeof import('image-size') = createRequire(import.meta.url)('image-size');
  let header: ReturnType<typeof imageSize>;
  try {
    header = imageSize(bytes);
  } catch {
    return undefined;
  }
  const { width, height, type, orientation = 1 } = header;
  if (!TYPES.includes(type) || !(width > 0 && height > 0)) refuse(BROKEN);
  if (width * height > MOST_MEGAPIXELS * 1e6)
    refuse(
      `That picture is ${width}×${height} pixels, and the limit is ${MOST_MEGAPIXELS} million. Export it at fewer pixels a square: 64 is all that I keep.`,
    );
  // From 5 on, a photo is turned on its side.
  return orientation > 4 ? { width: height, height: width } : { width, height };
}

/** As a JPEG that covers so many squares. */
export function* scaledArt(bytes: Uint8Array, columns: number, rows: number): Sliced<Buffer> {
  const { width } = dimensionsOf(bytes) ?? refuse(BROKEN);
  const most = Math.min(STORED.pixelsASquare, STORED.longestSide / Math.max(columns, rows));
  const square = Math.max(1, Math.floor(Math.min(most, width / columns)));
  const [part] = yield* scaler.run({ bytes, width: columns * square, height: rows * square });
  return Buffer.from(part?.jpeg ?? refuse(BROKEN));
}

/** Art from an export is kept as it is, once it is known to be of the stored size and to decode. */
export function* requireStoredArt(bytes: Uint8Array): Sliced<void> {
  const { width, height } = dimensionsOf(bytes) ?? refuse(BROKEN);
  if (Math.max(width, height) > STORED.longestSide)
    refuse(`Its art is larger than ${STORED.longestSide} pixels a side. Nothing was imported.`);
  yield* scaledArt(bytes, 1, 1);
}
