import { expect, test } from 'vitest';
import { HOUR } from '../../src/timers/clock.ts';
import { fight, type TestTable } from '../support/table.ts';

// The fight begins at 12:00 UTC on 1 March 2027, on Bob's turn.
const pings = (table: TestTable, hours: number) => table.wait(hours).map(({ pings }) => pings?.join('+'));

test('by default there is one reminder, after 24 hours, and no skipping', () => {
  const table = fight();
  expect([pings(table, 23.5), pings(table, 0.5), pings(table, 200), table.turn]).toEqual([[], ['ann'], [], '1 Bob']);
});

test('a turn that has ended or been undone gets none; a restored one starts afresh', () => {
  const table = fight();
  table.wait(20);
  table.next();
  expect(pings(table, 20)).toEqual([]);
  table.say('/undo');
  expect([pings(table, 23.5), pings(table, 0.5)]).toEqual([[], ['ann']]);
  table.say('/next', '/endcombat');
  expect(pings(table, 48)).toEqual([]);
});

test("the card shows the deadline in each reader's own time, and the deadline passes the turn", () => {
  const table = fight();
  table.say('/pace remind:12h deadline:1 day');
  expect(table.next().posted?.embed?.body).toContain(`<t:${table.now / 1000 + 86_400}:R>`);
  expect([pings(table, 12), pings(table, 12), table.turn]).toEqual([['dm'], ['cy'], '1 Cleo']);
  table.say('/undo');
  expect(table.turn).toBe('1 Orc');
});

test('skipping stops after a round in which nobody acted, and goes on when someone does', () => {
  const table = fight();
  table.say('/pace remind:off deadline:2 hours');
  const posted = table.wait(48);
  expect([posted.map(({ pings }) => pings?.join()), table.turn]).toEqual([['dm', 'cy', 'ann', 'dm'], '2 Bob']);
  expect(posted[3].content).toMatch(/stopped passing turns/);
  table.say('cy: /damage 1 to Orc');
  expect([pings(table, 2), table.turn]).toEqual([['dm'], '2 Orc']);
});

test('a deadline never rolls a death save: it passes the others, and tells the DM once', () => {
  const table = fight();
  table.say(
    '/edit Cleo initiative:19',
    '/damage 20 to Bob',
    '/combat settings order:blocks',
    '/next',
    '/next',
    '/next',
    '/pace remind:off deadline:2h',
  );
  expect(table.turn).toBe('2 Bob, Cleo');
  expect([pings(table, 48), table.turn, table.who('Bob').failures]).toEqual([['', 'dm'], '2 Bob', 0]);
});

test('after an outage the deadline moves an hour on, and only one turn is passed', () => {
  const table = fight();
  table.say('/pace remind:off deadline:2h');
  table.now += 100 * HOUR;
  expect([pings(table, 1), table.turn]).toEqual([['ann'], '1 Bob']);
  expect([pings(table, 1), table.turn]).toEqual([['dm'], '1 Orc']);
});

test('the DM can pause, and going on starts the turn afresh', () => {
  const table = fight();
  table.say('/pace deadline:30h', '/pace pause:true');
  expect(pings(table, 100)).toEqual([]);
  table.say('/pace pause:false');
  expect([pings(table, 23.5), pings(table, 0.5), pings(table, 6)]).toEqual([[], ['ann'], ['dm']]);
});

test('in quiet hours a ping waits for the morning, and so does a deadline', () => {
  const table = fight();
  table.say('cy: /away timezone:tokyo quiet:8pm to 7am', '/pace remind:off deadline:3h', '/next');
  expect(table.next().posted).toMatchObject({
    pings: [],
    embed: { body: expect.stringMatching(/after their quiet hours/) },
  });
  // 07:00 in Tokyo is 22:00 UTC.
  expect([pings(table, 9.5), pings(table, 0.5), pings(table, 0.5), pings(table, 0.5)]).toEqual([
    [],
    ['cy'],
    [],
    ['ann'],
  ]);
});

test('quiet hours follow summer time', () => {
  const table = fight();
  table.now = Date.UTC(2027, 2, 27, 23);
  table.say('cy: /away timezone:Europe/Berlin quiet:23-7', '/next', '/next');
  expect([pings(table, 5.5), pings(table, 0.5)]).toEqual([[], ['cy']]);
});

test('a stand-in is pinged and may act, for as long as the absence lasts and no longer', () => {
  const table = fight();
  expect(table.say('cy: /away until:2 days proxy:eve timezone:Lisbon').publicText).toMatch(
    /^🧳 @cy is away until .* @eve may act for them.$/,
  );
  expect(table.next(2).posted?.pings).toEqual(['eve']);
  table.say('eve: /attack Orc roll:2');
  expect(table.say('eve: /myturns').text).toMatch(/Cleo up/);
  expect(table.refused('eve: /leave')).toMatch(/no character here/);
  table.wait(48);
  expect(table.refused('eve: /next')).toMatch(/can only look/);
});

test('with no stand-in the DM is pinged, until the player is back', () => {
  const table = fight();
  table.say('cy: /away until:2027-03-20');
  expect(table.next(2).posted?.pings).toEqual(['dm']);
  table.say('cy: /away back:true');
  expect(table.next(3).posted?.pings).toEqual(['cy']);
});

test('halted timers stay so, and the next command says why', () => {
  const table = fight();
  table.app.halt('table', 'this thread was locked');
  expect(pings(table, 48)).toEqual([]);
  expect(table.say('eve: /status').answer.notice).toMatch(/stopped, because this thread was locked/);
  expect([table.say('eve: /status').answer.notice, pings(table, 24)]).toEqual([undefined, ['ann']]);
});

test.each([
  ['/pace deadline:soon', /length of time/],
  ['/pace remind:24', /length of time/],
  ['/pace remind:1m', /5 minutes to 60 days/],
  ['ann: /pace pause:true', /Only the DM/],
  ['/away quiet:23-7', /need your timezone/],
  ['/away timezone:CST', /several zones/],
  ['/away timezone:Berlinn', /Europe\/Berlin/],
  ['/away timezone:utc quiet:11-7', /24-hour clock/],
  ['/away until:03/04', /year-month-day/],
  ['/away until:2020-01-01', /coming year/],
])('%s is refused', (line, cause) => {
  expect(fight().refused(line)).toMatch(cause);
});

test.each([
  ['new york', 'America/New_York'],
  ['UTC +5:30', 'UTC+5:30'],
  ['GMT−3', 'UTC-3'],
  ['Tokyo', 'Asia/Tokyo'],
  ['são paulo', 'America/Sao_Paulo'],
])('the zone %s is %s, and stays private', (typed, zone) => {
  expect(fight().say(`ann: /away timezone:${typed}`)).toMatchObject({
    text: expect.stringContaining(zone),
    posted: undefined,
  });
});

test('undoing a change of pace starts the turn afresh', () => {
  const table = fight();
  table.say('/pace deadline:30h', '/pace pause:true');
  table.wait(100);
  table.say('/undo');
  expect([pings(table, 23.5), pings(table, 0.5)]).toEqual([[], ['ann']]);
});
