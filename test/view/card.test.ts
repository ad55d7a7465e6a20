import { expect, test } from 'vitest';
import { messageBody } from '../../src/discord/payloads.ts';
import { messageFaults } from '../support/limits.ts';
import { buttonsOf, fight, type Said, type TestTable } from '../support/table.ts';

const faultsOf = ({ reply, posted }: Said) =>
  [reply, posted].flatMap((message) => (message ? messageFaults(messageBody(message)) : []));

function allPages(table: TestTable, first: Said) {
  const pages = [first];
  while (buttonsOf(pages.at(-1)?.reply).some(({ label }) => /›/.test(label)))
    pages.push(table.press(first.user, /›/, pages.at(-1)));
  expect(pages.flatMap(faultsOf)).toEqual([]);
  return pages.map(({ text }) => text).join('\n');
}

test('it says whose turn, what happened, what to remember, then the order', () => {
  const table = fight();
  table.say(
    '/apply burning 1d6 on Orc for 2',
    '/apply poisoned on Bob for 3',
    '/apply wounded 2 on Bob',
    '/apply baned on Bob',
    '/damage 30 to Orc',
  );
  table.next(2);
  expect(table.dice(4, 2).next().text.replaceAll('\u00a0', ' ').split('\n')).toEqual([
    '@ann, Bob is up.',
    '▌ Round 2',
    '▌ End of round 1',
    '▌ 🔥 Orc takes 4 fire (Burning 1d6) → bloodied',
    '▌ Round 2',
    '▌ 🤢 Bob takes 2 poison (Poisoned 1d4) → 18/20 HP',
    '▌',
    '▌ Bob, remember:',
    '▌ • Attacks and checks: −1 (track), −1d4 (Baned), disadvantage (Poisoned)',
    '▌ • Saves: −1d4 (Baned)',
    '▌',
    '▌ ▶ 20 Bob 18/20 HP · AC 12 · track −2 ▱▱▱▰▰┃▱▱▱▱▱',
    '▌     🤢 Poisoned 1d4 (2 rounds), 🩹 Wounded ×2, 🌑 Baned',
    '▌ 15 Orc bloodied · track −1',
    '▌     🔥 Burning 1d6 (1 round)',
    '▌ 10 Cleo 30/30 HP · AC 14',
  ]);
  expect(buttonsOf(table.card.reply).map(({ label }) => label)).toEqual([
    'Act',
    'End turn',
    'DM view',
    'Next',
    'Undo',
    'Apply',
    'Damage',
    'Reaction',
  ]);
});

test('monsters that are alike share a line, and the dead share the last', () => {
  const table = fight();
  table.say(
    '/add Kobold count:8 hp:9 initiative:5',
    '/add Kobold hp:9 initiative:4',
    '/add Kobold 11 hidden:true initiative:5',
  );
  table.say('/apply wet on Kobold 4, Kobold 5 for 3', '/damage 9 to Kobold 7, Orc', '/damage 99 to Orc');
  expect(table.next().text.replaceAll('\u00a0', ' ').split('\n').slice(-5)).toEqual([
    '▌ 5 Kobold 1–3, 6, 8',
    '▌ 5 Kobold 4, 5',
    '▌     💧 Wet (3 rounds)',
    '▌ 4 Kobold 9',
    '▌ 💀 Dead: Orc; Kobold 7',
  ]);
  table.say('/damage 1 to Kobold 1–3, 6, 8');
  expect([1, 2, 3, 4, 6, 8].map((number) => table.who(`Kobold ${number}`).hp)).toEqual([8, 8, 8, 9, 8, 8]);
});

test('like monsters that follow each other share a line in their order, and the one who is up stands apart', () => {
  const table = fight();
  for (const [number, initiative] of [1, 2, 3, 4, 5, 6, 12, 7].entries())
    table.say(`/add Rat ${number + 1} hp:9 initiative:${initiative}`);
  table.say('/damage 1 to Rat 4');
  expect(table.next(4).text.split('\n').slice(-6)).toEqual([
    '▌ 12 Rat 7',
    '▌ 10 Cleo 30/30 HP · AC 14',
    '▌ ▶ 7 Rat 8',
    '▌ 6 to 5 Rat 6, 5',
    '▌ 4 Rat 4 hurt',
    '▌ 3 to 1 Rat 3–1',
  ]);
});

test('End combat is one tap further', () => {
  const table = fight();
  table.press('dm', /End combat/, table.press('dm', /DM view/));
  expect(table.view().active).toBe(false);
});

test('the opening card lets a player join by form', () => {
  const table = fight({ fallback: () => 7 });
  table.say('/endcombat', '/combat start');
  table.submit(table.press('eve', /own numbers/, table.press('eve', /Join/)), {
    name: ' Eve ',
    hp: '9',
    ac: '',
    bonus: '+2',
    initiative: '',
  });
  expect(table.who('Eve')).toMatchObject({ hp: 9, initiative: 9, player: 'eve' });
});

test('with 250 creatures of the longest names it fits, and the rest is paged', () => {
  const table = fight({ fallback: () => 2 });
  const said = [];
  for (const [index, count] of [50, 50, 50, 50, 47].entries())
    said.push(table.say(`/add ${'*'.repeat(59)}${'abcde'[index]} count:${count} hp:9d6 initiative:${index}`));
  expect(table.refused('/add One more')).toMatch(/at most 250/);
  for (const condition of ['burning', 'poisoned', 'blessed', 'wounded'])
    said.push(table.say(`/apply ${condition} on everyone for 9`));
  // Each gets a line of its own.
  for (const [index, name] of table.order.slice(3).entries()) table.say(`/note ${index} ft up target:${name}`);
  for (let turn = 0; turn < 8; turn++) said.push(table.next());
  const { card } = table;
  expect(card.text).toMatch(/▶ 20 Bob[\s\S]*more creatures: see \/status/);
  expect(allPages(table, table.say('ann: /status')).match(/Blessed \(8 rounds\)/g)).toHaveLength(250);
  expect(allPages(table, table.press('ann', /Full receipt/, card)).match(/takes 2 fire/g)).toHaveLength(250);
  said.push(
    table.press('dm', /DM view/),
    table.say('/undo'),
    table.say('/damage 99 to enemies'),
    table.say('/endcombat'),
  );
  expect(said.flatMap(faultsOf)).toEqual([]);
});

test('a receipt that is cut keeps the deaths', () => {
  const table = fight();
  table.say('/add Skeleton warrior count:50 hp:30 initiative:2', '/add Rat hp:1 initiative:1');
  expect(table.say('/damage 3 fire + 2 cold to enemies').text).toMatch(/Rat dies[\s\S]*more lines/);
});

test("users' text stays text", () => {
  const table = fight();
  const name = '**[x](https://a.b)** `<@1>` ||_~~';
  const { reply } = table.send('dm', {
    via: 'command',
    command: 'add',
    options: { name: `${name}\u001b\u202e`, initiative: '1' },
  });
  expect(reply?.content).toContain('\\*\\*\\[x\\]\\(https\\://a.b\\)\\*\\* \\`\\<\\@1\\>\\` \\|\\|\\_\\~\\~');
  expect(table.order.at(-1)).toBe(name);
  expect(table.next().text).toContain(`1 ${name}`);
});

test('every page of help fits', () => {
  const table = fight();
  const topics = [
    ...table.app.services.commands.filter(({ internal }) => !internal).map(({ name }) => `/${name}`),
    ...table.app.services.rules.keys(),
  ];
  for (const topic of [
    '',
    'dm',
    'player',
    'commands',
    'conditions',
    'dying',
    'track',
    'durations',
    'dice',
    ...topics,
  ]) {
    expect(faultsOf(table.say(`eve: /help ${topic}`)), topic).toEqual([]);
  }
});
