import { expect, test } from 'vitest';
import { labelsOf, menusOf } from '../panel/panel.ts';
import { lost, onMap } from './support.ts';

test('reach, touch and range refuse what is too far, spend nothing, and yield to force', () => {
  const table = onMap({ Grog: 'B4', 'Dummy 1': 'D4', 'Dummy 2': 'AA2' });
  const before = table.stored();
  expect(table.refused('cy: /attack Dummy 1 with Greataxe')).toMatch(/10 ft from Dummy 1, and Greataxe reaches 5 ft/);
  expect(table.refused('cy: /attack Dummy 1 with Greataxe distance:5')).toMatch(/10 ft from/);
  expect(table.refused('ann: /cast cure wounds on Grog')).toMatch(/reaches 5 ft/);
  expect(table.refused('ann: /use potion of healing on Grog')).toMatch(/reaches 5 ft/);
  expect(table.refused('ann: /cast fire bolt on Dummy 2')).toMatch(/125 ft.*120 ft/);
  expect(table.stored()).toBe(before);
  table.say('/attack Dummy 1 with Greataxe by Grog force:true');
  expect(lost(table)).toEqual([9, 0, 0]);
});

test.each([
  ['Handaxe', 'F4', /^(?!.*disadvantage)/s],
  ['Handaxe', 'G4', /disadvantage \(long range\)/],
  ['Handaxe', 'N4', /disadvantage \(long range\)/],
  ['Handaxe', 'O4', /reaches 60 ft/],
  ['Handaxe', 'C4', /^(?!.*disadvantage)/s],
  ['Longbow', 'C4', /disadvantage \(Dummy 1 within 5 ft\)/],
  ['Longbow', 'AG4', /disadvantage \(long range\)/],
])('a %s from B4 at %s', (weapon, at, words) => {
  expect(onMap({ Grog: 'B4', 'Dummy 1': at }).try(`cy: /attack Dummy 1 with ${weapon}`).text).toMatch(words);
});

test("a stat block's own long range counts", () => {
  const table = onMap({ Giant: 'Z2' }, '/add name:Hill Giant initiative:1');
  expect(table.say('/attack Mira with Rock by Giant').text).toMatch(/long range/);
  table.say('/map place Giant at:BA2');
  expect(table.refused('/attack Mira with Rock by Giant as:free')).toMatch(/reaches 240 ft/);
});

test('a foe who cannot act or see does not spoil a shot', () => {
  for (const condition of ['paralyzed', 'blinded']) {
    const table = onMap({ 'Dummy 1': 'A1', 'Dummy 2': 'H2' }, `/apply ${condition} on Dummy 1`);
    expect(table.say('ann: /cast fire bolt on Dummy 2').text).not.toMatch(/disadvantage/);
  }
});

test('a wall or a closed door is total cover', () => {
  const table = onMap({ 'Dummy 1': 'F2' }, '/map wall D1 D9', '/map door D2 D3');
  expect(table.refused('ann: /cast fire bolt on Dummy 1')).toMatch(/total cover/);
  expect(table.refused('ann: /cast hold person on Dummy 1')).toMatch(/total cover/);
  table.say('/map door at:C2 state:open');
  expect(table.say('ann: /cast fire bolt on Dummy 1').text).not.toMatch(/cover/);
});

test('a corner and a creature give half cover, and most of a wall three-quarters', () => {
  const shot = (places, ...lines) => onMap(places, ...lines).say('ann: /cast fire bolt on Dummy 1 total:11').publicText;
  expect(shot({ 'Dummy 1': 'H2' })).toMatch(/a hit/);
  expect(shot({ 'Dummy 1': 'H2', Grog: 'E2' })).toMatch(/miss \(half cover behind Grog: \+2 AC\)/);
  expect(shot({ 'Dummy 1': 'H2', Grog: 'E2' }, '/apply prone on Grog')).toMatch(/a hit/);
  expect(shot({ 'Dummy 1': 'I5' }, '/map wall H5 H9')).toMatch(/miss \(half cover: \+2 AC\)/);
  expect(shot({ 'Dummy 1': 'H5' }, '/map wall H5 H9')).toMatch(/three-quarters cover: \+5 AC/);
});

test('cover helps a Reflex save, but not against Sacred Flame', () => {
  const table = onMap({ 'Dummy 1': 'I5' }, '/map wall H5 H9');
  expect(table.say('ann: /cast disintegrate on Dummy 1').publicText).toMatch(/\+2 half cover/);
  expect(table.say('ann: /cast sacred flame on Dummy 1').text).not.toMatch(/cover/);
  expect(table.say('ann: /cast circle of death at C2').publicText).not.toMatch(/cover/);
  expect(table.say('ann: /cast fireball at F4').publicText).not.toMatch(/cover/);
  expect(table.say('ann: /cast ice storm at F4').publicText).toMatch(/Dummy 1: .*\+2 half cover/);
});

test('Prone and Helpless go by the map, with no question', () => {
  const table = onMap({ 'Dummy 1': 'H2', 'Dummy 2': 'B3' }, '/apply prone on Dummy 1', '/apply paralyzed on Dummy 2');
  expect(table.say('ann: /cast fire bolt on Dummy 1').text).toMatch(/disadvantage \(target Prone/);
  expect(table.say('ann: /cast fire bolt on Dummy 2').text).toMatch(/critical/);
});

test('Pack Tactics goes by the map, and is asked about only for an ally who is not on it', () => {
  const wolves = '/add name:Wolf count:2 initiative:1';
  const bite = (places) => onMap({ 'Wolf 1': 'C2', ...places }, wolves).say('/attack Mira by Wolf 1');
  expect(bite({ 'Wolf 2': 'A1' }).text).toMatch(/advantage \(Pack Tactics/);
  expect(bite({ 'Wolf 2': 'D2' }).text).toMatch(/^(?!.*Pack Tactics).*attacks Mira/s);
  expect(bite({}).text).toMatch(/Is an ally of Wolf 1 within 5 ft/);
});

test("a player's word does not give Sneak Attack where the map does not", () => {
  const rogue = 'bo: /join name:Vex class:rogue 5 abilities:10 18 14 10 12 10 attacks:Rapier initiative:40';
  const stab = (at) => onMap({ Vex: 'F5', 'Dummy 1': 'G5', Grog: at }, rogue).say('bo: /attack Dummy 1 sneak').text;
  expect([/Sneak Attack/.test(stab('H6')), /Sneak Attack/.test(stab('I6'))]).toEqual([true, false]);
});

test("a paladin's aura reaches 10 ft, and not through a wall", () => {
  const paladin = 'bo: /join name:Pax class:paladin 6 abilities:16 10 14 10 10 18 initiative:2';
  const save = (at, ...lines) => onMap({ Pax: at }, paladin, ...lines).say('ann: /save will dc:30').text;
  expect(save('D2')).toMatch(/\+4 Aura of Protection/);
  expect(save('E2')).toMatch(/^(?!.*Aura).*Will save/s);
  expect(save('D2', '/map wall D1 D9')).not.toMatch(/Aura/);
});

test('a stench, a fire aura and a death burst act on those who are near', () => {
  const table = onMap(
    { Ghast: 'B3', Grog: 'H8', Balor: 'J8', Magmin: 'T2', 'Dummy 1': 'V2', 'Dummy 2': 'W2', 'Dummy 3': 'I9' },
    ...['Ghast initiative:3', 'Balor initiative:24', 'Magmin initiative:2'].map((one) => `/add name:${one}`),
  );
  expect(table.card.text).toMatch(/Mira is within 5 ft of Ghast: Stench.*Fortitude save/s);
  expect(table.next().text).not.toMatch(/Stench\./);
  table.next();
  table.say('/damage 99 cold on Magmin');
  expect([table.who('Grog').hp, ...lost(table)]).toEqual([200, 4, 0, 6]);
});

test('Counterspell reaches 60 ft', () => {
  const counter = (at) => {
    const table = onMap({ Mage: at }, '/add name:Mage initiative:40');
    table.say('/cast magic missile on Mira');
    return table.try('ann: /cast counterspell').text;
  };
  expect(counter('N2')).toMatch(/Counterspell.*stop|counter/is);
  expect(counter('O2')).toMatch(/65 ft from Mage/);
});

test('each of a group uses what reaches, and one with nothing is left out', () => {
  const table = onMap(
    { 'Goblin 1': 'C2', 'Goblin 2': 'B9', 'Goblin 3': 'K9' },
    '/add name:Goblin count:3 initiative:40',
    '/map wall J6:L11',
  );
  const { text } = table.say('/attack Mira by goblins');
  expect(text).toMatch(/Goblin 1 attacks Mira with Scimitar.*Goblin 2, Shortbow.*Goblin 3 can't reach Mira/s);
});

test('a Multiattack makes the attacks that reach, and its Frightful Presence finds the foes', () => {
  const table = onMap({ Adult: 'D2', Grog: 'N9', 'Dummy 1': 'H8' }, '/add name:Adult Red Dragon initiative:40');
  const { text } = table.say('/attack Mira');
  expect(text).toMatch(/Grog.*Frightened.*with Bite.*Claw was left out/s);
  expect(text).not.toMatch(/Dummy/);
});

test('an unplaced creature is asked about as without a map', () => {
  const table = onMap({ 'Dummy 1': '' }, '/apply prone on Dummy 1');
  expect(table.say('ann: /cast fire bolt on Dummy 1').text).toMatch(/Is Dummy 1 within 5 ft/);
});

test('the panel offers what reaches first, and the nearest target with its distance', () => {
  const table = onMap({ Grog: 'B4', 'Dummy 1': 'AK4', 'Dummy 2': 'P6' });
  table.next();
  const panel = table.act('cy');
  expect(labelsOf(panel)[0]).toBe('Longbow');
  expect(menusOf(table.tap(panel, 'Longbow'))[0].choices.slice(0, 2)).toMatchObject([
    { label: 'Dummy 2', detail: expect.stringMatching(/^70 ft/) },
    { label: 'Dummy 1', detail: expect.stringMatching(/^175 ft.*long range/) },
  ]);
});

test('a reaction to a hidden creature tells nothing of where it is', () => {
  const rebuke = (at) => {
    const table = onMap(
      { Lurker: at },
      '/add name:Lurker hp:50 initiative:0 hidden:true attacks:Longbow +9 4 piercing',
    );
    table.say('/attack Mira by Lurker');
    return table.try('ann: /cast hellish rebuke').text;
  };
  expect(rebuke('Z2')).toBe(rebuke('D2'));
  expect(rebuke('Z2')).not.toMatch(/Lurker/);
});

test('an attack with no known range says that it was not measured', () => {
  const zap = (at) => onMap({ 'Dummy 1': at }).say('ann: /attack Dummy 1 bonus:5 damage:3').text;
  expect([zap('C2'), zap('Z2')].map((text) => /I know no range/.test(text))).toEqual([false, true]);
});

test.each([
  ['Owlbear', 1, 'Multiattack: Beak, Claws'],
  ['Orc', 2, 'Greataxe'],
])('the panel lists only whom %s ×%s can reach with %s', (name, count, action) => {
  const table = onMap({ Mira: 'B2', Grog: 'T2' });
  table.say(`/add name:${name} count:${count} initiative:28`, `/map place ${name} at:C2`, '/next');
  const screen = table.turnOf('dm', action);
  expect(labelsOf(screen)).toEqual(['Mira']);
  expect(screen.text).toMatch(/⛔ Grog.*: Out of reach/);
});

test('the panel lists Help for any ally, and against a foe only within reach', () => {
  const table = onMap({ Grog: 'T2', 'Dummy 1': 'U2', 'Dummy 2': 'K2' });
  table.say('/next');
  const labels = labelsOf(table.turnOf('cy', 'Help'));
  expect(['Mira', 'Dummy 1', 'Dummy 2'].map((name) => labels.includes(name))).toEqual([true, true, false]);
});
