import fc from 'fast-check';
import { expect, test } from 'vitest';
import { menuOf, TestTable } from '../support/table.ts';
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

const WIZARD = 'class:wizard 9 spells:Shield, Counterspell, Hellish Rebuke';
const BY_TROLL = 'by:Troll as:free force:true';
const HIT = `/attack Mage with:Longsword total:13 damage:4d6 slashing ${BY_TROLL}`;
const SPELL = `/cast cone of cold on Mage dc:30 ${BY_TROLL}`;
const SAVE = `/cast target:Mage save:will dc:14 damage:4d6 condition:deafened roll:1 ${BY_TROLL}`;

/** The reaction, who has it, and what it answers. A sheet with no class is a monster's. */
const CASES = [
  ['Shield', WIZARD, HIT],
  ['Shield', WIZARD, `/cast magic missile on Mage ${BY_TROLL}`],
  ['Counterspell', WIZARD, SPELL],
  ['Hellish Rebuke', WIZARD, HIT],
  ['Uncanny Dodge', 'class:rogue 5', HIT],
  ['Deflect', 'class:monk 5', HIT.replace('Longsword', 'Longbow')],
  ['Cutting Words', 'class:bard 5 lore', HIT],
  ['Cutting Words (damage)', 'class:bard 5 lore', SPELL],
  ['Indomitable', 'class:fighter 9', SAVE],
  ['Parry', 'Knight', HIT],
  ['Legendary Resistance', 'Adult Red Dragon', SAVE],
] as const;

test.each(CASES)('a late %s (%s, %s) gives the state that a standing order would have', (reaction, sheet, trigger) => {
  const isMonster = !sheet.startsWith('class');
  let compared = 0;
  const lines = fc.array(between, { maxLength: 12, size: 'max' });
  const property = fc.property(fc.nat(), fc.constantFrom('2014', '2024'), lines, (seed, edition, lines) => {
    const name = reaction === 'Deflect' ? `Deflect ${edition === '2014' ? 'Missiles' : 'Attacks'}` : reaction;
    const [late, timely] = [1, 2].map(() => {
      const table = new TestTable({ srd: true, fallback: (sides) => 1 + ((seed * 7 + sides) % sides) });
      const joins = isMonster
        ? [`/add ${sheet} hp:900 ac:12 initiative:7 side:party`, `/edit ${sheet} name:Mage`]
        : [`bo: /join Mage ${sheet} abilities:14 14 14 14 14 14 hp:900 ac:12 initiative:7`];
      table.say(...SETUP, `/combat settings edition:${edition}`, '/combat dm user:admin', ...joins);
      return table;
    });
    const told = late.say(trigger);
    timely.say(`/react order ${name} by:Mage`);
    expect(timely.say(trigger).text).toContain('standing order');
    timely.say('/react order none by:Mage');
    for (const typed of lines) {
      if (late.view().round > 1) break;
      const { kind, asks } = late.try(typed);
      if (kind !== 'refusal' && !asks) timely.try(typed);
    }
    fc.pre(turnsOfMage(late) < 2);
    const menu = isMonster && late.say('/reaction');
    const offer = menu && menuOf(menu).choices.findLast(({ label }) => label === `${name}: Mage`);
    // The menu leaves out what has been spent since, and goes no further back than it must.
    fc.pre(!menu || Boolean(offer && /Troll/.test(offer.detail ?? '')));
    const label = new RegExp(`^${name.replace(/[()]/g, '.')}:`);
    const done = menu && offer ? late.pick(menu, offer.value) : late.press('bo', label, told);
    expect(done.kind, done.text).not.toBe('refusal');
    expect(withoutIds(late.view())).toEqual(withoutIds(timely.view()));
    compared++;
  });
  fc.assert(property, { ...RUNS, numRuns: Math.ceil(RUNS.numRuns / 40) });
  expect(compared).toBeGreaterThan(0);
});
