import { createCanvas, loadImage } from '@napi-rs/canvas';
import type { MapView } from '../../src/view/map/map-view.ts';
import { Pictures } from '../../src/view/map/picture.ts';
import type { Said, TestTable } from '../support/table.ts';

/** Green on the left half, and blue on the right. */
export function art(width: number, height: number, type: 'png' | 'webp' | 'jpeg' = 'png') {
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext('2d');
  for (const [half, colour] of ['#00c000', '#0000c0'].entries()) {
    pen.fillStyle = colour;
    pen.fillRect((half * width) / 2, 0, width / 2, height);
  }
  return type === 'png' ? canvas.encodeSync(type) : canvas.encodeSync(type, 90);
}

export const line = (...points: number[][]) => points.map(([x, y]) => ({ x, y }));

/** Two rooms of 5×6, with a closed door between them at row 3. Its corner is at 2, 12 of a larger drawing. */
export const twoRooms = (changes = {}) => ({
  format: 0.3,
  resolution: { map_origin: { x: 2, y: 12 }, map_size: { x: 10, y: 6 }, pixels_per_grid: 20 },
  line_of_sight: [line([7, 5], [7, 14]), line([7, 15], [7, 18]), line([40, 0], [44, 0])],
  objects_line_of_sight: [],
  portals: [{ bounds: line([7, 14], [7, 15]), closed: true }],
  lights: [{ position: { x: 4, y: 14 }, range: 8 }],
  image: art(200, 120).toString('base64'),
  ...changes,
});

export const mapOf = ({ posted, reply }: Said) => (posted?.map ?? reply?.map) as MapView;

export const pictureOf = (table: TestTable, said: Said) =>
  new Pictures((id) => table.app.services.store.maps.bytes(id)).draw(mapOf(said));

/** The colour a quarter of the way into a square, counted from 0, to the nearest of a few. */
export async function coloursOf(table: TestTable, said: Said) {
  const { frame } = mapOf(said);
  const image = await loadImage((await pictureOf(table, said)).bytes);
  const pen = createCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const square = image.width / (frame.columns + 1.4);
  const known = {
    green: [0, 192, 0],
    blue: [0, 0, 192],
    dark: [23, 24, 28],
    floor: [243, 238, 226],
    party: [31, 95, 208],
    foe: [184, 35, 31],
  };
  return (x: number, y: number) => {
    const { data } = pen.getImageData((x - frame.x + 1.2) * square, (y - frame.y + 0.9) * square, 1, 1);
    const apart = (rgb: number[]) => Math.hypot(...rgb.map((value, index) => value - data[index]));
    return Object.entries(known).find(([, rgb]) => apart(rgb) < 40)?.[0] ?? [...data].join();
  };
}
