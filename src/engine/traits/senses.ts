import type { Creature } from '../../model/creature.ts';
import type { Changing } from '../../model/trait-terms.ts';

/** Those beyond plain sight. */
export const sensesOf = ({ sheet, applications }: Creature): Changing<'senses'>['sense'][] =>
  [...(sheet.traits ?? []), ...applications.flatMap(({ lasting }) => lasting ?? [])].flatMap(({ modifiers = [] }) =>
    modifiers.flatMap((one) => (one.changes === 'senses' ? one.sense : [])),
  );
