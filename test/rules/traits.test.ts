// Traits, resources, and what is left of a turn.
import { expect, test } from 'vitest';
import { buttonsOf, fight, plainFight } from '../support/table.ts';

function against(monster: string, ...lines: string[]) {
  const table = fight({ srd: true, fallback: () => 2 });
  table.say('/combat settings track:false tokens:false', `/add ${monster} initiative:18`, ...lines);
  return table;
}

test('Magic Resistance helps against a spell and its repeated save, and against nothing else', () => {
  const table = against('Satyr');
  expect(table.say('/save will by:Satyr').text).not.toMatch(/Magic Resistance/);
  expect(table.say('ann: /cast Satyr name:Hold Monster dc:15').text).toMatch(/Magic Resistance/);
  expect(table.next(2).text).toMatch(/to end Paralyzed.*Magic Resistance/);
});

test.each([
  ['Knight', '/save will against:fear by:Knight', /Brave/],
  ['Deep Gnome (Svirfneblin)', 'ann: /cast Deep save:will 12 damage:1', /Gnome Cunning/],
])('the %s has advantage on %s', (monster, line, cause) => {
  expect(against(monster).say(line).text).toMatch(cause);
});

test.each([
  ['Fire Elemental', 'Mace +5 3', 'total:25', 18],
  ['Salamander', 'Mace +5 3', 'total:25', 16],
  ['Black Pudding', 'Mace +5 999', 'total:25', 18],
  ['Fire Elemental', 'Mace +5 3', 'total:2', 20],
  ['Fire Elemental', 'Longbow +5 3', 'total:25 distance:5', 20],
  ['Fire Elemental', 'Glaive +5 3', 'total:25 distance:10', 20],
  ['Fire Elemental', 'Fire Bolt +5 3', 'total:25', 20],
])('striking a %s with %s and %s leaves %i HP', (monster, attack, options, hp) => {
  const table = against(monster, `/edit Bob attacks:${attack}`);
  expect(table.say(`ann: /attack ${monster} ${options}`).kind).toBe('public');
  expect(table.who('Bob').hp).toBe(hp);
});

test('a trigger makes the distance matter', () => {
  const table = against('Azer', '/edit Bob attacks:Spear +5 3');
  expect(table.pick(table.say('ann: /attack Azer total:25'), 'Yes, within 5 ft').text).toMatch(/Heated Body/);
});

test.each([
  ['Oni', 90],
  ['Troll', 64],
])('as its turn starts, a hurt %s has %i HP', (monster, hp) => {
  expect(against(monster, `/damage 30 to ${monster}`, '/next').who(monster).hp).toBe(hp);
});

test("a recharge is rolled as the turn starts, and is the DM's secret", () => {
  const table = against('Giant Spider', '/next', '/attack Bob with:Web');
  expect(table.who('Giant Spider').resources).toEqual([{ id: 'web', left: 0, max: 1 }]);
  expect(table.view('ann').combatants.find(({ name }) => name === 'Giant Spider')?.resources).toBeUndefined();
  expect(table.refused('/attack Bob with:Web')).toMatch(/no use of Web left/);
  table.say('/attack Bob with:Web force:true');
  table.next(3);
  expect(table.dice(4).next().publicText).not.toMatch(/recharge/);
  expect(table.say('/status Giant Spider').text).toMatch(/Web: 0 of 1 left/);
  table.next(3);
  table.dice(5).next();
  expect(table.who('Giant Spider').resources).toEqual([{ id: 'web', left: 1, max: 1 }]);
});

test.each([
  ['2/Turn', [2, 2, 2]],
  ['2/Short Rest', [1, 2, 2]],
  ['Recharges after a Short or Long Rest', [0, 1, 1]],
  ['3/Day', [2, 2, 3]],
])('after a turn, a short rest and a long one, "(%s)" has %j left', (limit, left) => {
  const table = plainFight(`/edit Bob attacks:Mace +1 1, Sting (${limit}) +5 3`, 'ann: /attack Orc with Sting');
  const after = (...lines: string[]) => table.say(...lines) && table.who('Bob').resources?.[0]?.left;
  expect([
    after('/next', '/next', '/next'),
    after('/endcombat confirm:true', '/rest short'),
    after('/rest long'),
  ]).toEqual(left);
});

test('a use comes back with /undo', () => {
  const table = plainFight('/edit Bob attacks:Sting (1/Day) +5 3');
  expect(table.say('ann: /attack Orc').text).toMatch(/Sting: 0 of 1 left/);
  table.say('/undo');
  expect(table.who('Bob').resources).toEqual([{ id: 'sting', left: 1, max: 1 }]);
});

test("an imported attack's usage becomes its limit", () => {
  const table = plainFight();
  const attack = (name: string, usage: object) => ({ name, usage, desc: 'Melee Weapon Attack: +4 to hit.' });
  const actions = [
    attack('Spit', { type: 'recharge on roll', min_value: 5 }),
    attack('Sting', { type: 'per day', times: 3 }),
  ];
  table.upload('dm', 'bestiary import', JSON.stringify([{ name: 'Toad', hit_points: 9, actions }]));
  table.say('/add Toad');
  expect(table.who('Toad').resources).toEqual([
    { id: 'spit', left: 1, max: 1 },
    { id: 'sting', left: 3, max: 3 },
  ]);
});

test('buttons offer only what is left of the turn, and typing is not refused', () => {
  const table = plainFight('/apply burning on Cleo', '/next', '/next', '/next');
  const offered = () => buttonsOf(table.press('ann', /Aid an ally/).reply).map(({ label }) => label);
  expect(table.who('Bob').left).toEqual({ action: 1, bonusAction: 1, attacks: 1, reaction: 1 });
  expect(offered()).toEqual(['Smother Burning: Cleo']);
  table.say('ann: /attack Orc bonus:0');
  expect(table.who('Bob').left).toEqual({ action: 0, bonusAction: 1, attacks: 0, reaction: 1 });
  expect(offered()).toEqual([]);
  table.say('ann: /aid extinguish target:Cleo');
  expect(table.who('Cleo').burning).toBe(0);
});

test.each([
  ['/attack Orc bonus:0', '/attack Orc bonus:0', false],
  ['/do move', '/do move', false],
  ['/attack Orc bonus:0', '/cast Orc damage:1', true],
  ['/attack Orc bonus:0', '/attack Orc bonus:0 spell:true', true],
  ['/cast Orc damage:1', '/attack Orc bonus:0', true],
  ['/cast Orc damage:1', '/cast Orc damage:1', true],
  ['/attack Orc bonus:0', '/influence intimidate target:Orc', true],
  ['/do bonus-action', '/do bonus-action', true],
])('for the dazed, after %s, %s is refused: %s', (first, second, refused) => {
  const table = plainFight('/apply dazed on Orc', '/next', '/next', '/apply dazed on Bob', '/next', `ann: ${first}`);
  expect(/has taken their one/.test(table.try(`ann: ${second}`).text)).toBe(refused);
});
