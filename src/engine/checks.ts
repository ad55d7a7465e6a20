import { type Check, checkBonus } from './abilities.ts';
import { type Given, type OpenD20, reaches, rollD20 } from './d20.ts';
import type { Creature } from './model.ts';
import { type Scene, tell } from './scene.ts';
import type { RollTag } from './vocabulary.ts';

export interface CheckRequest extends Check {
  dc?: number;
  /** It calls for the creature's spellcasting ability. */
  spell?: boolean;
  given?: Given;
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
  const roll = rollD20(scene, creature, { tags, bonus: checkBonus(creature.sheet, request), given });
  const success = dc === undefined ? undefined : reaches(roll, dc);
  tell(scene, creature, { type: 'check', ability, skill, dc, roll, success });
  return { roll, success };
}
