// A missing fact is asked for when it could change the result, and only then.
import { expect, test } from 'vitest';
import { fight, menuOf, plainFight, type Said, type TestTable } from '../support/table.ts';

const labels = (said: Said) => menuOf(said).choices.map(({ label }) => label);

/** The question, having checked that it is private, and that nothing was rolled or changed. */
function asked(table: TestTable, line: string): Said {
  const before = table.stored();
  const said = table.dice().say(line);
  expect([said.kind, said.posted, table.rolled, table.stored()]).toEqual(['private', undefined, [], before]);
  return said;
}

const outcomeOf = ({ text }: Said) =>
  /within 5 ft of/.test(text) ? 'asks' : /critical/.test(text) ? 'critical' : 'hit';

test.each([
  ['Longsword +5 3', 'critical'],
  ['Claws +5 3', 'critical'],
  ['Zap +5 3 5ft', 'critical'],
  ['Horn +5 3 reach 5ft', 'critical'],
  ['Shocking touch +5 3 spell reach 5ft', 'critical'],
  ['Inflict Wounds +5 3', 'critical'],
  ['Shortbow +5 3', 'hit'],
  ['+1 Longbow +5 3', 'hit'],
  ['long bow +5 3 150/600 ft', 'hit'],
  ['Heavy Crossbow (silvered) +5 3', 'hit'],
  ['Javelin +5 3', 'asks'],
  ['Dagger of Venom +5 3', 'asks'],
  ['Glaive +5 3', 'asks'],
  ['Tail +5 3 reach 10ft', 'asks'],
  ['Fire Bolt +5 3', 'asks'],
  ['Zap +5 3 80ft', 'asks'],
  ['Elbow +5 3', 'asks'],
])('on a helpless target, %s: %s', (attack, outcome) => {
  const table = plainFight(`/edit Bob attacks:${attack}`, '/apply helpless on Orc');
  expect(outcomeOf(table.say('ann: /attack Orc roll:10'))).toBe(outcome);
});

test("a giant's club whose reach is not stored may be longer than 5 ft", () => {
  const table = plainFight('/edit Orc size:huge attacks:Greatclub +8 3', '/apply helpless on Cleo');
  expect(outcomeOf(table.say('/attack Cleo by:Orc roll:10'))).toBe('asks');
});

test.each([
  ['Orc', 'Greataxe', 'critical'],
  ['Orc', 'Javelin', 'asks'],
  ['Scout', 'Longbow', 'hit'],
  ['Hill Giant', 'Greatclub', 'asks'],
  ['Ogre', 'Greatclub', 'critical'],
])("on a helpless target, the %s's %s: %s", (monster, weapon, outcome) => {
  const table = fight({ srd: true, fallback: () => 1 });
  table.say('/remove Orc', `/add ${monster} initiative:1`, '/apply helpless on Cleo');
  expect(outcomeOf(table.say(`/attack Cleo by:${monster} with:${weapon} roll:15`))).toBe(outcome);
});

test.each([
  ['slowed on Orc', '', 'hit'],
  ['prone on Orc', '', 'asks'],
  ['prone on Orc', 'roll:15', 'hit'],
  ['prone on Orc', 'distance:10', 'hit'],
  ['helpless on Orc', 'total:15', 'asks'],
  ['helpless on Orc', 'roll:1', 'hit'],
  ['helpless on Orc', 'roll:20', 'critical'],
])('with %s, a typed attack with "%s": %s', (condition, options, outcome) => {
  const table = plainFight(`/apply ${condition}`);
  expect(outcomeOf(table.say(`ann: /attack Orc bonus:15 damage:3 ${options}`))).toBe(outcome);
});

test('nobody is asked when advantage and disadvantage cancel at any distance', () => {
  const table = plainFight('/apply prone on Orc', '/apply defenseless on Orc', '/apply poisoned on Bob');
  expect(table.say('ann: /attack Orc bonus:15 damage:3').kind).toBe('public');
});

test.each([
  ['Yes, within 5 ft', 2],
  ['No, further away', 1],
])('"%s" leaves the downed with %i failures', (answer, failures) => {
  const table = plainFight('/damage 30 to Cleo');
  table.pick(asked(table, '/attack Cleo bonus:15 damage:3'), answer);
  expect(table.who('Cleo').failures).toBe(failures);
});

test('one question covers all the targets for whom it matters', () => {
  const table = plainFight('/add Imp hp:60 ac:10 initiative:1', '/apply helpless on Orc, Imp');
  const question = asked(table, 'ann: /attack Orc, Cleo, Imp total:14, 14, 14 damage:1d6');
  expect(labels(question)).toEqual(['All of them', 'None of them', 'Orc', 'Imp']);
  table.pick(question, 'Imp');
  expect(['Orc', 'Cleo', 'Imp'].map((name) => table.who(name).hp)).toEqual([58, 28, 56]);
});

test('with no weapon named: the only one, a menu of several, and a refusal for none', () => {
  const table = plainFight('/combat settings tokens:false');
  expect(table.refused('ann: /attack Orc')).toMatch(/Give bonus and damage/);
  table.say('/edit Bob attacks:Maul +15 9', 'ann: /attack Orc', 'ann: /attack Orc bonus:15 damage:1');
  expect(table.who('Orc').hp).toBe(50);
  table.say('/edit Bob attacks:Maul +15 9, +1 Longbow +15 4');
  table.pick(asked(table, 'ann: /attack Orc'), '+1 Longbow');
  expect(table.who('Orc').hp).toBe(46);
});

test('a name that is repeated is attacked each time, until it drops', () => {
  const table = plainFight('/combat settings tokens:false', '/attack Orc, Orc bonus:15 damage:5');
  expect(table.who('Orc').hp).toBe(50);
  expect(table.say('/attack Cleo, Cleo, Cleo bonus:15 damage:20').text).toMatch(/rest of the attacks/);
  expect(table.who('Cleo')).toMatchObject({ life: 'dying', failures: 0 });
});

test('the ability is asked for when it changes the bonus; otherwise the attacker may choose any token', () => {
  const table = plainFight();
  const hit = table.say('ann: /attack Orc total:18 damage:1');
  table.press('ann', /Hobbled/, hit);
  expect(table.who('Orc').hobbled).toBe(1);
  table.say('/edit Bob abilities:str 8, dex 18');
  expect(table.pick(asked(table, 'ann: /attack Orc roll:2 damage:1'), 'Dexterity').text).toMatch(/Orc: 8 /);
});

test('the ability is asked for when a condition touches only one', () => {
  const table = plainFight('admin: /condition define Sapped modifiers:-2 on Strength attacks', '/apply sapped on Bob');
  expect(table.pick(asked(table, 'ann: /attack Orc roll:5 bonus:0'), 'Strength').text).toMatch(/Orc: 3 /);
});

test.each([
  ['Hill Giant', 'Rock', 'Staggered or Pained'],
  ['Mastiff', 'Bite', 'Staggered or Pained'],
  ['Wolf', 'Bite', 'Disarmed or Hobbled'],
  ['Scout', 'Shortsword', 'Disarmed or Hobbled'],
])("the %s's %s earns %s", (monster, weapon, tokens) => {
  const table = fight({ srd: true, fallback: () => 1 });
  table.say(`/add ${monster} initiative:1`);
  expect(table.say(`/attack Orc by:${monster} with:${weapon} total:18`).text).toContain(`for Orc: ${tokens}.`);
});

test.each([
  ['Yes', 15],
  ['No', 20],
])('with frostbite, "%s" to somatic components leaves %i HP', (answer, hp) => {
  const table = plainFight('/apply frostbite 3 on Bob');
  table.pick(asked(table, 'ann: /cast Orc damage:1'), answer);
  expect(table.who('Bob').hp).toBe(hp);
});

test("a known spell's components are not asked for", () => {
  const table = plainFight('/apply restrained on Bob', '/edit Bob spelldc:13 level:1');
  expect(table.refused('ann: /cast name:Fireball')).toMatch(/somatic components while Restrained/);
  expect(table.say('ann: /cast Cleo name:Healing Word').kind).toBe('public');
});

test('a distraction asks for the distance and the guard at once', () => {
  const table = plainFight();
  table.pick(asked(table, 'ann: /influence distract target:Orc total:20'), '15 to 29 ft, keeping watch');
  expect(table.who('Orc').distracted).toBe(0);
  table.pick(asked(table, 'ann: /influence distract target:Orc total:20 distance:20'), '20 ft, not keeping watch');
  expect(table.who('Orc').distracted).toBe(1);
});

test('intimidation asks about allies only when the target has one in sight', () => {
  const table = plainFight('/add Lurker hp:5 hidden:true', 'ann: /influence intimidate target:Orc total:12');
  table.say('/add Imp hp:5 initiative:1');
  table.pick(asked(table, 'ann: /influence intimidate target:Orc total:12'), 'Yes');
  expect(table.who('Orc').intimidated).toBe(1);
});

test.each([
  ['ann: /attack Imp bonus:5 damage:1', /No AC is set for Imp, so I used 10/],
  ['ann: /cast Imp save:will 12 damage:1', /No will save is set for Imp/],
  ['ann: /influence confuse target:Imp', /No ability score is set for Imp/],
])('after %s the DM alone is told what the sheet lacks', (line, told) => {
  const table = plainFight('/add Imp hp:60 initiative:1');
  expect(table.say(line).text).not.toMatch(told);
  table.say('ann: /next');
  expect(table.press('dm', /DM view/).text).toMatch(told);
});

test.each([
  ['ann: /attack Orc damage:1', /so I used \+0/],
  ['ann: /attack Orc total:13', /Left to the DM: Its damage/],
  ['ann: /influence intimidate target:Orc', /no Strength score/],
])('%s says what it lacked', (line, told) => {
  expect(plainFight().say(line).publicText).toMatch(told);
});
