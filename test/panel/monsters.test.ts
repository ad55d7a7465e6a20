import { expect, test } from 'vitest';
import { GROK, labelsOf, MIRA, panelFight, VEX } from './panel.ts';

test('a dragon’s turn opens on its breath and its Multiattack, for the DM alone', () => {
  const table = panelFight('/add name:Young Red Dragon', MIRA);
  expect(labelsOf(table.act('dm')).slice(0, 2)).toEqual(['Fire Breath', 'Multiattack: Bite, Claw x2']);
  expect(JSON.stringify(table.act('ann').reply)).not.toMatch(/breath/i);
  table.turnOf('dm', 'Fire Breath', 'Dummy 1');
  expect(table.who('Dummy 1').hp).toBe(868);
  table.next(3);
  expect(table.act('dm').text).toMatch(/⛔ Fire Breath: .* no use/);
});

test('a Multiattack is shared out, and its presence catches all of its targets', () => {
  const table = panelFight('/add name:Adult Red Dragon');
  const [multiattack] = labelsOf(table.act('dm')).filter((label) => label.startsWith('Multiattack'));
  const { publicText } = table.turnOf('dm', multiattack, ['Dummy 1', 'Dummy 2']);
  expect(publicText.match(/attacks Dummy \d|⚔️ Claw/g)).toEqual(['attacks Dummy 1', '⚔️ Claw', 'attacks Dummy 2']);
  expect([1, 2, 3].map((number) => table.who(`Dummy ${number}`).frightened)).toEqual([1, 1, 0]);
});

test('a group acts at once, without those who cannot, and then the next kind is up', () => {
  const table = panelFight('/add name:Kobold count:5', '/add name:Ghoul', GROK, VEX);
  table.say('/undo', '/combat settings order:blocks', '/next', '/apply paralyzed on Kobold 5');
  const done = table.tap(table.turnOf('dm', 'Dagger'), ['Grok, out of the sun', 'Vex, out of the sun'], /an ally/);
  expect(done.publicText.match(/(?<=⚔️ )Kobold \d( attacks \w+)?/g)).toEqual([
    'Kobold 1 attacks Grok',
    'Kobold 2',
    'Kobold 3 attacks Vex',
    'Kobold 4',
  ]);
  expect(done.publicText).toMatch(/Pack Tactics/);
  expect(done.reply.embed.title).toBe('Ghoul');
});

test('a group can do anything else together, and one of it can act alone', () => {
  const table = panelFight('/add name:Goblin count:3');
  table.turnOf('dm', 'Goblin 2', 'Scimitar', 'Dummy 1');
  expect(table.turnOf('dm', 'Dodge').publicText.match(/Goblin \d uses Dodge/g)).toEqual([
    'Goblin 1 uses Dodge',
    'Goblin 3 uses Dodge',
  ]);
});

test('between turns the DM has legendary actions, and can play the character instead', () => {
  const table = panelFight(MIRA, '/add name:Adult Red Dragon');
  expect(labelsOf(table.act('dm'))).toEqual(expect.arrayContaining(['Wing Attack', 'Tail Attack', 'Detect']));
  expect(labelsOf(table.act('dm'))).not.toContain('Fire Breath');
  table.turnOf('dm', 'Wing Attack', 'Dummy 1');
  expect(table.left('Adult Red Dragon', 'legendary-actions')).toBe(1);
  expect(table.turnOf('dm', 'Mira', 'Fire Bolt', 'Dummy 2').publicText).toMatch(/Mira attacks Dummy 2/);
});

test('the DM’s own receipt stays above the panel, and a hidden attacker is not named in public', () => {
  const table = panelFight('/add name:Ghoul hidden:true', GROK);
  const done = table.turnOf('dm', 'Claws', 'Grok');
  expect(done.reply.content).toMatch(/Ghoul/);
  expect(JSON.stringify(done.posted)).not.toMatch(/Ghoul/);
  expect(done.publicText).toMatch(/Something attacks Grok/i);
});

test('past 25 creatures, who acts is picked from pages', () => {
  const table = panelFight(MIRA, '/add name:Goblin count:30');
  const last = table.press('dm', /Page 2/, table.turnOf('dm', 'More…'));
  expect(table.tap(last, 'Goblin 30').reply.embed.title).toBe('Goblin 30');
});

test('a charge is one of the extras', () => {
  const table = panelFight('/add name:Boar');
  expect(table.turnOf('dm', 'Tusk', 'Charge straight at the target', 'Dummy 1').publicText).toMatch(/Charge/);
});

test('sunlight is part of the pick, with no default, until the fight knows', () => {
  const table = panelFight('/add name:Kobold count:2', GROK);
  const targets = table.turnOf('dm', 'Dagger');
  expect(labelsOf(targets).slice(0, 2)).toEqual(['Grok, in sunlight', 'Grok, out of the sun']);
  table.refused(() => table.tap(targets, ['Grok, in sunlight', 'Dummy 1, out of the sun'], /no ally/));
  expect(table.tap(targets, 'Grok, in sunlight', /no ally/).publicText).toMatch(/Sunlight Sensitivity/);
  table.next(3);
  expect(table.act('dm').text).not.toMatch(/sun/);
  expect(table.tap(table.turnOf('dm', 'Dagger'), 'Grok', /no ally/).publicText).toMatch(/Sunlight Sensitivity/);
});

test('sunlight is asked for after a pick that has told something else', () => {
  const table = panelFight('/add name:Drow', GROK);
  table.say('/edit Drow attacks:Javelin +4 1d6 piercing', '/apply prone to Grok');
  const asked = table.tap(table.turnOf('dm', 'Javelin'), 'Grok, within 5 ft');
  expect(asked.text).toMatch(/in direct sunlight\?/);
  expect(table.tap(asked, 'Yes').publicText).toMatch(/Sunlight Sensitivity/);
});

test("a group's later member is passed over if an earlier one has taken its target away", () => {
  const table = panelFight('/add name:Djinni count:2', GROK);
  table.say('/edit Grok saves:will -20');
  expect(table.turnOf('dm', 'Plane Shift', 'Grok').text).toMatch(/Plane Shift was left out: Djinni 2/);
});

test('an action that needs a held target waits for one', () => {
  const table = panelFight('/add name:Giant Toad');
  expect(table.act('dm').text).toMatch(/⛔ Swallow: Nobody here is a fit target/);
  table.turnOf('dm', 'Bite', 'Dummy 2');
  table.next(2);
  expect(labelsOf(table.turnOf('dm', 'Swallow'))).toEqual(['Dummy 2']);
});

test('who is in a paladin’s aura is part of the pick, and is asked if the pick leaves it open', () => {
  const PIA = 'ann: /join name:Pia class:paladin 6 abilities:16 10 14 8 10 16';
  const table = panelFight('/add name:Red Dragon Wyrmling', PIA, GROK, VEX);
  const { publicText } = table.turnOf('dm', 'Fire Breath', ['Pia', 'Grok, in the aura', 'Vex, outside the aura']);
  const aided = publicText.split('\n').flatMap((line) => /(Pia|Grok|Vex).*Aura of Protection/.exec(line)?.[1] ?? []);
  expect(aided.sort()).toEqual(['Grok', 'Pia']);
  table.say('/undo');
  expect(table.turnOf('dm', 'Fire Breath', ['Grok, in the aura', 'All foes (3)']).text).toMatch(/An aura would help/);
});

test('a lair’s turn opens on its actions', () => {
  const table = panelFight(GROK);
  const lair_actions = [
    {
      name: 'Tremor',
      desc: 'Each creature within 60 feet must succeed on a DC 15 Dexterity saving throw or be knocked prone.',
    },
  ];
  table.upload(
    'dm',
    'bestiary import',
    JSON.stringify([{ name: 'Wyrm', hit_points: 90, armor_class: 15, lair_actions }]),
  );
  table.say('/add Wyrm initiative:10');
  expect(table.act('dm').reply.embed.title).toBe('Grok');
  table.next();
  expect(table.turnOf('dm', 'Tremor', 'Dummy 1').publicText).toMatch(/Dummy 1 is Prone/);
});

test('on a foe’s turn the DM has a monster’s aura, at no cost', () => {
  const table = panelFight(GROK, '/add name:Ghast');
  expect(table.turnOf('dm', 'Stench', 'Grok').publicText).toMatch(/uses Stench/);
  expect(table.who('Ghast').reactionSpent).toBeUndefined();
});

test("a group's Stomp lists only those who are prone", () => {
  const table = panelFight('/add name:Elephant count:2 side:party');
  table.say('/apply prone on Dummy 2');
  const screen = table.turnOf('dm', 'Stomp');
  expect(new Set(labelsOf(screen).map((label) => label.split(/[,:·]/)[0].trim()))).toEqual(new Set(['Dummy 2']));
  expect(screen.text).toMatch(/⛔ Dummy 1.*Prone/);
});
