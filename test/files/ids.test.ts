import { expect, test } from 'vitest';
import * as z from 'zod';
import { CREATURE } from '../../src/model/creature.ts';
import { EVENT } from '../../src/model/events.ts';
import { CREATURE_ID, idsIn, mapIds, OFFER_ID } from '../../src/model/ids.ts';
import { TABLE } from '../../src/model/table.ts';
import { plainFight } from '../support/table.ts';

const upper = (id: string) => id.toUpperCase();

test('ids are found by their schema, and not by the names of their fields', () => {
  const schema = z.object({
    id: z.string(),
    victim: CREATURE_ID.nullable().optional(),
    pair: z.tuple([z.string(), OFFER_ID]),
    counts: z.record(CREATURE_ID, z.array(z.lazy(() => CREATURE_ID))),
    either: z.array(z.union([z.literal('all'), z.object({ of: CREATURE_ID })])),
  });
  const value = { id: 'a', victim: 'b', pair: ['c', 'd'], counts: { e: ['f'] }, either: ['all', { of: 'g' }] };
  const before = structuredClone(value);
  expect(mapIds(schema, value, upper)).toEqual({
    id: 'a',
    victim: 'B',
    pair: ['c', 'D'],
    counts: { E: ['F'] },
    either: ['all', { of: 'G' }],
  });
  expect(value).toEqual(before);
  expect([...idsIn(schema, value, 'offer')]).toEqual(['d']);
});

test('those of an event are found too, and the ids of conditions are left alone', () => {
  const event = { type: 'offered', offer: 'a', choices: [{ id: 'b', name: 'c' }], who: { id: 'd', name: 'e' } };
  expect([...idsIn(EVENT, event)].sort()).toEqual(['a', 'd']);
});

test('every id of a table is marked as one', () => {
  const table = plainFight('/apply blinded on Bob for 2 source:Orc concentration:true', 'ann: /leave');
  table.say("/apply wet on Cleo source:Orc duration:end of source's next turn", '/reaction Cleo');
  const stored = JSON.parse(table.stored());
  expect(JSON.stringify(mapIds(TABLE, stored, () => 'id'))).not.toMatch(/"(?!applications)[\w-]{12}"/);
  expect(idsIn(CREATURE, stored.creatures[0], 'creature')).toContain(stored.fight.departed[0].id);
});
