import { expect, test } from 'vitest';
import { parseReturn, parseZone } from '../../src/input/time.ts';

const WEDNESDAY = Date.parse('2027-06-09T10:00Z');

test.each([
  ['tomorrow', '2027-06-10'],
  ['Friday', '2027-06-11'],
  ['wed', '2027-06-16'],
  ['June 20th', '2027-06-20'],
  ['the 5th of March', '2028-03-05'],
  ['Jul 4, 2027', '2027-07-04'],
  ['2027-07-01', '2027-07-01'],
])('away until %s is through %s', (text, day) => {
  expect(new Date(parseReturn(text, WEDNESDAY)).toISOString()).toBe(`${day}T23:59:59.999Z`);
});

test('a day and month in figures could be either way round', () => {
  expect(() => parseReturn('7/8', WEDNESDAY)).toThrow(/year-month-day/);
});

test.each([
  ['India', /Calcutta|Kolkata/],
  ['Kolkata', /Calcutta|Kolkata/],
  ['eastern', /New_York/],
  ['new york', /New_York/],
])('the zone %s', (text, zone) => expect(parseZone(text)).toMatch(zone));
