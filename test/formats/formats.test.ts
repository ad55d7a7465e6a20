import { createHash } from 'node:crypto';
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { eraseSome } from '../../src/history/erase.ts';
import { DICTIONARY, pack, unpack } from '../../src/store/packing.ts';
import { RECORD_VERSION } from '../../src/store/record-versions.ts';
import { dump, traces } from '../hosting/support.ts';
import { coloursOf } from '../map-picture/support.ts';
import { expectDeclared } from '../support/declared.ts';
import { scratchFolder } from '../support/process.ts';
import { TestTable } from '../support/table.ts';
import { writeFixture } from './fixture.ts';

// What `npm run fixture` would write now is tested like the stored versions.
const fresh = scratchFolder();
afterAll(() => fresh.remove());
writeFixture(fresh.path);

const VERSION_1 = 'test/formats/1';
const fixtures = [
  ...readdirSync('test/formats')
    .filter((name) => /^\d+$/.test(name))
    .map((name) => ({ name: `format version ${name}`, version: Number(name), folder: join('test/formats', name) })),
  { name: 'the format as it is written now', version: RECORD_VERSION, folder: fresh.path },
];

/** `prepare` changes the copy before the bot opens it. */
function opened(fixture: string, prepare?: (client: Sqlite.Database) => void): TestTable {
  const folder = scratchFolder();
  const path = join(folder.path, 'bot.db');
  copyFileSync(join(fixture, 'turniquet.db'), path);
  const client = new Sqlite(path);
  prepare?.(client);
  client.close();
  const table = new TestTable({ path, fallback: () => 2 });
  onTestFinished(() => {
    table.app.services.store.close();
    folder.remove();
  });
  // The stored commands were numbered from 1, and a number that is known counts as a repeat.
  const send = table.send.bind(table);
  let id = 1_000_000;
  table.send = (user, input) => send(user, input, String(++id));
  return table;
}

const logOf = (table: TestTable, user: string) => table.say(`${user}: /combat log file:true`).reply?.file?.text;

// A stored record may use any part of it, and the fixtures use only some.
test('the dictionary against which history is compressed has not changed', () => {
  expect(createHash('sha256').update(DICTIONARY).digest('hex').slice(0, 16)).toBe('a23331c5bc8e764c');
});

describe.each(fixtures)('$name', ({ version, folder }) => {
  const file = (name: string) => readFileSync(join(folder, name), 'utf8');
  const status = JSON.parse(file('status.json'));

  test('its database opens with the fight, house rules, bestiary, absences and timers', () => {
    const table = opened(folder);
    expect(table.view()).toMatchObject(status);
    expect(table.say('/condition show hexed').text).toMatch(/1d6 necrotic/);
    expect(table.say('admin: /bestiary show Bog hag').text).toMatch(/52/);
    expect(table.say('cy: /away').text).toMatch(/Berlin/);
    expect(table.wait(25).flatMap(({ pings }) => pings)).toEqual(['dm']);
  });

  test('all that it holds fits the model, once read', () => {
    expectDeclared(opened(folder).app.services.store, 'table', Number.POSITIVE_INFINITY);
  });

  test('its history can be read, redone and undone to the start', () => {
    const table = opened(folder);
    expect(logOf(table, 'dm')).toMatch(/The ford[\s\S]*Poisoned/);
    table.say('/redo');
    expect(table.who('Goblin 2').poisoned).toBe(1);
    const latest = table.stored();
    while (table.try('/undo').kind !== 'refusal');
    expect(JSON.parse(table.stored()).creatures).toEqual([]);
    while (table.try('/redo').kind !== 'refusal');
    expect(table.stored()).toBe(latest);
  });

  test('its secrets stay secret', () => {
    const table = opened(folder);
    // While a creature is hidden, that alone would hide its past.
    table.say('/remove Bog hag');
    for (const secret of [/Bog hag/, /Goblin.*\d\/7 HP/]) {
      expect(logOf(table, 'dm')).toMatch(secret);
      expect(logOf(table, 'ann')).not.toMatch(secret);
    }
  });

  test('its exports import whole', () => {
    const table = new TestTable();
    expect(JSON.parse(file('fight.json')).version).toBe(version);
    table.upload('dm', 'combat import', file('fight.json'));
    const withoutIds = (view: unknown) =>
      JSON.parse(JSON.stringify(view, (field, value) => (field === 'id' && value.length === 12 ? undefined : value)));
    expect(withoutIds(table.view().combatants)).toMatchObject(withoutIds(status.combatants));
    table.upload('eve', 'character import', file('character.json'));
    expect(table.say('eve: /character show').text).toMatch(/Bob[\s\S]*Longsword \+5/);
  });

  if (version < 2) return;

  test('a late reaction reaches back into its history', () => {
    const table = opened(folder);
    const { hp } = table.who('Bob');
    table.say('ann: /react use Shield');
    expect(table.who('Bob').hp).toBe(Number(hp) + 5);
  });

  test('it keeps a map, a companion and a form', async () => {
    const table = opened(folder);
    table.channel = 'cave';
    const colourAt = await coloursOf(table, table.say('ivy: /map show'));
    expect([colourAt(2, 3), colourAt(0, 5), colourAt(8, 1)]).toEqual(['party', 'green', 'dark']);
    expect([table.who('Ivy').hp, table.who('Wolf').player]).toEqual([11, 'ivy']);
  });

  test('it keeps classes, spent slots, lasting effects, homebrew and notes', () => {
    const table = opened(folder);
    expect(table.say('/status Hana').text).toMatch(/Wizard 5[\s\S]*Mage Armor/i);
    expect(table.say('/status Hana').text).toMatch(/3\/4/);
    expect(table.say('/status Bob').text).toMatch(/Luck/);
    expect(table.say('ann: /homebrew list').text).toMatch(/Frost Lance/);
    expect(table.say('/status Ghoul').text).toMatch(/40 ft up/);
  });

  test('it keeps private monsters, hidden groups, departures, and unaccepted and carrying characters', () => {
    const table = opened(folder);
    expect(table.say('/bestiary show Mire stalker').text).toMatch(/2d6ro<3/);
    expect(table.refused('admin: /bestiary show Mire stalker')).not.toMatch(/Bite/);
    expect(JSON.stringify([table.view('ann'), logOf(table, 'ann')])).not.toMatch(/stalker/);
    table.say('fay: /join Finn');
    expect(table.who('Finn')).toMatchObject({ wounded: 4, fatigue: 0, blessed: 1, blinded: 1 });
    expect(table.say('gus: /character list').text).not.toMatch(/Gwen/);
    table.say('gus: /character accept');
    expect(table.say('gus: /character list').text).toMatch(/Gwen/);
    expect(table.who('Dara').moonstruck).toBe(1);
    table.upload('eve', 'character import', file('carrying-character.json'));
    expect(table.say('eve: /character show').text).toMatch(/Moonstruck/);
  });
});

describe('the upgrade from version 1', () => {
  const changeRecords = (client: Sqlite.Database, change: (record) => void) => {
    for (const { entry, record } of client.prepare('select entry, record from history').all()) {
      const json = JSON.parse(unpack(record));
      change(json);
      client.prepare('update history set record = ? where entry = ?').run(pack(json), entry);
    }
  };

  test('a late reaction to a hit from before it is refused, with a way out', () => {
    expect(opened(VERSION_1).refused('ann: /react use Shield')).toMatch(/\/undo/);
  });

  test("a fight's copy of Dazed keeps its limit, now and after an undo, and users' text is left alone", () => {
    const dazed = { id: 'dazed', name: 'Dazed', emoji: '💫', revision: 1, oneDeed: true, reminder: '"oneDeed":' };
    const withCopy = (state: string) => {
      const { fight, ...rest } = JSON.parse(state);
      return JSON.stringify({ ...rest, fight: fight && { ...fight, imported: [dazed] } });
    };
    const table = opened(VERSION_1, (client) => {
      const state = client.prepare('select state from channels').pluck().get();
      client.prepare('update channels set state = ?').run(withCopy(state));
      changeRecords(client, ({ image }) => image && Object.assign(image, { state: withCopy(image.state) }));
    });
    const { oneDeed, ...terms } = dazed;
    const copies = () => JSON.parse(table.stored()).fight.imported;
    expect(copies()).toEqual([{ ...terms, oneActivityPerTurn: oneDeed }]);
    table.say('/undo');
    expect(copies()).toEqual([{ ...terms, oneActivityPerTurn: oneDeed }]);
  });

  test('a change to a house rule is told as it was', () => {
    const event = { type: 'house-rule', user: 'admin', deed: 'restored', condition: { name: 'Wet', emoji: '💧' } };
    const table = opened(VERSION_1, (client) =>
      changeRecords(client, ({ events }) => events.push({ ...event, effects: [] })),
    );
    expect(logOf(table, 'ann')).toMatch(/@admin restored 💧 \*\*Wet/);
  });

  test('a forgotten name leaves the typed text of old records, though that is no longer read', () => {
    const table = opened(VERSION_1, (client) =>
      changeRecords(client, ({ replay }) => replay && Object.assign(replay.options, { note: 'Cleo' })),
    );
    const { store } = table.app.services;
    table.press('cy', /yes/i, table.say('cy: /forget'));
    while (eraseSome(store));
    expect(traces(dump(store.db.$client), 'Cleo')).toEqual([]);
  });
});

test('history from a newer version is refused, and the fight goes on', () => {
  const table = opened(VERSION_1, (client) =>
    client.prepare("update history set version = ?, record = x'00'").run(RECORD_VERSION + 1),
  );
  for (const line of ['/undo', '/combat log']) expect(table.refused(line)).toMatch(/from a newer Turniquet/);
  table.say('/next');
});
