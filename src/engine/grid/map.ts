// A table's map, and what the party has seen of it.
import type { Plan, Square } from '../../model/plan.ts';
import type { Table } from '../../model/table.ts';

/** Undefined when the fight has no map. It is the same object each time, and is never changed. */
export function planOf(table: Table): Plan | undefined {
  const map = table.fight?.map;
  return map && table.planById?.(map.plan);
}

/** One byte a square, row by row: 1 if the party has seen it. */
export type Seen = Uint8Array;

let unpacked: { text: string; seen: Seen } | undefined;

/** Undefined when nothing is dark. Copy it before changing it. */
export function seenOf(table: Table): Seen | undefined {
  const text = table.fight?.map?.seen;
  if (text === undefined) return undefined;
  const { columns, rows } = planOf(table) as Plan;
  if (unpacked?.text !== text || unpacked.seen.length !== columns * rows) {
    const bits = Buffer.from(text, 'base64url');
    const seen = new Uint8Array(columns * rows).map((_, index) => ((bits[index >> 3] ?? 0) >> (index & 7)) & 1);
    unpacked = { text, seen };
  }
  return unpacked.seen;
}

export function packSeen(seen: Seen): string {
  const bits = new Uint8Array((seen.lastIndexOf(1) + 8) >> 3);
  for (let index = 0; index < seen.length; index++)
    if (seen[index]) bits[index >> 3] = (bits[index >> 3] as number) | (1 << (index & 7));
  return Buffer.from(bits).toString('base64url');
}

/** For many squares, read `seenOf` once. */
export function isSeen(table: Table, { x, y }: Square): boolean {
  const seen = seenOf(table);
  return !seen || seen[y * (planOf(table) as Plan).columns + x] === 1;
}
