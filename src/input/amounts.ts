import { notation } from '../dice/dice.ts';
import type { Damage } from '../engine/health/damage.ts';
import type { Amount } from '../model/action.ts';
import type { DamageType } from '../model/terms.ts';

/** Damage as it is stored. `usual` is the type of a part that names none. */
export const amountsOf = (damage: Damage[], usual?: DamageType): Amount[] =>
  damage.map(({ dice, type = usual }) => ({ dice: notation(dice), type }));
