import { expect, test } from 'vitest';
import { plainFight } from '../support/table.ts';

const TOKENS = { confuse: 'confused', distract: 'distracted', intimidate: 'intimidated' };

test.each([
  ['confuse', '', '', 10],
  ['confuse', 'abilities:int 14, wis 20', '', 12],
  ['confuse', 'abilities:int 14 skills:investigation +5', 'guarding:true larger:2', 15],
  ['distract', 'abilities:wis 8', 'distance:5 guarding:false', 9],
  ['distract', 'skills:insight +3', 'distance:5 guarding:true', 18],
  ['distract', '', 'distance:14 guarding:false', 10],
  ['distract', '', 'distance:44 guarding:true', 25],
  ['intimidate', '', 'passive:13 distance:60', 13],
  ['intimidate', 'size:huge', '', 20],
  ['intimidate', 'size:tiny', '', 10],
  ['intimidate', 'abilities:str 11', '', 15],
  ['intimidate', 'size:huge abilities:str 20', 'larger:0 stronger:false', 10],
  ['intimidate', '', 'larger:1 stronger:true outnumbered:true', 25],
])('to %s an Orc with "%s", given "%s", a check must exceed %i', (effect, sheet, situation, dc) => {
  const table = plainFight(...(sheet ? [`/edit Orc ${sheet}`] : []));
  const tokens = [dc, dc + 1, dc + 1].map(
    (total) =>
      table.say(`ann: /influence ${effect} target:Orc total:${total} ${situation}`) && table.who('Orc')[TOKENS[effect]],
  );
  expect(tokens).toEqual([0, 1, 2]);
});

test("one roll serves all targets, and the tokens end with each one's next turn", () => {
  const table = plainFight('/add Sage hp:9 initiative:1 skills:insight +7').dice(15);
  const { text } = table.say('ann: /influence intimidate target:Orc, Cleo, Sage outnumbered:false');
  expect([table.rolled, text.includes('17')]).toEqual([[20], false]);
  table.next(2);
  expect(['Orc', 'Cleo', 'Sage'].map((name) => table.who(name).intimidated)).toEqual([0, 1, 0]);
});

test('the check is the best that fits, and must fit', () => {
  const table = plainFight('/edit Bob abilities:str 18 skills:performance +2, history +1');
  expect(table.say('/influence intimidate target:Orc').text).toMatch(/Intimidation \(Strength\) check: 6/);
  expect(table.say('/influence distract target:Orc distance:5 guarding:false').text).toMatch(/Performance check: 4/);
  expect(table.say('/influence confuse target:Orc').text).toMatch(/History check: 3/);
  expect(table.refused('/influence distract target:Orc skill:stealth')).toMatch(/Performance or Persuasion/);
  expect(table.refused('/influence intimidate target:Orc ability:dex')).toMatch(/Strength or Charisma/);
});

test('the target must see or hear it', () => {
  const table = plainFight(
    '/apply blinded on Orc, Cleo',
    '/apply deafened on Orc',
    '/influence confuse target:Orc, Cleo total:30',
  );
  expect([table.who('Orc').confused, table.who('Cleo').confused]).toEqual([0, 1]);
});

test('each distracted token takes 2 from passive Perception', () => {
  expect(plainFight('/edit Bob skills:perception +3', '/apply distracted 2 on Bob').say('/status Bob').text).toMatch(
    /passive Perception 9/,
  );
});
