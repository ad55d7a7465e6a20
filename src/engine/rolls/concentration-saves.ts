import type { Creature } from '../../model/creature.ts';
import { MOST_OWED } from '../../model/limits.ts';
import { endConcentration } from '../conditions/concentration.ts';
import type { Scene } from '../scene.ts';
import { emit } from '../scene.ts';
import { modifiersOf } from '../traits/active.ts';
import { bearerOf } from '../traits/when.ts';
import type { RollInput } from './d20.ts';
import { rollSave } from './saves.ts';

export const LOWEST_DC = 10;

export function testConcentration(scene: Scene, creature: Creature, damage: number): void {
  if (!creature.concentration) return;
  const { on } = creature.concentration;
  if (modifiersOf('concentration', bearerOf(scene.rules, creature)).some(({ spells }) => spells.includes(on))) return;
  const dc = Math.max(LOWEST_DC, Math.floor(damage / 2));
  const { owed } = creature.concentration;
  owed.push(dc);
  emit(scene, creature, { type: 'concentration-owed', dc });
  if (owed.length > MOST_OWED) rollConcentrationSave(scene, creature, owed.shift() ?? dc);
}

export function rollConcentrationSave(scene: Scene, creature: Creature, dc: number, given?: RollInput): void {
  const { success } = rollSave(scene, creature, {
    kind: 'fortitude',
    ability: 'con',
    dc,
    purpose: 'to keep concentrating',
    against: ['concentration'],
    given,
  });
  if (!success) endConcentration(scene, creature, 'failed save');
}

export function rollOwedConcentration(scene: Scene, creature: Creature): void {
  for (const dc of creature.concentration?.owed.splice(0) ?? [])
    if (creature.concentration) rollConcentrationSave(scene, creature, dc);
}
