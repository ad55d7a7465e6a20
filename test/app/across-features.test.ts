// Where summons, forms, monsters' holds, late reactions, the panel and the map meet.
import { expect, test } from 'vitest';
import { labelsOf, PanelTable } from '../panel/panel.ts';

const MAP = ['/map new 14x10', '/map place Mira at:B2', '/map place Mage at:H2', '/map place Ogre at:F6'];

/** Mira (ann's), a Mage, Cleo (cy's) and an Ogre, in that order. It is Mira's turn. A d20 shows 10, and other dice 2. */
function fight(...lines: string[]): PanelTable {
  const table = new PanelTable({ srd: true, fallback: (sides) => (sides === 20 ? 10 : 2) });
  table.say(
    '/combat start',
    '/combat settings track:false tokens:false',
    'ann: /join name:Mira class:druid 9 land abilities:8 14 14 10 18 10 hp:50 ac:14 initiative:20',
    '/add name:Mage initiative:15',
    'cy: /join name:Cleo class:wizard 9 abilities:8 14 14 18 10 10 hp:40 ac:12 initiative:10 spells:Counterspell, Shield',
    '/add name:Ogre initiative:5',
    '/next',
    ...lines,
  );
  return table;
}

test("a player can be forgotten while another's panel remembers their character", () => {
  const table = fight('/next');
  table.turnOf('dm', 'Dagger', 'Mira');
  const id = table.who('Mira').id;
  expect(table.press('ann', /Yes/, table.say('ann: /forget')).text).toMatch(/is deleted/);
  expect(JSON.stringify(table.app.services.store.db.$client.prepare('select * from prompts').all())).not.toContain(id);
});

test.each(['/reaction', '/attack Mage by:Ogre with:Javelin'])(
  'a late reaction that can no longer be replayed, since a player was forgotten, does not stop %s',
  (line) => {
    const table = fight(...MAP, '/attack Cleo by:Ogre with:Greatclub total:13 as:free', 'cy: /react use Shield');
    table.say('ann: /use dodge', '/reaction target:Cleo');
    table.press('ann', /Yes/, table.say('ann: /forget'));
    expect(table.try(line).kind).not.toBe('refusal');
  },
);

test('after many late reactions, a creature out of turn can still use its panel', () => {
  const table = fight(...MAP, '/map place Cleo at:E6', '/add name:Archmage count:6 initiative:2');
  table.say('/map place Archmage at:G6');
  for (let times = 0; times < 8; times++) {
    table.say('/attack Cleo by:Ogre with:Greatclub total:13 as:free', 'cy: /react use ac:5 once:true');
    table.say('/reaction target:Cleo', '/damage 1 to Archmage');
  }
  expect(labelsOf(table.turnOf('dm', 'Ogre', 'Greatclub'))).toContain('Cleo');
});

test('a late Counterspell of a summons tells that the creatures are gone', () => {
  const table = fight('ann: /cast conjure animals 2 dire wolves');
  expect(table.pick(table.say('/reaction'), 'Counterspell: Mage').publicText).toMatch(
    /Dire Wolf 1 and Dire Wolf 2 are gone/,
  );
});

test('a late reaction that saves a companion tells that it is back', () => {
  const table = fight('ann: /summon rat', '/next', '/cast fire bolt on Rat roll:19');
  expect(table.order).not.toContain('Rat');
  expect(table.say('cy: /react use Counterspell').publicText).toMatch(/Rat → 1\/1 HP/);
});

test.each(['/add name:Archmage', '/summon archmage by:Ogre'])(
  'one that came by %s is offered no reaction to what went before',
  (line) => {
    const table = fight('ann: /cast moonbeam on Ogre', line);
    expect(labelsOf(table.say('/reaction')).filter((label) => /Counterspell/.test(label))).toEqual([
      'Counterspell: Mage',
    ]);
  },
);

test('a character who has come back cannot answer what was done while they were away', () => {
  const table = fight('/next', 'cy: /leave', '/cast fire bolt on Mira', 'cy: /join Cleo');
  expect(table.refused('cy: /react use Counterspell')).toMatch(/nothing to answer/);
});

test('a swallowed character is exported free of it', () => {
  const table = fight('/add name:Giant Toad', '/attack Mira by:Giant Toad with:Bite roll:19 as:free');
  table.say('/use swallow on Mira by:Giant Toad roll:19 as:free');
  expect(table.who('Mira').blinded).toBe(1);
  const { file } = table.say('ann: /character export Mira').reply;
  expect(JSON.parse(file.text).creatures[0].applications).toEqual([]);
});

test.each([
  ['/use revert by:Mira', []],
  ['/damage 45 to Mira', []],
  ['/cast polymorph on Mira into rat by:Mage roll:1', ['/next']],
])('one who is swallowed comes out when the swallower changes form by %s', (line, before) => {
  const table = fight('ann: /use wild shape giant toad', 'ann: /attack Cleo with:Bite roll:19 as:free');
  table.say('ann: /use swallow on Cleo roll:19 as:free', ...before, line);
  expect(table.who('Cleo')).toMatchObject({ blinded: 0, prone: 1 });
});

test.each([
  ['bleeding 1', /Staunch/],
  ['grappled source:Ogre', /Escape/],
])("the card's button against %s takes the action once, and in its own turn", (condition, label) => {
  const table = fight(`/apply target:Cleo condition:${condition}`, '/next', '/next');
  const { card } = table;
  table.fallback = () => 1;
  table.dice(1).press('cy', label, card);
  expect(table.refused(() => table.press('cy', label, card))).toMatch(/has no action left/);
  table.next(4);
  expect(table.refused(() => table.press('cy', label, card))).toMatch(/That turn is over/);
});

test("a stand-in's reaction is the character's, and not a companion's", () => {
  const table = fight('ann: /summon owl', 'ann: /away until:3 days proxy:zed');
  expect(table.say('zed: /react order Parry').asks).toBe(false);
});

test('the attacks that a fallen target was spared can be made on another', () => {
  const table = fight('bo: /join name:Grok class:fighter 5 abilities:18 14 16 8 10 8 attacks:Maul initiative:19');
  table.say('/add name:Rat count:3', '/next');
  expect(labelsOf(table.turnOf('bo', 'Maul ×2', 'Rat 1'))).toContain('Maul');
  table.say('bo: /use action surge', 'bo: /attack Rat 2 maul x3');
  expect(table.who('Grok').left).toMatchObject({ action: 1, attacks: 2 });
});

test('a brief line does not give hours or minutes as rounds', () => {
  const table = fight('ann: /cast stoneskin on Mira', 'ann: /use wild shape wolf as:free', '/apply wet on Mira for 3');
  expect(table.say('ann: /character list').text).toMatch(/Stoneskin \(1h\).*Wolf\) \(4h\).*Wet \(3r\)/);
});

const SORCERER = ['bo: /join name:Zan class:sorcerer 9 abilities:8 14 14 10 10 18 initiative:19', '/next'];

test('a countered spell still costs its Metamagic', () => {
  const table = fight(...SORCERER, 'bo: /cast quickened fireball on Ogre', '/react use Counterspell by:Mage');
  expect([table.who('Ogre').hp, table.left('Zan', 'sorcery-points')]).toEqual([59, 7]);
});

test('Counterspell is neither offered nor taken by an order against a Subtle Spell', () => {
  const table = fight(...SORCERER, '/react order Counterspell by:Mage', 'bo: /cast subtle fireball on Ogre');
  expect(table.who('Ogre').hp).toBeLessThan(59);
  expect(labelsOf(table.say('/reaction'))).not.toContain('Counterspell: Mage');
});

test('a summons whose stat block takes a spell DC accepts the one that it asked for', () => {
  const table = fight('/combat settings edition:2024', 'bo: /join name:Bob hp:20 initiative:19', '/next');
  const kinds = table.say('bo: /cast find steed');
  table.pick(
    table.pick(
      table.pick(
        kinds,
        labelsOf(kinds).find((label) => /Fiend/i.test(label)),
      ),
      '+7',
    ),
    'DC 15',
  );
  expect(table.order).toContain('Otherworldly Steed');
});

test('a character who cannot act cannot /summon, though the DM can for them', () => {
  const table = fight('/apply paralyzed on Mira');
  expect(table.refused('ann: /summon wolf')).toMatch(/can't summon while Paralyzed/);
  table.say('/summon wolf by:Mira');
  expect(table.order).toContain('Wolf');
});
