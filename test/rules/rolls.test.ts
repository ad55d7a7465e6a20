// What each condition and token does to each kind of d20 roll.
import { expect, test } from 'vitest';
import { rollOf } from '../support/rolls.ts';
import { fight, plainFight } from '../support/table.ts';

const ROLLS = {
  attack: '/attack Orc bonus:0',
  spellAttack: '/attack Orc cantrip:true somatic:false bonus:0',
  attacked: '/attack Bob by:Orc bonus:0 distance:5',
  shotAt: '/attack Bob by:Orc bonus:0 distance:30',
  zapped: '/attack Bob by:Orc bonus:0 distance:5 type:lightning',
  athletics: '/check athletics',
  acrobatics: '/check acrobatics',
  stealth: '/check stealth',
  endurance: '/check con',
  arcana: '/check arcana',
  insight: '/check insight',
  perception: '/check perception',
  persuasion: '/check persuasion',
  counterspell: '/check cha spell:true',
  initiative: '/initiative',
  fortitude: '/save fortitude',
  strength: '/save str',
  reflex: '/save dex',
  will: '/save wis',
  lightning: '/save con against:lightning',
  concentration: '/save concentration',
};

const ATTACKS = 'attack spellAttack';
const EXPOSED = 'attacked shotAt zapped';
const DEXTERITY = 'acrobatics stealth initiative';
const MENTAL = 'arcana insight perception persuasion counterspell';
const CHECKS = `athletics endurance ${DEXTERITY} ${MENTAL}`;
const FORTITUDE = 'fortitude strength lightning concentration';
const EVERYTHING = `${ATTACKS} ${CHECKS} ${FORTITUDE} reflex will`;
const PINNED = { disadvantage: DEXTERITY, advantage: EXPOSED, fails: 'strength reflex' };

// Every roll that is not named must be plain.
test.each([
  ['baned', { '-2': EVERYTHING }],
  ['blessed', { '2': EVERYTHING }],
  ['bleeding', { disadvantage: FORTITUDE }],
  ['blinded', { disadvantage: ATTACKS, advantage: EXPOSED }],
  ['burning', { disadvantage: 'stealth' }],
  ['dazed', { disadvantage: 'reflex will initiative' }],
  ['defenseless', { advantage: EXPOSED }],
  ['downed', { disadvantage: `${ATTACKS} ${CHECKS}`, advantage: 'attacked zapped', fails: 'reflex' }],
  ['frightened', { disadvantage: `${ATTACKS} ${CHECKS}` }],
  ['frozen', { disadvantage: `${DEXTERITY} reflex`, advantage: EXPOSED }],
  ['grappled', { disadvantage: `${ATTACKS} ${DEXTERITY} reflex`, advantage: EXPOSED }],
  ['immobilized', { disadvantage: `${DEXTERITY} reflex` }],
  ['invisible', { advantage: ATTACKS, disadvantage: EXPOSED }],
  ['paralyzed', PINNED],
  ['petrified', PINNED],
  ['poisoned', { disadvantage: `${ATTACKS} ${CHECKS}` }],
  ['prone', { disadvantage: `${ATTACKS} shotAt`, advantage: 'attacked zapped' }],
  ['restrained', { disadvantage: `${ATTACKS} ${DEXTERITY} reflex`, advantage: EXPOSED }],
  ['shocked', { disadvantage: `${DEXTERITY} reflex` }],
  ['stupefied', { disadvantage: `spellAttack ${MENTAL} will concentration` }],
  ['surprised', { disadvantage: 'initiative' }],
  ['unconscious', { ...PINNED, disadvantage: `${ATTACKS} ${DEXTERITY}`, advantage: 'attacked zapped' }],
  ['wet', { advantage: 'zapped', disadvantage: 'lightning' }],
  ['withered', { disadvantage: `${FORTITUDE} will` }],
  ['confused 2', { '-4': 'arcana insight' }],
  ['distracted 2', { '-4': 'perception' }],
  ['intimidated 2', { '-4': CHECKS }],
  ['pained 2', { '-4': 'spellAttack counterspell concentration' }],
  ['staggered 2', { '-4': `athletics ${DEXTERITY} strength reflex` }],
  ...[
    'corroded',
    'hastened',
    'slowed',
    'weakened',
    'rattled',
    'wounded 4',
    'doomed',
    'exhaustion 3',
    'disarmed',
    'hobbled',
    'deafened',
    'encumbered',
  ].map((name) => [name, {}]),
])('%s', (condition, effects) => {
  const table = plainFight(
    '/combat settings tokens:false',
    '/next',
    `/apply ${condition === 'withered' ? 'withered 1' : condition} on Bob`,
  );
  const found = {};
  const wanted = {};
  for (const [name, line] of Object.entries(ROLLS)) {
    const forced = line.startsWith('/attack') ? ' as:free force:true' : '';
    found[name] = rollOf(table, `${line}${line.includes('by:') ? '' : ' by:Bob'}${forced}`);
    wanted[name] = Object.keys(effects).find((effect) => effects[effect].split(' ').includes(name)) ?? 'plain';
    table.say('/undo');
  }
  expect(found).toEqual(wanted);
});

test('any advantage and any disadvantage cancel', () => {
  const table = plainFight('/apply poisoned on Bob', '/apply prone on Bob');
  expect(rollOf(table, '/attack Orc advantage:advantage bonus:0')).toBe('plain');
});

test('the track modifies attacks, checks and initiative, and neither saves nor damage', () => {
  const table = fight();
  table.say('/edit Bob track:-3');
  expect(
    ['/attack Orc bonus:0', '/check arcana', '/save will', '/initiative'].map((line) => rollOf(table, line)),
  ).toEqual(['-3', '-3', 'plain', '-3']);
  table.say('/attack Orc roll:16 damage:5');
  expect(table.who('Orc').hp).toBe(55);
});

test('Blessed gives advantage against fear wherever the track stands, and only while it is on', () => {
  const table = fight();
  table.say('/apply blessed on Bob', '/apply encumbered on Bob');
  expect(table.who('Bob')).toMatchObject({ track: 0, speed: 20 });
  expect(rollOf(table, '/save will against:frightened')).toBe('advantage 2');
  table.say('/combat settings track:false');
  expect(rollOf(table, '/save will against:fear')).toBe('2');
});

test('Rattled stops bonus dice on a d20, but not penalties, numbers or damage dice', () => {
  const table = plainFight('/apply rattled on Bob', '/apply blessed on Bob', '/apply baned on Bob');
  expect(rollOf(table, '/check arcana bonus:1d4+3')).toBe('1');
  expect(table.say('/attack Orc roll:16 damage:1d6 extra:2d6').text).toMatch(
    /no dice from Blessed \(Rattled\)[\s\S]*takes 6 damage/,
  );
});

test("a die that Rattled stops does not take the track's point with it", () => {
  const table = fight();
  table.say('/apply blessed on Bob', '/apply rattled on Bob');
  expect(rollOf(table, '/check arcana')).toBe('1');
});

test('a receipt says where every number came from', () => {
  const table = fight();
  table.say(
    '/apply slowed on Bob strength:-3',
    '/apply baned on Bob',
    '/apply staggered 2 on Bob',
    '/apply poisoned on Bob',
  );
  expect(table.dice(17, 12, 4, 3, 1, 2).say('ann: /check athletics bonus:1d6+5 dc:14').text).toBe(
    "🎲 Bob's Athletics check: 13 (d20 12 [17], +9 bonus 1d6+5: 4, −3 Baned 1d4, −3 Staggered 2d4, −2 track, disadvantage (Poisoned)) against DC 14, a failure.",
  );
});

test("to a finished roll only the track and the conditions' dice are added", () => {
  const table = fight();
  table.say('/edit Bob skills:arcana +9 track:-2', '/apply blessed on Bob', '/apply poisoned on Bob');
  expect(table.dice(3).say('/check arcana total:20').text).toMatch(/: 21 \(20 entered/);
  expect(table.refused('/check arcana total:20 roll:3')).toMatch(/not both/);
});

test.each([
  ['/check athletics', '3'],
  ['/check stealth', '7'],
  ['/check stealth ability:str', '8'],
  ['/check int', '-1'],
  ['/save will', '4'],
  ['/save fortitude', '3'],
  ['/save con', 'plain'],
  ['/initiative', '2'],
  ['/attack Orc damage:1 ability:str', '6'],
  ['/attack Orc', '9'],
  ['/attack Orc with:bow', '9'],
])('%s takes its bonus from the sheet: %s', (line, bonus) => {
  const table = plainFight(
    '/edit Bob level:5 abilities:16 14 10 8 10 10 skills:stealth +7 saves:will +4 attacks:Bow +9 1d8+2 piercing dex 80ft',
  );
  expect(rollOf(table, line)).toBe(bonus);
});

test("the DM's private roll is kept from the table, and what it does is not", () => {
  const table = plainFight();
  expect(table.say('/check stealth by:Orc private:true').posted).toBeUndefined();
  expect(table.say('/attack Bob by:Orc roll:13 damage:3 private:true').publicText).toBe(
    '💥 Bob takes 3 damage → 17/20 HP',
  );
  expect(table.refused('ann: /check stealth private:true')).toMatch(/Only the DM/);
});
