import fc from 'fast-check';
import { expect, test } from 'vitest';
import { squareName } from '../../src/engine/grid/squares.ts';
import { altText } from '../../src/view/map/words.ts';
import { fight } from '../support/table.ts';
import { coloursOf, mapOf, pictureOf } from './support.ts';

function onMap(size: string, places: Record<string, string>) {
  const table = fight({ fallback: () => 2 });
  table.say(`/map new ${size}`, ...Object.entries(places).map(([name, at]) => `/map place ${name} at:${at}`));
  return table;
}

test('a fight with no map has no picture, and one with a map has it on the card and the board', async () => {
  expect(mapOf(fight().next())).toBeUndefined();
  const table = onMap('20x15', { Bob: 'B2', Orc: 'D3' });
  table.say('/add Lair initiative:0');
  const card = table.next();
  const colourAt = await coloursOf(table, card);
  expect([colourAt(1, 1), colourAt(3, 2), colourAt(5, 5)]).toEqual(['party', 'foe', 'floor']);
  expect(card.text).toMatch(/Not on the map: Cleo\./);
  expect(altText(mapOf(card))).toBe('A map, A1:L8. Orc at D3, up now. Bob at B2.');
  expect(table.app.board(table.guild, table.channel).map?.tokens).toHaveLength(2);
});

test('the card is cropped to the fight, and names those whom it leaves out', () => {
  const table = onMap('100x100', { Bob: 'AA50', Orc: 'AF60', Cleo: 'CV100' });
  const card = table.next();
  expect(mapOf(card).frame).toEqual({ x: 23, y: 47, columns: 12, rows: 15 });
  expect(card.text).toMatch(/Outside the picture: Cleo at CV100/);
  expect(mapOf(table.next()).frame).toEqual({ x: 88, y: 92, columns: 12, rows: 8 });
  expect(mapOf(table.say('ann: /map show')).frame).toEqual({ x: 0, y: 0, columns: 100, rows: 100 });
});

test("a monster's bar tells players no more than its word", async () => {
  const table = onMap('8x8', { Bob: 'B2', Orc: 'D3' });
  const after = async (line: string) => {
    table.say(line);
    return (await pictureOf(table, table.say('ann: /map show'))).bytes.toString('base64');
  };
  const [hurt, worse, bloodied] = [
    await after('/damage 1 to Orc'),
    await after('/damage 20 to Orc'),
    await after('/damage 15 to Orc'),
  ];
  expect([worse === hurt, bloodied === hurt]).toEqual([true, false]);
});

test('a name in a script that the font lacks gets a label in one that it has', () => {
  const table = onMap('8x8', {});
  table.say('/add 青龍 hp:9', '/add Волк hp:9', '/map place enemies at:C3');
  expect(
    mapOf(table.say('/map show'))
      .tokens.map(({ label }) => label)
      .sort(),
  ).toEqual(['AA', 'OR', 'ВО']);
});

test('the terminal draws it in characters', () => {
  const table = onMap('5x3', { Bob: 'A1', Orc: 'E3' });
  table.say('/map wall C1 C3 E3', '/map terrain A3:B3 kind:difficult');
  expect(table.say('/map show').text.split('\n').slice(-5)).toEqual([
    '▌       A  B  C  D  E',
    '▌   1 >BO  .# .  .  .',
    '▌   2   .  .# .  .  .',
    '▌           #######',
    '▌   3  :: ::  .  . OR',
  ]);
});

test("a player's picture is the same with and without hidden creatures", async () => {
  const square = fc.record({ x: fc.nat(29), y: fc.nat(29) }).map(squareName);
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(square, { minLength: 5, maxLength: 5 }), async ([bob, orc, cleo, ...lurking]) => {
      const seen = async (hidden: string[]) => {
        const table = onMap('30x30', { Bob: bob, Orc: orc, Cleo: cleo });
        for (const [index, at] of hidden.entries()) {
          const name = ['Orc chief', 'Boar'][index];
          table.say(`/add ${name} hp:9 hidden:true initiative:15`, `/map place ${name} at:${at}`);
        }
        const shown = [table.next(), table.say('ann: /map show')];
        const pictures = await Promise.all(shown.map((said) => pictureOf(table, said)));
        return [...pictures.map(({ bytes }) => bytes.toString('base64')), ...shown.map((said) => altText(mapOf(said)))];
      };
      expect(await seen(lurking)).toEqual(await seen([]));
    }),
    { seed: 1, numRuns: 8 },
  );
});

test("a locked door shows in the DM's picture alone, and darkness in everyone's", async () => {
  const table = onMap('8x8', { Bob: 'B2' });
  table.say('/map door path:C2 C3');
  const both = () =>
    Promise.all(
      ['dm', 'ann'].map(async (user) =>
        (await pictureOf(table, table.say(`${user}: /map show`))).bytes.toString('base64'),
      ),
    );
  const changedBy = async (line: string) => {
    const before = await both();
    table.say(line);
    return (await both()).map((picture, index) => picture !== before[index]);
  };
  expect(await changedBy('/map door at:C2 state:locked')).toEqual([true, false]);
  expect(await changedBy('/map darkness 60')).toEqual([true, true]);
});
