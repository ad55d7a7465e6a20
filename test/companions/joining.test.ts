import { expect, test } from 'vitest';
import { starterSheet } from '../../src/content/starters.ts';
import { fullSheet } from '../../src/engine/creatures/derived.ts';
import { spellsOf } from '../../src/input/spells.ts';
import { CLASS_NAMES, EDITIONS } from '../../src/model/classes.ts';
import { SHEET } from '../../src/model/sheet.ts';
import { buttonsOf, TestTable } from '../support/table.ts';

function started() {
  const table = new TestTable({ fallback: () => 2 });
  const card = table.say('/combat start');
  const ways = (user: string) => table.press(user, /Join/, card);
  return { table, ways, form: table.press('ann', /New character/, ways('ann')) };
}

test('a name, a class and a level make a character that can fight, shown with buttons to correct it', () => {
  const { table, form } = started();
  const joined = table.submit(form, { name: 'Mira', class: 'wizard', level: '5', abilities: '' });
  expect(joined.publicText).toMatch(/Mira joins · Wizard 5/);
  expect(joined.text).toMatch(/Fireball/);
  expect(table.who('Mira')).toMatchObject({ hp: 32, ac: 12, sheet: { spellDc: 15 } });
  table.submit(table.press('ann', /Edit basics/, joined), { rename: 'Mira', ac: '15' });
  table.say('/add name:Orc hp:60 ac:13 initiative:1', '/next', 'ann: /cast fireball on Orc');
  expect([table.who('Mira').ac, table.who('Orc').hp]).toEqual([15, 44]);
});

test('a form that is sent twice does not write over the character, and own scores count', () => {
  const { table, form } = started();
  table.submit(form, { name: 'Vex', class: 'rogue', level: '1', abilities: '10 18 10 10 10 10' });
  expect(table.who('Vex')).toMatchObject({ hp: 8, ac: 15 });
  expect(table.refused(() => table.submit(form, { name: 'vex', class: 'bard', level: '9' }))).toMatch(/already has/);
});

test("Join lists the presser's own characters, and a button serves once and for nobody else", () => {
  const { table, ways } = started();
  table.say('ann: /join name:Bob hp:20', 'ann: /leave');
  const offered = ways('ann');
  expect(offered.text).toMatch(/\/character import/);
  expect(buttonsOf(ways('cy').reply).map(({ label }) => label)).toEqual(['New character', 'My own numbers']);
  expect(table.refused(() => table.press('cy', /Join as Bob/, offered))).toMatch(/not yours/);
  table.press('ann', /Join as Bob/, offered);
  expect(table.order).toEqual(['Bob']);
  expect(table.refused(() => table.press('ann', /Join as Bob/, offered))).toMatch(/already/);
  table.say('/combat settings locked:true');
  expect(table.refused('cy: /join')).toMatch(/locked/);
});

test.each(EDITIONS)(
  'every starter of %s is a whole sheet, with spells that are known and that it has slots for',
  (edition) => {
    for (const name of CLASS_NAMES)
      for (const level of [1, 2, 3, 5, 9, 13, 17, 20]) {
        const sheet = SHEET.parse(fullSheet(starterSheet(name, level, edition), edition));
        expect(sheet.ac, name).toBeGreaterThan(11);
        expect(
          sheet.attacks?.filter(({ note, damage }) => note || !damage.length),
          name,
        ).toEqual([]);
        const slots = sheet.resources?.flatMap(({ id }) => (id.startsWith('slot-') ? Number(id.slice(5)) : [])) ?? [];
        for (const spell of sheet.spells ?? [])
          expect(spellsOf(edition).exact(spell.name)?.spell?.level, spell.name).toBeLessThanOrEqual(Math.max(...slots));
      }
  },
);
