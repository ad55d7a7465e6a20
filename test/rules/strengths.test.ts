import { expect, test } from 'vitest';
import { RULES } from '../../src/content/conditions/index.ts';
import { fight } from '../support/table.ts';

const STRENGTHS = {
  '1': 'blessed hastened',
  '-1': 'baned grappled shocked slowed weakened bleeding burning corroded frostbite poisoned encumbered',
  '-2': 'dazed restrained stupefied withered heavily-encumbered',
  '-3': 'frozen',
};
const LETHAL = 'bleeding burning corroded frostbite poisoned withered frozen';
const PERSISTENT = 'encumbered heavily-encumbered withered wounded doomed fatigue strife petrified';
const among = (list: string, id: string) => list.split(' ').includes(id);

test.each([...RULES.keys()].filter((id) => id !== 'downed'))(
  '%s has its strength, and is lethal or persistent as ruled',
  (id) => {
    const table = fight({ fallback: () => 1 });
    table.say('/endcombat', '/edit Cleo track:-5', `/apply ${id === 'withered' ? 'withered 1' : id} on party`);
    expect(table.who('Bob').track).toBe(
      Number(Object.keys(STRENGTHS).find((strength) => among(STRENGTHS[strength], id)) ?? 0),
    );
    expect(table.who('Cleo').life).toBe(among(LETHAL, id) ? 'dying' : 'up');
    table.say('/damage 1 force to Bob', '/damage 2 force to Bob', 'ann: /rest short');
    expect(Boolean(table.who('Bob')[id])).toBe(among(PERSISTENT, id));
  },
);

test('with the track off nothing moves it, nobody drops, and the card leaves it out', () => {
  const table = fight();
  table.say('/edit Bob track:-5', '/combat settings track:false', '/apply burning on Bob, Orc');
  expect([table.who('Bob').hp, table.who('Bob').track, table.who('Orc').track]).toEqual([20, 0, 0]);
  expect(table.next().text).not.toMatch(/track/i);
});

test('settings last between fights, and a locked one takes no /join', () => {
  const table = fight({ fallback: () => 1 });
  table.say('/combat settings locked:true tokens:false', '/endcombat', '/combat start');
  expect(table.refused('eve: /join Eve hp:3')).toMatch(/locked/);
  expect(table.say('/combat settings').text).toMatch(/track on · tokens off/);
});
