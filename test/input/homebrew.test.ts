import { expect, test } from 'vitest';
import { TestTable } from '../support/table.ts';

const table = new TestTable();

/** A level, or `feature`. */
function save(level: string, effect: string) {
  const options = { name: 'Zap', effect, ...(level === 'feature' ? { kind: level } : { kind: 'spell', level }) };
  table.try('/homebrew delete Zap');
  return table.send('dm', { via: 'command', command: 'homebrew save', options });
}

const understood = (level: string, effect: string) =>
  save(level, effect)
    .reply.embed.body.split('\n\n')[0]
    .replace(/^.*\n|\*|\\/g, '')
    .replace(/\n(- )?/g, ' | ');

const FIREBALL = 'Reflex save, DC 15. Failure: 8d6 fire damage. Success: half damage.';

test.each([
  ['3', 'DC 15 Dexterity save, 8d6 fire, half on a success', FIREBALL],
  ['3', '8d6 fire damage, dc 15 dex save for half', FIREBALL],
  ['3', 'Dex save DC 15: 8d6 fire (half on save)', FIREBALL],
  [
    '3',
    'Each creature in a 20-foot-radius sphere centered on that point must make a DC 15 Dexterity saving throw. A target takes 8d6 fire damage on a failed save, or half as much damage on a successful one. At Higher Levels. When you cast this spell using a spell slot of 4th level or higher, the damage increases by 1d6 for each slot level above 3rd.',
    `20 ft sphere | ${FIREBALL} | For each slot level above 3: +1d6.`,
  ],
  [
    'cantrip',
    "Make a ranged spell attack against the target. On a hit, the target takes 1d10 fire damage. This spell's damage increases by 1d10 when you reach 5th level (2d10), 11th level (3d10), and 17th level (4d10).",
    'Hit: 1d10 fire damage. | At levels 5, 11 and 17: +1d10.',
  ],
  ['1', 'touch; heals 1d8 + mod', 'reach 5 ft | Heals 1d8 + your spellcasting modifier.'],
  ['2', 'Con save or poisoned for 1 minute, save ends', 'Failure: Poisoned for 1 minute. It repeats the save'],
  ['1', 'Wis save, stunned until the end of your next turn', 'Failure: Dazed until the end of your next turn.'],
  [
    '1',
    'melee spell attack, 1d8 necrotic, DC 12 Strength save or knocked prone',
    'Hit: 1d8 necrotic damage; Fortitude (Strength) save, DC 12. Failure: Prone.',
  ],
  [
    '1',
    'Con save; 2d8 thunder and pushed 10 feet; half on a success',
    'Failure: 2d8 thunder damage; 📝 Left to the DM: Pushed 10 feet. Success: half damage.',
  ],
  ['1', 'Dex save, 3d6 fire, on a success 1d6 fire', 'Failure: 3d6 fire damage. | 📝 Left to the DM: On a success'],
  ['1', 'spell attack, 3d6 fire; on a miss; 1d6 fire', 'Hit: 3d6 fire damage. | 📝 Left to the DM: On a miss 1d6'],
  ['1', 'spell attack, 1d10 fire; hit or miss, Dex save, 2d6 cold', 'Hit: 1d10 fire damage. | 📝 Left to the DM'],
  ['1', 'If it is undead:; 3d6 radiant', 'Left to the DM: If it is undead: 3d6 radiant.'],
  ['3', 'The target makes a DC 15 Dex save, taking 8d6 fire on a fail, half on success', FIREBALL],
  [
    '1',
    'As a bonus action, each creature within 10 feet must make a DC 13 Constitution saving throw, taking 2d6 cold damage on a failed save.',
    'Fortitude save, DC 13. Failure: 2d6 cold damage.',
  ],
  ['2', '3 rays, ranged spell attack, 2d6 fire', '3 times: attack roll with your bonus. Hit: 2d6 fire damage.'],
  ['1', 'concentration, up to 10 minutes; +2 AC', 'concentration | Zap for 10 minutes (+2 AC).'],
  ['feature', '+5 to hit, 1d8+3 slashing', 'Attack roll +5. Hit: 1d8+3 slashing damage.'],
  ['feature', '+1 AC, while wearing armor', 'Left to the DM: +1 AC, while wearing armor.'],
  ['feature', '+1 to hit', 'A passive trait | +1 on attacks.'],
  ['feature', 'on a hit, 2d6 radiant; 3/long rest', 'offered after a hit | 2d6 radiant damage. | 3 uses'],
  ['feature', 'regain 5 hp at the start of your turn', 'A passive trait | As its turn starts'],
  [
    'feature',
    'You have advantage on saving throws against spells and other magical effects.',
    'A passive trait | Advantage on spell saves.',
  ],
])('%s: %s', (level, effect, words) => {
  expect(understood(level, effect)).toContain(words);
});

test.each([
  'if the target is undead, 2d8 radiant',
  '2d8 radiant, if the target is undead',
  '2d8 radiant and blinded if it is undead',
  '2d6 fyre',
])('“%s” is left to the DM whole', (effect) => {
  expect(understood('feature', effect).toLowerCase()).toBe(`action | 📝 left to the dm: ${effect.toLowerCase()}.`);
});

test.each([
  ['1d6 fire, then cast Zap again', /loops.*sets itself off/],
  ['1d6 fire; repeat this spell', /loops/],
  ['999d6 fire', /limit is 200/],
  ['30 rays, 10d6 fire', /could roll 300 dice.*limit is 200/],
  ['45 darts, 1 force; +1 dart a level', /could strike 53 times/],
  ['1d6 fire; '.repeat(9), /too large.*at most 8 results/],
  ['a; '.repeat(21), /at most 20 sentences/],
  ['a'.repeat(1501), /at most 1500 characters/],
  ['Dex save with a twist, 8d6 fire', /can't read “Dex save with a twist”/],
  ['DC 150 Wis save, 1d6 psychic', /1 to 99/],
  ['+2 AC', /how long/],
  ['+99 AC for 1 minute', /AC bonus.*20/],
  ['Dex save, 3d6 fire; heals 2d4', /who is healed/],
  ['8d6 fire, half on a success', /needs a save/],
  ['60 ft, 30 ft, 1d6 fire', /range twice/],
  ['bonus action, 60 ft', /not what it does/],
])('refused, with nothing saved: %s', (effect, cause) => {
  expect(save('1', effect)).toMatchObject({ kind: 'refusal', text: expect.stringMatching(cause) });
  expect(table.say('/homebrew list').text).toMatch(/None yet/);
});

test('the longest effect that the limits allow is read within the budget', () => {
  expect(save('feature', '+1 on stealth and arcana, +1 on will saves, x; '.repeat(20)).text).toMatch(/at most 8/);
  expect(save('feature', 'resistance to fire, x and y, z; '.repeat(20)).text).toMatch(/too large|Saved/);
});

test("users' words stay text", () => {
  const { body } = save('1', '1d6 fire; <@1> **burns** [x](http://y)').reply.embed;
  expect(body).not.toMatch(/<@1>|\*\*burns|\[x\]\(/);
});
