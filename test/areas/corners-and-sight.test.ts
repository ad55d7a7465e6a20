import { expect, test } from 'vitest';
import { areasOf, lost, onMap } from './support.ts';

const BEHIND = { Mira: 'B8', 'Dummy 1': 'M8', 'Dummy 2': 'J8' };

test('a Fireball of 2014 goes round a short wall, and one of 2024 does not', () => {
  const burnt = (...lines: string[]) => {
    const table = onMap(BEHIND, '/map wall L7 L11', ...lines);
    table.say('ann: /cast fireball at K8');
    return lost(table);
  };
  expect(burnt()).toEqual([16, 16, 0]);
  expect(burnt('/combat settings edition:2024')).toEqual([0, 16, 0]);
});

test('it does not get round a wall whose ends are outside it, a closed door or a wall of force', () => {
  const table = onMap(BEHIND, '/map wall L2 L14', '/map door L5 L6');
  table.say('ann: /cast fireball at K8');
  expect(lost(table)).toEqual([0, 16, 0]);
  table.say('/map door open L5', 'ann: /cast fireball at K8');
  expect(lost(table)).toEqual([16, 32, 0]);

  const walled = onMap(BEHIND);
  walled.say('ann: /cast wall of force from L2 to L14', 'ann: /cast fireball at K8');
  expect(lost(walled)).toEqual([0, 16, 0]);
});

test('a cloud fills the far side of a corner, in the picture too, and acts there', () => {
  const table = onMap(BEHIND, '/map wall L7 L11');
  table.say('ann: /cast cloudkill at K8');
  expect(areasOf(table).Cloudkill).toHaveLength(52);
  table.say('/next', '/next');
  expect(lost(table)[0]).toBeGreaterThan(0);
});

test('Darkness blinds all but those with the eyes for it', () => {
  const table = onMap(
    { Mira: 'B2', Grog: 'K5', 'Dummy 1': 'L5', Imp: 'K6', Spider: 'T5' },
    '/add imp initiative:1',
    '/add giant spider initiative:1',
  );
  table.say('ann: /cast darkness at K5', '/next');
  expect(table.say('cy: /attack Dummy 1 with greataxe').text).toContain(
    'advantage (unseen in Darkness) and disadvantage (Darkness) cancel',
  );
  const onImp = table.say('cy: /attack Imp with greataxe').text;
  expect(onImp).toContain('disadvantage (Darkness)');
  expect(onImp).not.toContain('unseen');
  // Its blindsight reaches 10 ft.
  expect(table.say('cy: /attack Spider with longbow').text).toContain('unseen in Darkness');
  const left = table.say('cy: /move H3').text;
  expect(left).toContain('Imp may make an opportunity attack');
  expect(left).not.toContain('Dummy 1 may');
});

test('blindsight finds the Invisible as far as it reaches', () => {
  const table = onMap({ Grog: 'B5', Pudding: 'H5' }, '/add black pudding initiative:1');
  table.say('/apply invisible to Grog', '/next');
  expect(table.say('cy: /attack Pudding with longbow').text).not.toContain('advantage');
  table.say('/map place Pudding at:T5');
  expect(table.say('cy: /attack Pudding with longbow').text).toContain('advantage (Invisible)');
});

test('a spell that needs sight is refused through a cloud, and costs nothing', () => {
  const table = onMap({ 'Dummy 1': 'R2' });
  table.say('ann: /cast fog cloud at K2');
  const before = table.stored();
  expect(table.try('ann: /cast magic missile on Dummy 1').text).toContain("can't see Dummy 1 because of Fog Cloud");
  expect(table.stored()).toBe(before);
  expect(table.say('ann: /cast fire bolt on Dummy 1').text).toContain('Fog Cloud');
  expect(table.say('/cast magic missile on Dummy 1 by:Mira force:true').text).toContain('force');
});

test('on a dark map, whoever stands in the light is shot at unseen, and shoots back blind', () => {
  const table = onMap({ Grog: 'B5', 'Dummy 1': 'T5' }, '/map darkness 30', '/map light B5');
  table.say('/next');
  expect(table.say('cy: /attack Dummy 1 with longbow').text).toMatch(/bonus, disadvantage \(the dark\)\)/);
  table.say('/map light B5 feet:0', '/map light T5');
  expect(table.say('cy: /attack Dummy 1 with longbow').text).toMatch(/bonus, advantage \(unseen in the dark\)\)/);
});

test('what lies behind a cloud stays dark until it is gone', () => {
  const table = onMap({ Mira: 'B5', Grog: '', 'Dummy 1': 'T5' });
  const shown = () => table.view('ann').combatants.find(({ name }) => name === 'Dummy 1')?.at;
  table.say('ann: /cast fog cloud at K5', '/map fog hide');
  expect(shown()).toBeUndefined();
  table.say('/clear fog cloud from Mira');
  expect(shown()).toBe('T5');
});

test("a darkmantle carries its darkness, unless it is hidden, and Devil's Sight pierces it", () => {
  const table = onMap({ Grog: 'E5', 'Dummy 1': 'F5', Darkmantle: 'E3' }, '/add darkmantle initiative:1');
  const attack = () => table.say('cy: /attack Dummy 1 with greataxe').text;
  table.say('/next', '/use darkness aura by:Darkmantle force:true');
  expect(attack()).toContain('disadvantage (Darkness Aura)');
  table.say(
    "/homebrew save name:Devil's Sight kind:feature effect:You can see normally in darkness, both magical and nonmagical, to a distance of 120 feet.",
    "/homebrew give Devil's Sight target:Grog",
  );
  expect(attack()).toMatch(/bonus, advantage \(unseen in Darkness Aura\)\)/);
  table.say('/edit Darkmantle hidden:true');
  expect(attack()).not.toContain('Darkness');
});

test("a mummy lord's negative energy falls on its foes too", () => {
  const table = onMap({ Mummy: 'E5' }, '/add mummy lord initiative:1');
  expect(table.say('/use channel negative energy by:Mummy').text).toContain('Mira has Channel Negative Energy');
});
