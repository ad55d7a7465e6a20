import { expect, test } from 'vitest';
import { formBody } from '../../src/discord/payloads.ts';
import { formFaults } from '../support/limits.ts';
import { fight, type Said, type TestTable } from '../support/table.ts';

/** Sends a form back as it was filled in beforehand, with some changes. */
function fill(table: TestTable, opened: Said, changes: Record<string, string> = {}) {
  const { form } = opened.answer;
  expect(formFaults(formBody(form))).toEqual([]);
  return table.submit(opened, {
    ...Object.fromEntries(form.fields.map(({ name, value = '' }) => [name, value])),
    ...changes,
  });
}

function withAda() {
  const table = fight({ fallback: () => 10 });
  let sheet = fill(table, table.say('eve: /character create'), { rename: 'Ada', maxhp: '31', ac: '16', level: '5' });
  sheet = fill(table, table.press('eve', /abilities/, sheet), {
    abilities: '16 14 12 10 8 10',
    skills: 'Sleight of Hand +7',
    saves: 'will −1',
    size: 'Small',
  });
  sheet = fill(table, table.press('eve', /attacks/, sheet), {
    attacks: 'Rapier +5 1d12+2 piercing dex\r\n\nFire Bolt +3 1d10 fire cantrip 120 ft',
    resist: 'fire',
    immune: 'charmed',
  });
  return { table, sheet };
}

test('a character is made in forms, with no fight, and then joins by name', () => {
  const { table, sheet } = withAda();
  expect(sheet.posted).toBeUndefined();
  table.say('eve: /join Ada', '/damage 9 fire to Ada');
  expect(table.who('Ada')).toMatchObject({ hp: 27, ac: 16, initiative: 12 });
  expect(table.say('eve: /attack Orc with fire bolt').text).toMatch(/13 \(d20 10, \+3 bonus\)[\s\S]*10 fire/);
});

test('a form sent back untouched changes nothing, and an emptied field is taken off', () => {
  const { table, sheet } = withAda();
  for (const part of ['basics', 'abilities', 'combat'])
    expect(fill(table, table.say(`eve: /character edit part:${part}`)).text).toBe(sheet.text);
  const edited = fill(table, table.say('eve: /character edit Ada part:combat'), { resist: '' });
  expect([/Resists/.test(edited.text), /Rapier/.test(edited.text)]).toEqual([false, true]);
});

test('in its own fight an edit is announced and can be undone; from elsewhere it waits', () => {
  const table = fight();
  table.say('/damage 5 to Bob');
  expect(fill(table, table.say('ann: /character edit'), { ac: '18', maxhp: '25' }).publicText).toBe(
    '✏️ Bob: max HP 20 → 25 · AC 12 → 18',
  );
  expect(table.who('Bob').hp).toBe(15);
  expect(table.refused(() => fill(table, table.say('ann: /character edit'), { rename: 'orc' }))).toMatch(
    /already a Orc/,
  );
  table.say('ann: /undo');
  table.channel = 'cave';
  expect(table.refused('ann: /character edit Bob')).toMatch(/in a fight in #table/);
});

test("an edit from elsewhere shows at the character's table, and an undo there keeps it", () => {
  const table = fight();
  table.say('/endcombat');
  table.channel = 'cave';
  fill(table, table.say('ann: /character edit'), { maxhp: '28' });
  table.channel = 'table';
  expect(table.who('Bob').hp).toBe(28);
  expect(table.say('/undo').text).toMatch(/Bob has since changed/);
  table.dice(10).say('ann: /join Bob');
  expect(table.who('Bob').hp).toBe(28);
});

test('one player has several, and each channel uses its own', () => {
  const table = fight({ fallback: () => 10 });
  table.channel = 'cave';
  table.say('/combat start', 'ann: /join Ada hp:9', '/next', 'ann: /damage 2 to me');
  expect(table.say('ann: /character list').text).toMatch(/Ada 7\/9 HP · #cave\n.*Bob 20\/20 HP · #table/);
  expect(table.say('ann: /character show').text).toMatch(/Ada/);
  expect(table.refused('cy: /character show Ada')).toMatch(/no character of yours/);
});

test('deleting asks first, and not during a fight; an export brings it back, wounds and all', () => {
  const table = fight({ fallback: () => 10 });
  table.say('/apply wounded on Bob', '/damage 4 to Bob');
  const file = table.say('ann: /character export').reply?.file?.text ?? '';
  expect(table.refused('ann: /character delete Bob')).toMatch(/\/leave there first/);
  expect(table.refused(() => table.upload('ann', 'character import', file))).toMatch(
    /already has a character called Bob/,
  );
  table.say('/endcombat');
  table.press('ann', /Yes/, table.say('ann: /character delete Bob'));
  expect(table.order).toEqual(['Cleo']);
  expect(table.refused(() => table.upload('dm', 'combat import', file))).toMatch(/holds a character/);
  table.upload('ann', 'character import', file);
  table.say('/combat start', 'ann: /join Bob');
  expect(table.who('Bob')).toMatchObject({ hp: 16, wounded: 1, player: 'ann' });
});

test('a player has at most 25 on a server', () => {
  const table = fight({ fallback: () => 10 });
  for (let number = 1; number <= 25; number++) table.say(`eve: /join Eve ${number} hp:9`);
  expect(table.refused('eve: /join One more hp:9')).toMatch(/25 characters/);
  expect(table.say('eve: /character list').text.match(/Eve \d+/g)).toHaveLength(25);
});

test('/edit changes one score and keeps the others', () => {
  const table = fight();
  table.say('/edit Bob abilities:str 16', '/edit Bob abilities:dex 14');
  expect(table.dice(10).say('/check str').text).toMatch(/: 13 /);
});
