// One monster in the format of the 5e-database project, with its actions.
import type { Rulebook } from '../model/condition.ts';
import type { Monster } from '../model/monster.ts';
import type { Sliced } from '../slices.ts';
import { readMonster } from './monsters/monster.ts';
import { cellsOf } from './monsters/reading.ts';

export function* readFiveEMonster(rules: Rulebook, block: object): Sliced<Monster> {
  const { monster, actions } = yield* readMonster(rules, { cells: cellsOf(block) });
  return { ...monster, sheet: { ...monster.sheet, actions } };
}
