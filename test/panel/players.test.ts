import { expect, test } from 'vitest';
import { buttonsOf } from '../support/table.ts';
import { GROK, ILSE, labelsOf, MIRA, menusOf, panelFight, VEX } from './panel.ts';

test('it lists the best first, with numbers and what is left, and no reaction', () => {
  const panel = panelFight(MIRA).act('ann');
  expect(panel).toMatchObject({ kind: 'private', posted: undefined });
  expect(menusOf(panel)[0].choices[0]).toMatchObject({
    label: 'Fireball',
    detail: 'Reflex DC 15, 8d6 fire · 3rd-level slot, 3 left · 20 ft sphere',
  });
  expect(panel.text).toMatch(/Left: action, bonus action[\s\S]*3rd 3\/3/);
  expect(labelsOf(panel)).not.toContain('Shield');
});

test('a step that only looks edits the panel in place, and writes nothing', () => {
  const table = panelFight(MIRA);
  const written = () => table.app.services.store.db.$client.prepare('select total_changes()').pluck().get();
  const before = written();
  const targets = table.turnOf('ann', 'Fireball');
  const back = table.press('ann', /Back/, table.tap(targets, 'Level 4 slot'));
  expect([targets.answer, back.answer]).toMatchObject([{ replaces: true }, { replaces: true }]);
  expect(labelsOf(back)[0]).toBe('Fireball');
  expect(written()).toBe(before);
});

test.each([
  [MIRA, ['Fireball', ['Dummy 1', 'Dummy 2']], '/cast fireball on Dummy 1, Dummy 2'],
  [MIRA, ['Fireball', 'Level 4 slot', 'Every Dummy (3)'], '/cast fireball on dummies at level 4'],
  [MIRA, ['Magic Missile', ['Dummy 1', 'Dummy 2']], '/cast magic missile on Dummy 1 x2, Dummy 2'],
  [
    MIRA,
    ['Magic Missile', 'Begin with the last target', ['Dummy 1', 'Dummy 2']],
    '/cast magic missile on Dummy 2 x2, Dummy 1',
  ],
  [MIRA, ['Hold Person', 'Level 3 slot', ['Dummy 1', 'Dummy 3']], '/cast hold person on Dummy 1, Dummy 3 at level 3'],
  [MIRA, ['Misty Step'], '/cast misty step'],
  [GROK, ['Rage'], '/use rage'],
  [GROK, ['Greataxe ×2', 'Dummy 1'], '/attack Dummy 1 x2'],
  [GROK, ['Greataxe ×2', ['Advantage', 'One attack only'], 'Dummy 1'], '/attack Dummy 1 adv'],
  [GROK, ['Shove', 'Push away', 'Dummy 1'], '/use shove push on Dummy 1'],
  [GROK, ['Help', 'Dummy 1'], '/use help on Dummy 1'],
  [VEX, ['Influence', 'Confuse', 'Dummy 1'], '/influence confuse target:Dummy 1'],
  [MIRA, ['Unarmed Strike', 'Dummy 1'], '/attack Dummy 1 with unarmed strike'],
  [VEX, ['Cunning Action', 'Disengage'], '/use cunning action disengage'],
  [ILSE, ['Bless', ['Ilse', 'Dummy 1']], '/cast bless on Ilse, Dummy 1'],
])('taps do what the typed command does: %#', (join, steps, line) => {
  const [user] = join.split(':');
  const tapped = panelFight(join).turnOf(user, ...steps);
  expect(tapped.publicText).toBe(panelFight(join).say(`${user}: ${line}`).publicText);
});

test('the menu that a rogue picks from says whether an ally is near', () => {
  for (const [menu, hp] of [
    [/an ally/, 888],
    [/no ally/, 894],
  ] as const) {
    const table = panelFight(VEX, GROK);
    table.tap(table.turnOf('cy', 'Rapier'), 'Dummy 1', menu);
    expect(table.who('Dummy 1').hp).toBe(hp);
  }
});

test('a prone target is listed as near and as far, and cannot be both', () => {
  const table = panelFight(MIRA.replace('Fire Bolt', 'Scorching Ray'));
  table.say('/apply prone on Dummy 2');
  const targets = table.turnOf('ann', 'Scorching Ray');
  const [near, far] = ['Dummy 2, within 5 ft', 'Dummy 2, further away'];
  expect(labelsOf(targets)).toEqual(['Dummy 1', near, far, 'Dummy 3']);
  expect(table.refused(() => table.tap(targets, [near, far]))).toMatch(/both within 5 ft and further away/);
  expect(table.tap(targets, far).publicText).toMatch(/disadvantage/);
});

test('after an action the panel shows the rest of the turn', () => {
  const table = panelFight(GROK);
  const raging = table.turnOf('bo', 'Rage');
  expect(raging.answer).toMatchObject({ kind: 'private', replaces: true });
  expect(labelsOf(raging)).not.toContain('Rage');
  const done = table.tap(table.tap(raging, 'Greataxe ×2'), ['Dummy 1', 'Dummy 2']);
  expect([table.who('Dummy 1').hp, table.who('Dummy 2').hp]).toEqual([892, 892]);
  expect(table.press('bo', /End turn/, done).publicText).toMatch(/Dummy 1.* are up/);
});

test('the last action is repeated in one step, while it can be', () => {
  const table = panelFight(MIRA);
  table.turnOf('ann', 'Fireball', ['Dummy 1', 'Dummy 2']);
  table.next(2);
  const panel = table.act('ann');
  expect(panel.text).toMatch(/Fireball on Dummy 1 and Dummy 2/);
  table.press('ann', /Repeat Fireball/, panel);
  expect([table.who('Dummy 2').hp, table.left('Mira', 'slot-3')]).toEqual([868, 1]);
  table.say('/remove Dummy 2', '/next', '/next');
  expect(buttonsOf(table.act('ann').reply).map(({ label }) => label)).toEqual(['End turn']);
});

test('the action and the bonus action can each be repeated, but not a spell that is running', () => {
  const table = panelFight(ILSE);
  const repeats = () => buttonsOf(table.act('eve').reply).flatMap(({ label }) => /^Repeat (.*)/.exec(label)?.[1] ?? []);
  table.turnOf('eve', 'Sacred Flame', 'Dummy 1');
  table.turnOf('eve', 'Healing Word', 'Ilse');
  table.next(2);
  expect(repeats()).toEqual(['Sacred Flame', 'Healing Word']);
  table.turnOf('eve', 'Bless', 'Ilse');
  table.next(2);
  expect(repeats()).toEqual(['Healing Word']);
});

test('a summoner goes on to the companions, who act at once and all have Pack Tactics', () => {
  const table = panelFight('ann: /join name:Dru class:druid 5 abilities:8 14 14 10 18 10 spells:Conjure Animals');
  const wolves = table.turnOf('ann', 'Conjure Animals', 'Dire Wolf (×2)');
  const { publicText } = table.tap(table.tap(wolves, 'Bite'), 'Dummy 1', /an ally/);
  expect(publicText.match(/Pack Tactics/g)).toHaveLength(2);
});

test('Wild Shape brings the beast’s attacks, and a way back', () => {
  const table = panelFight('ann: /join name:Dru class:druid 2 abilities:8 14 14 10 18 10 spells:Entangle');
  table.turnOf('ann', 'Wild Shape', 'Wolf');
  table.next(2);
  expect(labelsOf(table.act('ann'))).toEqual(expect.arrayContaining(['Bite', 'Revert']));
  expect(labelsOf(table.act('ann'))).not.toContain('Entangle');
});

test('what is forbidden is left out, with the reason', () => {
  const table = panelFight(MIRA);
  table.say('/resource level 3 slots target:Mira left:0', '/resource level 4 slots target:Mira left:0');
  expect(table.act('ann').text).toMatch(/Fireball: Mira has no slot left/);
  expect(labelsOf(table.act('ann'))).not.toContain('Fireball');
  table.say('/apply charmed on Mira from Dummy 1');
  const targets = table.turnOf('ann', 'Fire Bolt');
  expect(labelsOf(targets)).toEqual(['Dummy 2', 'Dummy 3']);
  expect(targets.text).toMatch(/Dummy 1: Mira can't harm that creature while Charmed/);
  table.say('/apply paralyzed on Mira');
  expect(table.act('ann').text).toMatch(/⛔ Mira can't act while Paralyzed/);
  expect(labelsOf(table.act('ann'))).toEqual([]);
});

test('what would do nothing is not offered', () => {
  const table = panelFight('ann: /join name:Sol class:sorcerer 3 abilities:8 14 14 10 12 18 spells:Sleep');
  expect(labelsOf(table.act('ann'))).not.toContain('Create 1st Level Slot');
  table.say('ann: /cast sleep on Dummy 1');
  expect(labelsOf(table.act('ann'))).toContain('Create 1st Level Slot');
});

test('a doubled press, a stale one and a stranger’s change nothing', () => {
  const table = panelFight(GROK, VEX);
  const targets = table.turnOf('bo', 'Greataxe ×2', 'One attack only');
  expect(table.refused(() => table.tap({ ...targets, user: 'cy' }, 'Dummy 1'))).toMatch(/not yours/);
  expect(table.refused(() => table.act('eve'))).toMatch(/no character here/);
  const after = table.tap(targets, 'Dummy 1');
  expect(table.refused(() => table.tap(targets, 'Dummy 1'))).toMatch(/used already/);
  const second = table.tap(after, 'Greataxe');
  table.say('/damage 900 to Dummy 2');
  expect(table.refused(() => table.tap(second, 'Dummy 2'))).toMatch(/fallen or left/);
  table.next();
  expect(table.refused(() => table.tap(second, 'Dummy 1'))).toMatch(/turn is over/);
});

test('an action that was typed meanwhile is not taken twice', () => {
  const table = panelFight(MIRA);
  const targets = table.turnOf('ann', 'Fireball');
  table.say('ann: /cast fire bolt on Dummy 1');
  expect(table.refused(() => table.tap(targets, 'Dummy 1'))).toMatch(/can no longer do that/);
});

test('extras that contradict each other are refused', () => {
  const table = panelFight(MIRA);
  const targets = table.turnOf('ann', 'Hold Person');
  expect(table.refused(() => table.tap(targets, ['Level 3 slot', 'Level 4 slot']))).toMatch(/one slot level/);
});

test('healing comes first while an ally is down, and so does that ally', () => {
  const table = panelFight(ILSE, VEX);
  table.say('/damage 38 to Vex');
  expect(labelsOf(table.act('eve'))[0]).toBe('Healing Word');
  expect(labelsOf(table.turnOf('eve', 'Healing Word'))[0]).toBe('Vex');
});

test('/act opens it too, with first aid for an ally and a death save for the dying', () => {
  const table = panelFight(GROK, VEX);
  table.say('/damage 38 to Vex');
  expect(table.press('bo', /Stabilize.*Vex/, table.say('bo: /act')).publicText).toMatch(/Medicine/);
  table.say('/undo', '/next');
  expect(table.press('cy', /Death save/, table.say('cy: /act')).publicText).toMatch(/death save/i);
});

test('a lasting spell is used again with no slot', () => {
  const table = panelFight(ILSE);
  table.turnOf('eve', 'Spiritual Weapon', 'Dummy 1');
  table.next(2);
  table.turnOf('eve', 'Spiritual Weapon', 'Dummy 1');
  expect([table.who('Dummy 1').hp, table.left('Ilse', 'slot-2')]).toEqual([888, 2]);
});

test('Lay on Hands heals what the target lacks, or asks, with a way back', () => {
  const table = panelFight('ann: /join name:Pia class:paladin 5 abilities:16 10 14 8 10 16');
  table.say('/damage 7 to Pia');
  const asked = table.turnOf('ann', 'Lay on Hands', 'Choose the amount', 'Pia');
  table.tap(table.tap(table.press('ann', /Back/, asked), 'Lay on Hands'), 'Pia');
  expect(table.left('Pia', 'lay-on-hands')).toBe(18);
});

test('a number that the sheet lacks is asked for, and the panel goes on', () => {
  const table = panelFight('ann: /join name:Odo hp:20 level:1 spells:Burning Hands');
  const done = table.tap(table.turnOf('ann', 'Burning Hands', 'Dummy 1'), 'DC 13');
  expect(done.publicText).toMatch(/DC 13/);
  expect(done.text).toMatch(/Left: bonus action/);
});

test('a caster with no list has every spell of their slots, in pages', () => {
  const table = panelFight('ann: /join name:Odo class:wizard 1 abilities:8 14 14 18 12 10');
  const first = table.act('ann');
  expect(labelsOf(first)).toHaveLength(25);
  expect(labelsOf(first)).not.toContain('Fireball');
  const second = table.press('ann', /Page 2/, first);
  expect(labelsOf(second).filter((label) => labelsOf(first).includes(label))).toEqual([]);
});

test('targets can be picked from several pages', () => {
  const table = panelFight(MIRA, '/add name:Post count:30 hp:50 saves:reflex -20');
  const second = table.tap(table.turnOf('ann', 'Fireball'), 'Post 1', /next page/);
  expect(second).toMatchObject({ posted: undefined, text: expect.stringMatching(/Picked so far: Post 1\./) });
  table.tap(second, 'Post 30');
  expect(['Post 1', 'Post 2', 'Post 30'].map((name) => table.who(name).hp)).toEqual([34, 50, 34]);
});

test('out of turn a player has an opportunity attack, and sees nothing hidden', () => {
  const table = panelFight('/add name:Young Red Dragon hidden:true', `${VEX}; Shortbow`);
  expect(labelsOf(table.act('cy'))).toEqual(['Rapier']);
  const targets = table.turnOf('cy', 'Rapier');
  expect(JSON.stringify(targets.reply)).not.toMatch(/dragon/i);
  table.tap(targets, 'Dummy 1');
  expect(table.who('Vex').reactionSpent).toBe(true);
});

test('whether the target has more allies is part of the pick, so Intimidate takes three steps', () => {
  const [MORE, FEWER] = ['with more allies in 30 ft', 'with no more allies in 30 ft'];
  const after = (...picks) => {
    const table = panelFight(GROK);
    table.say('/combat settings tokens:true');
    const said = table.turnOf('bo', 'Influence', picks);
    return said.posted ? table.who('Dummy 1').intimidated : said.text;
  };
  expect(after(`Dummy 1, ${FEWER}`)).toBe(1);
  expect(after(`Dummy 1, ${MORE}`)).toBe(0);
  expect(after(`Dummy 1, ${MORE}`, `Dummy 2, ${FEWER}`)).toMatch(/One check is made for all/);
});

test.each([
  ['cleric 5', '2014', ['Guiding Bolt', 'Bless', 'Sacred Flame'], ['Fireball', 'Shatter']],
  ['ranger 5', '2014', ["Hunter's Mark", 'Dodge'], ['Burning Hands', 'Guiding Bolt']],
  ['warlock 1', '2024', ['Hex', 'Eldritch Blast'], ['Chromatic Orb']],
  ['ranger 2, cleric 1', '2014', ["Hunter's Mark", 'Guiding Bolt'], ['Burning Hands']],
])(
  "with no list, a %s of %s has the class's own spells first, and the others last",
  (classes, edition, own, others) => {
    const table = panelFight(`ann: /join name:Odo class:${classes} abilities:8 14 14 12 16 16`);
    table.say(`/combat settings edition:${edition}`);
    const labels = [];
    for (let screen = table.act('ann'), page = 2; screen; page++) {
      labels.push(...labelsOf(screen));
      const next = new RegExp(`Page ${page}`);
      screen = screen.reply.rows.flat().some(({ label }) => next.test(label)) && table.press('ann', next, screen);
    }
    const places = (names) => names.map((name) => labels.indexOf(name));
    expect(places(own)).not.toContain(-1);
    expect(Math.max(...places([...own, 'Dodge']))).toBeLessThan(Math.min(...places(others)));
  },
);
