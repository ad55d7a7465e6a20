import { expect, test } from 'vitest';
import { fight } from '../support/table.ts';

function down(...first: string[]) {
  const table = fight();
  table.say(...first, '/damage 20 to Bob');
  return table;
}

test('going down brings a wound, Prone, and all that Downed implies', () => {
  const table = down();
  expect(table.who('Bob')).toMatchObject({ hp: 0, life: 'dying', downed: 1, wounded: 1, prone: 1, speed: 0, track: 0 });
  for (const id of ['incapacitated', 'immobilized', 'defenseless', 'helpless'])
    expect(table.condition('Bob', id)?.impliedBy).toBe('downed');
  expect(table.turn).toBe('1 Bob');
});

test('implied conditions go with their cause, unless also applied; Prone stays', () => {
  const table = down('/apply defenseless on Bob');
  expect(table.refused('/clear helpless from Bob')).toMatch(/because of Downed/);
  expect(table.refused('/clear downed from Bob')).toMatch(/only when HP return/);
  table.say('/heal 1 to Bob');
  expect(table.who('Bob')).toMatchObject({ life: 'up', downed: 0, helpless: 0, defenseless: 1, prone: 1, speed: 30 });
});

test('the worked example', () => {
  const table = down();
  const after = [8, 1, 20, 14, 13].map((roll) => {
    table.next(3);
    table.say(`ann: /deathsave roll:${roll}`);
    const { successes, failures, wounded, dc, life } = table.who('Bob');
    return [successes, failures, wounded, dc, life];
  });
  expect(after).toEqual([
    [0, 1, 2, 10, 'dying'],
    [0, 2, 4, 12, 'dying'],
    [1, 2, 3, 10, 'dying'],
    [2, 2, 3, 10, 'dying'],
    [0, 0, 3, 10, 'stable'],
  ]);
  table.say('/endcombat');
  expect(table.who('Bob')).toMatchObject({ fatigue: 1, strife: 1, wounded: 1, downed: 1 });
});

test.each([
  [3, 0, false, { failures: 1, wounded: 2, life: 'dying' }],
  [4, 0, true, { failures: 2, wounded: 2, life: 'dying' }],
  [5, 0, true, { failures: 2, wounded: 3, life: 'dying' }],
  [1, 2, false, { failures: 2, wounded: 2, doomed: 0, life: 'dying' }],
  [2, 2, false, { life: 'dead' }],
  [1, 3, false, { life: 'dead' }],
])('going down with Wounded %i, Doomed %i, critical %s', (wounded, doomed, critical, after) => {
  const table = fight();
  table.say(
    `/apply wounded ${wounded} on Bob`,
    ...(doomed ? [`/apply doomed ${doomed} on Bob`] : []),
    `/damage 20 to Bob critical:${critical}`,
  );
  expect(table.who('Bob')).toMatchObject(after);
});

test('Wounded stops at five and Doomed at three', () => {
  const table = fight();
  table.say(
    '/apply wounded 4 on Bob',
    '/apply wounded x4 on Bob',
    '/apply 9 doomed on Bob',
    '/clear wounded 2 from Bob',
  );
  expect(table.who('Bob')).toMatchObject({ wounded: 3, doomed: 3 });
});

test('damage past 0 HP that equals the maximum is death', () => {
  const table = fight();
  table.say('/damage 39 to Bob', '/damage 60 to Cleo');
  expect([table.who('Bob').life, table.who('Cleo').life]).toEqual(['dying', 'dead']);
  table.say('/damage 20 to Bob');
  expect(table.who('Bob').life).toBe('dead');
});

test('monsters die at 0 HP, unless they make death saves', () => {
  const table = fight();
  table.say('/add Chief hp:60 initiative:1 deathsaves:true', '/damage 60 to Orc, Chief');
  expect([table.who('Orc').life, table.who('Chief').life]).toEqual(['dead', 'dying']);
});

test('damage at 0 HP is one failure, two if critical, and no wound', () => {
  const table = down();
  table.say('/damage 1 fire + 1 cold to Bob');
  expect(table.who('Bob')).toMatchObject({ failures: 1, wounded: 1 });
  table.say('/damage 1 to Bob critical:true');
  expect(table.who('Bob').life).toBe('dead');
});

test('damage reduced to nothing is no failure', () => {
  const table = down('/apply wet on Bob');
  table.say('/damage 1 fire to Bob', '/heal 2 temp to Bob', '/damage 2 to Bob');
  expect(table.who('Bob')).toMatchObject({ failures: 0, tempHp: 0 });
});

test('ongoing damage makes the stable dying again, with no save owed in that turn', () => {
  const table = down('/apply poisoned 1 on Bob');
  table.say('/deathsave roll:20', '/deathsave roll:9', '/deathsave roll:8');
  expect(table.who('Bob')).toMatchObject({ life: 'stable', dc: 10, wounded: 0 });
  table.next(3);
  expect(table.who('Bob')).toMatchObject({ life: 'dying', failures: 1, successes: 0 });
  expect(table.refused('ann: /deathsave')).toMatch(/owes no death save/);
});

test('a save is owed only on a turn that begins with the creature dying, and is rolled if the turn ends first', () => {
  const table = down();
  expect(table.refused('ann: /deathsave')).toMatch(/owes no death save/);
  table.next(3);
  expect(table.dice(4).next().text).toMatch(/rolled as the turn ended/);
  expect(table.who('Bob')).toMatchObject({ failures: 1, wounded: 2 });
});

test('the Death save button rolls once, for its player or the DM, and leaves the turn open', () => {
  const table = down();
  table.next(3);
  expect(table.refused(() => table.press('cy', /Death save/))).toMatch(/not your character/);
  table.dice(12).press('ann', /Death save/);
  expect(table.refused(() => table.press('dm', /Death save/))).toMatch(/owes no death save/);
  expect([table.turn, table.who('Bob').successes]).toEqual(['2 Bob', 1]);
});

test('a death save that is owed is rolled before its player leaves', () => {
  const table = down();
  table.next(3);
  table.dice(4).say('ann: /leave', 'ann: /join Bob initiative:20');
  expect(table.who('Bob')).toMatchObject({ life: 'dying', failures: 1 });
});

test('dying of a death save passes the turn on', () => {
  const table = down('/apply doomed 2 on Bob');
  table.next(3);
  expect(table.say('ann: /deathsave roll:2').posted?.pings).toEqual(['dm']);
  expect(table.turn).toBe('2 Orc');
});

test('the moved DC counts from the next save', () => {
  const table = down();
  table.say('/deathsave roll:1', '/deathsave roll:11');
  expect(table.who('Bob')).toMatchObject({ failures: 2, dc: 12 });
});

test('Bless and Bane apply to a death save, and the track does not', () => {
  const blessed = down('/apply blessed on Bob strength:5');
  blessed.dice(2).say('/deathsave roll:8');
  blessed.dice(1).say('/deathsave roll:8');
  expect(blessed.who('Bob')).toMatchObject({ successes: 1, failures: 1 });
  const baned = down('/apply baned on Bob');
  baned.dice(2).say('/deathsave roll:11');
  expect(baned.who('Bob').failures).toBe(1);
});

test.each([
  [1, 1],
  [2, 2],
])('healing with %i failures leaves Wounded %i', (failures, wounded) => {
  const table = down();
  table.say(`/damage 1 to Bob critical:${failures === 2}`, '/heal 3 to Bob');
  expect(table.who('Bob')).toMatchObject({ hp: 3, life: 'up', failures: 0, wounded });
});

test('the dead are not healed; the DM alone brings them back', () => {
  const table = down('/apply doomed 3 on Bob');
  expect(table.refused('/heal 5 to Bob')).toMatch(/is dead.*\/edit hp/);
  expect(table.refused('ann: /edit Bob hp:5')).toMatch(/Only the DM/);
  table.say('/edit Bob hp:5');
  expect(table.who('Bob')).toMatchObject({ hp: 5, life: 'up', failures: 0 });
});

test('with someone dying /endcombat asks first, and their saves go on afterwards', () => {
  const table = down();
  const question = table.say('/endcombat');
  expect([question.kind, table.view().active]).toEqual(['private', true]);
  table.press('dm', /end combat/, question);
  table.say('ann: /deathsave roll:12', 'ann: /deathsave roll:12', 'ann: /deathsave roll:12');
  expect(table.view()).toMatchObject({
    active: false,
    round: 0,
    combatants: [{ name: 'Bob', life: 'stable' }, { name: 'Cleo' }],
  });
});

test('exhaustion is Fatigue and Strife together, which only the DM clears', () => {
  const table = fight();
  table.say('/apply wounded 5 on Bob', '/apply exhaustion on Bob', '/endcombat');
  expect(table.who('Bob')).toMatchObject({ fatigue: 3, strife: 3, wounded: 1 });
  for (const name of ['exhaustion', 'strife', 'wounded'])
    expect(table.refused(`ann: /clear ${name} from Bob`)).toMatch(/Only the DM/);
  table.say('/clear exhaustion target:Bob stacks:2');
  expect(table.who('Bob')).toMatchObject({ fatigue: 1, strife: 1 });
});

test('a natural 20 succeeds and a natural 1 fails, whatever is added', () => {
  const table = down('admin: /condition define Cursed modifiers:-15 on saves', '/apply cursed on Bob');
  table.say('/deathsave roll:20');
  expect(table.who('Bob')).toMatchObject({ successes: 1, failures: 0 });
  table.say('/clear cursed', 'admin: /condition define Lucky modifiers:+15 on saves');
  table.say('/apply lucky on Bob', '/deathsave roll:1');
  expect(table.who('Bob')).toMatchObject({ successes: 1, failures: 1 });
});

test('death takes temporary HP and all but persistent conditions, and wounds do not become exhaustion', () => {
  const table = down('/apply wet on Bob', '/apply encumbered on Bob');
  table.say('/heal 5 temp to Bob', '/deathsave roll:2', '/deathsave roll:2', '/deathsave roll:2');
  expect(table.who('Bob')).toMatchObject({ life: 'dead', tempHp: 0, wet: 0, encumbered: 1 });
  table.say('/endcombat');
  expect(table.who('Bob')).toMatchObject({ wounded: 4, fatigue: 0 });
});

test('a short rest leaves the stable lying prone, and a long one takes temporary HP', () => {
  const table = down('/heal 5 temp to Cleo');
  table.say(...Array(3).fill('/deathsave roll:12'), '/endcombat', '/rest short');
  expect([table.who('Bob'), table.who('Cleo')]).toMatchObject([{ life: 'stable', prone: 1 }, { tempHp: 5 }]);
  table.say('/rest long');
  expect(table.who('Cleo').tempHp).toBe(0);
});
