// End turn in a turn that several people share.
import { expect, test } from 'vitest';
import { GROK, MIRA, panelFight, VEX } from './panel.ts';

/** Mira, Vex and Grok are up together, and cy stands in for the other two. */
function sharedTurn() {
  const table = panelFight('/add name:Ogre', MIRA, VEX, GROK);
  table.say('/combat settings order:blocks', 'ann: /away until:3 days proxy:cy', 'bo: /away until:3 days proxy:cy');
  table.next();
  return table;
}

test("a stand-in's doubled press ends one part, and says so", () => {
  const table = sharedTurn();
  for (const left of ['1 Mira, Grok', '1 Grok']) {
    const { card } = table;
    table.press('cy', /End turn/, card);
    expect(table.turn).toBe(left);
    expect(table.refused(() => table.press('cy', /End turn/, card))).toMatch(/counted already.*latest card/);
  }
  table.press('cy', /End turn/);
  expect(table.turn).toMatch(/Dummy/);
});

test("another's press, or one that was undone, does not spoil the card", () => {
  const table = sharedTurn();
  table.press('cy', /End turn/);
  const { card } = table;
  table.press('ann', /End turn/, card);
  table.say('cy: /next', '/undo');
  table.press('cy', /End turn/);
  expect(table.turn).toMatch(/Dummy/);
});

test.each(['cy', 'dm'])("the panel's End turn ends the part of whoever %s acts as, once", (user) => {
  const table = sharedTurn();
  const panel = table.tap(table.act(user), 'Grok');
  table.press(user, /End turn/, panel);
  expect(table.turn).toBe('1 Mira, Vex');
  expect(table.refused(() => table.press(user, /End turn/, panel))).toMatch(/part of the turn is over/);
});
