// The generated pages of the manual. `npm run docs` writes them anew.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { COMMANDS } from '../commands/index.ts';
import { type Command, typedOptions } from '../src/app/command.ts';
import { RULES } from '../src/content/conditions/index.ts';
import { seededRoller } from '../src/dice/rollers.ts';
import { Painter } from '../src/terminal/paint.ts';
import { playScript } from '../src/terminal/script.ts';
import { Session } from '../src/terminal/session.ts';
import { effectsOf, strengthWords } from '../src/view/condition-card.ts';
import { fight, TestTable } from './support/table.ts';

const typed = COMMANDS.filter(({ internal }) => !internal);
const WHO = { anyone: '', table: ' For the DM and the players.', dm: '' };

function commandSection(command: Command): string {
  const rows = typedOptions(command).map(([name, { required, type, choices, description }]) => {
    const takes =
      choices?.map((choice) => `\`${choice}\``).join(', ') ??
      { text: 'text', integer: 'number', boolean: 'true or false' }[type] ??
      type;
    return `| \`${name}\`${required ? ' (required)' : ''} | ${takes} | ${description} |`;
  });
  return [
    `## /${command.name}`,
    `${command.description}.${WHO[command.who]}`,
    command.examples && ['```', ...command.examples, '```'].join('\n'),
    rows.length && ['| Option | Takes | Meaning |', '| --- | --- | --- |', ...rows].join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}

test('the page of commands is up to date', async () => {
  const top =
    '# Commands\n\nGenerated from the commands themselves by `npm run docs`. [Running a fight](playing.md) says how names, lists and dice may be typed.';
  await expect(`${[top, ...typed.map(commandSection)].join('\n\n')}\n`).toMatchFileSnapshot('../docs/commands.md');
});

test('the page of conditions is up to date', async () => {
  const table = (token: boolean) =>
    [
      '| Name | Track | Effects |\n| --- | --- | --- |',
      ...[...RULES.values()]
        .filter((one) => Boolean(one.token) === token)
        .map(
          (one) =>
            `| ${one.emoji} **${one.name}** | ${strengthWords(one)} | ${effectsOf(one, RULES).join(' ').replaceAll('\\', '')} |`,
        ),
    ].join('\n');
  const top =
    '# Conditions\n\nGenerated from the definitions by `npm run docs`. [Rules](rules.md) explains the track, durations and tokens, and which choices are ours.';
  await expect(`${[top, table(false), '## Tokens', table(true)].join('\n\n')}\n`).toMatchFileSnapshot(
    '../docs/conditions.md',
  );
});

test.each(typed.flatMap(({ examples = [] }) => examples))('the example %s works', (line) => {
  const table = fight({ fallback: () => 2 });
  table.say(
    '/combat dm user:admin',
    '/add Goblin count:2 hp:7 initiative:1',
    '/edit Bob attacks:Longsword +5 1d8 slashing',
    '/apply burning on Bob, Orc',
    '/apply wounded on Bob',
    '/apply hobbled on Cleo',
  );
  if (/^\/(rest|combat start)/.test(line)) table.say('/endcombat');
  if (/^\/desperate/.test(line)) table.say('/damage 20 to Bob');
  if (/^\/join/.test(line)) table.say('/remove Bob');
  expect(table.try(`admin: ${line}`)).not.toMatchObject({ kind: 'refusal' });
});

const plays = readdirSync('docs')
  .filter((name) => name.endsWith('.md'))
  .flatMap((name) =>
    [...readFileSync(`docs/${name}`, 'utf8').matchAll(/```play\n([^`]+)```/g)].map(([, script], index) => [
      `${name} ${index + 1}`,
      script,
    ]),
  );

test.each(plays)('the script in %s plays without a refusal', async (_, script) => {
  let printed = '';
  const print = (text: string) => {
    printed += text;
  };
  const paint = new Painter(false);
  const session = new Session(new TestTable({ fallback: seededRoller('docs'), srd: true }).app, paint, print);
  expect(await playScript(session, script.split('\n'), paint, print), printed).toEqual([]);
});
