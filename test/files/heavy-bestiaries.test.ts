import { expect, test, vi } from 'vitest';
import { finish } from '../../src/slices.ts';
import { fight, TestTable } from '../support/table.ts';
import { HEAVY_BESTIARIES } from './heavy-bestiaries.ts';

function begun(table: TestTable, file: string) {
  const upload = { name: 'file', bytes: Buffer.from(file) };
  const input = { via: 'command', command: 'bestiary import', options: { file: 'file' }, upload } as const;
  const answer = table.app.begin({ ...table.caller('admin'), id: '999999999', input });
  if (answer.kind !== 'working') throw new Error('It was done at once');
  return answer.work;
}

test.each(HEAVY_BESTIARIES)('%s: each slice of the import fits the budget', { timeout: 60_000 }, (_, file, answer) => {
  expect(finish(begun(new TestTable(), file())).message.content).toMatch(answer);
});

test('an import does not overwrite what was saved while it was being read', () => {
  const table = new TestTable();
  const work = begun(table, 'name,hp\nImp,1\nHag,9');
  for (let slice = 0; slice < 5; slice++) work.next();
  table.say('admin: /bestiary save Hag hp:52');
  expect(finish(work).message.content).toMatch(/already has \*\*Hag/);
  expect(table.say('admin: /bestiary show').text).not.toMatch(/Imp/);
});

test('rows are read alike wherever a window of the file ends', () => {
  const table = new TestTable();
  const rows = Array.from({ length: 2000 }, (_, index) => `\ufeffHag ${index},9,"a ""${index}""\r\nb" `);
  table.upload('ann', 'bestiary import', ['name,hp,notes', ...rows, ''].join('\r\n'));
  const textOf = (index: number) =>
    table.app.services.store.bestiary.get({ guildId: 'guild', ownerId: 'ann' }, `Hag ${index}`)?.details;
  expect(rows.map((_, index) => textOf(index))).toEqual(rows.map((_, index) => [`a "${index}"; b`]));
  expect(table.upload('ann', 'bestiary import', ['name,hp,notes', ...rows, 'x,"'].join('\r\n')).text).toMatch(
    /Row 2002/,
  );
});

test('names are completed, listed and corrected among two full bestiaries and the SRD', { timeout: 60_000 }, () => {
  const table = fight({ srd: true, fallback: () => 2 });
  const name = (kind: string, index: number) => `${kind} ${'é'.repeat(45)} ${index}`;
  const file = (kind: string) =>
    `name,hp\n${Array.from({ length: 2000 }, (_, index) => `${name(kind, index)},9`).join('\n')}`;
  table.say('admin: /condition editors role:dm');
  table.upload('dm', 'bestiary import', file('Hag'));
  table.upload('dm', 'bestiary import', file('Imp'), { private: 'true' });
  expect(table.complete('dm', 'add', 'name', 'imp e')).toHaveLength(25);
  expect(table.complete('dm', 'add', 'name', name('Hog', 1234))[0]).toBe(name('Hag', 1234));
  expect(table.say(`/add ${name('Ump', 77)}`).text).toContain(`If you meant ${name('Imp', 77)}`);
  expect(table.say('/bestiary show hag e 1999').text).toContain(name('Hag', 1999));
  expect(table.refused('/bestiary show hag')).toMatch(/Type more/);
  const list = table.say('/bestiary show private:true');
  expect(table.press('dm', /Page 2/, list).text).toMatch(/Your private monsters · page 2/);
  expect(table.refused('/bestiary save One more hp:1')).toMatch(/at most 2000/);
});

test('the first use of the SRD is charged to nobody', async () => {
  vi.resetModules();
  const budget = await import('../../src/budget.ts');
  const { srdMonsters } = await import('../../src/importers/srd.ts');
  expect(budget.withBudget(() => srdMonsters().exact('Lich'), 5)).toBeDefined();
});
