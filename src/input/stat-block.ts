// A stat block from options, whether typed or a row of a spreadsheet.
import type { InputOf } from '../app/command.ts';
import { parsed, required } from '../app/options.ts';
import { average } from '../dice/measure.ts';
import type { Rulebook } from '../model/condition.ts';
import type { Monster } from '../model/monster.ts';
import { parseHp } from './hit-points.ts';
import { parseName, parseNote } from './name.ts';
import { MONSTER_SHEET, SHEET, sheetOf } from './sheet.ts';

export const STAT_BLOCK = {
  name: required(parsed('Its name, by which /add finds it', parseName)),
  hp: required(parsed('Hit points; of dice, the average is taken', parseHp)),
  ...SHEET,
  ...MONSTER_SHEET,
  notes: parsed('What I cannot apply, to be shown to the DM', parseNote),
};

export function statBlockFrom(rules: Rulebook, input: InputOf<typeof STAT_BLOCK>): Monster {
  const { name, hp, notes } = input;
  return {
    name,
    sheet: {
      maxHp: Math.max(1, Math.floor(average(hp.max))),
      ...sheetOf(rules, input),
      ...(notes && { notes: [notes] }),
    },
    text: [],
  };
}
