// The manual: its examples, and its generated pages, which `npm run docs` writes anew.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { COMMANDS } from '../commands/index.ts';
import { type Command, typedOptions } from '../src/app/command.ts';
import { RULES } from '../src/content/conditions/index.ts';
import { seededRoller } from '../src/dice/rollers.ts';
import { Painter } from '../src/terminal/paint.ts';
import { playScript } from '../src/terminal/script.ts';
import { Session } from '../src/terminal/session.ts';
import { effectsOf, strengthWords } from '../src/view/condition-card.ts';
import { stopsToAsk } from './support/questions.ts';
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

/** Collects the requests that come to no result, unless the next one answers their menu, form or question. */
function watchForUnfinished({ app }: TestTable): string[] {
  const unfinished: string[] = [];
  const handle = app.handle.bind(app);
  vi.spyOn(app, 'handle').mockImplementation((request) => {
    const answer = handle(request);
    if (request.input.via !== 'command') unfinished.pop();
    if (answer.kind === 'refusal' || stopsToAsk(app, request, answer))
      unfinished.push(`${JSON.stringify(request.input)}: ${answer.message?.content ?? answer.kind}`);
    return answer;
  });
  return unfinished;
}

test.each([
  ['a menu', '/damage 5'],
  ['a form', '/character create'],
  ['a confirmation', '/forget'],
  ['a refusal', '/status Nobody'],
])('%s does not count as a result', (_, line) => {
  const table = fight();
  const unfinished = watchForUnfinished(table);
  table.try(line);
  expect(unfinished).toHaveLength(1);
});

test.each(typed.flatMap(({ examples = [] }) => examples))('the example %s comes to a result', (line) => {
  const table = fight({ fallback: () => 2, srd: true });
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
  if (/^\/react use/.test(line)) table.say('/attack Bob by:Orc as:action total:13 damage:4');
  if (/^\/(map|move)/.test(line))
    table.say(
      '/map new 21x15',
      '/map wall C1 C5',
      '/map door C2 D2',
      '/map door C3 C4',
      '/map terrain E5 kind:difficult',
      '/map place Bob at:D1',
      '/map place Orc at:H1',
      '/map place Goblin at:H8',
    );
  if (/^\/move.* by goblins/.test(line)) table.next(3);
  if (/^\/join/.test(line)) table.say('/remove Bob');
  const unfinished = watchForUnfinished(table);
  const { text } = table.say(`${line.startsWith('/react ') ? 'ann' : 'admin'}: ${line}`);
  expect(unfinished).toEqual([]);
  expect(text).not.toMatch(/Nothing else came of it|a marker/);
});

const plays = readdirSync('docs')
  .filter((name) => name.endsWith('.md'))
  .flatMap((name) =>
    [...readFileSync(`docs/${name}`, 'utf8').matchAll(/```play\n([^`]+)```/g)].map(([, script], index) => [
      `${name} ${index + 1}`,
      script,
    ]),
  );

test('the manual has scripts to play', () => {
  expect(plays.length).toBeGreaterThan(5);
});

test.each(plays)('each line of the script in %s comes to a result', async (_, script) => {
  let printed = '';
  const print = (text: string) => {
    printed += text;
  };
  const paint = new Painter(false);
  const table = new TestTable({ fallback: seededRoller('docs'), srd: true });
  const unfinished = watchForUnfinished(table);
  const session = new Session(table.app, paint, print);
  expect(await playScript(session, script.split('\n'), paint, print), printed).toEqual([]);
  expect(unfinished).toEqual([]);
});
