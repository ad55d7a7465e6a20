import { expect, test } from 'vitest';
import { rollOf } from '../support/rolls.ts';
import { fight, plainFight } from '../support/table.ts';

test.each(['burning', 'corroded'])(
  '%s is smothered by an action of its own, or a bonus action of anyone else',
  (condition) => {
    const table = plainFight(`/apply ${condition} on Bob, Cleo`);
    expect(table.refused('ann: /aid extinguish target:Bob as:bonus-action')).toMatch(/needs an action/);
    table.say('ann: /aid extinguish target:Cleo as:bonus-action', 'ann: /aid extinguish target:Bob');
    expect([table.who('Bob')[condition], table.who('Cleo')[condition]]).toEqual([0, 0]);
  },
);

test('a remedy that ends one condition asks which', () => {
  const table = plainFight('/apply burning on Cleo', '/apply corroded on Cleo');
  table.pick(table.say('ann: /aid extinguish target:Cleo'), 'Corroded');
  expect(table.who('Cleo')).toMatchObject({ burning: 1, corroded: 0 });
});

test('Medicine DC 10 ends the condition and every token of bleeding', () => {
  const table = plainFight(
    '/apply bleeding on Cleo',
    '/apply bleeding-token 3 on Cleo',
    '/aid medicine target:Cleo roll:9',
  );
  expect(table.who('Cleo')).toMatchObject({ bleeding: 1, 'bleeding-token': 3 });
  table.say('/aid medicine target:Cleo roll:9 bonus:1');
  expect(table.who('Cleo')).toMatchObject({ bleeding: 0, 'bleeding-token': 0 });
  expect(table.refused('/aid medicine target:Cleo')).toMatch(/nothing that Medicine would end/);
});

test('the incapacitated cannot staunch themselves', () => {
  expect(
    plainFight('/apply bleeding-token on Bob', '/apply incapacitated on Bob').refused('/aid medicine target:Bob'),
  ).toMatch(/Incapacitated/);
});

test('only magical healing removes bleeding and pained tokens', () => {
  const table = plainFight(
    '/apply bleeding-token on Orc',
    '/apply pained 2 on Orc',
    '/apply hobbled on Orc',
    '/heal 1 to Orc magical:false',
  );
  expect(table.who('Orc')).toMatchObject({ 'bleeding-token': 1, pained: 2 });
  table.say('/heal 1 to Orc');
  expect(table.who('Orc')).toMatchObject({ 'bleeding-token': 0, pained: 0, hobbled: 1 });
});

test('being restored to full health ends Bleeding', () => {
  expect(plainFight('/apply bleeding on Bob', '/damage 5 to Bob', '/edit Bob hp:20').who('Bob').bleeding).toBe(0);
});

test.each([
  ['disarmed', true],
  ['pained', true],
  ['staggered', true],
  ['hobbled', false],
  ['confused', false],
  ['distracted', false],
  ['intimidated', false],
])('Help lifts every %s token; from a helper who has it too: %s', (token, allowed) => {
  const table = plainFight(`/apply ${token} 2 on Bob, Cleo`);
  expect(table.refused('/aid help target:Bob')).toMatch(/Another creature must/);
  expect(table.try('/aid help target:Cleo').kind).toBe(allowed ? 'public' : 'refusal');
  table.say(allowed ? '/undo' : `/clear ${token} from Bob`, '/aid help target:Cleo');
  expect(table.who('Cleo')[token]).toBe(0);
});

test('Help does not close a bleeding token', () => {
  expect(plainFight('/apply bleeding-token on Cleo').refused('/aid help target:Cleo condition:bleeding-token')).toMatch(
    /Use medicine/,
  );
});

test.each([
  ['cure-ailment', { dazed: 0, wounded: 5, poisoned: 1, blinded: 1, withered: 1 }],
  ['lesser-restoration condition:blinded', { dazed: 0, wounded: 3, poisoned: 1, blinded: 0, withered: 1 }],
  ['greater-restoration', { dazed: 0, wounded: 0, poisoned: 1, blinded: 1, withered: 0 }],
])('%s', (remedy, left) => {
  const table = plainFight(
    ...['dazed', 'wounded 5', 'poisoned', 'blinded', 'withered 2'].map((condition) => `/apply ${condition} on Cleo`),
    `/aid ${remedy} target:Cleo`,
  );
  expect(table.who('Cleo')).toMatchObject(left);
});

test.each([
  ['stabilize', 2],
  ['spare-the-dying', 1],
  ['medicine roll:10', 2],
])('%s turns two failures into a wound, leaving Wounded %i', (remedy, wounded) => {
  const table = plainFight('/damage 30 to Cleo', '/damage 1 crit to Cleo', `/aid ${remedy} target:Cleo`);
  expect(table.who('Cleo')).toMatchObject({ life: 'stable', hp: 0, downed: 1, failures: 0, wounded });
  expect(table.refused('/aid stabilize target:Cleo')).toMatch(/not dying/);
});

/** Bob is down, and it is his turn. */
const down = () => plainFight('/combat settings tokens:false', '/next', '/next', '/damage 20 to Bob', '/next');

test('one desperate action a turn, on their own turn, before the death save', () => {
  const table = down();
  expect(table.refused('cy: /desperate crawl')).toMatch(/not Downed/);
  expect(table.say('ann: /desperate crawl').text).toMatch(/5 ft.*provokes no attack.*difficult terrain/);
  expect(table.refused('ann: /desperate shout')).toMatch(/one desperate action/);
  table.say('ann: /deathsave roll:12', '/next');
  expect(table.refused('ann: /desperate shout')).toMatch(/only on their own turn/);
  table.say('/next', '/next', 'ann: /deathsave roll:12');
  expect(table.refused('ann: /desperate shout')).toMatch(/comes before it/);
});

test('another condition can still forbid a desperate action, and a delay reopens none', () => {
  const table = down();
  table.say('/apply grappled on Bob from Orc');
  expect(table.refused('ann: /desperate crawl')).toMatch(/move while Grappled/);
  table.say('/apply petrified on Bob');
  expect(table.refused('ann: /desperate shout')).toMatch(/act while Petrified/);
  table.say('/undo', 'ann: /initiative after:Orc', 'ann: /deathsave roll:12', '/next');
  expect(table.refused('ann: /desperate shout')).toMatch(/comes before it/);
});

test('three are free each time; each more costs a failure and no wound, and a fatal one is asked about', () => {
  const table = down();
  const shout = () => table.say('/desperate shout force:true');
  expect([shout(), shout(), shout()][2].text).toMatch(/within 30 ft may move half their speed.*0 free/);
  expect([
    table.who('Bob').failures,
    shout() && shout() && table.who('Bob').failures,
    table.who('Bob').wounded,
  ]).toEqual([0, 2, 1]);
  const question = shout();
  expect([question.kind, table.who('Bob').life]).toEqual(['private', 'dying']);
  table.press('dm', /Yes/, question);
  expect(table.who('Bob').life).toBe('dead');
  table.say('/undo', '/heal 1 to Bob', '/damage 1 to Bob');
  expect(shout().text).toMatch(/2 free/);
});

test('Brace takes away the advantage of being down until their next turn, but not that of being frozen', () => {
  const table = down();
  table.say('ann: /desperate brace', '/deathsave roll:12', '/next');
  expect(rollOf(table, '/attack Bob bonus:0 distance:5')).toBe('plain');
  table.say('/apply frozen on Bob');
  expect(rollOf(table, '/attack Bob bonus:0 distance:5')).toBe('advantage');
  table.say('/clear frozen', '/next', '/next');
  expect(rollOf(table, '/attack Bob by:Orc bonus:0 distance:5')).toBe('advantage');
});

test.each([
  [['roll:15 damage:9'], 1],
  [['roll:15 damage:10'], 2],
  [['roll:2 damage:1', 'roll:15 damage:1'], 1],
  [['roll:15', 'roll:15 damage:1'], 2],
  [['roll:15 distance:30', 'roll:15 damage:1'], 1],
])('after Brace, attacks %j leave %i failures', (attacks, failures) => {
  const table = down();
  table.say(
    'ann: /desperate brace',
    '/deathsave roll:12',
    '/next',
    ...attacks.map((attack) => `/attack Bob ${attack}${attack.includes('distance') ? '' : ' distance:5'}`),
  );
  expect(table.who('Bob').failures).toBe(failures);
});

test('an attack that is critical and downs gives two wounds', () => {
  expect(plainFight('/attack Cleo roll:20 damage:30').who('Cleo')).toMatchObject({ life: 'dying', wounded: 2 });
});

function resting(...lines: string[]) {
  const table = fight();
  table.say('/endcombat', ...lines);
  return table;
}

test.each([
  [[], 0],
  [['encumbered'], -1],
  [['encumbered', 'withered 1'], -2],
  [['heavily-encumbered', 'withered 1'], -3],
  [['heavily-encumbered', 'withered 1', 'doomed strength:-2'], -3],
  [['withered 1', 'doomed strength:2'], 0],
  [['heavily-encumbered', 'withered 1', 'doomed strength:2'], 0],
  [['encumbered', 'heavily-encumbered'], -2],
])('after a short rest with %j, the track is at %i', (conditions, track) => {
  const table = resting(
    '/apply weakened on Bob strength:4',
    '/apply bleeding-token on Bob',
    ...conditions.map((condition) => `/apply ${condition} target:Bob`),
    'ann: /rest short',
  );
  expect(table.who('Bob')).toMatchObject({ track, weakened: 0, 'bleeding-token': 0 });
});

test('a short rest clears wounds only at full HP; a long one heals, and lifts a level of exhaustion', () => {
  const table = resting(
    '/apply wounded 3 on party',
    '/apply exhaustion 2 on party',
    '/apply doomed on Bob',
    '/damage 1 to Bob',
    '/rest short',
  );
  expect([table.who('Bob').wounded, table.who('Cleo').wounded, table.who('Cleo').fatigue]).toEqual([3, 0, 2]);
  table.say('ann: /rest long');
  expect(table.who('Bob')).toMatchObject({ hp: 20, wounded: 0, fatigue: 1, strife: 1, doomed: 1 });
  expect(table.who('Cleo').fatigue).toBe(2);
});

test('a rest at the bottom of the track drops nobody', () => {
  const table = resting('/apply withered 0 on Bob strength:-5', '/heal 10 to Bob', '/rest short');
  expect(table.who('Bob')).toMatchObject({ hp: 5, track: -5 });
});

test('rests wait for the fight to end, and for the dying to be stable', () => {
  expect(fight().refused('/rest short')).toMatch(/during a fight/);
  const table = resting('/damage 20 to Bob');
  expect(table.refused('ann: /rest long')).toMatch(/must be stable/);
  table.say('cy: /aid stabilize target:Bob', '/rest long');
  expect(table.who('Bob')).toMatchObject({ life: 'up', hp: 20, prone: 0, wounded: 0 });
});
