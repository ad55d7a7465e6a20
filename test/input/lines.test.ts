import { expect, test } from 'vitest';
import { fight, menuOf } from '../support/table.ts';

function crowd() {
  const table = fight({ fallback: () => 2 });
  table.say(
    '/add Goblin count:2 hp:30 initiative:5',
    '/add Zoë O’Neil hp:30 initiative:4',
    '/add Hand on Fire, Jr hp:30 initiative:3',
    '/add Дракон hp:30 initiative:2',
  );
  return table;
}

const stateAfter = (line: string) => {
  const table = crowd();
  expect(table.say(line).posted).toBeDefined();
  return JSON.stringify(table.view().combatants.map(({ id, ...rest }) => rest));
};

test.each([
  [
    '/apply condition:burning amount:1d6 target:Orc',
    [
      '/apply burning 1d6 on Orc',
      '/apply  BURN  D6  ON  orc',
      '/apply burning 1d6 orc',
      '/apply Orc burning 1d6',
      '/apply burning on the orc 1d6',
      '/apply 1d6 burning to or',
      '/apply on fire 1d6 on Orc',
      '/apply burning 1d6 fire on Orc',
    ],
  ],
  [
    '/apply condition:poisoned target:Orc, Goblin 2 duration:3',
    [
      '/apply poisoned on Orc, Goblin 2 for 3 rounds',
      '/apply poison for 3r on orc and goblin2',
      '/apply poisoned 3 rounds on Orc; gob 2',
      '/apply poisoned on Orc, Goblin 2, for 3 turns',
      '/apply poisoned on orc,orc,goblin 2 for 3',
      '/apply poisoned on Orc, Goblin 2 3 rounds',
    ],
  ],
  [
    '/apply condition:wet target:Goblin 1, Goblin 2',
    ['/apply wet on goblin', '/apply wet on goblin 1 and 2', '/apply wet on Goblins', '/apply wet goblin 1, goblin 2'],
  ],
  [
    '/apply condition:blessed target:Bob, Cleo duration:10',
    ['/apply bless on the party for a minute', '/apply blessed on Bob & Cleo for 1 min'],
  ],
  [
    '/damage amount:7 type:fire target:Orc',
    [
      '/damage 7 fire to Orc',
      '/damage 7fire orc',
      '/damage Orc 7 fire',
      '/damage 7 to Orc fire',
      '/damage 7 Fire damage on ORC',
      '/damage 7 fi to Orc.',
    ],
  ],
  [
    '/damage amount:7 target:Zoë O’Neil',
    [
      "/damage 7 to zoe o'neil",
      '/damage 7 to ZOE',
      '/damage 7 to zoe oneil',
      '/damage 7 to Zoe\u0308',
      '/damage 7\u00a0to\u200b zo',
    ],
  ],
  [
    '/damage amount:7 target:Hand on Fire, Jr, Дракон',
    ['/damage 7 to hand on fire, jr, дракон', '/damage 7 to ДРА and hand'],
  ],
  [
    '/heal amount:2d4+2 target:Bob temporary:true',
    ['/heal 2d4+2 temp hp to Bob', '/heal Bob for 2d4+2 temporary hit points', 'ann: /heal 2D4 + 2 thp to me'],
  ],
])('%s can be typed in other ways', (clean, others) => {
  const wanted = stateAfter(clean);
  for (const line of others) expect(stateAfter(line), line).toBe(wanted);
});

test.each([
  ['/damage 1 to gob', /could be Goblin 1 or Goblin 2/],
  ['/damage 1 to Orc, Ork', /no creature here called “Ork”. Did you mean Orc/],
  ['/damage 1 to Nobody at all', /Try Bob, Orc/],
  ['/damage 1 target:,', /names nobody/],
  ['/damage 7 fier to Orc', /Did you mean fire/],
  ['/damage 7 p to Orc', /piercing, poison or psychic/],
  ['/damage -5 to Orc', /\/heal/],
  ['/damage 7 fire to Orc type:cold', /Give one of them/],
  ['/damage 7 to Orc target:Bob', /Give one of them/],
  ['/heal -5 to Bob', /\/damage/],
  ['/apply burnning on Orc', /Did you mean Burning/],
  ['/apply b on Orc', /could be Baned, Bleeding/],
  ['/apply blessed 3 on Orc', /takes no amount.*for 3 rounds/],
  ['/apply burning 0 on Orc', /takes some damage/],
  ['/apply wounded -1 on Orc', /whole number from 1/],
  ['/apply wet on Orc for ever and ever', /as a duration/],
  ['/apply wet on Orc for 0', /1 round to 24 hours/],
  ['/apply wet on Orc for 7 seconds', /no whole number of rounds/],
  ['/apply wet on Orc until end of turn', /this turn or the next/],
  ['/apply wet on Orc save:will', /has no DC/],
  ['/apply wet on Orc strength:6', /from −5 to 5, not “6”/],
  ['/clear wet from Orc', /doesn't have Wet/],
  ['/add Giant hp:100000', /from 1 to 99999/],
  ['/add Giant hp:0', /from 1 to 99999/],
  ['/add Giant hpp:30', /Did you mean hp/],
  ['/add Giant count:51', /from 1 to 50/],
  ['/add Giant resist:fyre', /Did you mean fire/],
  [`/add ${'x'.repeat(61)}`, /at most 60 characters/],
  ['/add', /needs name/],
  ['/add Troll hp 84 ac 15', /Give them as options/],
  ['/add 51 goblins hp:7', /1 to 50/],
  ['/add Elk initiative:+2', /give bonus/],
  ['/apply poisoned on Orc until save', /leaves out the duration/],
  ['/apply poisoned, prone on Orc', /one condition at a time/],
  ['/apply wounded on Orc 2', /no creature here called “Orc 2”/],
  ['/deathsave 12', /roll:12/],
  ['/edit Orc', /Say what to change/],
  ['/edit Orc hp:+5', /new total/],
  ['/edit Orc hp:61', /at most 60 HP/],
  ['/edit Orc name:bob', /already a Bob/],
  ['/deathsave roll:21', /from 1 to 20/],
  ['eve: /join Eve', /need their hit points/],
])('%s is refused, with the cause', (line, cause) => {
  expect(crowd().refused(line)).toMatch(cause);
});

test('an exact name beats a prefix, and a number is never a prefix', () => {
  const table = crowd();
  table.say('/add Rob hp:9', '/add Roberta hp:9', '/add Wolf 12 hp:9', '/damage 1 to rob');
  expect([table.who('Rob').hp, table.who('Roberta').hp]).toEqual([8, 9]);
  expect(table.refused('/damage 1 to Wolf 1')).toMatch(/Did you mean Wolf 12/);
});

test('a line that can be read two ways is refused', () => {
  const table = crowd();
  table.say('/add Giant hp:9', '/add Fire Giant hp:9');
  expect(table.refused('/damage 7 fire giant')).toMatch(/could mean fire giant or giant/);
});

test.each([
  ['22 (5d8)', 22, 22],
  ['15/20', 15, 20],
  ['2d6 + 1', 5, 5],
  ['1,200 HP', 1200, 1200],
])('hp:%s is %i of %i', (hp, current, maxHp) => {
  const table = crowd();
  table.say(`/add Ogre hp:${hp}`);
  expect(table.who('Ogre')).toMatchObject({ hp: current, maxHp });
});

test('the picker offers whoever is up first, takes several, and works once', () => {
  const table = crowd();
  table.say('/next', '/damage 30 to Goblin 1');
  const asked = table.say('ann: /damage 5');
  expect(menuOf(asked).choices.map(({ label }) => label)).toEqual([
    'Orc',
    'Cleo',
    'Goblin 2',
    'Zoë O’Neil',
    'Hand on Fire, Jr',
    'Дракон',
    'Bob',
  ]);
  expect(table.refused(() => table.pick({ ...asked, user: 'cy' }, 'Orc'))).toMatch(/lapsed/);
  expect(table.pick(asked, 'Orc', 'Cleo').publicText).toMatch(/Orc takes 5.*\n.*Cleo takes 5/);
  expect(table.refused(() => table.pick(asked, 'Orc'))).toMatch(/has been used/);
});

test('a pick finds a renamed creature, and never one that took the place of another', () => {
  const table = crowd();
  const [first, second] = [table.say('/damage 5'), table.say('/damage 5')];
  table.say('/edit Orc name:Grum', '/remove Cleo', '/add Cleo hp:9');
  expect(table.pick(first, 'Orc').text).toMatch(/Grum takes 5/);
  expect(table.refused(() => table.pick(second, 'Cleo'))).toMatch(/no longer here/);
});

test('a long picker is paged', () => {
  const table = crowd();
  table.say('/add Rat count:40 hp:5 initiative:1');
  const page = table.press('dm', /Page 2/, table.say('/damage 1'));
  expect(table.pick(page, 'Rat 40').text).toMatch(/Rat 40 takes 1/);
});

test('nothing is asked when only one creature can be meant, and bad input is refused before asking', () => {
  const table = crowd();
  expect(table.say('/apply wet on Orc', '/clear wet').publicText).toMatch(/Orc is no longer Wet/);
  expect(table.refused('/apply burning 1d')).toMatch(/how many sides/);
});

test.each([
  ['apply', 'condition', 'ble', ['Bleeding', 'Bleeding Token', 'Blessed']],
  ['apply', 'condition', 'burning 1d6', ['burning 1d6']],
  [
    'apply',
    'condition',
    'burning 1d6 on Orc, gob',
    ['burning 1d6 on Orc, Goblin 1', 'burning 1d6 on Orc, Goblin 2', 'burning 1d6 on Orc, Goblin'],
  ],
  ['apply', 'duration', '3', ['3 rounds', '3 minutes', '3 hours']],
  ['damage', 'target', 'zoe', ['Zoë O’Neil']],
  ['damage', 'type', 'fi', ['fire']],
  ['add', 'resist', 'fire, col', ['fire, cold']],
])('/%s %s:%s completes', (command, option, typed, offered) => {
  expect(crowd().complete('dm', command, option, typed).slice(0, offered.length)).toEqual(offered);
});
