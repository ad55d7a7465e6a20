import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TestTable } from '../support/table.ts';
import { line, SETUP } from './moves.ts';

const RUNS = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 150) };

/** Nothing but the party's and everyone's lot touches Mage, who is too sturdy for the hit to change who is up. */
const PREPARED = [
  '/combat dm user:admin',
  'admin: /bestiary save Hag hp:52 ac:15',
  'bo: /join Mage hp:900 ac:12 initiative:7',
  'bo: /cast Cleo condition:blessed concentration:true by:Mage as:free',
  '/attack Mage by:Troll total:16 damage:2d6 cold as:free force:true',
];
const SHIELD = 'bo: /react use Shield';

const between = fc.oneof(
  // Undo would meet the Shield itself in one fight, and another late reaction would come in another order.
  { arbitrary: line.filter((typed) => !/undo|redo|react use|endcombat/.test(typed)), weight: 8 },
  fc.constantFrom(
    ...['admin: /add Hag', 'admin: /bestiary delete Hag', 'admin: /bestiary save Hag hp:200'],
    ...[
      'admin: /condition edit burning damage:9d6',
      'admin: /condition edit pained ac:-3',
      'admin: /condition delete hexed',
    ],
    ...['ann: /away until:3 days proxy:cy', 'cy: /attack Orc by:Bob damage:3 distance:5', 'ann: /away back:true'],
    ...[
      '/attack Mage total:15 damage:1d8 by:Orc as:free distance:5',
      '/heal 3 to Mage',
      '/apply burning on Mage for 2',
    ],
    ...['/edit Orc name:Chief', '/add Orc hp:9', '/combat dm user:admin remove:true'],
  ),
);

const withoutIds = (view: unknown) =>
  JSON.parse(JSON.stringify(view, (field, value) => (field === 'id' && value.length === 12 ? undefined : value)));

test('with any commands between, a late reaction gives the state that a timely one would', () => {
  const property = fc.property(fc.nat(), fc.array(between, { maxLength: 25, size: 'max' }), (seed, lines) => {
    // Each size of die always shows one face, so that both fights roll alike.
    const [late, timely] = [1, 2].map(() => new TestTable({ fallback: (sides) => 1 + ((seed * 7 + sides) % sides) }));
    late.say(...SETUP, ...PREPARED);
    timely.say(...SETUP, ...PREPARED, SHIELD);
    for (const typed of lines) {
      // A hit is answered for two rounds.
      if (late.view().round > 1) break;
      const { kind, reply } = late.try(typed);
      if (kind !== 'refusal' && !reply?.rows?.some((row) => !Array.isArray(row))) timely.try(typed);
    }
    // A hit is answered until a second turn of the caster's has started, or a first if there has been another hit.
    const hitAgain = lines.some((typed) => /attack.*(Mage|party|everyone)/.test(typed));
    fc.pre(turnsOfMage(late) < (hitAgain ? 1 : 2));
    late.say(SHIELD);
    expect(withoutIds(late.view())).toEqual(withoutIds(timely.view()));
  });
  fc.assert(property, RUNS);
});

const turnsOfMage = (table: TestTable) =>
  table.say('/combat log file:true').reply?.file?.text.match(/▶ .*Mage/g)?.length ?? 0;
