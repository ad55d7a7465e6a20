// A member who means harm does anything at all, here and in a thread of their own.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRoller } from '../../src/dice/rollers.ts';
import { eraseSome } from '../../src/history/erase.ts';
import { type Said, TestTable } from '../support/table.ts';
import { line, SECRETS, SETUP } from './moves.ts';

const RUNS = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 120) };
const PREPARED = [
  'admin: /bestiary save Masked King hp:81234',
  '/add Assassin count:2 hp:40123 hidden:true',
  '/edit Troll group:Assassin',
  '/apply burning on Orc, Lurker for 3 rounds',
  'ann: /cast party condition:blessed concentration:true',
];
const ALL_SECRETS = new RegExp(`${SECRETS.source}|Assassin|Masked King`);

const mischief = fc.constantFrom(
  ...['/join Vandal hp:5', '/join Vandal hp:9 initiative:99', '/join Vandal', '/join Thief hp:50', '/join Thief'],
  ...['/damage 9999 to party', '/damage 9999 to everyone', '/apply dazed on everyone', '/apply grappled on Bob'],
  ...['/cast Cleo condition:baned duration:2 concentration:true', '/next', '/next', '/undo', '/redo'],
  ...['/leave Vandal', '/leave Thief', '/character delete Vandal', '/character recall Vandal', '/character list'],
  ...['/edit Vandal name:Thief', '/character edit Vandal', '/character export Vandal', '/forget', '/forget'],
  ...['/away until:2 days proxy:ann', '/combat dm user:eve', '/combat export', '/combat start', '/status json:true'],
  ...[
    '/bestiary show',
    '/bestiary show mask',
    '/add Masked Kin',
    '/add Bob hp:1 player:ann',
    '/bestiary save Rat hp:1',
  ],
  ...['/condition edit burning damage:99', '/combat log', '/status Troll', '/status ass', '/catchup', '/myturns'],
);
const step = fc.record({
  channel: fc.constantFrom('table', 'table', 'table', 'nook'),
  act: fc.oneof(
    { arbitrary: mischief, weight: 6 },
    { arbitrary: line.map((typed) => typed.replace(/^\w+: /, '').replaceAll('Lurker', 'lurk')), weight: 4 },
    { arbitrary: fc.nat(9), weight: 3 },
    fc.constantFrom('import', 'complete', 'erase'),
  ),
});

/** A fight of the member's own making, with the victims' characters and a condition of the same name as the server's. */
const PLANTED = JSON.stringify({
  format: 'turniquet-fight',
  version: 1,
  fight: { id: 'f', round: 0, vacated: [] },
  conditions: ['hexed', 'cursed'].map((id) => ({ id, name: id, emoji: '🔸', ac: -20 })),
  creatures: ['ann', 'cy', 'eve'].map((owner, arrival) => ({
    ...{ id: owner, name: ['Plant', 'Weed', 'Thief'][arrival], owner, side: 'party', arrival, life: 'up', track: 0 },
    ...{ sheet: { maxHp: 9 }, hp: 9, tempHp: 0, applications: [{ condition: 'hexed' }, { condition: 'cursed' }] },
    seat: { place: { initiative: 1, bonus: 0, arrival }, lastRound: 0 },
  })),
});

function press(table: TestTable, on: Said, number: number): Said {
  const message = on.user === 'eve' ? on.reply : on.posted;
  const controls = (message?.rows ?? []).flatMap((row) =>
    Array.isArray(row) ? row : row.choices.map(({ value }) => ({ action: row.action, values: [value] })),
  );
  const control = controls[number % controls.length];
  return control ? table.send('eve', { via: 'control', fromPrivate: on.kind === 'private', ...control }) : on;
}

/** Returns all that the member, and the table, got to see. */
function perform(table: TestTable, act: string | number): unknown {
  if (act === 'erase') return eraseSome(table.app.services.store);
  if (act === 'complete')
    return ['add name', 'damage target', 'edit group'].map((where) => table.complete('eve', ...where.split(' ')));
  let said: Said;
  if (act === 'import') said = table.upload('eve', 'combat import', PLANTED);
  else said = typeof act === 'number' ? press(table, table.card, act) : table.try(`eve: ${act}`);
  const next = said.kind !== 'public' && said.reply?.rows?.length ? press(table, said, 0) : undefined;
  return [said, next].map((one) => one?.user === 'eve' && [one.reply, one.posted]);
}

test('the DM can undo to the state before, nobody else has lost anything, and no secret has come out', () => {
  const property = fc.property(fc.nat(), fc.array(step, { maxLength: 60, size: 'max' }), (seed, steps) => {
    const table = new TestTable({ fallback: seededRoller(String(seed)) });
    table.say(...SETUP, ...PREPARED);
    const undoable = () => table.app.services.store.tables.channel('table')?.undoable ?? 0;
    const standing = () => [
      table.view(),
      ...['ann: /character list', 'cy: /character list', '/condition show'].map((typed) => table.say(typed).text),
    ];
    const [before, mark] = [standing(), undoable()];
    for (const { channel, act } of steps) {
      table.channel = channel;
      expect(JSON.stringify(perform(table, act) ?? '').replaceAll(/“[^”]*”/g, '')).not.toMatch(ALL_SECRETS);
    }
    table.channel = 'table';
    while (undoable() > mark) table.say('/undo');
    // What concerns only a deleted character is undone along with the command before it.
    if (undoable() < mark) table.say('/redo');
    expect(standing()).toEqual(before);
  });
  fc.assert(property, RUNS);
});
