import { createHash } from 'node:crypto';
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DICTIONARY } from '../../src/store/packing.ts';
import { scratchFolder } from '../support/process.ts';
import { TestTable } from '../support/table.ts';

const versions = readdirSync('test/formats').filter((name) => /^\d+$/.test(name));

// A stored record may use any part of it, and the fixtures use only some.
test('the dictionary against which history is compressed has not changed', () => {
  expect(createHash('sha256').update(DICTIONARY).digest('hex').slice(0, 16)).toBe('a23331c5bc8e764c');
});

describe.each(versions)('format version %s', (version) => {
  const stored = (name: string) => join('test/formats', version, name);
  const status = JSON.parse(readFileSync(stored('status.json'), 'utf8'));

  function opened() {
    const folder = scratchFolder();
    copyFileSync(stored('turniquet.db'), join(folder.path, 'bot.db'));
    const table = new TestTable({ path: join(folder.path, 'bot.db'), fallback: () => 2 });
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

  test('its database opens with the fight, house rules, bestiary, absences and timers', () => {
    const table = opened();
    expect(table.view()).toMatchObject(status);
    expect(table.say('/condition show hexed').text).toMatch(/1d6 necrotic/);
    expect(table.say('admin: /bestiary show Bog hag').text).toMatch(/52/);
    expect(table.say('cy: /away').text).toMatch(/Berlin/);
    expect(table.wait(25).flatMap(({ pings }) => pings)).toEqual(['dm']);
  });

  test('its history can be read, redone and undone to the start', () => {
    const table = opened();
    expect(table.say('/combat log file:true').reply?.file?.text).toMatch(/The ford[\s\S]*Poisoned/);
    table.say('/redo');
    expect(table.who('Goblin 2').poisoned).toBe(1);
    expect(table.refused('ann: /react use Shield')).toMatch(/undo/);
    while (table.try('/undo').kind !== 'refusal');
    expect(JSON.parse(table.stored()).creatures).toEqual([]);
  });

  test('its exports import whole', () => {
    const table = new TestTable();
    table.upload('dm', 'combat import', readFileSync(stored('fight.json')));
    const withoutIds = (view: unknown) =>
      JSON.parse(JSON.stringify(view, (field, value) => (field === 'id' && value.length === 12 ? undefined : value)));
    expect(withoutIds(table.view().combatants)).toMatchObject(withoutIds(status.combatants));
    table.upload('eve', 'character import', readFileSync(stored('character.json')));
    expect(table.say('eve: /character show').text).toMatch(/Bob[\s\S]*Longsword \+5/);
  });
});
