// What a creature may do, and what it costs.
import { expect, test } from 'vitest';
import { buttonsOf, plainFight, TestTable } from '../support/table.ts';

const labels = ({ reply }) => buttonsOf(reply).map(({ label }) => label);

/** Bob begins his turn in round 2 under the condition. */
function beginning(condition: string) {
  const table = plainFight('/next', '/next', `/apply ${condition} on Bob`);
  table.next();
  return table;
}

test('becoming dazed ends the turn and concentration; stunned is the same thing', () => {
  const table = plainFight('/apply blessed on Cleo concentration:true', '/apply stunned on Bob');
  expect([table.turn, table.who('Bob').dazed, table.who('Bob').rattled, table.who('Cleo').blessed]).toEqual([
    '1 Orc',
    1,
    1,
    0,
  ]);
});

test.each([
  ['/do move', '/attack Orc bonus:0'],
  ['/attack Orc bonus:0', '/do move'],
  ['/attack Orc bonus:0', '/cast Orc as:bonus-action'],
  ['/do bonus-action', '/influence confuse target:Orc'],
])('the dazed who %s cannot also %s', (first, second) => {
  const table = beginning('dazed');
  table.say(first);
  expect(table.refused(second)).toMatch(/Dazed, and chose/);
  table.say('/attack Orc as:extra-action bonus:0');
  table.next(3);
  expect(table.say(`ann: ${second}`).kind).toBe('public');
});

test('whoever is dazed when rolling initiative is surprised, until round 1 ends', () => {
  const table = plainFight('/remove Cleo', '/apply dazed on Bob', '/endcombat');
  table.dice(18, 4).say('/combat start', '/clear dazed', '/add Orc hp:9 initiative:1', '/next', '/next');
  expect(table.who('Bob')).toMatchObject({ initiative: 4, surprised: 1, rattled: 1 });
  table.next();
  expect(table.who('Bob')).toMatchObject({ surprised: 0, rattled: 0 });
});

test('joining surprised is disadvantage on initiative', () => {
  const table = new TestTable().dice(17, 6, 3, 19);
  table.say('/combat start', 'ann: /join Bob hp:9 surprised:true', '/add Rat count:2 hp:1 surprised:true');
  expect(['Bob', 'Rat 2'].map((name) => [table.who(name).initiative, table.who(name).rattled])).toEqual([
    [6, 1],
    [3, 1],
  ]);
});

test('immune to Dazed is immune to Rattled, however it comes', () => {
  const table = plainFight(
    '/edit Orc immune:stunned',
    '/apply dazed on Orc',
    '/apply rattled on Orc',
    '/apply surprised on Orc',
  );
  expect(table.who('Orc')).toMatchObject({ dazed: 0, rattled: 0, surprised: 1 });
});

test.each([
  ['rattled', 'cy: /attack Orc bonus:0', /reaction while Rattled/],
  ['shocked', 'cy: /do reaction', /reaction while Shocked/],
  ['frostbite', 'cy: /heal 2 to Bob by:Cleo as:bonus-action', /bonus action while Frostbite/],
  ['restrained', 'cy: /heal 2 to Bob spell:true', /somatic components while Restrained/],
  ['grappled', 'cy: /do move', /move while Grappled/],
  ['hobbled 3', 'cy: /do move', /move while Hobbled/],
  ['paralyzed', 'cy: /do legendary-action', /act while Paralyzed/],
  ['downed', 'cy: /attack Orc as:free bonus:0', /act while Downed/],
  ['downed', 'cy: /do stand', /move while Downed/],
  ['charmed from Orc', 'cy: /attack Orc bonus:0', /harm that creature while Charmed/],
])('%s: %s is refused, naming it', (condition, line, cause) => {
  expect(plainFight(`/apply ${condition} on Cleo`).refused(line)).toMatch(cause);
});

test('a second reaction is refused until the turn comes round; a second action, or one out of turn, never', () => {
  const table = plainFight(
    'ann: /attack Orc bonus:0',
    'ann: /attack Orc bonus:0',
    'cy: /attack Orc bonus:0',
    'cy: /attack Orc as:action bonus:0',
  );
  expect(table.refused('cy: /cast Orc')).toMatch(/has used their reaction/);
  table.next(3);
  expect(table.say('cy: /attack Orc bonus:0').kind).toBe('public');
});

test('Prone stays until the creature stands', () => {
  const table = plainFight('/apply asleep on Bob', '/clear unconscious');
  expect(table.who('Bob').prone).toBe(1);
  table.say('ann: /do stand');
  expect(table.refused('ann: /do stand')).toMatch(/not Prone/);
});

test.each([
  ['/do move', 4],
  ['/do action', 4],
  ['/do reaction', 4],
  ['/do legendary-action', 4],
  ['/attack Orc bonus:0', 4],
  ['/aid medicine target:Cleo roll:2', 4],
  ['/heal 0 to Cleo by:Bob', 4],
  ['/do bonus-action', 0],
  ['/aid medicine target:Bob roll:2', 0],
  ['/heal 0 to Bob by:Bob item:true', 0],
])('with two bleeding tokens, %s costs %i', (line, damage) => {
  expect(plainFight('/apply bleeding-token 2 on Bob, Cleo', line).who('Bob').hp).toBe(20 - damage);
});

test('bleeding tokens deal damage once a round, each with its own type and die, and stay until treated', () => {
  const table = plainFight(
    '/attack Orc roll:20 damage:0 piercing token:pained',
    '/apply bleeding-token on Orc type:fire die:d8',
    '/next',
  );
  expect(table.dice(3, 7).say('/do move').text).toMatch(/takes 3 piercing .* \+ 7 fire/);
  expect(table.rolled).toEqual([4, 8]);
  table.say('/do action', '/next', '/do reaction by:Orc', '/next', '/do legendary-action by:Orc');
  expect(table.who('Orc')).toMatchObject({ hp: 46, 'bleeding-token': 2 });
});

test.each([
  ['burning', ['Smother Burning']],
  ['bleeding', ['Staunch bleeding']],
  ['frozen', ['Break the ice']],
  ['prone', ['Stand up']],
  ['frostbite', ['Warm up']],
  ['dazed', ['I move', 'I take an action', 'I take a bonus action']],
  ['bleeding-token', ['Staunch bleeding', 'I move', 'I take an action']],
  ['downed', ['Crawl', 'Brace', 'Shout', 'Death save']],
  ['slowed', []],
])('the card of someone %s offers %j, to them', (condition, offered) => {
  const table = beginning(condition);
  const { card } = table;
  expect(labels(card).slice(0, labels(card).indexOf('Act'))).toEqual(offered);
  for (const label of offered) {
    expect(table.refused(() => table.press('cy', new RegExp(label), card))).toMatch(/not your character/);
    expect(table.press('ann', new RegExp(label), card).kind).toBe('public');
    table.say('/undo');
  }
});

test("an ally's ways out are one tap further, for whoever is up", () => {
  const table = plainFight('/apply burning on Bob, Orc', '/apply hobbled on Bob', '/next', '/next');
  expect(table.refused(() => table.press('ann', /Aid an ally/))).toMatch(/for whoever is up/);
  const options = table.press('cy', /Aid an ally/);
  expect(labels(options)).toEqual(['Smother Burning: Bob', 'Help with Hobbled: Bob']);
  table.press('cy', /Smother/, options);
  expect(table.who('Bob').burning).toBe(0);
});

test('a turn that is put off does not start twice, and keeps its new place', () => {
  const table = beginning('poisoned 1');
  expect(table.say('ann: /initiative after:Orc').posted?.pings).toEqual(['dm']);
  const turns = Array.from({ length: 5 }, () => table.next() && table.turn);
  expect(turns).toEqual(['2 Bob', '2 Cleo', '3 Orc', '3 Bob', '3 Cleo']);
  expect(table.who('Bob').hp).toBe(18);
});

test('putting a turn after one that has gone by takes effect next round', () => {
  const table = plainFight('/next', '/next', 'cy: /initiative after:Bob');
  expect([table.turn, table.next(2) && table.turn]).toEqual(['1 Cleo', '2 Cleo']);
  expect(table.refused('ann: /initiative Cleo')).toMatch(/not your character/);
});
