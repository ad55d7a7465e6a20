// A schema drops the fields that it does not declare, so a value that comes back unchanged has none.

import { expect } from 'vitest';
import type * as z from 'zod';
import { CREATURE } from '../../src/model/creature.ts';
import { EVENT } from '../../src/model/events.ts';
import { MONSTER } from '../../src/model/monster.ts';
import { AMENDMENT, MOVE } from '../../src/model/move.ts';
import { TABLE } from '../../src/model/table.ts';
import { creatures, monsters } from '../../src/store/schema.ts';
import type { Store } from '../../src/store/store.ts';

const STATE = TABLE.omit({ creatures: true });

export function expectUnchanged(schema: z.ZodType, value: unknown) {
  const { data, error } = schema.safeParse(value);
  if (error) expect.fail(`${JSON.stringify(value)} does not fit its schema: ${error.message}`);
  expect(data).toEqual(value);
}

/** Checks every creature and monster, and the channel's state and its latest entries. */
export function expectDeclared({ db, tables, history }: Store, channelId: string, latest = 1) {
  for (const { body } of db.select().from(creatures).all()) expectUnchanged(CREATURE, JSON.parse(body));
  for (const { body } of db.select().from(monsters).all()) expectUnchanged(MONSTER, body);
  const { state, entries } = tables.channel(channelId);
  expectUnchanged(STATE, JSON.parse(state));
  for (let number = entries; number > Math.max(0, entries - latest); number--) {
    const { events, image, replay } = history.get(channelId, number);
    if (replay) expectUnchanged(replay.move ? MOVE : AMENDMENT, replay.move ?? replay.amendment);
    for (const event of events) expectUnchanged(EVENT, event);
    if (image) expectUnchanged(STATE, JSON.parse(image.state));
    for (const { row } of image?.creatures ?? []) if (row) expectUnchanged(CREATURE, JSON.parse(row.body));
  }
}
