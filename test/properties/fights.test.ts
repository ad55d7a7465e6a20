import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRoller } from '../../src/dice/rollers.ts';
import { messageBody } from '../../src/discord/payloads.ts';
import { mapIds } from '../../src/model/ids.ts';
import { TABLE } from '../../src/model/table.ts';
import { expectDeclared } from '../support/declared.ts';
import { messageFaults } from '../support/limits.ts';
import { type Said, TestTable } from '../support/table.ts';
import { MAP_SETUP, type Move, move, SECRETS, SETUP } from './moves.ts';

const RUNS = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 60) };
const CAPS = { wounded: 5, doomed: 3, frostbite: 10, hexed: 4 };

function make(table: TestTable, step: Move, last: Said): Said {
  if (typeof step === 'string') return table.try(step);
  const controls = (last.reply?.rows ?? []).flatMap((row) =>
    Array.isArray(row) ? row : row.choices.map(({ value }) => ({ action: row.action, values: [value] })),
  );
  const control = controls[step.control % controls.length];
  return table.send(last.kind === 'private' ? last.user : step.user, {
    via: 'control',
    fromPrivate: last.kind === 'private',
    ...control,
  });
}

/** Plays random fights, and calls `check` after every move. An unexpected error in the app fails the test by itself. */
function inEveryFight(check: (table: TestTable, said: Said, before: string) => void) {
  const fights = fc.property(fc.nat(), fc.array(move, { minLength: 1, maxLength: 120, size: 'max' }), (seed, moves) => {
    const table = new TestTable({ fallback: seededRoller(String(seed)) });
    let last = table.say(...SETUP, ...(seed % 2 ? MAP_SETUP : []));
    for (const step of moves) {
      const before = table.stored();
      const said = make(table, step, last);
      if (said.reply?.rows?.length) last = said;
      check(table, said, before);
    }
  });
  fc.assert(fights, RUNS);
}

test('numbers stay in range, someone living is up, and a refusal changes nothing', () => {
  inEveryFight((table, said, before) => {
    if (said.kind === 'refusal') expect(table.stored()).toBe(before);
    const { combatants, current } = table.view();
    for (const { name, hp, maxHp, tempHp, speed, track, life, deathSaves, conditions } of combatants) {
      if (life === 'dead') expect(current).not.toContain(name);
      if (hp === undefined) continue;
      expect(hp >= 0 && hp <= maxHp && tempHp >= 0 && speed >= 0 && Math.abs(track) <= 5, name).toBe(true);
      expect(hp > 0, name).toBe(life === 'up');
      expect(Math.max(deathSaves.failures, deathSaves.successes)).toBeLessThanOrEqual(life === 'dead' ? 3 : 2);
      for (const { id, stacks, counted } of conditions)
        expect(stacks >= 1 && stacks <= (counted ? (CAPS[id] ?? 99) : 1), id).toBe(true);
    }
  });
});

test('every message fits Discord, and no secret reaches a player', () => {
  inEveryFight((table, said) => {
    for (const message of [said.reply, said.posted])
      if (message) expect(messageFaults(messageBody(message), Boolean(message.file))).toEqual([]);
    const echoesOwnWords = said.kind === 'refusal' && /no creature here called “Lurker”/.test(said.text);
    const seen = [
      said.posted,
      said.user === 'dm' || echoesOwnWords ? undefined : said.reply,
      table.try('ann: /status').reply,
      table.try('ann: /status me').reply,
      table.view('ann'),
    ];
    // A spell repeats a target that is nobody to whoever typed it.
    const isNobody = said.user !== 'dm' || !table.order.includes('Lurker');
    const text = JSON.stringify([seen, table.complete('cy', 'damage', 'target')]);
    expect(isNobody ? text.replace(/What was named\\*: Lurker/g, '') : text).not.toMatch(SECRETS);
  });
});

test('what is in memory is what was saved, and undo and redo restore it exactly', () => {
  inEveryFight((table, said, before) => {
    const after = table.stored();
    const { tables, history } = table.app.services.store;
    const loaded = tables.load(table.guild, table.channel);
    expect(JSON.parse(JSON.stringify(loaded.table))).toEqual(JSON.parse(after));
    tables.keep(loaded);
    const { entries, undoable } = loaded.channel;
    if (
      said.kind === 'refusal' ||
      after === before ||
      !history.get(table.channel, entries)?.image ||
      entries !== undoable
    )
      return;
    table.say('/undo');
    expect(table.stored()).toBe(before);
    table.say('/redo');
    expect(table.stored()).toBe(after);
  });
});

test('all that is stored is declared in the model', () => {
  inEveryFight((table) => expectDeclared(table.app.services.store, table.channel));
});

test('a message that was not delivered is made again as it was', () => {
  inEveryFight((table, { answer }) => {
    const outgoing = 'outgoing' in answer && answer.outgoing;
    if (!outgoing) return;
    const { delivered } = table.app.services.store.outbox;
    delivered.delete(outgoing.id);
    // A map's view has functions, which are made anew.
    expect(JSON.stringify(table.undeliveredMessages())).toBe(JSON.stringify([outgoing]));
    delivered.add(outgoing.id);
  });
});

/** The stored fight with its ids numbered, less what an import settles anew. */
function travelling(table: TestTable) {
  const { fight, creatures } = TABLE.parse(JSON.parse(table.stored()));
  const ids = new Map<string, string>();
  const numbered = (id: string) => ids.get(id) ?? ids.set(id, String(ids.size)).get(id);
  const kept = {
    fight: { ...fight, rules: undefined, imported: undefined },
    creatures: creatures.map(({ copy, unaccepted, carried, ...creature }) => creature),
  };
  return mapIds(TABLE, kept, numbered);
}

test('any fight can be exported, and imported elsewhere as the same fight', () => {
  let moves = 0;
  const withoutIds = (view: unknown) => JSON.stringify(view, (field, value) => (field === 'id' ? undefined : value));
  inEveryFight((table) => {
    const file = ++moves % 15 ? undefined : table.try('/combat export').reply?.file;
    if (!file) return;
    const [view, stored] = [withoutIds(table.view()), travelling(table)];
    Object.assign(table, { guild: `guild ${moves}`, channel: `far ${moves}` });
    expect(table.upload('dm', 'combat import', file.text).kind).toBe('private');
    expect(withoutIds(table.view())).toBe(view);
    expect(travelling(table)).toEqual(stored);
    Object.assign(table, { guild: 'guild', channel: 'table' });
  });
});

const OTHERS = fc.constantFrom('A', 'B', 'C', 'D');
const ANYONE = fc.oneof(OTHERS, fc.constant('Victim'));
const upheaval = fc.oneof(
  fc.constantFrom('blocks', 'sides', 'individual').map((order) => `/combat settings order:${order}`),
  fc.tuple(ANYONE, fc.constantFrom('party', 'enemies')).map(([name, side]) => `/edit ${name} side:${side}`),
  { arbitrary: fc.constant('/next'), weight: 3 },
  fc
    .tuple(ANYONE, fc.integer({ min: 0, max: 6 }))
    .map(([name, initiative]) => `/edit ${name} initiative:${initiative}`),
  fc.tuple(ANYONE, ANYONE).map(([name, other]) => `/initiative ${name} after:${other}`),
  fc.tuple(ANYONE, fc.constantFrom('Pack', 'none')).map(([name, group]) => `/edit ${name} group:${group}`),
  fc
    .tuple(OTHERS, fc.constantFrom('/remove', '/damage 99 to', '/apply dazed on'))
    .map(([name, command]) => `${command} ${name}`),
  fc
    .tuple(OTHERS, fc.integer({ min: 0, max: 6 }))
    .map(([name, initiative]) => `/add ${name} hp:9 initiative:${initiative}`),
);

test('N rounds is N ticks, and each round is one tick, however the order changes', () => {
  const ticks = fc.property(
    fc.integer({ min: 1, max: 4 }),
    fc.array(upheaval, { maxLength: 8 }),
    fc.array(upheaval, { maxLength: 25, size: 'max' }),
    (rounds, before, during) => {
      const table = new TestTable({ fallback: () => 1 });
      table.say(
        '/combat start',
        ...['A', 'B', 'Victim', 'C', 'D'].map(
          (name, index) => `/add ${name} hp:${name === 'Victim' ? 99999 : 9} initiative:${5 - index}`,
        ),
      );
      table.say('/apply bleeding 100 on Victim');
      for (const line of before) table.try(line);
      table.say(`/apply poisoned 1 on Victim for ${rounds}`, `/apply burning 10 on Victim for ${rounds}`);
      for (const line of during) table.try(line);
      const last = table.view().round + rounds + 2;
      while (table.view().round < last || !table.who('Victim').up) table.next();
      expect(table.who('Victim')).toMatchObject({ hp: 99999 - 11 * rounds - 100 * last, poisoned: 0, burning: 0 });
    },
  );
  fc.assert(ticks, { ...RUNS, numRuns: RUNS.numRuns * 4 });
});
