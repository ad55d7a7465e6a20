// Who is pinged, and when, if people are away or asleep. The fight begins at 12:00 UTC, on Bob's turn.
import { expect, test } from 'vitest';
import { HOUR } from '../../src/timers/clock.ts';
import { fight } from '../support/table.ts';

const ASLEEP = 'cy: /away timezone:utc quiet:10:00-18:00';

test('a player is pinged from the moment that their absence ends', () => {
  const table = fight();
  table.say('cy: /away until:2 hours');
  table.now += 2 * HOUR;
  expect(table.next(2).posted?.pings).toEqual(['cy']);
});

test('with the stand-in away too, the DM is pinged', () => {
  const table = fight();
  table.say('cy: /away until:2 days proxy:eve', 'eve: /away until:2 days');
  expect(table.next(2).posted?.pings).toEqual(['dm']);
});

test('a DM who is away is not pinged if another is there', () => {
  const table = fight();
  table.say('/combat dm user:eve', '/away until:2 days');
  expect(table.next().posted?.pings).toEqual(['eve']);
});

test('a stand-in on one server may not act on another', () => {
  const table = fight();
  Object.assign(table, { guild: 'far', channel: 'cave' }).say('ann: /away until:2 days proxy:cy');
  Object.assign(table, { guild: 'guild', channel: 'table' });
  expect(table.refused('cy: /next Bob')).toMatch(/not your character/);
});

test('whoever has just given a command is awake, whatever their quiet hours', () => {
  const table = fight();
  table.say(ASLEEP, '/next');
  expect(table.say('cy: /damage 60 to Orc').posted?.pings).toEqual(['cy']);
});

test('an offer of a reaction does not ping in quiet hours', () => {
  const table = fight();
  table.say(ASLEEP);
  expect(table.say('/reaction Bob, Cleo').posted?.pings).toEqual(['ann']);
});

test('a ping that waits for the morning outlasts a change of pace', () => {
  const table = fight();
  table.say(ASLEEP, '/next', '/next', '/pace remind:off');
  expect([table.wait(5.5), table.wait(0.5)]).toMatchObject([[], [{ pings: ['cy'] }]]);
});

test('if their quiet hours leave no time in common, a deadline falls an hour after the later ones end', () => {
  const table = fight();
  table.say('cy: /away timezone:utc quiet:01:00-15:00', 'ann: /away timezone:utc quiet:13:00-03:00');
  table.say('/edit Cleo initiative:19', '/combat settings order:blocks', '/pace remind:off deadline:2h');
  const card = table.next(3).posted?.embed?.body;
  expect([table.turn, card]).toEqual([
    '2 Bob, Cleo',
    expect.stringContaining(`<t:${Date.UTC(2027, 2, 2, 4) / 1000}:R>`),
  ]);
});
