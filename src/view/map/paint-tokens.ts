// The creatures. The pen's unit is a square, and its origin the map's corner.
import type { SKRSContext2D as Pen } from '@napi-rs/canvas';
import type { MapView, Token } from './map-view.ts';
import { INK, outlined, UP } from './paint-ground.ts';

export const FONT = 'DejaVu Sans Condensed';

const SIDES = { party: '#1f5fd0', foe: '#b8231f', down: '#5f6168' };

/** Writes in whole pixels, since a font a fraction of a unit high is hinted badly. */
export function write(pen: Pen, text: string, x: number, y: number, height: number, widest: number): void {
  const scale = pen.getTransform().a;
  pen.save();
  pen.translate(x, y);
  pen.scale(1 / scale, 1 / scale);
  pen.font = `bold ${Math.round(height * scale)}px "${FONT}"`;
  pen.fillText(text, 0, 0, widest * scale);
  pen.restore();
}

/** The party is round and its foes are square, for those who cannot tell the colours apart. */
function traceBody(pen: Pen, { x, y, size, isParty }: Token, inset: number): void {
  const side = size - 2 * inset;
  pen.beginPath();
  pen.roundRect(x + inset, y + inset, side, side, isParty ? side / 2 : 0.16);
}

function paintHealth(pen: Pen, { x, y, size, share }: Token): void {
  if (share === undefined || share >= 1) return;
  const [left, top, width, height] = [x + 0.1 * size, y + size - 0.2, 0.8 * size, 0.18];
  pen.fillStyle = INK;
  pen.fillRect(left, top, width, height);
  pen.fillStyle = share > 0.5 ? '#49d65c' : '#ff9d2e';
  pen.fillRect(left + 0.03, top + 0.03, (width - 0.06) * share, height - 0.06);
}

function paintCross(pen: Pen, { x, y, size }: Token): void {
  const [near, far] = [0.3 * size, 0.7 * size];
  pen.beginPath();
  pen.moveTo(x + near, y + near);
  pen.lineTo(x + far, y + far);
  pen.moveTo(x + far, y + near);
  pen.lineTo(x + near, y + far);
  outlined(pen, SIDES.down, '#ffffffa0', 0.1);
}

function paintToken(pen: Pen, token: Token): void {
  const { x, y, size, label, life, up, hidden, isParty } = token;
  if (up) {
    traceBody(pen, token, -0.03);
    outlined(pen, UP, INK, 0.12);
  }
  traceBody(pen, token, 0.06);
  // White and dark together, so that it stands out from a floor of any colour.
  pen.strokeStyle = INK;
  pen.lineWidth = 0.12;
  if (!hidden) pen.stroke();
  pen.fillStyle = `${SIDES[life === 'up' ? (isParty ? 'party' : 'foe') : 'down']}${hidden ? '90' : ''}`;
  pen.fill();
  pen.strokeStyle = up ? INK : '#ffffff';
  pen.lineWidth = 0.05;
  if (hidden) pen.setLineDash([0.12, 0.1]);
  pen.stroke();
  if (hidden) pen.setLineDash([]);
  pen.fillStyle = '#ffffff';
  write(pen, label, x + size / 2, y + size / 2, 0.36 + 0.2 * size, 0.78 * size);
  paintHealth(pen, token);
}

/** The large go under the small, and whoever is up on top. */
export function paintTokens(pen: Pen, { tokens }: MapView): void {
  for (const token of tokens) if (token.life === 'dead') paintCross(pen, token);
  const living = tokens.filter(({ life }) => life !== 'dead');
  for (const token of living.sort((a, b) => b.size - a.size || Number(a.up) - Number(b.up))) paintToken(pen, token);
}
