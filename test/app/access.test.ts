import { expect, test } from 'vitest';
import { Queue } from '../../src/app/queue.ts';
import { fight, TestTable } from '../support/table.ts';

test.each(['/next', '/status', '/join Bob hp:3', '/add Orc', '/damage 1', '/apply wet', '/endcombat', '/leave'])(
  '%s with no fight says how to start one',
  (line) => {
    expect(new TestTable().refused(line)).toMatch(/no combat here.*\/combat start/);
  },
);

test.each([
  '/damage 1 to Orc',
  '/heal 1 to Orc',
  '/apply wet on Orc',
  '/clear wet',
  '/next',
  '/edit Bob ac:1',
  '/deathsave',
])('an onlooker cannot %s', (line) => {
  const table = fight();
  expect(table.refused(`eve: ${line}`)).toMatch(/can only look/);
  expect(table.say('eve: /status').text).toMatch(/Bob is up/);
});

test.each([
  '/add Rat',
  '/remove Orc',
  '/endcombat',
  '/reaction Orc',
  '/apply wet on Orc strength:1',
  '/edit Bob track:5',
  '/edit Bob immune:wounded',
  '/edit Bob hidden:true',
  '/combat dm user:ann',
  '/combat settings track:false',
  '/combat board',
  '/react use Shield force:true',
])('a player cannot %s', (line) => {
  expect(fight().refused(`ann: ${line}`)).toMatch(/Only (the|this channel's) DM/);
});

test.each([/Next/, /Undo/, /Apply/, /Damage/, /Reaction/, /DM view/])(
  'a player or an onlooker cannot press %s',
  (label) => {
    const table = fight();
    for (const user of ['ann', 'eve'])
      expect(table.refused(() => table.press(user, label))).toMatch(/Only the DM|only look/);
  },
);

test('a player edits only their own sheet, and ends only their own turn', () => {
  const table = fight();
  table.say('ann: /edit Bob ac:15');
  expect(table.refused('ann: /edit Bob, Cleo ac:1')).toMatch(/Cleo is not your character/);
  expect(table.refused('cy: /next')).toMatch(/not your turn: Bob is up/);
  expect(table.refused('cy: /next Bob')).toMatch(/not your character/);
  expect(table.refused('ann: /leave Cleo')).toMatch(/not your character/);
  expect(table.who('Bob').ac).toBe(15);
});

test.each([
  ['dm', /Next/],
  ['ann', /End turn/],
])('%s pressing %s twice passes one turn', (user, label) => {
  const table = fight();
  const { card } = table;
  table.press(user, label, card);
  table.next(2);
  expect(table.refused(() => table.press(user, label, card))).toMatch(/That turn is over/);
});

test('a card of an undone turn stays dead when that turn is reached again', () => {
  const table = fight();
  const undone = table.next();
  table.say('/undo', '/next');
  expect(table.refused(() => table.press('dm', /Next/, undone))).toMatch(/That turn is over/);
});

test('an undo does not bring an earlier card back to life', () => {
  const table = fight();
  const { card } = table;
  table.say('/next', '/undo');
  expect(table.refused(() => table.press('dm', /Next/, card))).toMatch(/That turn is over/);
  expect(table.press('dm', /Next/).text).toMatch(/Orc is up/);
});

test("a player cannot spend another's concentration", () => {
  expect(fight().refused('ann: /apply baned on Orc from Cleo (concentration)')).toMatch(/Cleo is not your character/);
});

test('the first to start a fight stays DM between fights, and can hand over', () => {
  const table = fight({ fallback: () => 5 });
  table.say('/endcombat');
  expect(table.refused('ann: /combat start')).toMatch(/Only the DM/);
  expect(table.refused('/combat dm user:dm remove:true')).toMatch(/no DM/);
  table.say('/combat dm user:@ann', '/combat dm user:dm remove:true', 'ann: /combat start');
  expect(table.refused('/next')).toMatch(/only look/);
  expect(table.refused('ann: /combat start')).toMatch(/already running/);
});

test('of commands that arrive together, one that is refused or fails takes no other with it', async () => {
  const table = fight();
  const request = (id: string, amount: string) => ({
    ...table.caller('dm'),
    id,
    input: { via: 'command', command: 'damage', options: { amount, target: 'Orc' } },
  });
  const queue = new Queue(table.app);
  const kinds = async (...requests) =>
    (await Promise.all(requests.map((one) => queue.answer(one)))).map(({ kind }) => kind);
  expect(await kinds(request('-1', '1'), request('-2', '1d'), request('-1', '1'), request('-3', '2'))).toEqual([
    'public',
    'refusal',
    'repeat',
    'public',
  ]);
  expect(await kinds(request('-4', '4'), request('-5', '1d6'), request('-6', '8'))).toEqual([
    'public',
    'refusal',
    'public',
  ]);
  expect([table.who('Orc').hp, table.logged.length]).toEqual([45, 1]);
});

test('an unexpected error shows the id under which it is logged, and changes nothing', () => {
  const table = fight();
  table.say('/apply poisoned on Orc');
  table.expectsErrors = true;
  // No face is given for the poison's die, so the turn fails after it has begun to change the table.
  const answer = table.refused('/next');
  expect(answer).toContain(`error ${table.logged[0]?.errorId}`);
  expect(table.turn).toBe('1 Bob');
});

test("a player cannot move a group in the order, or end another's concentration", () => {
  const table = fight();
  table.say('/edit Bob group:Riders', 'cy: /apply blessed on Bob concentration:true');
  for (const line of ['/edit Bob initiative:1', '/initiative Bob roll:3'])
    expect(table.refused(`ann: ${line}`)).toMatch(/Only the DM can \w+ a group's initiative/);
  expect(table.refused('ann: /clear concentration from Cleo')).toMatch(/not your character/);
});

test('a player cannot begin round 1', () => {
  const table = new TestTable();
  table.say('/combat start', 'ann: /join Bob hp:9 initiative:1');
  expect(table.refused('ann: /next')).toMatch(/Only the DM can begin the round/);
});

test('whoever may not use a command gets no suggestions for it', () => {
  const table = fight();
  expect(['dm', 'ann'].map((user) => table.complete(user, 'remove', 'target', 'Or'))).toEqual([['Orc'], []]);
});

test('a channel is not reached from another server', () => {
  const table = Object.assign(fight(), { guild: 'far' });
  expect(table.refused('/status')).toMatch(/another server/);
});

test('a menu can be used once', () => {
  const table = fight();
  const menu = table.say('/damage 5');
  table.pick(menu, 'Orc');
  expect(table.refused(() => table.pick(menu, 'Orc'))).toMatch(/menu has been used/);
});
