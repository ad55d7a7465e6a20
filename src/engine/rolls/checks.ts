import type { Check } from '../../model/abilities.ts';
import type { Creature } from '../../model/creature.ts';
import type { RollTag } from '../../model/terms.ts';
import { emitRoll, type Scene } from '../scene.ts';
import { checkBonus, isTrained } from './bonuses.ts';
import { type OpenD20, type RollInput, reaches, rollD20 } from './d20.ts';

export interface CheckRequest extends Check {
  dc?: number;
  /** It calls for the creature's spellcasting ability. */
  spell?: boolean;
  given?: RollInput;
}

export function rollCheck(
  scene: Scene,
  creature: Creature,
  request: CheckRequest,
): { roll: OpenD20; success?: boolean } {
  const { ability, skill, dc, spell, given } = request;
  const tags: RollTag[] = ['check', ability];
  if (skill) tags.push(skill);
  if (spell) tags.push('spell');
  const facts = { table: scene.table, trained: isTrained(creature.sheet, skill) };
  const roll = rollD20(scene, creature, { tags, bonus: checkBonus(creature.sheet, request), given, needed: dc, facts });
  const success = dc === undefined ? undefined : reaches(roll, dc);
  return emitRoll(scene, creature, { type: 'check', ability, skill, dc, roll, success });
}
