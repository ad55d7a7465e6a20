// Every feature at every level, and the manual's tables of them, which `npm run docs` writes anew.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { classActions } from '../src/content/classes/actions.ts';
import { CHOICES, CLASSES } from '../src/content/classes/basics.ts';
import type { Feature } from '../src/content/classes/feature.ts';
import { featuresOf } from '../src/content/classes/features.ts';
import { fullSheet, givenSheet } from '../src/engine/creatures/derived.ts';
import { groupBy } from '../src/group-by.ts';
import { ACTION } from '../src/model/action.ts';
import { CLASS_NAMES, type ClassName, EDITIONS, type Edition } from '../src/model/classes.ts';
import { SHEET } from '../src/model/sheet.ts';
import { capitalised } from '../src/text/words.ts';

const given = (name: ClassName, level: number, score = 16) => ({
  classes: [{ name, level, subclass: CLASSES[name].subclass[0], choices: CHOICES[name] }],
  abilities: { str: score, dex: score, con: score, int: score, wis: score, cha: score },
});

test.each(CLASS_NAMES)('a %s is valid at every level, and spends only what it has', (name) => {
  for (const edition of EDITIONS)
    for (let level = 1; level <= 20; level++) {
      const typed = given(name, level, [1, 16, 30][level % 3]);
      const sheet = fullSheet(typed, edition);
      expect(SHEET.parse(sheet)).toEqual(sheet);
      expect(givenSheet(sheet)).toEqual(typed);
      const ids = [undefined, 'slot', ...(sheet.resources ?? []).map(({ id }) => id)];
      for (const action of classActions(sheet)) {
        expect(ACTION.parse(action)).toEqual(action);
        expect(action.effects.length || action.choices, action.name).toBeTruthy();
        // An archdruid's Wild Shape has no limit.
        if (action.spends !== 'wild-shape') expect(ids).toContain(action.spends);
      }
    }
});

const WAYS = ['Automatic', 'Partly', 'Left to the table'] as const;

function wayOf({ name, from, subclass, chosen, left, ...rules }: Feature) {
  return WAYS[!left ? 0 : Object.values(rules).some(Boolean) ? 1 : 2];
}

const featuresIn = (name: ClassName, edition: Edition) => featuresOf(fullSheet(given(name, 20), edition));

function classTable(name: ClassName): string {
  const [old, revised] = EDITIONS.map((edition) => featuresIn(name, edition)) as [Feature[], Feature[]];
  const cell = (one?: Feature) =>
    one
      ? `${one.from}: ${one.left ? `${wayOf(one) === 'Partly' ? 'partly' : 'table'}. ${one.left}` : 'automatic'}`
      : '';
  const rows = [...groupBy([...old, ...revised], (one) => one.name)]
    .sort(([, a], [, b]) => Number(a[0]?.from) - Number(b[0]?.from))
    .map(([feature, [one]]) => {
      const [before, after] = [old, revised].map((all) => cell(all.find((each) => each.name === feature)));
      const marks = [one?.subclass && ` (${CLASSES[name].subclass[0]})`, one?.chosen && ' (if named)'];
      return `| ${feature}${marks.filter(Boolean).join('')} | ${before} | ${after === before ? 'The same' : after} |`;
    });
  return [`### ${capitalised(name)}\n`, '| Feature | 2014 | 2024 |', '| --- | --- | --- |', ...rows].join('\n');
}

test('the page of classes is up to date', async () => {
  const totals = EDITIONS.map((edition) => {
    const ways = CLASS_NAMES.flatMap((name) => featuresIn(name, edition)).map(wayOf);
    return `| ${edition} | ${WAYS.map((way) => ways.filter((one) => one === way).length).join(' | ')} | ${ways.length} |`;
  });
  const [written] = readFileSync('docs/classes.md', 'utf8').split('\n| Edition |');
  const head = [`| Edition | ${WAYS.join(' | ')} | In all |`, '| --- | --- | --- | --- | --- |', ...totals].join('\n');
  await expect(`${written}\n${[head, ...CLASS_NAMES.map(classTable)].join('\n\n')}\n`).toMatchFileSnapshot(
    '../docs/classes.md',
  );
});
