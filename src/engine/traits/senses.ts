import type { Creature } from '../../model/creature.ts';
import type { Changing } from '../../model/trait-terms.ts';

const modifiersHeld = ({ sheet, applications }: Creature) =>
  [...(sheet.traits ?? []), ...applications.flatMap(({ lasting }) => lasting ?? [])].flatMap(
    ({ modifiers = [] }) => modifiers,
  );

/** Those beyond plain sight. With `feet`, less those that are known not to reach so far. */
export const sensesOf = (creature: Creature, feet = 0): Changing<'senses'>['sense'][] =>
  modifiersHeld(creature).flatMap((one) => (one.changes === 'senses' && feet <= (one.feet ?? feet) ? one.sense : []));

/** Whether its blindsight is known to reach so far. */
export const hasBlindsightTo = (creature: Creature, feet: number): boolean =>
  modifiersHeld(creature).some(
    (one) => one.changes === 'senses' && one.sense === 'blindsight' && feet <= (one.feet ?? -1),
  );

export const hasKnack = (creature: Creature, knack: 'devils-sight' | 'amorphous'): boolean =>
  modifiersHeld(creature).some(({ changes }) => changes === knack);
