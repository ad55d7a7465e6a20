import { expect, test } from 'vitest';
import { Throttle } from '../../src/discord/throttle.ts';

test('the limit is over any minute, and a refusal does not use it up', () => {
  let now = 0;
  const throttle = new Throttle(2, () => now);
  throttle.admit('ann');
  now = 30_000;
  throttle.admit('ann');
  now = 59_000;
  expect(() => throttle.admit('ann')).toThrow(/try again in 1 second\./);
  now = 60_000;
  throttle.admit('ann');
  expect(() => throttle.admit('ann')).toThrow(/try again in 30 seconds/);
});
