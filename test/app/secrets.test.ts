import { expect, test } from 'vitest';
import { fight, menuOf, type Said, type TestTable } from '../support/table.ts';

function lurking() {
  const table = fight({ fallback: () => 2 });
  expect(table.say('/add Lurker hp:4177 initiative:18 hidden:true').posted).toBeUndefined();
  return table;
}

const whole = (said: Said) => JSON.stringify(said.reply);

test("players see a monster's health as a word, and nothing of its sheet", () => {
  const table = fight().dice(9);
  const added = table.say('/add Troll hp:8431 ac:77 bonus:23 resist:acid speed:45');
  expect([added.kind, added.publicText]).toEqual(['private', '⚔️ Troll joins · initiative 32 · acts from next round']);
  const seen = [
    table.say('/damage 5000 to Troll'),
    table.say('/heal 9000 to Troll'),
    table.say('ann: /status Troll'),
    table.say('ann: /status'),
    table.next(),
  ];
  expect(seen[0].text).toMatch(/bloodied/);
  expect(seen.map(({ text }) => text).join()).not.toMatch(/8431|3431|77|23|acid|45/);
  expect(table.view('ann').combatants[0]).not.toHaveProperty('hp');
  expect(table.who('Troll')).toMatchObject({ hp: 8431, ac: 77, speed: 45 });
});

test.each(['/edit Orc hp:37', '/edit Orc ac:37', '/heal 37 to Orc temporary:true'])(
  '%s is answered privately, with a receipt that holds no number',
  (line) => {
    const said = fight().say(line);
    expect(said).toMatchObject({
      kind: 'private',
      text: expect.stringMatching(/37/),
      publicText: expect.stringMatching(/Orc/),
    });
    expect(said.publicText).not.toMatch(/37/);
  },
);

test('a hidden creature\'s turn reads "the DM is up", and the DM view tells the rest', () => {
  const table = lurking();
  table.say('/apply poisoned on Lurker');
  const card = table.say('ann: /next');
  expect(card.reply).toMatchObject({ content: '<@dm>, the DM is up.', pings: ['dm'] });
  expect(whole(card)).not.toMatch(/Lurker|poison/i);
  expect(table.press('dm', /DM view/).text).toMatch(/Lurker is up[\s\S]*Lurker takes 2 poison/);
  expect(table.view('ann')).toMatchObject({ current: [], dmIsUp: true });
});

test('ending its turn by name is answered privately, and the card is posted apart', () => {
  const table = lurking();
  expect(table.say('/next', '/next Lurker')).toMatchObject({
    kind: 'private',
    text: expect.stringMatching(/Done/),
    posted: { content: '<@dm>, **Orc** is up.' },
  });
});

test('to a player, a hidden name is like any unknown one', () => {
  const [table, without] = [lurking(), fight({ fallback: () => 2 })];
  for (const line of [
    '/damage 1 to Lurker',
    '/damage 1 to lur',
    '/damage 1 to Lurkr',
    '/status Lurker',
    '/next Lurker',
    '/edit Lurker ac:1',
    '/apply wet on Orc from Lurker',
  ]) {
    expect(table.refused(`ann: ${line}`)).toBe(without.refused(`ann: ${line}`));
  }
  expect(table.complete('ann', 'damage', 'target')).toEqual(without.complete('ann', 'damage', 'target'));
  expect(menuOf(table.say('ann: /damage 1')).choices).toHaveLength(3);
  table.say('ann: /damage 1 to everyone');
  expect(table.who('Lurker').hp).toBe(4177);
});

test('a player who takes its name is not told of it', () => {
  const table = lurking();
  expect(table.say('eve: /join Lurker hp:9 ac:10 initiative:1').text).toBe(
    '⚔️ Lurker joins · initiative 1 · 9/9 HP · AC 10',
  );
  expect(table.who('Lurker 2').hp).toBe(4177);
});

test('naming it makes the answer private, and the table hears only of the others', () => {
  const said = lurking().say('/damage 5 to Orc, lur');
  expect(said).toMatchObject({
    kind: 'private',
    text: expect.stringMatching(/Lurker takes 5/),
    publicText: '💥 Orc takes 5 damage → hurt',
  });
});

test('what it does comes from "something"', () => {
  const table = lurking();
  expect(
    table.say("/apply baned on Bob from Lurker until end of source's next turn concentration:true").publicText,
  ).toMatch(/until the end of something's next turn/);
  expect(table.say('ann: /status me').text).toMatch(/from something/);
  expect(whole(table.say('ann: /status json:true'))).not.toMatch(/Lurker/);
});

test('undoing and redoing a change to it alone is private', () => {
  const table = lurking();
  for (const line of ['/undo', '/redo', '/damage 5 to Lurker', '/undo', '/remove Lurker', '/undo']) {
    const { kind, posted } = table.say(line);
    expect([kind, posted], line).toEqual(['private', undefined]);
  }
});

test('a reveal tells nothing of what went before, and undoing it names nobody', () => {
  const table = lurking();
  expect(table.say('/edit Lurker hidden:false name:Shade hp:9').publicText).toBe('👁️ Shade appears!');
  expect(table.say('/undo').posted).toBeUndefined();
});

test("a disguise keeps its group's name, and a save against it names nobody", () => {
  const table = lurking();
  table.say('/add Mimic count:2 hp:9 hidden:true', '/edit Mimic 1 name:Chest hidden:false');
  const seen = [
    table.view('ann'),
    table.say('ann: /status Chest').text,
    table.complete('ann', 'damage', 'target'),
    table.say('/edit Chest initiative:3').posted,
  ];
  const save = table.say("/save will against:the Lurker's gaze");
  expect(JSON.stringify([seen, save.posted])).not.toMatch(/Mimic|Lurker/);
  expect(save.kind).toBe('private');
  expect(table.refused('ann: /damage 1 to Mimic')).toMatch(/no creature/);
});

test('the summary and an idle end of round leave it out', () => {
  const table = lurking();
  table.say('/apply burning 5000 on Lurker');
  expect(table.next(4).text).not.toMatch(/End of round|Lurker/);
  expect(table.say('/endcombat').text).not.toMatch(/Lurker|Defeated/);
});

function assassins() {
  const table = fight({ fallback: () => 2 });
  table.say('/add Assassin count:2 hp:30 initiative:12 hidden:true');
  return table;
}

const playersSee = (table: TestTable) =>
  JSON.stringify([
    table.view('ann'),
    table.say('ann: /combat log file:true').reply,
    table.view('ann').combatants.map(({ name }) => table.say(`ann: /status ${name}`).text),
    table.complete('ann', 'damage', 'target'),
    table.complete('ann', 'edit', 'group'),
    table.complete('ann', 'edit', 'side'),
  ]);

test.each([
  ['/edit Orc group:Assassin', 'Orc', { group: 'Assassin', initiative: 12 }],
  ['/edit Cleo group:assassin', 'Cleo', { group: 'Assassin', initiative: 12 }],
  ['/add Sentry group:Assassin', 'Sentry', { group: 'Assassin', initiative: 12 }],
  ['/add Eve hp:9 player:eve group:Assassin', 'Eve', { group: 'Assassin', initiative: 12 }],
  ['/edit Orc group:Assassins', 'Orc', { group: 'Assassins' }],
  ['/edit Orc side:Assassin', 'Orc', { side: 'assassin' }],
  ['/edit Cleo side:Assassin', 'Cleo', { side: 'assassin' }],
  ['/add Sentry side:Assassin', 'Sentry', { side: 'assassin' }],
])('%s works, and keeps the name from the players', (line, name, facts) => {
  const table = assassins();
  const said = table.say(line);
  expect([said.kind, table.who(name)]).toMatchObject(['private', facts]);
  const seen = playersSee(table);
  const later = [table.say(`/edit ${name} initiative:3`), table.say(`/edit ${name} group:none side:party`)];
  const undone = [table.say('/undo'), table.say('/undo'), table.say('/undo')];
  expect(seen + JSON.stringify([said, ...later, ...undone].map(({ posted }) => posted))).not.toMatch(/assassin/i);
});

test('a character in a secret group rolls initiative like any other, and so leaves it', () => {
  const table = assassins();
  table.say('/edit Cleo group:Assassin', 'cy: /initiative Cleo');
  expect([table.who('Cleo').group, table.who('Assassin 1').initiative]).toEqual([undefined, 12]);
});

test('hidden namesakes give up their names and their group, and the DM is told', () => {
  const table = assassins();
  const added = table.say('/add Assassin count:2 hp:9');
  expect(added.publicText).toBe(fight({ fallback: () => 2 }).say('/add Assassin count:2 hp:9').publicText);
  expect(added.text).toMatch(/name Assassin 1 → Assassin 3[\s\S]*group Assassin → Assassin 3 group/);
  expect(table.who('Assassin 4')).toMatchObject({ hidden: true, initiative: 12, hp: 30 });
});

test('the revealed are numbered as they appear, and their group is known once two are visible', () => {
  const table = assassins();
  expect(table.say('/edit Assassin 2 hidden:false').publicText).toBe('👁️ Assassin appears!');
  expect(playersSee(table)).not.toMatch(/Assassin \d|group Assassin|"group"/);
  expect(table.say('/edit Assassin 1 hidden:false').publicText).toBe('👁️ Assassin 2 appears!');
  expect(table.view('ann').combatants.filter(({ group }) => group === 'Assassin')).toHaveLength(2);
});

test('a number that the DM gave, or that the players have seen, is kept on a reveal', () => {
  const table = assassins();
  table.say('/add Unit 731 count:1 hp:9 hidden:true', '/add Rat count:3 hp:1', '/edit Rat 2 hidden:true');
  expect(table.say('/edit Unit 731, Rat 2, Assassin hidden:false').publicText.match(/\w+ \d+/g)).toEqual([
    'Unit 731',
    'Rat 2',
    'Assassin 1',
    'Assassin 2',
  ]);
});

test('a hidden creature at the head of the order does not bring its side forward', () => {
  const table = fight({ fallback: () => 2 });
  table.say('/combat settings order:sides', '/add Lurker hp:9 initiative:30 hidden:true');
  while (table.view().round < 2) table.next();
  expect(table.view('ann')).toMatchObject({ current: [], dmIsUp: true });
  table.next();
  expect(table.turn).toBe('2 Bob, Cleo');
});

test('hiding a creature takes what happened to it before out of the log', () => {
  const table = fight();
  table.say('/damage 5 to Orc');
  expect(table.say('ann: /combat log').text).toMatch(/Orc takes 5/);
  table.say('/edit Orc hidden:true');
  expect(table.say('ann: /combat log').text).not.toMatch(/Orc/);
});

test('a renamed hidden creature does not give away its group when it appears', () => {
  const table = fight();
  table.say('/add Thug hp:9 group:Cult initiative:3', '/edit Thug hidden:true');
  table.say('/edit Thug name:Beggar', '/edit Beggar hidden:false');
  expect(table.view('ann').combatants.at(-1)).toEqual(expect.objectContaining({ name: 'Beggar' }));
  expect(table.view('ann').combatants.at(-1)?.group).toBeUndefined();
});

test("an undo that leaves a monster's health word as it was does not repeat it to the table", () => {
  const table = fight();
  table.say('/damage 5 to Orc', '/damage 5 to Orc');
  expect(table.say('/undo').publicText).not.toMatch(/is now/);
  expect(table.say('/undo').publicText).toMatch(/Orc is now unhurt/);
});

test("a DM's late reaction for a hidden creature is answered privately", () => {
  const table = lurking();
  table.say('/apply baned on Bob from Lurker concentration:true', '/attack Lurker by:Orc total:12 damage:5000');
  expect(table.say('/react use Shield by:Lurker')).toMatchObject({
    kind: 'private',
    publicText: expect.stringMatching(/Bob.*Baned/),
  });
});
