// The distances that the three rule texts give.
import { expect, test } from 'vitest';
import { buttonsOf } from '../support/table.ts';
import { mapFight } from './support.ts';

const DOWN = '/damage 40 to Bob';

test('the downed crawl 5 ft, once, as a desperate action that provokes nothing', () => {
  const table = mapFight('/map place Brute at:A2', DOWN);
  expect(table.refused('ann: /move D2')).toMatch(/takes 10 ft, and Bob has 5 ft/);
  const { publicText } = table.say('ann: /move C2');
  expect(publicText).toMatch(/2 free desperate actions left[\s\S]*crawls 5 ft from B2 to C2/);
  expect(publicText).not.toMatch(/may make/);
  expect(table.refused('ann: /move D2')).toMatch(/one desperate action/);
});

test('a Crawl that was declared first is not paid for twice', () => {
  expect(mapFight(DOWN, 'ann: /desperate crawl', 'ann: /move C2').who('Bob').at).toBe('C2');
});

test('a crawl enters difficult ground only from within it', () => {
  const table = mapFight('/map terrain C1:C3 kind:difficult', DOWN);
  expect(table.refused('ann: /move C2')).toMatch(/can't crawl/);
  expect(table.say('/map terrain B2 kind:difficult', 'ann: /move C2').publicText).toMatch(/crawls 5 ft/);
});

test('a Shout lets one ally within 30 ft move half its speed, straight towards it', () => {
  const table = mapFight(
    'eve: /join name:Eve hp:9 initiative:1',
    '/map place Eve at:F2',
    '/map place Brute at:B9',
    DOWN,
  );
  const shout = table.say('ann: /desperate shout');
  expect(shout.posted.pings).toEqual(['cy', 'eve']);
  expect(table.refused('cy: /move C8')).toMatch(/only straight towards Bob/);
  expect(table.press('cy', /Cleo: go to Bob/, shout).publicText).not.toMatch(/may make/);
  expect(table.who('Cleo').at).toBe('B5');
  expect(table.refused(() => table.press('eve', /Eve: go to Bob/, shout))).toMatch(/no shout/);
});

test('a Shout does not carry 35 ft', () => {
  const table = mapFight('/map place Cleo at:B9', DOWN);
  expect(buttonsOf(table.say('ann: /desperate shout').posted)).toEqual([]);
  expect(table.refused('cy: /move Bob')).toMatch(/not the turn/);
});

test('the downed are heard within 10 ft', () => {
  const heard = (square: string) => mapFight(`/map place Cleo at:${square}`, DOWN).who('Bob').reminders.at(-1);
  expect([heard('B4'), heard('B5')]).toEqual([
    expect.stringMatching(/by \*\*Cleo/),
    expect.stringMatching(/by no ally/),
  ]);
});

test('the dazed move or act, and not both', () => {
  const table = mapFight('/apply dazed on Brute', '/next', '/move I2', '/move H2');
  expect(table.refused('/use dodge')).toMatch(/chose to move/);
  table.say('/undo', '/undo', '/use dodge');
  expect(table.who('Brute').movement).toBe(0);
  expect(table.refused('/move I2')).toMatch(/chose to take an action/);
});

test("a bleeding token opens on a round's first move", () => {
  expect(mapFight('/apply bleeding-token on Bob', 'ann: /move C2', 'ann: /move D2').who('Bob').hp).toBe(38);
});

test.each([
  [['ann: /move E2'], 4],
  [['ann: /move E2', 'ann: /move F2'], 3],
  [['/map terrain C3 kind:fire'], 3],
  [['/map terrain D3 kind:fire'], 4],
  [['/map terrain C2 kind:fire', '/map wall C1 C5'], 4],
  [['/map light A1'], 3],
  [['/map place Brute at:C2', '/apply burning on Brute'], 3],
])('after %j, five stacks of Frostbite thaw to %i', (lines, stacks) => {
  expect(mapFight('/apply frostbite 5 on Bob', ...lines, '/next').who('Bob').frostbite).toBe(stacks);
});

test('Wet dries with a full move, and that cannot just be claimed', () => {
  const table = mapFight('/apply wet on Bob', 'ann: /move G2');
  expect(table.refused('ann: /do move-full')).toMatch(/I count the feet/);
  expect(table.who('Bob').wet).toBe(1);
  table.say('ann: /move H2');
  expect(table.who('Bob').wet).toBe(0);
});

test('an immobilized flyer falls, beside whoever is below', () => {
  const brute = mapFight('/map place Brute at:B2 height:35', '/apply restrained on Brute').who('Brute');
  expect(brute).toMatchObject({ hp: 54, prone: 1 });
  expect([brute.height, brute.at === 'B2']).toEqual([undefined, false]);
});

test("a shocked creature's item lands on the square that the d8 gives, or at its feet by a wall", () => {
  expect(mapFight().dice(4).say('/apply shocked on Bob').publicText).toMatch(/south-east[\s\S]*lands at C3/);
  expect(mapFight('/map wall C1 C5').dice(3).say('/apply shocked on Bob').publicText).toMatch(/lands at B2/);
});

const outcomeOf = (line: string, ...lines: string[]) =>
  mapFight(...lines).say(`/influence target:Brute by:Bob ${line}`).text;

test('distraction is 5 harder for each 15 ft', () => {
  expect(outcomeOf('effect:distract guarding:false')).toMatch(/must beat 20/);
  expect(outcomeOf('effect:distract guarding:false', '/map place Brute at:D2')).toMatch(/must beat 10/);
});

test('intimidation counts the allies within 30 ft of each, but not the hidden', () => {
  const imps = ['/add Imp count:2 hp:5', '/map place imps at:N2'];
  expect(outcomeOf('effect:intimidate', ...imps)).toMatch(/more allies/);
  expect(outcomeOf('effect:intimidate', ...imps, '/map place Imp 2 at:Q2')).not.toMatch(/more allies/);
  expect(outcomeOf('effect:intimidate', ...imps, '/edit Imp 2 hidden:true')).not.toMatch(/more allies/);
});

test('influence needs to be seen, or heard round the corner', () => {
  expect(outcomeOf('effect:confuse', '/map wall F1 F4')).not.toMatch(/neither seen nor heard/);
  expect(outcomeOf('effect:confuse', '/map wall F1 F4', '/apply deafened on Brute')).toMatch(/neither seen nor heard/);
  expect(outcomeOf('effect:confuse', '/map wall F1 F16')).toMatch(/neither seen nor heard/);
});
