import { expect, test } from 'vitest';
import { fight } from '../support/table.ts';

test('a spell that I know may be cast on a thing, and a slip in the target of any other is refused', () => {
  const table = fight();
  expect(table.refused('ann: /cast target:Ocr')).toMatch(/no creature here/);
  expect(table.refused('ann: /cast name:Zzyzx target:Ocr')).toMatch(/no creature here/);
  expect(table.say('ann: /cast light on my staff').text).toMatch(/my staff/);
});
