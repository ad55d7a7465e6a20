import { expect, test } from 'vitest';
import { fight, type TestTable } from '../support/table.ts';

const CSV = 'name,hp\nMasked King,7';

function withKing() {
  const table = fight({ srd: true, fallback: () => 2 });
  table.say('admin: /bestiary save Masked King hp:312 ac:21');
  return table;
}

test.each(['dm', 'ann'])("to %s, who is no editor, the server's bestiary might as well be empty", (user) => {
  const answers = (table: TestTable) => [
    ...[
      '/bestiary show',
      '/bestiary show private:false',
      '/bestiary show Masked King',
      '/bestiary show mask',
      '/bestiary show Masked Kong',
      '/bestiary delete Masked King',
      '/bestiary delete Masked King private:false',
      '/add Masked King',
      '/add Masked Kings count:2',
      '/add Masked Kong',
      '/add Masked King hp:5',
      '/status Masked King',
    ].map((line) => {
      const { kind, text, publicText } = table.try(`${user}: ${line}`);
      return [kind, text, publicText];
    }),
    ...['add', 'bestiary show', 'bestiary delete'].map((command) => table.complete(user, command, 'name', 'mask')),
    table.upload(user, 'bestiary import', CSV).text,
  ];
  expect(answers(withKing())).toEqual(answers(fight({ srd: true, fallback: () => 2 })));
});

test('a DM who is no editor is told why a name is a marker', () => {
  expect(withKing().say('/add Masked King').text).toMatch(/it is a marker.*The server's bestiary takes Manage Server/);
});

test("an editor's hint reaches neither the players nor another DM", () => {
  const table = withKing();
  table.say('/combat dm user:admin');
  const added = table.say('admin: /add Masked Kong');
  expect(added.text).toMatch(/If you meant Masked King/);
  expect([added.publicText, table.say('/combat log').text].join()).not.toMatch(/King/);
});

test("anyone keeps private monsters, which go before the server's and are nobody else's", () => {
  const table = withKing();
  expect(table.upload('dm', 'bestiary import', CSV).text).toMatch(/into your private monsters/);
  expect(table.say('ann: /bestiary save Pet hp:4').text).toMatch(/Saved to your private monsters/);
  expect(table.say('ann: /bestiary show pet').text).toMatch(/From your private monsters[\s\S]*4 HP/);
  expect(table.refused('admin: /bestiary show Pet')).toMatch(/no monster/);
  expect(table.refused('ann: /bestiary save Pet hp:4 private:false')).toMatch(/Manage Server/);

  table.say('admin: /condition editors role:dm', '/add Masked King');
  expect(table.say('/bestiary show Masked King private:false').text).toMatch(/From this server's[\s\S]*312 HP/);
  expect(table.say('/bestiary delete Masked King private:true').text).toMatch(/from your private monsters/);
  table.say('/add Masked King');
  expect([table.who('Masked King').hp, table.who('Masked King 2').hp]).toEqual([7, 312]);
  table.guild = table.channel = 'elsewhere';
  expect(table.refused('ann: /bestiary show Pet')).toMatch(/no monster/);
});

test("a user's private monsters are removed in batches on every server, and no others", () => {
  const table = withKing();
  const { bestiary } = table.app.services.store;
  const file = `name,hp\n${Array.from({ length: 30 }, (_, index) => `Imp ${index},1`).join('\n')}`;
  table.say('cy: /bestiary save Pet hp:4');
  for (const guild of ['guild', 'other']) {
    Object.assign(table, { guild, channel: guild });
    table.upload('ann', 'bestiary import', file);
  }
  expect(['', 'ann', 'ann', 'ann', 'ann'].map((id) => bestiary.removeSomeOwnedBy(id))).toEqual([
    false,
    true,
    true,
    true,
    false,
  ]);
  expect(['', 'ann', 'cy'].flatMap((ownerId) => bestiary.names({ guildId: 'guild', ownerId }))).toEqual([
    'Masked King',
    'Pet',
  ]);
});

const HIT = '/attack Bob by:Orc bonus:0 roll:13 damage:5';

test('a late reaction adds the same creatures again, whatever has become of the bestiary', () => {
  const table = withKing();
  table.say('/bestiary save Pet hp:4', HIT, '/add Pet', '/add Masked King', 'admin: /condition editors role:dm');
  table.say('/add Masked King', '/bestiary delete Pet private:true', '/bestiary save Masked King hp:1');
  table.say('ann: /react use ac:5');
  expect(['Bob', 'Pet', 'Masked King', 'Masked King 2'].map((name) => table.who(name).hp)).toEqual([
    20,
    4,
    undefined,
    312,
  ]);
});
