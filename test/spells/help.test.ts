import { expect, test } from 'vitest';
import { spellbook } from '../../src/content/spells/index.ts';
import { EDITIONS } from '../../src/model/classes.ts';
import { plainFight } from '../support/table.ts';

const help = (topic, edition = '2014') => plainFight(`/combat settings edition:${edition}`).say(`/help ${topic}`);

test("a card is worded from the spell, in the channel's edition", () => {
  expect(help('fireball').text).toMatch(
    /Level 3[\s\S]*150 ft[\s\S]*20 ft sphere[\s\S]*Reflex[\s\S]*8d6 fire[\s\S]*1d6/,
  );
  expect(help('cure wounds').text).toMatch(/1d8/);
  expect(help('cure wounds', '2024').text).toMatch(/2d8/);
  expect(help('hex').text).toMatch(/2024 rules/);
});

test.each(EDITIONS)('every spell of %s has a whole card', (edition) => {
  const table = plainFight(`/combat settings edition:${edition}`);
  for (const { name } of spellbook(edition)) {
    const { title, body } = table.say(`/help ${name} spell`).reply.embed;
    expect(title).toBe(name);
    expect(body).not.toMatch(/undefined|NaN|\[object/);
  }
});

test.each([
  ['slow', 'Slow', '/help Slowed'],
  ['slowed', 'Slowed'],
  ['heal', '/heal', '/help heal spell'],
  ['heal spell', 'Heal'],
  ['burn', 'Burning'],
  ['burning h', 'Burning Hands'],
  ['spells', 'Cantrips'],
])('/help %s is about %s', (topic, title, other = undefined) => {
  const { embed, content } = help(topic).reply;
  expect([embed.title, content]).toEqual([title, other && `See also \`${other}\`.`]);
});

test('spells are completed, and a slip is answered with the nearest', () => {
  const table = plainFight();
  expect(table.complete('ann', 'help', 'topic', 'fireb')).toContain('Fireball');
  expect(table.complete('ann', 'help', 'topic', 'heal')).toEqual(expect.arrayContaining(['/heal', 'Heal spell']));
  expect(table.refused('/help firbeall')).toMatch(/Did you mean Fireball/);
});

test('the lists lead from one level to another', () => {
  const table = plainFight();
  expect(table.press('dm', /Level 3/, table.say('/help spells')).text).toMatch(/Fireball/);
});
