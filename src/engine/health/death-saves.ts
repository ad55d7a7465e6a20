import { WOUNDED } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import { isUp } from '../actions/economy.ts';
import { shiftStacks } from '../conditions/lose.ts';
import type { RollInput } from '../rolls/d20.ts';
import { reaches } from '../rolls/d20.ts';
import { rollSaveDie } from '../rolls/saves.ts';
import type { Scene } from '../scene.ts';
import { emit } from '../scene.ts';
import { die, SAVES_TO_SETTLE, savesOf, stopDying } from './dying.ts';

const CRITICAL_DC_SHIFT = 2;

/** `automatic`: the bot rolls it because the turn ended with the save still owed. */
export function rollDeathSave(
  scene: Scene,
  creature: Creature,
  { given, automatic = false }: { given?: RollInput; automatic?: boolean },
): void {
  const saves = savesOf(creature);
  const { dc } = saves;
  const roll = rollSaveDie(scene, creature, { tags: ['save', 'death'], dc, given });
  const { natural } = roll.base;
  const success = natural === 20 || (natural !== 1 && reaches(roll, dc));
  let wounds = success ? 0 : 1;
  if (natural === 20) [wounds, saves.dc] = [-1, dc - CRITICAL_DC_SHIFT];
  if (natural === 1) [wounds, saves.dc] = [2, dc + CRITICAL_DC_SHIFT];
  if (saves.owed || isUp(scene.table, creature)) creature.spent = { ...creature.spent, deathSave: true };
  saves.owed = undefined;
  if (success) saves.successes++;
  else saves.failures++;
  const wounded = shiftStacks(scene, creature, WOUNDED, wounds);
  emit(scene, creature, { type: 'death-save', roll, natural, dc, success, automatic, saves: { ...saves }, wounded });

  if (saves.failures === SAVES_TO_SETTLE) die(scene, creature, 'failures');
  else if (saves.successes === SAVES_TO_SETTLE) {
    // Stable by its own rolls: the failures go without becoming wounds.
    saves.failures = 0;
    stopDying(scene, creature, 'stable');
  }
}
