import { describe, expect, test } from 'vitest';
import { buttonsOf, menuOf, type Said, TestTable } from '../support/table.ts';

const PARTY = {
  Mira: 'ann: /join name:Mira class:wizard 9 hp:90 abilities:8 14 14 18 12 10 ac:12 spells:Fireball, Hold Monster, Shield, Counterspell, Hellish Rebuke initiative:20',
  Vex: 'cy: /join name:Vex class:rogue 5 hp:90 abilities:10 18 14 10 12 10 ac:15 initiative:18',
  Lyr: 'bo: /join name:Lyr class:bard 5 lore hp:90 abilities:10 14 14 10 12 18 ac:14 initiative:17',
  Kai: 'di: /join name:Kai class:monk 5 hp:90 abilities:10 18 14 10 14 10 ac:16 initiative:16',
  Tor: 'ed: /join name:Tor class:fighter 9 hp:90 abilities:18 10 14 10 10 10 ac:18 initiative:15',
};
const BRUTE = 'name:Brute hp:50 attacks:Maul +5 20 bludgeoning; Longbow +5 20 piercing; Torch +5 20 fire reach 5ft';

/** The monster is up. Dice that are not given show 2. */
function facing(monster: string, names: (keyof typeof PARTY)[], edition = '2014') {
  const table = new TestTable({ srd: true, fallback: () => 2 });
  table.say(
    '/combat start',
    `/combat settings tokens:false track:false edition:${edition}`,
    ...names.map((name) => PARTY[name]),
    `/add ${monster} initiative:25`,
    '/next',
  );
  return table;
}

const left = (table: TestTable, name: string, id: string) =>
  table.who(name).resources?.find((one) => one.id === id)?.left;
const offered = ({ posted }: Said) => buttonsOf(posted).map(({ label }) => label);
const publicly = (said: Said): Said => ({ ...said, reply: undefined });

describe('Counterspell', () => {
  test('a slot of its level stops a spell, whose caster loses the slot; one undo takes it back', () => {
    const table = facing('Mage', ['Mira', 'Vex']);
    table.say('/cast fireball on Mira, Vex', '/next');
    const before = table.stored();
    expect(table.say('ann: /react use Counterspell').publicText).toMatch(/Mage's Fireball is countered/);
    expect([table.who('Vex').hp, left(table, 'Mira', 'slot-3'), left(table, 'Mage', 'slot-3')]).toEqual([90, 2, 2]);
    table.say('/undo');
    expect(table.stored()).toBe(before);
  });

  test.each([
    [10, 74],
    [11, 90],
  ])('a higher spell takes a check: on a %i Mira has %i HP, and her save keeps its die', (face, hp) => {
    const table = facing('Mage', ['Mira']);
    table.dice(...Array(8).fill(2), 1).say('/cast cone of cold on Mira');
    expect(table.dice(face).say('ann: /react use Counterspell').text).toMatch(/against DC 15/);
    expect([table.who('Mira').hp, left(table, 'Mira', 'slot-3'), table.rolled]).toEqual([hp, 2, [20]]);
  });

  test('the receipt also offers the slot that needs no check', () => {
    const table = facing('Mage', ['Mira', 'Vex']);
    const cast = table.say('/cast cone of cold on Vex');
    expect(offered(cast)).toEqual(['Counterspell: Mira', 'Counterspell, level 5: Mira']);
    table.dice().press('ann', /level 5/, cast);
    expect([table.who('Vex').hp, left(table, 'Mira', 'slot-5'), table.rolled]).toEqual([90, 0, []]);
  });

  test.each([
    [15, 90, 3],
    [16, 74, 2],
  ])("in 2024 it is the caster's save: on a %i Vex has %i HP and the caster %i slots", (face, hp, slots) => {
    const table = facing('Mage', ['Mira', 'Vex'], '2024');
    table.say('/cast fireball on Vex');
    table.dice(face).say('ann: /cast counterspell');
    expect([table.who('Vex').hp, left(table, 'Mage', 'slot-3')]).toEqual([hp, slots]);
  });

  test('it can itself be countered', () => {
    const table = facing('Mage', ['Mira', 'Vex']);
    table.say('/next', 'ann: /cast fireball on Mage');
    const countered = table.say('/react use Counterspell');
    expect(table.who('Mage').hp).toBe(40);
    table.press('ann', /Counterspell/, publicly(countered));
    expect([table.who('Mage').hp, left(table, 'Mira', 'slot-3')]).toEqual([24, 1]);
  });

  test('it asks for the level of a spell that the bot does not know', () => {
    const table = facing(BRUTE, ['Mira', 'Vex']);
    table.say('/cast target:Vex save:will dc:15 damage:9 roll:1');
    table.pick(table.say('ann: /react use Counterspell'), '2');
    expect(table.who('Vex').hp).toBe(90);
  });

  test('what the spell granted, and targets added to it, go with it', () => {
    const table = facing('Priest', ['Mira', 'Vex']);
    table.say('/cast spiritual weapon on Vex roll:19', '/use spiritual weapon on Vex roll:19 as:free');
    expect(table.say('ann: /react use Counterspell').text).toMatch(/No longer needed: \/use/);
    const area = facing('Mage', ['Mira', 'Vex']);
    area.say('/cast fireball on Mira', '/cast target:Vex late:true', 'ann: /react use Counterspell');
    expect([table.who('Vex').hp, area.who('Vex').hp]).toEqual([90, 90]);
    expect(area.refused('/cast target:Vex late:true')).toMatch(/no recent/);
    expect(area.who('Vex').hp).toBe(90);
  });

  test('what a countered spell summoned was never there', () => {
    const table = facing('Druid', ['Mira', 'Vex']);
    table.say('/cast conjure animals 8 wolves force:true', '/attack Vex by:Wolf 1 roll:19 ally:false', '/next');
    table.say('ann: /react use Counterspell');
    expect([table.order, table.who('Vex').hp, table.turn]).toEqual([['Druid', 'Mira', 'Vex'], 90, '1 Mira']);
  });

  test("a hidden caster's spell is neither offered nor found", () => {
    const table = facing('Mage hidden:true', ['Mira', 'Vex']);
    expect(offered(table.say('/cast fireball on Mira'))).toEqual([]);
    expect(table.refused('ann: /react use Counterspell')).toBe(
      facing('Mage', ['Mira']).refused('ann: /react use Counterspell'),
    );
  });

  test('it takes no slot that a later spell has had', () => {
    const table = facing('Mage', ['Mira', 'Vex']);
    table.say('/cast fireball on Vex', '/next', 'ann: /cast hold monster on Mage');
    expect(table.refused('ann: /react use Counterspell at level 5')).toMatch(/no level 5 slot left/);
  });
});

describe('against a hit', () => {
  test('Uncanny Dodge halves the heaviest hit of the command, and its button works once, for its player', () => {
    const table = facing(BRUTE, ['Mira', 'Vex']);
    const hits = publicly(table.dice(3, 9).say('/attack Vex, Vex with:Maul roll:15, 15 damage:1d10'));
    expect(offered(hits)).toEqual(['Uncanny Dodge: Vex']);
    expect(table.refused(() => table.press('ann', /Uncanny/, hits))).toMatch(/not your character/);
    table.press('cy', /Uncanny/, hits);
    expect(table.who('Vex')).toMatchObject({ hp: 83, reactionSpent: true });
    expect(table.refused(() => table.press('cy', /Uncanny/, hits))).toMatch(/done already/);
  });

  test("the DM's offer leads to a menu of what could change the hit", () => {
    const table = facing(BRUTE, ['Mira', 'Vex']);
    table.say('/attack Mira, Vex with:Maul total:16, 16');
    const react = (user: string, name: string) => table.press(user, /React/, table.say(`/reaction ${name}`));
    table.pick(react('ann', 'Mira'), 'Shield');
    table.pick(react('cy', 'Vex'), 'Something else');
    expect([table.who('Mira').hp, table.who('Vex').hp, table.who('Vex').reactionSpent]).toEqual([90, 70, true]);
  });

  test('a button goes stale when its hit is undone or old', () => {
    const table = facing(BRUTE, ['Vex']);
    const undone = table.say('/attack Vex with:Maul roll:15');
    const old = table.say('/undo', '/attack Vex with:Maul roll:15');
    expect(table.refused(() => table.press('cy', /Uncanny/, undone))).toMatch(/no longer/);
    table.next(3);
    expect(table.refused(() => table.press('cy', /Uncanny/, old))).toMatch(/no longer/);
  });

  test('what cannot be done is not offered, and is refused with its cause', () => {
    const table = facing(BRUTE, ['Mira', 'Vex']);
    expect(table.refused('cy: /react use Uncanny Dodge')).toMatch(/no recent hit/);
    expect(offered(table.say('/apply blinded on Vex', '/attack Vex with:Maul roll:15'))).toEqual([]);
    expect(table.refused('cy: /react use Uncanny Dodge')).toMatch(/Blinded/);
    expect(offered(table.say('/attack Mira with:Maul total:17'))).toEqual(['Hellish Rebuke: Mira']);
    expect(table.refused('ann: /react use Uncanny Dodge')).toMatch(/classes give no Uncanny Dodge/);
  });

  test('when one attack is turned, the next keeps its own dice', () => {
    const table = facing(BRUTE, ['Mira']);
    table.dice(9, 3, 19, 8).say('/attack Mira, Mira with:Maul damage:1d8');
    table.dice().say('ann: /react use Shield');
    expect([table.who('Mira').hp, table.rolled]).toEqual([82, []]);
  });

  test('Shield stops the darts of Magic Missile', () => {
    const table = facing('Mage', ['Mira', 'Vex']);
    table.press('ann', /Shield/, table.say('/cast magic missile on Mira, Mira, Vex'));
    expect([table.who('Mira').hp, table.who('Vex').hp, left(table, 'Mira', 'slot-1')]).toEqual([90, 87, 3]);
  });

  test.each([
    ['2014', 'Longbow', 81],
    ['2014', 'Maul', undefined],
    ['2024', 'Maul', 81],
    ['2024', 'Torch', undefined],
  ])("in %s a monk's deflection of a %s leaves %s HP", (edition, weapon, hp) => {
    const table = facing(BRUTE, ['Kai'], edition);
    expect(offered(table.say(`/attack Kai with:${weapon} roll:15`))).toHaveLength(hp ? 1 : 0);
    const { kind } = table.try('di: /react use Deflect Missiles');
    expect([kind === 'refusal', table.who('Kai').hp]).toEqual([!hp, hp ?? 70]);
  });

  test('Hellish Rebuke strikes whoever dealt the damage, and one that kills ends the attacks', () => {
    const table = facing(BRUTE, ['Mira', 'Vex']);
    table.say('/edit Brute hp:20', '/attack Mira, Vex with:Maul roll:19, 19', '/next');
    table.dice(1, 9, 9, 9).say('ann: /react use Hellish Rebuke at level 2');
    expect([table.who('Brute').life, table.who('Vex').hp, left(table, 'Mira', 'slot-2')]).toEqual(['dead', 90, 2]);
    expect(table.turn).toBe('1 Mira');
  });

  test('Hellish Rebuke answers the blow before the one that drops its caster', () => {
    const table = facing(BRUTE, ['Mira']);
    table.say('/damage 85 to Mira');
    table.dice(1, 9).say('/attack Mira, Mira with:Maul total:19, 19 damage:1d10');
    table.say('ann: /react use Hellish Rebuke');
    expect([table.who('Brute').hp, table.who('Mira').life]).toEqual([46, 'dying']);
  });

  test.each([
    ['total:16', 'Cutting Words', 90],
    ['total:17', 'Cutting Words', 70],
    ['total:16', 'Cutting Words (damage)', 72],
    ['total:30', 'cutting words', 72],
  ])('against %s, %s with a 2 leaves Vex at %i', (total, name, hp) => {
    const table = facing(BRUTE, ['Vex', 'Lyr']);
    table.say(`/attack Vex with:Maul ${total}`, `bo: /react use ${name}`);
    expect([table.who('Vex').hp, left(table, 'Lyr', 'bardic-inspiration')]).toEqual([hp, 3]);
  });

  test("Cutting Words lessens a spell's damage for all, and can spoil a check", () => {
    const table = facing('Mage', ['Vex', 'Lyr']);
    table.say('/cast fireball on Vex, Lyr');
    table.dice(6).say('bo: /react use Cutting Words');
    expect([table.who('Vex').hp, table.who('Lyr').hp]).toEqual([80, 80]);
    const grappled = facing(BRUTE, ['Vex', 'Lyr']);
    grappled.dice(10, 2).say('/use grapple on Vex');
    expect(grappled.who('Vex').grappled).toBe(1);
    grappled.dice(8).say('bo: /react use Cutting Words');
    expect(grappled.who('Vex').grappled).toBe(0);
  });
});

describe('against a failed save', () => {
  test.each([
    ['2014', 10, 1],
    ['2014', 15, 0],
    ['2024', 6, 0],
  ])('Indomitable in %s, rolling %i, leaves Slowed at %i and the reaction unspent', (edition, face, slowed) => {
    const table = facing(BRUTE, ['Tor'], edition);
    const cast = table.say('/cast target:Tor save:will dc:15 condition:slowed roll:1');
    table.dice(face).press('ed', /Indomitable/, cast);
    expect([table.who('Tor').slowed, left(table, 'Tor', 'indomitable')]).toEqual([slowed, 0]);
    expect(table.who('Tor').reactionSpent).toBeFalsy();
  });

  test('Legendary Resistance is still there for a dragon that was turned into a frog', () => {
    const table = facing('Adult Red Dragon', ['Mira']);
    table.say('/next', 'ann: /cast polymorph on dragon into frog roll:1');
    table.pick(table.press('dm', /Reaction/), 'Legendary Resistance: Adult Red Dragon');
    expect([table.who('Adult Red Dragon').hp, left(table, 'Adult Red Dragon', 'legendary-resistance')]).toEqual([
      256, 2,
    ]);
  });

  test('Legendary Resistance answers each failed save in turn, until none is left', () => {
    const table = facing('Adult Red Dragon', ['Mira']);
    table.next();
    for (const condition of ['slowed', 'blinded', 'deafened', 'weakened'])
      table.say(`ann: /cast target:dragon save:will dc:30 condition:${condition}`);
    table.say(...Array(3).fill('/react use Legendary Resistance'));
    expect(table.who('Adult Red Dragon')).toMatchObject({ slowed: 1, blinded: 0, deafened: 0, weakened: 0 });
    expect(table.refused('/react use Legendary Resistance')).toMatch(/no use of Legendary Resistance left/);
  });
});

describe("a monster's", () => {
  test("are offered in the DM's menu alone, and players are not told what is left", () => {
    const table = facing('Knight', ['Mira', 'Tor']);
    table.say('/add Adult Red Dragon initiative:1', '/next');
    const told = [
      table.say('ed: /attack Knight with:Longsword total:19'),
      table.say('ann: /cast hold monster on dragon roll:1'),
    ];
    expect(JSON.stringify(told.map(({ reply }) => reply))).not.toMatch(/Parry|Legendary/);
    const menu = () => table.press('dm', /Reaction/);
    expect(menuOf(menu()).choices.map(({ label }) => label)).toEqual(
      expect.arrayContaining(['Parry: Knight', 'Legendary Resistance: Adult Red Dragon', 'Mira']),
    );
    const resisted = table.pick(menu(), 'Legendary Resistance: Adult Red Dragon');
    expect([resisted.text, resisted.publicText].map((text) => /2 of 3/.test(text))).toEqual([true, false]);
    expect(table.pick(menu(), 'Parry: Knight').publicText).not.toMatch(/AC/);
    expect([table.who('Knight').hp, table.who('Knight').ac, table.who('Adult Red Dragon').paralyzed]).toEqual([
      52, 18, 0,
    ]);
  });

  test('Parry turns one melee attack, and no arrow', () => {
    const table = facing('Knight', ['Tor']);
    table.say('/next', 'ed: /attack Knight with:Longbow total:19 damage:5');
    expect(table.refused('/react use Parry')).toMatch(/no recent melee hit/);
    table.say('ed: /attack Knight, Knight with:Longsword total:19, 19 damage:7', '/react use Parry');
    expect(table.who('Knight').hp).toBe(40);
  });

  test.each([
    [
      'Riposte',
      'Trigger: The duelist is hit by a melee attack roll while holding a weapon. Response: The duelist adds 3 to its AC against that attack, possibly causing it to miss.',
      50,
    ],
    [
      'Roll Away',
      'Trigger: The duelist is hit by an attack roll. Response: The duelist halves the damage (round down) it takes from that attack.',
      45,
    ],
    [
      'Turn Blade',
      'In response to being hit by a melee weapon attack, the duelist turns it aside. The damage it takes from the attack is reduced by 1d10 + 2.',
      44,
    ],
    [
      'Shield',
      'The duelist casts Counterspell or Shield in response to the spell’s trigger, using the same spellcasting ability as Spellcasting.',
      50,
    ],
  ])('an imported %s comes late too', (name, desc, hp) => {
    const table = facing(BRUTE, ['Tor']);
    const reactions = [{ name: name === 'Shield' ? 'Protective Magic (3/Day)' : name, desc }];
    const actions = [
      {
        name: 'Club',
        desc: 'Melee Weapon Attack: +2 to hit, reach 5 ft., one target. Hit: 2 (1d4) bludgeoning damage.',
      },
    ];
    const block = {
      name: 'Duelist',
      size: 'Medium',
      strength: 10,
      challenge_rating: 1,
      armor_class: 15,
      hit_points: 50,
      actions,
      reactions,
    };
    expect(table.upload('dm', 'bestiary import', JSON.stringify([block])).text).toMatch(/Imported 1/);
    table.say('/add Duelist initiative:1', '/next', 'ed: /attack Duelist with:Longsword total:16 damage:10');
    table.pick(table.press('dm', /Reaction/), `${name}: Duelist`);
    expect(table.who('Duelist').hp).toBe(hp);
  });
});

describe('a standing order', () => {
  test('is carried out in the same message, when it would change something', () => {
    const table = facing(BRUTE, ['Mira', 'Vex']);
    table.say('ann: /react order Shield if hit', 'cy: /react order Uncanny Dodge if I take over 10 damage');
    table.say('/attack Mira, Vex with:Maul total:17, 17 damage:10');
    expect([table.who('Mira').hp, table.who('Vex').hp]).toEqual([80, 80]);
    const { publicText } = table.say('/attack Mira, Vex, Vex with:Maul total:16, 17, 17');
    expect(publicText).toMatch(/Mira casts Shield, for \+5 AC \(standing order\)/);
    expect([table.who('Mira').hp, table.who('Vex').hp, left(table, 'Mira', 'slot-1')]).toEqual([80, 50, 3]);
  });

  test("may be a monster's, and may answer a save at the end of a turn", () => {
    const table = facing('Adult Red Dragon', ['Mira']);
    table.say(
      '/next',
      'ann: /cast hold monster on dragon',
      '/react order Legendary Resistance by:dragon',
      '/next',
      '/next',
    );
    expect([table.who('Adult Red Dragon').paralyzed, left(table, 'Adult Red Dragon', 'legendary-resistance')]).toEqual([
      0, 2,
    ]);
  });

  test('counters only foes, from the level that it names', () => {
    const table = facing('Mage', ['Mira', 'Vex']);
    table.say('ann: /react order Counterspell level 3+; Hellish Rebuke if damaged', '/cast magic missile on Vex');
    table.say('/cast fireball on Vex');
    expect([table.who('Vex').hp, left(table, 'Mira', 'slot-3')]).toEqual([81, 2]);
  });

  test.each([
    'Shield if the dragon hits',
    'never use Shield',
    'Shield if hit by a spell',
    'Shield if hit twice',
    'Shield 3',
  ])('"%s" is left to the DM, and says so', (text) => {
    const table = facing(BRUTE, ['Mira']);
    expect(table.say(`ann: /react order ${text}`).text).toMatch(/won't carry it out/);
    expect(table.say('/attack Mira with:Maul total:14').text).toContain(text);
    expect(table.who('Mira').hp).toBe(70);
  });

  test('does not guess whether an attack is a ranged one', () => {
    const table = facing(BRUTE, ['Kai']);
    table.say('di: /react order Deflect Missiles');
    expect(offered(table.say('/attack Kai total:19 damage:20'))).toEqual(['Deflect Missiles: Kai']);
    table.say('/attack Kai with:Longbow total:19');
    expect(table.who('Kai').hp).toBe(61);
  });
});

test('a receipt says nothing twice', () => {
  const table = facing('Young Red Dragon', ['Mira', 'Vex']);
  expect(table.say('/attack Vex roll:19, 1, 19').publicText.split('\n').slice(0, 3)).toEqual([
    expect.stringMatching(/Dragon attacks Vex with Bite: 29 against AC 15, a hit\. 💥 10 piercing.*fire \(1d6\)$/),
    '⚔️ Claw: 11, a miss.',
    '⚔️ Claw: 29, a hit. 💥 10 slashing (2d6+6: 2, 2) → 68/90 HP',
  ]);
  const { publicText } = table.say('/use fire breath on party');
  expect(publicText.match(/16d6/g)).toHaveLength(1);
  expect(publicText).toMatch(/^🎲 Vex: 9 .*a failure\. 💥 32 fire → 36\/90 HP$/m);
});

test('on a map, a counter needs its target in sight, and tells nothing of whom the fog hid in the area', () => {
  const table = facing('Mage', ['Mira']);
  table.say('/add Ogre initiative:1', '/map new 30x10', '/map darkness sight:15', '/map fog action:hide');
  table.say('/map place Mage at:B2', '/map place Mira at:Z2', '/map place Ogre at:J8', '/cast fireball on H8');
  expect(table.who('Ogre').hp).toBe(43);
  expect(table.refused('ann: /react use Counterspell')).toMatch(/can't see/);
  table.say('/undo', '/map place Mira at:D2', '/cast fireball on H8');
  expect(table.say('ann: /react use Counterspell').publicText).not.toMatch(/Ogre/);
  expect(table.who('Ogre').hp).toBe(59);
});
