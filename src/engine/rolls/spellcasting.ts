import type { Check } from '../../model/abilities.ts';
import type { Creature } from '../../model/creature.ts';
import { attackAbilities, checkBonus } from './bonuses.ts';

/** With no spellcasting ability on the sheet, the best of those that it could be. */
export function spellcastingCheck({ sheet }: Creature): Check {
  if (sheet.spellAbility) return { ability: sheet.spellAbility };
  return attackAbilities(true)
    .map((ability) => ({ ability }))
    .reduce((best, one) => (checkBonus(sheet, one) > checkBonus(sheet, best) ? one : best));
}
