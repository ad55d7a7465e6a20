import { describe, expect, test } from 'vitest';
import { buttonsOf, plainFight, TestTable } from '../support/table.ts';

const LANCE = '/homebrew save name:Frost Lance level:1 effect:ranged spell attack, 2d8 cold; +1d8 a level';
const casters = (...lines: string[]) => plainFight('/edit Bob, Cleo spelldc:13 level:5', ...lines);

describe('a spell', () => {
  test('is cast by name, with the numbers of its caster and its slot', () => {
    const table = casters(`ann: ${LANCE}`);
    table.dice(8, 1, 2, 3, 4).say('ann: /cast frost lance on Orc at level 3');
    expect([table.rolled, table.who('Orc').hp]).toEqual([[20, 8, 8, 8, 8], 50]);
    expect(table.complete('ann', 'cast', 'name', 'frost l')).toContain('Frost Lance');
  });

  test('that is ranged, with no range given, is no melee attack from beside its target', () => {
    const table = new TestTable({ srd: true, fallback: () => 1 });
    table.say('/combat start', 'ann: /join Bob hp:20', '/edit Bob spelldc:13', '/add Salamander', `ann: ${LANCE}`);
    table.say('ann: /cast frost lance on Salamander roll:19 distance:5');
    expect(table.who('Salamander').hp).toBeLessThan(90);
    expect(table.who('Bob').hp).toBe(20);
  });

  test("one's own goes over the server's, and that over the SRD's", () => {
    const table = casters(
      'admin: /homebrew save name:Fireball level:3 effect:5 fire shared:true',
      'ann: /homebrew save name:Fireball level:3 effect:7 fire',
      'ann: /cast Fireball on Orc',
    );
    expect(table.who('Orc').hp).toBe(53);
    table.next(2);
    table.say('cy: /cast Fireball on Orc');
    expect(table.who('Orc').hp).toBe(48);
  });

  test('a condition that a save ends is given with no first save', () => {
    const table = casters(
      'ann: /homebrew save name:Dread level:2 effect:target is frightened for 1 minute, Wisdom save ends',
    );
    table.dice().say('ann: /cast Dread on Orc');
    expect([table.rolled, table.condition('Orc', 'frightened')]).toMatchObject([
      [],
      { lasts: '10 rounds', save: 'will 13' },
    ]);
  });

  test('what is left to the DM of a spell in sentences is told to the table', () => {
    const effect = 'The target must succeed on a Wisdom saving throw or be frightened. It must then dance if it can.';
    const table = casters(`ann: /homebrew save name:Jig level:1 effect:${effect}`);
    expect(table.say('ann: /cast Jig on Orc').publicText).toMatch(/must then dance/);
  });

  test("lasting damage comes each turn, or with the caster's own hits", () => {
    const effect = '3 acid at the start of each of its turns, +2 necrotic from your hits, for 1 minute';
    const table = casters(`ann: /homebrew save name:Rot level:1 effect:${effect}`, 'ann: /cast Rot on Orc');
    table.say('ann: /attack Orc total:15 damage:1 piercing', '/attack Orc by Cleo total:15 damage:1 piercing');
    expect(table.who('Orc').hp).toBe(56);
    table.next();
    expect(table.who('Orc').hp).toBe(53);
  });

  test('a replay after a late reaction uses the spell as it was cast', () => {
    const table = casters('/homebrew save name:Zap level:1 effect:9 lightning', '/next');
    table.say('/attack Bob total:13 damage:4', '/cast Zap on Cleo by Orc as:free');
    table.say('/homebrew save name:Zap effect:1 lightning', 'ann: /react use Shield');
    expect([table.who('Bob').hp, table.who('Cleo').hp]).toEqual([20, 21]);
  });

  test('on a sheet it is cast by whoever plays the character, and its uses are counted', () => {
    const table = casters('ann: /homebrew save name:Zap level:1 effect:9 lightning uses:1/day');
    expect(table.say('ann: /cast Zap on Orc').text).toMatch(/count only once/);
    table.say('/undo', 'ann: /homebrew give Zap', '/cast Zap on Orc by Bob');
    expect(table.who('Bob').resources).toEqual([{ id: 'zap', left: 0, max: 1 }]);
    expect(table.who('Orc').hp).toBe(51);
  });
});

describe('on a sheet', () => {
  test('a feature is used, runs out, returns with its rest and is taken off', () => {
    const table = plainFight(
      'ann: /homebrew save name:Grit kind:feature effect:bonus action; self; heals 2d4+2; 1/short rest',
      'ann: /homebrew give Grit',
      '/damage 10 to Bob',
      'ann: /use grit',
    );
    expect(table.who('Bob').hp).toBe(16);
    expect(table.refused('ann: /use grit')).toMatch(/Grit/);
    table.say('/endcombat', '/rest short');
    expect(table.who('Bob').resources).toEqual([{ id: 'grit', left: 1, max: 1 }]);
    table.say('ann: /homebrew take Grit from Bob');
    expect(table.who('Bob').resources).toEqual([]);
    table.refused('ann: /use grit');
  });

  test('a trait applies by itself, until the giving is undone', () => {
    const table = plainFight(
      'ann: /homebrew save name:Scales kind:feature effect:+1 AC, resistance to fire and cold',
      'ann: /homebrew give Scales',
      '/damage 10 cold to Bob',
    );
    expect(table.who('Bob')).toMatchObject({ ac: 13, hp: 15 });
    table.say('/undo', '/undo');
    expect(table.who('Bob').ac).toBe(12);
  });

  test('a trait adds to a hit', () => {
    const table = plainFight(
      'ann: /homebrew save name:Embers kind:feature effect:on a hit, 3 fire, once per turn',
      'ann: /homebrew give Embers',
      'ann: /attack Orc total:15 damage:5 slashing',
    );
    expect(table.who('Orc').hp).toBe(52);
  });

  test("a counter is spent and corrected, and stays beside a class's", () => {
    const table = plainFight('ann: /homebrew save Luck uses:3/long rest', 'ann: /class barbarian 1');
    table.say('ann: /homebrew give Luck', 'ann: /use luck', 'ann: /use luck', 'ann: /class barbarian 3');
    const left = () => Object.fromEntries(table.who('Bob').resources.map((one) => [one.id, one.left]));
    expect(left()).toMatchObject({ luck: 1, 'hit-dice': 3 });
    table.say('ann: /resource luck left:all');
    expect(left().luck).toBe(3);
  });

  test("a player gives nothing to another's creature, and a monster's gift stays secret", () => {
    const table = plainFight('admin: /homebrew save Luck uses:3/long rest shared:true');
    expect(table.refused('ann: /homebrew give Luck to Orc')).toMatch(/not your character/);
    expect(table.say('/homebrew give Luck to Orc').publicText).not.toContain('Luck');
    expect(table.who('Orc').resources).toHaveLength(1);
  });

  test("what a monster's trait leaves to the DM is told to the DM alone", () => {
    const table = plainFight(
      '/homebrew save Hide kind:feature effect:+1 AC; it fears bells',
      '/homebrew give Hide to Orc',
    );
    const said = table.say('/next');
    expect([said.publicText.includes('bells'), table.say('/combat log').text.includes('bells')]).toEqual([false, true]);
  });

  test.each([
    ['text', 'It glows. '.repeat(3).replaceAll('glows', 'glows '.repeat(60)), /at most 24 kB/],
    ['dice on saves', '+60d6 on saves', /at most 200 dice/],
    ['dice on a hit', 'on a hit, 60d6 fire', /at most 200 dice/],
  ])('a sheet takes only so much %s, and can still join a fight', (_, effect, cause) => {
    const table = plainFight();
    const answers = Array.from({ length: 30 }, (_, count) => {
      table.say(`ann: /homebrew save name:Gift ${count} kind:feature effect:${effect}`);
      return table.try(`ann: /homebrew give Gift ${count}`).text;
    });
    expect(answers.at(-1)).toMatch(cause);
    table.say('ann: /leave', 'ann: /join Bob initiative:1');
  });

  test('it reaches a character in no fight, travels in its export, and defines nothing on arrival', () => {
    const table = new TestTable();
    table.submit(table.say('ann: /character create'), { rename: 'Mira', maxhp: '20' });
    const saved = table.say('ann: /homebrew save name:Jolt kind:feature effect:4 lightning uses:2/day');
    table.press('ann', /Put on a sheet/, saved);
    const there = plainFight();
    there.upload('eve', 'character import', table.say('ann: /character export').reply.file.text);
    there.say('eve: /join Mira initiative:19', '/next', 'eve: /use jolt on Orc');
    expect([there.who('Orc').hp, there.who('Mira').resources[0].left]).toEqual([56, 1]);
    expect(there.say('eve: /homebrew list').text).toMatch(/None yet/);
  });

  test("one that names a server's condition says so on a server that lacks it", () => {
    const table = plainFight(
      'admin: /condition define Hexed',
      'ann: /homebrew save name:Curse kind:feature effect:hexed for 1 minute',
      'ann: /homebrew give Curse',
      'ann: /use curse on Orc',
    );
    expect(table.who('Orc').conditions.map(({ id }) => id)).toEqual(['hexed']);
    const there = plainFight();
    there.upload('eve', 'character import', table.say('ann: /character export').reply.file.text, { name: 'Mira' });
    there.say('eve: /join Mira initiative:19', '/next');
    expect(there.say('/use curse on Orc by Mira').text).toMatch(/hexed, which this server does not have/);
  });
});

describe('saving', () => {
  test('the form saves, and opens again with what was written', () => {
    const table = new TestTable();
    const form = table.press('ann', /Spell/, table.say('ann: /homebrew save'));
    const fields = { name: 'Spark', level: 'cantrip', effect: 'Dex save\n1d8 lightning', uses: '' };
    const saved = table.submit(form, fields);
    expect(saved.text).toMatch(/Reflex save, against your spell DC. Failure: 1d8 lightning/);
    const values = table.press('ann', /Edit/, saved).answer.form.fields.map(({ value }) => value);
    expect(values).toEqual(['Spark', 'cantrip', 'Dex save; 1d8 lightning', undefined]);
  });

  test('a typed option changes one part, and an unstated kind is asked for', () => {
    const table = plainFight(`ann: ${LANCE}`);
    expect(table.say('ann: /homebrew save frost lance level:2').text).toMatch(/Level 2.*2d8 cold/s);
    expect(table.pick(table.say('ann: /homebrew save Zap effect:1d4 fire'), 'Feature').text).toMatch(/Zap · feature/);
  });

  test("a player's own is seen by nobody else, nor on another server", () => {
    const table = plainFight();
    expect(table.say(`ann: ${LANCE}`).posted).toBeUndefined();
    for (const user of ['cy', 'dm', 'admin']) {
      expect(table.say(`${user}: /homebrew list`).text).not.toContain('Lance');
      expect(table.refused(`${user}: /homebrew show Frost Lance`)).not.toContain('2d8');
      expect(table.complete(user, 'cast', 'name', 'frost l')).not.toContain('Frost Lance');
      expect(table.press(user, /Put on/, table.say('ann: /homebrew show frost')).kind).toBe('refusal');
    }
    Object.assign(table, { guild: 'other', channel: 'far' });
    expect(table.say('ann: /homebrew list').text).not.toContain('Lance');
  });

  test("only editors change the server's, which all can read", () => {
    const table = plainFight(`admin: ${LANCE} shared:true`);
    expect(table.refused(`ann: ${LANCE} shared:true`)).toMatch(/Manage Server/);
    expect(table.refused('ann: /homebrew delete Frost Lance shared:true')).toMatch(/Manage Server/);
    expect(table.refused('ann: /homebrew delete Frost Lance')).toMatch(/the server's/);
    expect(buttonsOf(table.say('ann: /homebrew show frost').reply).map(({ label }) => label)).toEqual([
      'Put on a sheet',
    ]);
    expect(table.refused('admin: /homebrew delete Frost shared:true')).toMatch(/whole name/);
    table.say('admin: /homebrew delete Frost Lance shared:true');
    expect(table.say('ann: /homebrew list').text).toMatch(/None yet/);
  });

  test('there is a limit, at which one can still be replaced', () => {
    const table = new TestTable();
    for (let count = 0; count < 200; count++) table.say(`/homebrew save name:Charm ${count} uses:1/day`);
    expect(table.refused('/homebrew save name:More uses:1/day')).toMatch(/at most 200/);
    expect(table.say('/homebrew save name:Charm 7 uses:2/day').text).toMatch(/2 uses/);
  });
});
