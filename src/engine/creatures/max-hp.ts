import type { Creature } from '../../model/creature.ts';
import { LIMITS } from '../../model/limits.ts';

export function maxHpOf({ sheet, applications }: Creature): number {
  if (!sheet.maxHp) return 0;
  const changed = applications.reduce((left, { lostHp = 0, extraHp = 0 }) => left - lostHp + extraHp, sheet.maxHp);
  return Math.max(1, Math.min(LIMITS.hp, changed));
}
