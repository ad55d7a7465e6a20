import { expect, test } from 'vitest';
import { fight } from '../support/table.ts';
import { BLOCK_2014, BLOCK_2024, NAME } from './samples.ts';

function saved(text: string) {
  const table = fight();
  const { form } = table.say('/bestiary save').answer;
  table.send('dm', { via: 'form', action: form.action, fields: { text } });
  return table.app.services.store.bestiary.get({ guildId: 'guild', ownerId: 'dm' }, NAME);
}

const changed = (block: string, ...pairs: [string | RegExp, string][]): string =>
  pairs.reduce((text, [from, to]) => {
    expect(text).toMatch(from);
    return text.replace(from, to);
  }, block);

const BROKEN = changed(
  BLOCK_2014,
  ['bludgeoning, piercing', 'bludg-\neoning, piercing'],
  ['nonmagical', 'non-\nmagical'],
  ['Multiattack', 'Multi-\nattack'],
  ['piercing damage plus 3 (1d6) fire', 'pierc\u00ad\ning dam-\nage plus 3 (1d6) \ufb01re'],
  ['30-foot', '30-\nfoot'],
);
const TABLE_2024 = /MOD SAVE.*?(?=\nSkills)/s;

test.each([
  ['words broken at the ends of lines', BLOCK_2014, BROKEN],
  ['those lines run together', BLOCK_2014, BROKEN.replaceAll('\n', ' ').replace('\u00ad ', '\u00ad')],
  ["a PDF's doubled hyphen", BLOCK_2014, changed(BLOCK_2014, ['30-foot', '30-\u00ad\u2010foot'])],
  ['no title over its actions', BLOCK_2014, changed(BLOCK_2014, ['\nActions\n', '\n'])],
  ['lore after it', BLOCK_2014, `${BLOCK_2014}\nDescription\nIt lives in Old Mines. It glows.\nMonster Tags: worm`],
  [
    'its modifiers in a row of their own',
    BLOCK_2014,
    changed(BLOCK_2014, [/18 \(\+4\).*/, '18 14 16 6 12 8\n+4 +2 +3 -2 +1 -1']),
  ],
  [
    'cells with no space between them',
    BLOCK_2024,
    changed(BLOCK_2024, [TABLE_2024, 'MODSAVEMODSAVE\nSTR18+4+4DEX14+2+5CON16+3+3\nINT6−2−2WIS12+1+4CHA8−1−1']),
  ],
  [
    'a heading over its abilities',
    BLOCK_2024,
    changed(BLOCK_2024, ['MOD SAVE MOD SAVE MOD SAVE', '|STAT|SCORE|MOD|SAVE|']),
  ],
  [
    'a row each for scores, modifiers and saves',
    BLOCK_2024,
    changed(BLOCK_2024, [
      TABLE_2024,
      'STR DEX CON INT WIS CHA\nScore 18 14 16 6 12 8\nMod +4 +2 +3 -2 +1 -1\nSave +4 +5 +3 -2 +4 -1',
    ]),
  ],
  ['its rating at the end', BLOCK_2024, `${changed(BLOCK_2024, [/CR 5.*\n/, ''])}\nCR 5 Brute\n1,800 XP`],
])('a stat block reads the same with %s', (_, usual, copied) => {
  const [{ sheet, text }, wanted] = [saved(copied), saved(usual)];
  expect(sheet).toEqual(wanted.sheet);
  expect(text).toEqual(wanted.text);
});

test('a hyphen that belongs to its words stays', () => {
  const words = 'Kin. The half-\ndragon lights a 10-foot-\nwide path, with a one- or two-\nhanded torch.';
  expect(saved(changed(BLOCK_2014, ['\nActions', `\n${words}\nActions`])).text).toContain(
    'Kin. The half-dragon lights a 10-foot-wide path, with a one- or two-handed torch.',
  );
});

test('a table of abilities that cannot be read is named, and gives no speed', () => {
  const { sheet } = saved(changed(BLOCK_2024, [/Speed.*/, 'Speed 10 ft.'], ['Dex 14', 'Dex Dex 14']));
  expect(sheet).toMatchObject({ speed: 10, notes: ['Not read: its ability scores'] });
});

test('on one line, a list of spells ends where the next name begins', () => {
  const spells = 'Spellcasting. It casts one of the following spells: At Will: Light 1e/Day Each: Bless, Zone of Truth';
  const text = changed(BLOCK_2024, ['Ember Breath', `${spells} Ember Breath`]).replaceAll('\n', ' ');
  const { sheet } = saved(text);
  expect(sheet.spells).toMatchObject([{ name: 'Light' }, { name: 'Bless', uses: 1 }, { name: 'Zone of Truth' }]);
  expect(sheet.resources).toMatchObject([{ name: 'Ember Breath' }, { max: 3 }]);
});

test('a limit is counted though its brackets say more', () => {
  const { sheet } = saved(changed(BLOCK_2024, ['(Recharge 5–6)', '(2/Day; Requires Coal)']));
  expect(sheet.resources[0]).toMatchObject({ name: 'Ember Breath', max: 2, returns: 'long-rest' });
});

test('a section that the bot does not run is kept out of the action before it', () => {
  const { sheet, text } = saved(`${BLOCK_2014}\nRegional Effects\nThe mine grows warm.`);
  expect(text).toEqual(saved(BLOCK_2014).text);
  expect(sheet.notes).toEqual(['Not read: The mine grows warm.']);
});

test('the three physical types may be joined by “or”', () => {
  const { sheet } = saved(changed(BLOCK_2014, ['piercing, and slashing', 'piercing or slashing']));
  expect(sheet).toEqual(saved(BLOCK_2014).sheet);
});

test('its semicolons are kept, and what cannot be seen is not', () => {
  const { text } = saved(changed(BLOCK_2014, ['\nActions', '\nGlow. It shines; it\u200b hums\u202e.\nActions']));
  expect(text).toContain('Glow. It shines; it hums.');
});

test('a speed that it has in one form alone is not its speed', () => {
  const { sheet } = saved(
    changed(BLOCK_2024, [/Speed.*/, 'Speed 30 ft., 50 ft. (moth form only), Fly 35 ft. (hover)']),
  );
  expect(sheet.speed).toBe(35);
});
