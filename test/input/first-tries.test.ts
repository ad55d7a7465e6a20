import { expect, test } from 'vitest';
import { withHero } from '../classes/support.ts';

const SCORES = 'abilities:18 14 14 8 12 18';

test('a character with a class and no weapon is asked for one, and deals its damage', () => {
  const table = withHero(`class:fighter 5 ${SCORES}`);
  table.pick(table.say('ann: /attack Dummy roll:10'), 'Maul');
  expect(table.who('Dummy').hp).toBe(900 - 2 - 2 - 4);
});

test('a bonus of its own still makes a bare attack', () => {
  const table = withHero(`class:fighter 5 ${SCORES}`);
  expect(table.say('ann: /attack Dummy bonus:5 roll:10').text).toContain('since none was given');
});

test('the initials of a spell are offered before names that are merely close', () => {
  const table = withHero(`class:warlock 1 ${SCORES}`);
  const asked = table.say('ann: /cast eb on Dummy roll:10');
  expect(JSON.stringify(asked.reply)).toContain('Eldritch Blast');
  expect(JSON.stringify(asked.reply)).not.toContain('Web');
});
