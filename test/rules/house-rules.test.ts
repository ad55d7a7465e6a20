import { expect, test } from 'vitest';
import { rollOf } from '../support/rolls.ts';
import { fight, plainFight } from '../support/table.ts';

const define = (options: string) => `admin: /condition define ${options}`;
const edit = (options: string) => `admin: /condition edit ${options}`;

test('a +1 lethal stimulant', () => {
  const table = fight();
  table.say(define('Stimulant strength:1 lethal:true'), '/apply stim on Bob');
  expect(table.who('Bob')).toMatchObject({ track: 1, stimulant: 1 });
  table.say('/apply baned on Bob strength:-5');
  expect(table.who('Bob').life).toBe('dying');
  expect(table.say('eve: /condition show stimulant').text).toMatch(/\+1, lethal/);
});

test('stacks, damage and its timing, duration, numbers, implied and cancelled conditions', () => {
  const table = plainFight(
    define(
      'Marked for Death stacks:3 damage:2 necrotic timing:turn-end duration:2 rounds ac:-1 speed:-5 implies:rattled cancels:blessed vulnerable:fire persistent:true',
    ),
  );
  table.say('/apply blessed on Orc', '/apply marked for death 5 on Orc', '/next');
  expect(table.who('Orc')).toMatchObject({ 'marked-for-death': 3, hp: 60, ac: 10, speed: 15, rattled: 1, blessed: 0 });
  table.say('/damage 1 fire to Orc');
  table.next(9);
  expect(table.who('Orc')).toMatchObject({ hp: 46, conditions: [] });
});

test.each([
  [
    'disadvantage on attacks and checks',
    { '/attack Orc bonus:0': 'disadvantage', '/check arcana': 'disadvantage', '/save will': 'plain' },
  ],
  [
    '-1d4 on Strength and Dexterity saving throws, +3 to stealth',
    { '/save str': '-2', '/save reflex': '-2', '/save con': 'plain', '/check stealth': '3', '/check dex': 'plain' },
  ],
  ['Adv on wis saves; fails reflex saves', { '/save cha': 'advantage', '/save dex': 'fails' }],
  ['advantage on saves against fear', { '/save will against:fear': 'advantage', '/save will': 'plain' }],
  [
    'advantage on attacks against it; −2 on all rolls',
    { '/attack Bob by:Orc bonus:0': 'advantage', '/initiative': '-2' },
  ],
])('modifiers:%s', (modifiers, rolls) => {
  const table = plainFight(define(`Hexed modifiers:${modifiers}`), '/apply hexed on Bob');
  expect(Object.fromEntries(Object.keys(rolls).map((line) => [line, rollOf(table, line)]))).toEqual(rolls);
});

test('built-in numbers can be changed, and changed back', () => {
  const table = fight({ fallback: () => 2 });
  table.say(
    edit('burning damage:2d6 strength:-3'),
    edit('burning lethal:false'),
    edit('bleeding-token duration:end of next turn'),
    edit('fatigue modifiers:-1 on checks'),
  );
  table.say('/apply fatigue 2 on Bob', '/apply burning on Orc', '/apply bleeding-token on Orc');
  expect(rollOf(table, '/check arcana')).toBe('-2');
  table.next(2);
  expect([table.condition('Orc', 'burning')?.dice, table.who('Orc').track, table.who('Orc')['bleeding-token']]).toEqual(
    ['2d6', -3, 0],
  );
  table.say('admin: /condition delete burning', '/clear burning', '/apply burning on Cleo');
  expect(table.condition('Cleo', 'burning')?.dice).toBe('1d4');
});

test('a running fight keeps the terms that it has, through undo too, until nobody has the condition', () => {
  const table = plainFight(
    define('Hexed ac:-1'),
    '/apply hexed on Orc',
    '/apply slowed on Cleo',
    edit('hexed ac:-5'),
    edit('slowed ac:-5'),
    '/next',
  );
  expect([table.who('Orc').ac, table.who('Cleo').ac]).toEqual([12, 12]);
  table.say('/clear hexed', '/apply hexed on Orc');
  expect(table.who('Orc').ac).toBe(8);
  table.say('/undo', '/undo');
  expect(table.who('Orc').ac).toBe(12);
  table.say('/endcombat');
  expect(table.who('Cleo').ac).toBe(9);
});

test('a deleted condition runs its course, also in history and on a character that travels', () => {
  const table = plainFight(
    define('Cursed persistent:true stacks:5 ac:-1'),
    '/apply cursed 4 on Bob',
    '/clear cursed',
    edit('cursed stacks:2'),
    'admin: /condition delete cursed',
    '/undo',
  );
  expect(table.refused('/apply cursed on Orc')).toMatch(/has deleted Cursed/);
  expect(table.complete('dm', 'apply', 'condition', 'curs')).toEqual([]);
  table.say('/next', '/endcombat');
  table.channel = 'cave';
  table.say('/combat start', 'ann: /join Bob');
  expect(table.who('Bob')).toMatchObject({ cursed: 2, ac: 10 });
  table.say('/clear cursed');
  expect(table.who('Bob').ac).toBe(12);
});

test.each([
  [define('Echo implies:echo'), /loop: Echo → Echo/],
  [edit('immobilized implies:grappled'), /loop: Immobilized → Grappled → Restrained → Immobilized/],
  [edit('rattled implies:hexed'), /loop/],
  [define('Knot implies:grappled cancels:restrained'), /cancel it too/],
  [define('Faint implies:downed'), /0 HP/],
  [define('Stunned'), /another name for Dazed/],
  [define('1d6'), /starts with a letter/],
  [define('Odd modifiers:sometimes'), /as a modifier/],
  [define('Odd modifiers:-1 on sneezes'), /kind of roll/],
  [define('Odd emoji:abc'), /one emoji/],
  [define('Odd timing:round-end'), /for its damage/],
  [define('Odd duration:1d4 rounds'), /fixed time/],
  ['admin: /condition delete wet', /built in and unchanged/],
  ['/condition define Odd', /Manage Server/],
  ['ann: /condition edit wet ac:9', /Manage Server/],
])('%s is refused', (line, cause) => {
  const table = plainFight(define('Hexed implies:dazed'));
  expect(table.refused(line)).toMatch(cause);
  expect(table.say('/condition show').text).not.toMatch(/Odd|Echo|Knot|Faint/);
});

test('Manage Server can name a role that may change them, for that server alone', () => {
  const table = plainFight();
  expect(table.refused('/condition editors role:dm')).toMatch(/Manage Server/);
  table.say('admin: /condition editors role:ann', 'ann: /condition define Hexed');
  expect(table.refused('cy: /condition delete hexed')).toMatch(/Manage Server or the role/);
  Object.assign(table, { guild: 'elsewhere', channel: 'far' });
  expect(table.refused('/condition show hexed')).toMatch(/no condition/);
});
