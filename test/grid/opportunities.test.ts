import { expect, test } from 'vitest';
import { mapFight } from './support.ts';

const BESIDE = ['/map place Brute at:C2', '/next'];

test("leaving a foe's reach calls its player, and the attack is a reaction that is taken once", () => {
  const table = mapFight(...BESIDE);
  const moved = table.say('/move G2');
  expect(moved.posted.pings).toEqual(['ann']);
  expect(table.refused(() => table.press('cy', /Bob: attack Brute/, moved))).toMatch(/not your character/);
  expect(table.dice(15).press('ann', /Bob: attack Brute/, moved).publicText).toMatch(
    /opportunity attack[\s\S]*Longsword/,
  );
  expect([table.who('Brute'), table.who('Bob')]).toMatchObject([{ hp: 51, at: 'G2' }, { reactionSpent: true }]);
  expect(table.refused(() => table.press('ann', /Bob: attack Brute/, moved))).toMatch(/has been taken/);
});

test('taken late, it stops the mover where it fell, and what it did since lapses', () => {
  const table = mapFight(...BESIDE, '/edit Brute hp:5', '/move Cleo', '/attack Cleo roll:19', '/next');
  const hurt = table.who('Cleo').hp;
  table.say('ann: /attack Brute roll:15');
  expect([table.who('Brute'), table.who('Cleo')]).toMatchObject([
    { life: 'dead', at: expect.stringMatching(/^[ABC][23]$/) },
    { hp: hurt + 6 },
  ]);
  expect(table.turn).toBe('1 Cleo');
  table.say('/undo');
  expect(table.who('Cleo').hp).toBe(hurt);
});

test("the offer ends when the mover's next turn starts", () => {
  const table = mapFight(...BESIDE);
  const moved = table.say('/move G2');
  table.next(3);
  expect(table.refused(() => table.press('ann', /Bob: attack/, moved))).toMatch(/left too long/);
});

test('a late Shield turns an opportunity attack that the DM took late', () => {
  const table = mapFight('/map place Brute at:C8', '/next', '/next');
  const { hp } = table.who('Cleo');
  const moved = table.say('cy: /move B12');
  expect(moved.posted.pings).toEqual(['dm']);
  table.say('/check stealth by:Bob');
  table.dice(11).press('dm', /Brute: attack Cleo/, moved);
  expect(table.who('Cleo').hp).toBe(hp - 6);
  table.say('cy: /react use shield');
  expect(table.who('Cleo').hp).toBe(hp);
});

test.each([
  ['staying within reach', [], 'B3'],
  ['Disengage', ['/use disengage'], 'G2'],
  ['disengage:true', [], 'G2 disengage:true'],
  ['a foe with no reaction', ['/apply rattled on Bob'], 'G2'],
  ['a foe that cannot see', ['/apply blinded on Bob'], 'G2'],
  ['a wall between', ['/map wall C1 C5'], 'G2'],
  ['a mover that is hidden', ['/edit Brute hidden:true'], 'G2'],
  ['a longer reach', ['/edit Bob attacks:Glaive +5 9 slashing'], 'D2'],
])('%s provokes none', (_, lines, to) => {
  expect(mapFight(...BESIDE, ...lines).say(`/move ${to}`).text).not.toMatch(/may make an opportunity/);
});

test('a longer reach provokes at its own edge', () => {
  const table = mapFight(...BESIDE, '/edit Bob attacks:Glaive +5 9 slashing', '/move D2');
  expect(table.say('/move E2').publicText).toMatch(/Bob may make an opportunity/);
});

test('of two ways that cost the same, the one that provokes nothing is taken', () => {
  expect(mapFight('/map place Brute at:D1').say('ann: /move G2').publicText).not.toMatch(/opportunity/);
});

test('an owl flies by', () => {
  const table = mapFight('/add Owl initiative:19', '/map place Owl at:C2', '/next');
  expect(table.say('/move H2').text).not.toMatch(/may make an opportunity/);
});
