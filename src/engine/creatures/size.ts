import { SIZES, type Size } from '../../model/abilities.ts';
import type { Creature } from '../../model/creature.ts';

/** As it is now, in any form, enlarged or reduced. */
export function sizeOf({ applications, sheet }: Creature): Size {
  let [size, grown, shrunk] = [sheet.size ?? 'medium', 0, 0];
  for (const { lasting } of applications) {
    size = lasting?.size ?? size;
    if (lasting?.grows === 1) grown = 1;
    if (lasting?.grows === -1) shrunk = 1;
  }
  return grown === shrunk ? size : (SIZES[SIZES.indexOf(size) + grown - shrunk] ?? size);
}
