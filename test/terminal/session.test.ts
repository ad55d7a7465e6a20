import { expect, test } from 'vitest';
import { Painter } from '../../src/terminal/paint.ts';
import { Session } from '../../src/terminal/session.ts';
import { TestTable } from '../support/table.ts';

function sample(colour = false) {
  let printed = '';
  const session = new Session(new TestTable({ fallback: () => 2 }).app, new Painter(colour), (text) => {
    printed += `${text}\n`;
  });
  const say = (...lines: string[]) => {
    printed = '';
    for (const line of lines) session.say(line);
    return printed;
  };
  return { session, say, opening: say('sample') };
}

test('the sample opens on a card with numbered buttons, in colour on a terminal', () => {
  expect(sample().opening).toMatch(/Bob is up[\s\S]*\[1\] Act {2}\[2\] End turn/);
  expect(sample().opening).not.toContain('\u001b');
  expect(sample(true).opening).toContain('\u001b[1mBob\u001b[22m');
});

test('the sample’s hints work: Act, a late Shield and a spell', () => {
  const { say } = sample();
  expect(say('ann: press act', '1', '1')).toMatch(/Bob attacks Orc[\s\S]*Left: bonus action/);
  expect(say('cy: /react use Shield')).toMatch(/miss/);
  expect(say('/next', '/next', '/next', 'cy: /cast fireball on goblins')).toMatch(/Goblin 2 dies/);
});

test('a choice that is in two menus needs its number', () => {
  const { say } = sample();
  say('/class rogue 5 target:Bob', '/edit Bob attacks:Dagger', '/clear poisoned from Bob', 'ann: press act');
  expect(say('ann: pick dagger', 'ann: pick orc')).toMatch(/an ally within 5 ft:[\s\S]*two of the menus/);
});

test('anyone can speak, for a line or from now on', () => {
  const { say, session } = sample();
  expect(say('cy: 2')).toMatch(/not your turn/);
  expect(say('as Ann', '2')).toMatch(/Orc is up/);
  expect(session.prompt).toBe('ann in sample> ');
  expect(say('/status')).not.toMatch(/Lurker/);
});

test('a picker is a numbered list, and the card comes back after it', () => {
  const { say } = sample();
  expect(say('/apply burning 1d6')).toMatch(/\[1\] Bob[\s\S]*\[3\] Goblin 1/);
  expect(say('/roll d20', '3 4')).toMatch(/Goblin 1 is Burning[\s\S]*Goblin 2 is Burning/);
  expect(say('press next')).toMatch(/Orc is up/);
  expect(say('99')).toMatch(/from 1 to \d/);
});

test('a form is filled in a line at a time', () => {
  const { say } = sample();
  expect(say('press damage', '', '7 fire', 'orc, cleo', '')).toMatch(
    /is needed[\s\S]*Orc takes 7 fire[\s\S]*Cleo takes 7 fire/,
  );
  expect(say('press apply', 'cancel', '/status')).toMatch(/Bob is up/);
});

test('another channel is another table, and the sample waits where it was left', () => {
  const { say } = sample();
  expect(say('/next', 'in table', '/status')).toMatch(/no combat here/);
  expect(say('sample')).toMatch(/Orc is up/);
  expect(say('/endcombat', 'sample')).toMatch(/Bob is up/);
});

test.each([
  ['/ap', [['apply '], 'ap']],
  ['/combat st', [['combat start '], 'combat st']],
  ['/apply bur', [['Burning'], 'bur']],
  ['/apply burning 1d6 on O', [['burning 1d6 on Orc'], 'burning 1d6 on O']],
  ['/apply wet dur', [['duration:'], 'dur']],
  ['ann: /damage 3 target:Cl', [['Cleo'], 'Cl']],
  ['/add Imp hidden:t', [['true'], 't']],
])('Tab completes %s', (line, completion) => {
  expect(sample().session.complete(line)).toEqual(completion);
});

function atTheTable(...lines: string[]) {
  let printed = '';
  const session = new Session(new TestTable({ fallback: () => 2 }).app, new Painter(false), (text) => {
    printed = text;
  });
  for (const line of ['/combat start', 'ann: /join Bob hp:9', '/add Orc hp:9', ...lines]) session.say(line);
  return printed;
}

test('a bare number answers a private menu as whoever it was for', () => {
  expect(atTheTable('ann: /damage 3', '1')).toMatch(/takes 3/);
});

test("a refusal's button can be pressed", () => {
  expect(atTheTable('in cave', '/combat start', 'ann: /join Bob', '1')).toMatch(/Bob is back/);
});
