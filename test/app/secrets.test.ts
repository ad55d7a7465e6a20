import { expect, test } from 'vitest';
import { fight, menuOf, type Said } from '../support/table.ts';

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
  expect(table.say('eve: /join Lurker hp:9 initiative:1').text).toBe('⚔️ Lurker joins · initiative 1 · 9/9 HP');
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

test('its deeds come from "something"', () => {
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

test('the summing-up and an idle end of round leave it out', () => {
  const table = lurking();
  table.say('/apply burning 5000 on Lurker');
  expect(table.next(4).text).not.toMatch(/End of round|Lurker/);
  expect(table.say('/endcombat').text).not.toMatch(/Lurker|Defeated/);
});
