import * as z from 'zod';
import { FLAG, int, NAME } from './fields.ts';
import { some } from './lists.ts';

/** The spells that do nothing to a creature: those that meet any one field. */
export const SPELL_IMMUNITY = z.object({
  /** Those cast at this level or lower. */
  upTo: int(0, 9).optional(),
  /** Of a spell's lasting effect: those cast at a lower level than it was. */
  belowItsSlot: FLAG,
  named: some(NAME, 12, 1).optional(),
  lines: FLAG,
  rangedAttacks: FLAG,
  /** On a d6 of 6, such a spell falls on its caster. */
  reflects: FLAG,
});
export type SpellImmunity = z.infer<typeof SPELL_IMMUNITY>;
