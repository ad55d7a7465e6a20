// Universal VTT files for the benchmarks.
import { createCanvas } from '@napi-rs/canvas';

/** Blots of many colours, which compress no better than a painted map. */
function artOf(columns: number, rows: number): string {
  const square = Math.min(70, Math.floor(4000 / columns));
  const canvas = createCanvas(columns * square, rows * square);
  const pen = canvas.getContext('2d');
  for (let y = 0; y < canvas.height; y += 9)
    for (let x = 0; x < canvas.width; x += 9) {
      const noise = Math.abs(Math.sin(x * 12.9 + y * 78.2) * 43_758) % 1;
      pen.fillStyle = `hsl(${(x + y) / 9}, 35%, ${30 + 35 * noise}%)`;
      pen.fillRect(x, y, 9, 9);
    }
  return canvas.encodeSync('jpeg', 70).toString('base64');
}

/** Short walls, scattered evenly. */
export function mapFile(columns: number, rows: number, walls: number, hasArt: boolean): string {
  const lines = Array.from({ length: walls }, (_, index) => {
    const [x, y] = [(index * 0.618_034 * columns) % columns, (index * rows) / walls];
    return [
      { x, y },
      { x: x + 0.3, y: y + 0.1 },
    ];
  });
  const image = hasArt ? artOf(columns, rows) : undefined;
  return JSON.stringify({ resolution: { map_size: { x: columns, y: rows } }, line_of_sight: lines, image });
}
