import { expect, test } from 'vitest';
import { TABLE } from '../../src/model/table.ts';
import { labelsOf, menusOf, PanelTable } from '../panel/panel.ts';
import { areasOf, lost, onMap } from './support.ts';

const caught = (table) => lost(table).map(Boolean);
const dummies = (...squares) => Object.fromEntries(squares.map((at, index) => [`Dummy ${index + 1}`, at]));

test.each([
  ['fireball at L8', ['H7', 'O8', 'H4'], [true, true, false]],
  ['fireball L8 at level 4', ['L11', 'L12', 'G8'], [true, false, false]],
  ['fireball at L8, 30 ft up', ['L8', 'M8', 'K8'], [false, false, false]],
  ['fireball on Dummy 1', ['L8', 'N9', 'R8'], [true, true, false]],
  ['fireball on Dummy 1, Dummy 3', ['L8', 'N9', 'R8'], [true, true, true]],
  ['burning hands at C2', ['E3', 'C3', 'F2'], [true, false, false]],
  ['burning hands on Dummy 1', ['E5', 'D3', 'B4'], [true, true, false]],
  ['lightning bolt towards C3', ['V22', 'W23', 'D3'], [true, false, false]],
  ['thunderwave at B3', ['A5', 'C3', 'C2'], [true, true, false]],
  ['flame strike at H8', ['G7', 'I8', 'J8'], [true, true, false]],
  ['wall of fire from K2 to K12', ['K12', 'K13', 'L5'], [true, false, false]],
  ['wall of fire on Dummy 1, Dummy 2', ['K4', 'O8', 'M6'], [true, true, true]],
  ['meteor swarm at Z2, AZ2', ['Z4', 'AZ4', 'AM2'], [true, true, false]],
])('/cast %s finds its own targets', (line, squares, expected) => {
  const table = onMap(dummies(...squares));
  table.say(`ann: /cast ${line}`);
  expect(caught(table)).toEqual(expected);
});

test('a wall stops an area, and one that is centred on a wall bursts on the near side', () => {
  const table = onMap(dummies('K8', 'L8', 'M8'), '/map wall L1 L20');
  expect(table.refused('ann: /cast fireball at N8')).toMatch(/no clear line to N8/);
  table.say('ann: /cast fireball at L8');
  expect(caught(table)).toEqual([true, false, false]);
});

test('what cannot be aimed so is refused, and costs nothing', () => {
  const table = onMap(dummies('C2', 'Z2'));
  const before = table.stored();
  expect(table.refused('ann: /cast fireball at AZ2')).toMatch(/range is 150 ft/);
  expect(table.refused('ann: /cast fireball at A31')).toMatch(/off the map/);
  expect(table.refused('ann: /cast fireball on Dummy 1, Dummy 2')).toMatch(/at once/);
  expect(table.refused('ann: /cast wall of fire at C3:C20')).toMatch(/60 ft long/);
  expect(table.refused('ann: /cast burning hands at B2')).toMatch(/another square/);
  expect(table.stored()).toBe(before);
  table.say('/cast fireball on Dummy 1, Dummy 2 force:true');
  expect([...caught(table), table.who('Mira').hp]).toEqual([true, true, false, 200]);
});

test('a breath catches a flyer only if it is aimed up', () => {
  const table = onMap({ Young: 'H2', Mira: 'M2', Grog: 'L3 height:25' }, '/add name:Young Red Dragon initiative:40');
  const hurt = (line) => {
    table.say(line);
    const found = ['Mira', 'Grog'].filter((name) => table.who(name).hp < 200);
    table.say('/undo');
    return found;
  };
  expect([hurt('/use fire breath at M2'), hurt('/use fire breath on Grog')]).toEqual([['Mira'], ['Grog']]);
});

test('one who is not on the map is not passed over in silence', () => {
  const table = onMap(dummies('L8', ''));
  expect(table.say('ann: /cast fireball at L8').text).toMatch(/Whether it catches Dummy 2, who is not on the map/);
  table.say('/cast late:true target:Dummy 2');
  expect(lost(table)).toEqual([16, 16, 0]);
});

test('the panel shows who would be caught, and a pick that has gone stale is refused', () => {
  const table = onMap({ ...dummies('L8', 'M8'), Grog: 'K8' });
  const screen = table.turnOf('ann', 'Fireball');
  const [best, ...rest] = menusOf(screen)[0].choices;
  expect(best).toMatchObject({ label: expect.stringMatching(/: 2 foes$/), detail: 'Dummy 1, Dummy 2' });
  expect(rest.map(({ detail }) => detail)).toContain('⚠️ Grog, Dummy 1, Dummy 2');
  table.say('/map place Grog at:M9');
  expect(table.tap(screen, best.label).text).toMatch(/would now catch others/);
  table.say('/undo');
  table.tap(screen, best.label);
  expect([...caught(table), table.who('Grog').hp]).toEqual([true, true, false, 200]);
});

test('Web holds whoever walks in or starts a turn there, and goes with concentration', () => {
  const table = onMap(dummies('F8', 'I8'));
  table.say('ann: /cast web at H7');
  expect(areasOf(table).Web).toHaveLength(16);
  expect(TABLE.safeParse(JSON.parse(table.stored())).error).toBeUndefined();
  expect(table.refused('ann: /use web on Dummy 1')).toMatch(/acts by itself/);
  table.next(2);
  expect([table.who('Dummy 1').restrained, table.who('Dummy 2').restrained]).toEqual([0, 1]);
  table.say('/move I9 by Dummy 1');
  expect(table.who('Dummy 1')).toMatchObject({ restrained: 1, at: expect.stringMatching(/^H/) });
  table.say('/apply paralyzed on Mira');
  expect([areasOf(table), table.who('Dummy 1').restrained]).toEqual([{}, 0]);
  expect(table.stored()).not.toMatch(/"areas"/);
  table.say('/undo');
  expect(areasOf(table).Web).toHaveLength(16);
});

test('Spirit Guardians follow their caster, spare allies, slow foes and strike once a turn', () => {
  const table = onMap({ ...dummies('K2', 'L3'), Grog: 'H3' });
  table.say('ann: /cast spirit guardians', 'ann: /move H2');
  expect(lost(table)).toEqual([0, 0, 0]);
  table.next(2);
  expect([...lost(table), table.who('Grog').hp]).toEqual([6, 0, 0, 200]);
  table.say('/move K3 by Dummy 2', '/move L3 by Dummy 2', '/move K3 by Dummy 2');
  expect([...lost(table), table.who('Dummy 2').movement]).toEqual([6, 6, 0, 5]);
});

test('in 2024 they strike whoever they are carried onto, and as a turn ends', () => {
  const table = onMap(dummies('K2', 'C2'), '/combat settings edition:2024');
  table.say('ann: /cast spirit guardians', 'ann: /move H2');
  expect(lost(table)).toEqual([6, 6, 0]);
  table.next(2);
  expect(lost(table)).toEqual([6, 6, 0]);
  table.next();
  expect(lost(table)).toEqual([12, 6, 0]);
});

test('Spike Growth cuts for each 5 ft, walked or pushed, and is difficult ground', () => {
  const table = onMap({ ...dummies('H8', 'C3'), Mira: 'B3' });
  table.say('ann: /cast spike growth at H4', 'ann: /cast thunderwave on Dummy 2');
  expect(lost(table)[1]).toBe(4 + 2 * 4);
  table.next(2);
  table.say('/move H6 by Dummy 1');
  expect([lost(table)[0], table.who('Dummy 1').movement]).toEqual([8, 10]);
});

test('Wall of Fire burns on its far side only', () => {
  const table = onMap(dummies('J5', 'M5', 'N5'));
  table.say('ann: /cast wall of fire at K2:K12');
  table.next(3);
  expect(lost(table)).toEqual([0, 10, 0]);
});

test('a Wall of Force stops steps and spells', () => {
  const table = onMap(dummies('E2'));
  table.say('ann: /cast wall of force at D1:D20');
  expect(table.refused('ann: /cast fire bolt on Dummy 1')).toMatch(/total cover/);
  table.refused('ann: /move E3');
});

test('Moonbeam is moved 60 ft by an action, and Cloudkill drifts', () => {
  const table = onMap(dummies('R8'));
  table.say('ann: /cast moonbeam at H8');
  table.next(3);
  expect(table.refused('ann: /use moonbeam at Z8')).toMatch(/60 ft/);
  table.say('ann: /use moonbeam on Dummy 1');
  expect(table.act('ann').text).toMatch(/Left: bonus action/);
  table.next(2);
  expect(lost(table)[0]).toBe(4);
  table.next();
  table.say('ann: /cast cloudkill at K2');
  const west = () => Math.min(...areasOf(table).Cloudkill.map(({ x }) => x));
  const before = west();
  table.next(3);
  expect([Object.keys(areasOf(table)), west() - before]).toEqual([['Cloudkill'], 2]);
});

test('Grease needs no concentration, and ends with its minute', () => {
  const table = onMap({});
  table.say('ann: /cast grease at D4');
  table.next(29);
  expect(areasOf(table).Grease).toHaveLength(4);
  table.next();
  expect(areasOf(table)).toEqual({});
});

test('Silence lasts only while one is in it', () => {
  const table = onMap({ Grog: 'K8' });
  table.say('ann: /cast silence at H8');
  expect(table.who('Grog').deafened).toBe(1);
  table.next();
  table.say('cy: /move L8');
  expect(table.who('Grog').deafened).toBe(0);
});

test('a late Counterspell takes the area away, with what it did', () => {
  const table = onMap({ ...dummies('I8'), Mage: 'F2' }, '/add name:Mage initiative:2');
  table.say('ann: /cast web at H7');
  table.next(2);
  expect(table.who('Dummy 1').restrained).toBe(1);
  table.say('/cast counterspell by Mage');
  expect([areasOf(table), table.who('Dummy 1').restrained]).toEqual([{}, 0]);
});

test('a mover whom a late attack stops is caught where it stopped', () => {
  const table = onMap({ Wolf: 'L8', Grog: 'M8' }, '/add name:Wolf hp:90 initiative:1', '/edit Grog initiative:40');
  table.say('cy: /move S8');
  table.next();
  table.say('ann: /cast fireball at L8');
  expect(table.who('Grog').hp).toBe(200);
  table.say('/attack Grog by Wolf total:25');
  expect(table.who('Grog')).toMatchObject({ at: 'M8', hp: 200 - 6 - 16 });
});

const LURKER = '/add name:Lurker hp:50 initiative:0 hidden:true';

test('a hidden creature changes nothing that a player gets, and is caught all the same', () => {
  const played = (places, ...lines) => {
    const table = onMap({ 'Dummy 1': 'H2', ...places }, ...lines);
    const screens = [table.act('ann'), table.turnOf('ann', 'Fireball'), table.turnOf('ann', 'Disintegrate')];
    const said = ['fire bolt on Dummy 1', 'burning hands at C2', 'fireball at G3', 'reverse gravity at M2'].map(
      (line) => table.say(`ann: /cast ${line}`),
    );
    const menus = screens.flatMap((one) => menusOf(one)[0].choices.map(({ label, detail }) => `${label} ${detail}`));
    return { table, seen: [...menus, ...said.map(({ text }) => text)] };
  };
  const { table, seen } = played({ Lurker: 'C2' }, LURKER);
  expect(seen).toEqual(played({}).seen);
  expect(table.who('Lurker').hp).toBeLessThan(50);
});

test('a creature in the dark is no target and in no preview, and only the DM is told that it was caught', () => {
  const dark = (at) => onMap({ ...dummies('D2', at), Grog: 'A1' }, '/map darkness 20', '/map fog hide');
  const [table, other] = [dark('H2'), dark('Z9')];
  for (const one of [table, other]) one.say('/map fog hide');
  for (const line of ['fire bolt on Dummy 2', 'fireball on Dummy 2'])
    expect([table, other].map((one) => one.refused(`ann: /cast ${line}`))).toEqual(
      Array(2).fill(expect.stringMatching(/can't see where Dummy 2 is/)),
    );
  expect(table.refused('ann: /cast fireball at K2')).toMatch(/can't see K2/);
  expect(labelsOf(table.turnOf('ann', 'Disintegrate'))).not.toContain('Dummy 2');
  const cast = (one) => one.say('ann: /cast lightning bolt at C2').text;
  expect(cast(table)).toBe(cast(other));
  expect([caught(table), caught(other)]).toEqual([
    [true, true, false],
    [true, false, false],
  ]);
});

test('an area goes with an export, and goes on acting', () => {
  const table = onMap(dummies('I8'));
  table.say('ann: /cast web at H7');
  const file = table.say('/combat export').reply.file.text;
  const other = new PanelTable({ fallback: () => 2 });
  other.upload('dm', 'combat import', file);
  expect(areasOf(other)).toEqual(areasOf(table));
  other.next(2);
  expect(other.who('Dummy 1').restrained).toBe(1);
});

test("a token's label that is also a square is asked about, and other words spend nothing", () => {
  const table = onMap(dummies('T8', 'T9'));
  const asked = table.say('ann: /cast fireball on D1');
  expect(labelsOf(asked)).toEqual(['Dummy 1, at T8', 'The square D1']);
  table.pick(asked, 'Dummy 1, at T8');
  table.say('ann: /cast fireball on D1, D2');
  expect(lost(table)).toEqual([32, 32, 0]);
  expect(table.pick(table.say('ann: /cast web at D1'), 'The square D1').text).toMatch(/cube at D1/);
  expect(table.refused('ann: /cast spike growth at the door')).toMatch(/is no square/);
});

test('what helps falls on allies alone', () => {
  const table = onMap({ ...dummies('D4'), Grog: 'D3' }, '/damage 50 on Grog, Dummy 1');
  table.say('ann: /cast mass cure wounds at E4');
  expect([table.who('Grog').hp, lost(table)[0]]).toEqual([160, 50]);
});
