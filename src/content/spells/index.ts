// The spells of the SRD, under this project's rules.
import type { Edition } from '../../model/classes.ts';
import { cantrips } from './cantrips.ts';
import { level1 } from './level-1.ts';
import { level2 } from './level-2.ts';
import { level3 } from './level-3.ts';
import { level4 } from './level-4.ts';
import { level5 } from './level-5.ts';
import { level6 } from './level-6.ts';
import { level7 } from './level-7.ts';
import { level8 } from './level-8.ts';
import { level9 } from './level-9.ts';
import { inEdition, type Spell } from './spell.ts';

const LEVELS = [cantrips, level1, level2, level3, level4, level5, level6, level7, level8, level9];

const built: Partial<Record<Edition, Spell[]>> = {};

/** By level. An edition is built when it is first asked for. */
export function spellbook(edition: Edition): Spell[] {
  built[edition] ??= LEVELS.flatMap((written, level) =>
    written()
      .filter(({ only = edition }) => only === edition)
      .map((one) => inEdition(one, level, edition)),
  );
  return built[edition];
}
