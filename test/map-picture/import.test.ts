import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readUniversalVtt } from '../../src/importers/maps/universal-vtt.ts';
import { PLAN } from '../../src/model/plan.ts';
import { finish } from '../../src/slices.ts';
import { fight, TestTable } from '../support/table.ts';
import { art, coloursOf, line, mapOf, pictureOf, twoRooms } from './support.ts';

const imported = (content: object | Uint8Array | string, options = {}) => {
  const table = fight();
  const bytes = typeof content === 'string' || content instanceof Uint8Array ? content : JSON.stringify(content);
  return { table, send: () => table.upload('dm', 'map import', bytes, options) };
};

function refusal(content: object | Uint8Array | string, options = {}) {
  const { table, send } = imported(content, options);
  return table.refused(send);
}

test("a Universal VTT file gives its walls, doors and lights, counted from the map's own corner and cut to it", () => {
  const { table, send } = imported(twoRooms());
  expect(send().text).toMatch(/10×6 squares, with 2 wall segments, 1 door and 1 light/);
  expect(mapOf(table.say('/map show')).plan).toMatchObject({
    walls: [
      [5, 0, 5, 2],
      [5, 3, 5, 6],
    ],
    doors: [[5, 2, 5, 3]],
    lights: [{ x: 2, y: 2, feet: 20 }],
  });
});

test('version 0.2, WebP art, a byte order mark and an open door are read', () => {
  const file = twoRooms({
    objects_line_of_sight: undefined,
    portals: [{ bounds: line([7, 14], [7, 15]), closed: false }],
    image: art(200, 120, 'webp').toString('base64'),
  });
  const { table, send } = imported(`\ufeff${JSON.stringify(file)}`);
  send();
  expect(mapOf(table.say('/map show'))).toMatchObject({ openDoors: [0], plan: { art: expect.any(String) } });
});

test('players see only the room that the party has seen, and the DM all', async () => {
  const { table, send } = imported(twoRooms());
  send();
  expect((await coloursOf(table, table.say('ann: /map show')))(1, 4)).toBe('dark');
  table.say('/map place Bob at:B2', '/map place Orc at:H2');
  const shown = table.say('ann: /map show');
  const player = await coloursOf(table, shown);
  expect([player(1, 1), player(1, 4), player(7, 1), player(8, 4)]).toEqual(['party', 'green', 'dark', 'dark']);
  expect(shown.text).not.toMatch(/Orc|OR/);
  const dm = await coloursOf(table, table.say('/map show'));
  expect([dm(7, 1), dm(8, 4) === 'dark']).toEqual(['foe', false]);
  expect(table.press('dm', /Players' view/, table.say('/map show')).text).not.toMatch(/Orc/);
  expect(table.say('ann: /map show players:false').text).not.toMatch(/Orc/);
});

test('a picture needs a size, is scaled down, and is stored once', async () => {
  const picture = art(3000, 1500, 'jpeg');
  expect(refusal(picture)).toMatch(/How many squares.*20x10/);
  const { table, send } = imported(picture, { size: '10 × 5' });
  expect(send().text).not.toMatch(/stretched/);
  send();
  const { store } = table.app.services;
  expect(store.db.$client.prepare('select count(*) from map_parts').pluck().get()).toBe(2);
  const { imageSize } = await import('image-size');
  expect(imageSize(store.maps.bytes(mapOf(table.say('/map show')).plan.art ?? ''))).toMatchObject({
    width: 640,
    height: 320,
  });
  expect(imported(picture, { size: '5x10' }).send().text).toMatch(/stretched/);
});

test('what is broken or too large is refused, with the cause', () => {
  const huge = Buffer.from(art(8, 8));
  huge.writeUInt32BE(20_000, 16);
  huge.writeUInt32BE(20_000, 20);
  expect(refusal(huge, { size: '9x9' })).toMatch(/20000×20000 pixels, and the limit is 64 million/);
  expect(refusal(art(80, 80).subarray(0, 40), { size: '9x9' })).toMatch(/cannot read that picture/);
  expect(refusal('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', { size: '9x9' })).toMatch(
    /PNG, JPEG/,
  );
  for (const other of ['name,hp\nOrc,15', '{"name":"Orc"}', '', Buffer.from([0, 1, 2, 255, 0, 0, 7])])
    expect(refusal(other)).toMatch(/not a map that I know/);
  expect(refusal(twoRooms({ image: 'AAAA' }))).toMatch(/cannot read that picture/);
  expect(refusal(twoRooms({ resolution: { map_size: { x: 101, y: 5 } } }))).toMatch(/101×5 squares/);
  expect(refusal(twoRooms({ portals: [{ bounds: [] }] }))).toMatch(/portals\[0\]\.bounds/);
  expect(refusal(twoRooms(), { size: '20x12' })).toMatch(/says that it is 10x6/);
  const zigzag = line(...Array.from({ length: 5002 }, (_, index) => [3 + (index % 2), 13]));
  expect(refusal(twoRooms({ line_of_sight: [zigzag] }))).toMatch(/more than 5000 wall segments/);
  const { table } = imported('');
  expect(table.refused(() => table.upload('ann', 'map import', art(9, 9), { size: '3x3' }))).toMatch(/DM/);
});

test('whatever its points, the plan fits its schema and its size', () => {
  const number = fc.oneof(fc.integer({ min: -5, max: 25 }), fc.double({ noNaN: true, noDefaultInfinity: true }));
  const lines = fc.array(fc.array(fc.record({ x: number, y: number }), { maxLength: 6 }), { maxLength: 6 });
  fc.assert(
    fc.property(lines, (line_of_sight) => {
      const { plan } = finish(readUniversalVtt({ resolution: { map_size: { x: 10, y: 6 } }, line_of_sight }));
      expect(PLAN.parse(plan)).toEqual(plan);
      expect(plan.walls.filter(([x1, y1, x2, y2]) => Math.max(x1, x2) > 10 || Math.max(y1, y2) > 6)).toEqual([]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('an export carries the map, its art and the dark to another database', async () => {
  const { table, send } = imported(twoRooms());
  send();
  table.say('/map place Bob at:B2', '/map place Orc at:H2');
  const file = table.say('/combat export').reply?.file?.text ?? '';
  const other = new TestTable();
  other.upload('dm', 'combat import', file);
  for (const line of ['/map show', '/map show players:true']) {
    const [here, there] = await Promise.all([table, other].map((one) => pictureOf(one, one.say(line))));
    expect(there?.bytes.equals(here?.bytes as Buffer)).toBe(true);
  }

  const spoilt = (spoil) => {
    const json = JSON.parse(file);
    spoil(json);
    const third = new TestTable();
    return third.refused(() => third.upload('dm', 'combat import', JSON.stringify(json)));
  };
  expect(spoilt((json) => Object.assign(json, { map: undefined }))).toMatch(/field map/);
  expect(spoilt(({ map }) => Object.assign(map.plan, { columns: 6 }))).toMatch(/Orc stands outside/);
  expect(spoilt(({ map }) => Object.assign(map.plan, { rows: 3 }))).toMatch(/wall or a door lies outside/);
  expect(spoilt(({ map }) => Object.assign(map, { art: map.art.slice(0, 300) }))).toMatch(/cannot read that picture/);
});
