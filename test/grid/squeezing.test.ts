import { expect, test } from 'vitest';
import { mapFight, shownAt } from './support.ts';

/** A passage one square wide runs from F5 to K5. An Ogre at D4 is up, and Bob stands in the passage at I5. */
const atPassage = (...lines: string[]) =>
  mapFight(
    ...lines,
    '/map wall F1 F5 L5; L6 F6 F16',
    '/add ogre initiative:19',
    '/map place Ogre at:D4',
    '/map place Bob at:I5',
    '/next',
  );

const isSqueezed = (table, name = 'Ogre') =>
  JSON.parse(table.stored()).creatures.find((one) => one.name === name).at.squeezed;

test('a Large creature stops in a narrow passage, and fights there at a loss', () => {
  const table = atPassage();
  expect(table.say('/move Bob').text).toContain('to H5 (it takes 30 ft: squeezing');
  expect(table.say('/attack Bob with greatclub').text).toContain('disadvantage (squeezing)');
  expect(table.say('/save reflex by:Ogre').text).toContain('disadvantage (squeezing)');
  expect(table.say('/save will by:Ogre').text).not.toContain('squeezing');
  expect(table.say('ann: /attack Ogre').text).toContain('advantage (target squeezing)');
  table.say('/move D4 by:Ogre force:true');
  expect(table.say('/save reflex by:Ogre').text).not.toContain('squeezing');
});

test('in the 2024 edition a gap only slows', () => {
  const table = atPassage('/combat settings edition:2024');
  table.say('/move Bob');
  expect(shownAt(table, 'Ogre')).toBe('H5');
  expect(table.say('/attack Bob with greatclub').text).not.toContain('squeezing');
});

test('an ooze flows in at no cost', () => {
  const table = atPassage();
  table.say('/remove Ogre', '/add black pudding initiative:1', '/map place Pudding at:D4');
  expect(table.say('/move Bob by:Pudding force:true').text).not.toContain('it takes');
  expect(isSqueezed(table, 'Black Pudding')).toBe(true);
  expect(table.say('ann: /attack Pudding').text).not.toContain('squeezing');
});

test('it can be placed there, and spreads out when the wall goes', () => {
  const table = atPassage();
  table.say('/map place Ogre at:G5');
  expect(isSqueezed(table)).toBe(true);
  table.say('/map erase path:F6 L6');
  expect([shownAt(table, 'Ogre'), isSqueezed(table)]).toEqual(['G5', undefined]);
  table.say('/undo');
  expect(isSqueezed(table)).toBe(true);
});

test('one who grows in a passage stays there, squeezed, until they shrink', () => {
  const table = atPassage();
  table.say('/edit Bob size:large');
  expect([shownAt(table, 'Bob'), isSqueezed(table, 'Bob')]).toEqual(['I5', true]);
  table.say('/edit Bob size:medium');
  expect([shownAt(table, 'Bob'), isSqueezed(table, 'Bob')]).toEqual(['I5', undefined]);
});

test('beside a wall in the open it does not squeeze, and is told where it fits', () => {
  expect(atPassage().try('/move E2').text).toMatch(/no room at E2.*fits at D2/);
});
