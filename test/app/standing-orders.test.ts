import { expect, test } from 'vitest';
import { MIRA, panelFight } from '../panel/panel.ts';

test.each(['Shield if it helps', 'Shield whenever it matters', 'Counterspell everything'])(
  '“%s” is carried out',
  (order) => {
    expect(panelFight(MIRA).say(`ann: /react order ${order}`).text).toMatch(/I will use/);
  },
);

test("the DM's order goes to the one monster that has the reaction, but a spell may be anyone's", () => {
  const table = panelFight(MIRA, '/add name:Adult Red Dragon', '/add name:Mage');
  expect(table.say('/react order Legendary Resistance').text).toMatch(/Whenever Adult Red Dragon can/);
  expect(table.say('/react order Counterspell').asks).toBe(true);
});
