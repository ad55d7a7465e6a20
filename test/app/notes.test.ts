import { expect, test } from 'vitest';
import { plainFight, TestTable } from '../support/table.ts';

test('a note shows on the card and the sheet until it is replaced or cleared, and is undone', () => {
  const table = plainFight('/note 40 ft up on Orc');
  expect(table.say('cy: /status').text).toContain('40 ft up');
  expect(table.say('/status Orc').text).toContain('40 ft up');
  expect(table.say('/note 60 ft up on orc').publicText).toMatch(/no longer “40 ft up” · “60 ft up”/);
  table.say('/note carries the key on Orc keep:true');
  expect(table.who('Orc').notes).toEqual(['60 ft up', 'carries the key']);
  table.say('/note none on Orc');
  expect(table.who('Orc').notes).toBeUndefined();
  table.say('/undo');
  expect(table.who('Orc').notes).toEqual(['60 ft up', 'carries the key']);
});

test('"on" may be part of the note', () => {
  const table = plainFight('/note standing on the table on Orc, Cleo', 'ann: /note text:hanging on a rope target:Bob');
  expect(['Orc', 'Cleo', 'Bob'].map((name) => table.who(name).notes)).toEqual([
    ['standing on the table'],
    ['standing on the table'],
    ['hanging on a rope'],
  ]);
});

test('a player who names nobody means their own character, and the DM is asked', () => {
  const table = plainFight('ann: /note behind a pillar');
  expect(table.who('Bob').notes).toEqual(['behind a pillar']);
  table.pick(table.say('/note flying'), 'Orc');
  expect(table.who('Orc').notes).toEqual(['flying']);
});

test.each([
  ['/note 40 ft up on Orck', /Did you mean Orc/],
  ['ann: /note asleep on Orc', /not your character/],
  [`/note ${'a'.repeat(101)} on Orc`, /at most 100 characters/],
  ['/note none on Orc', /no note/],
])('%s is refused', (line, cause) => {
  expect(plainFight().refused(line)).toMatch(cause);
});

test('a note stays text', () => {
  const table = plainFight('/note **up** <@1> on Orc');
  expect(table.say('/status').reply.embed.body).toContain('\\*\\*up\\*\\* \\<\\@1\\>');
});

test("a hidden creature's note is the DM's", () => {
  const table = plainFight('/add Lurker hp:9 hidden:true initiative:1');
  expect(table.say('/note in the rafters on Lurker').publicText).not.toMatch(/rafters|Lurker/);
  for (const line of ['/status', '/status json:true', '/combat log', '/catchup'])
    expect(JSON.stringify(table.say(`ann: ${line}`).reply)).not.toContain('rafters');
  expect(table.who('Lurker').notes).toEqual(['in the rafters']);
});

test('notes travel in an export', () => {
  const file = plainFight('/note 40 ft up on Orc').say('/combat export').reply.file.text;
  const there = new TestTable();
  there.upload('dm', 'combat import', file);
  expect(there.who('Orc').notes).toEqual(['40 ft up']);
});
