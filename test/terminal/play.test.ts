import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { fromSource, Program, scratchFolder } from '../support/process.ts';

const folder = scratchFolder();
afterAll(folder.remove);

async function play(input: string, args: string[] = [], env = {}) {
  const program = new Program([...fromSource('play'), ...args], folder.path, env);
  program.child.stdin?.end(input);
  return { code: await program.ended, output: program.output };
}

const SCRIPT = ['/combat start', '/add name:Orc hp:30', '/apply burning 2d6', '/next', '/next', '/status'];

test('a seeded script plays the same from a pipe and from a file as Windows saves it', async () => {
  writeFileSync(join(folder.path, 'fight.txt'), `\ufeff# A comment\r\n\r\n${SCRIPT.join('  \r\n')}`);
  const [piped, filed, other] = await Promise.all([
    play(SCRIPT.join('\n'), ['--seed', '7']),
    play('', ['fight.txt', '--seed=7']),
    play(SCRIPT.join('\n'), ['--seed', '8']),
  ]);
  expect(piped).toMatchObject({ code: 0, output: expect.stringMatching(/Orc takes \d+ fire/) });
  expect(filed).toEqual(piped);
  expect(other.output).not.toBe(piped.output);
});

test('DATABASE_PATH keeps the table between runs', async () => {
  const env = { DATABASE_PATH: join(folder.path, 'new', 'play.db') };
  await play('/combat start\n/add name:Orc hp:30\n/damage 7 to Orc', [], env);
  expect((await play('/undo\n/status', [], env)).output).toMatch(/Orc 30\/30 HP/);
});

test('a refused line is named, the rest is played, and the exit says so', async () => {
  const { code, output } = await play('/damage 1d to Orc\n/stauts\n/damage 2 to Orc', ['--sample']);
  expect(code).toBe(1);
  expect(output).toMatch(/Did you mean status[\s\S]*Orc takes 2 damage[\s\S]*Refused: lines 1 and 2/);
});

test.each([
  [['missing.txt'], /^The script cannot be read/],
  [['--sede', '1'], /Usage: turniquet play/],
])('%j is one clear error', async (args, message) => {
  expect(await play('', args)).toEqual({ code: 1, output: expect.stringMatching(message) });
});

test.each(['latin1', 'utf16le'] as const)('a script in %s keeps its names', async (encoding) => {
  const script = `${encoding === 'utf16le' ? '\ufeff' : ''}/combat start\r\n/add name:Müller hp:7\r\n`;
  writeFileSync(join(folder.path, encoding), script, encoding);
  expect((await play('', [encoding])).output).toContain('Müller joins');
});
