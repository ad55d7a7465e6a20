import type { Creature } from '../../model/creature.ts';
import type { Table } from '../../model/table.ts';

/** The names of its auras and gazes, while it is a foe's turn. Each is also the name of an action that costs nothing. */
export function hostileAurasDue({ fight, creatures }: Table, { sheet, side, life }: Creature): string[] {
  const auras = sheet.traits?.filter(({ triggers }) => triggers?.some(({ at }) => at === 'foe-turn-start')) ?? [];
  const isFoeUp = (): boolean => creatures.some((one) => one.side !== side && fight?.turn?.pending.includes(one.id));
  return auras.length && life === 'up' && isFoeUp() ? auras.map(({ name }) => name) : [];
}
