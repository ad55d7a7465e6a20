import { expect, test } from 'vitest';
import { beyondWizard } from './samples.ts';
import { exported, imported, inFight, upload } from './support.ts';

function worn() {
  const table = inFight(beyondWizard());
  table.say('ann: /cast rime whip on Dummy', '/damage 7 to Ada', '/apply wounded on Ada', '/apply blinded on Ada');
  return table;
}

test('a level-up is offered, changes nothing until taken, and keeps wounds, conditions and spent slots', () => {
  const table = worn();
  const offer = upload(table, beyondWizard(5));
  expect(offer.text).toMatch(/Level: 3 → 5.*Maximum HP: 20 → 32.*New: Level 3 slots/s);
  expect(table.who('Ada').maxHp).toBe(20);
  expect(table.press('ann', /Update/, offer).text).toContain('1st 3/4, 2nd 3/3, 3rd 2/2');
  expect(table.who('Ada')).toMatchObject({ hp: 25, maxHp: 32, wounded: 1, blinded: 1 });
  expect(table.refused(() => table.press('ann', /Update/, offer))).toMatch(/has been used/);
  table.say('/undo');
  expect(table.who('Ada')).toMatchObject({ hp: 13, maxHp: 20 });
});

test('only its player can take the offer, and the dying stay down', () => {
  const table = worn();
  table.say('/damage 13 to Ada');
  const offer = upload(table, beyondWizard(5));
  table.refused(() => table.press('eve', /Update/, offer));
  table.press('ann', /Update/, offer);
  expect(table.who('Ada')).toMatchObject({ hp: 0, maxHp: 32, life: 'dying' });
});

test('it finds a character that was given another name, keeps what was added here, and drops what the file has dropped', () => {
  const table = inFight(beyondWizard());
  table.say(
    'ann: /edit target:Ada name:Adie',
    'ann: /homebrew save name:Luck uses:3/long rest',
    'ann: /homebrew give Luck',
  );
  const { text } = table.press('ann', /Update/, upload(table, { ...beyondWizard(4), inventory: [] }));
  expect(text).toMatch(/Adie.*Luck: 3 of 3/s);
  expect(text).not.toContain('Wand');
});

test('the same file changes nothing, and another name makes a second character', () => {
  const { table } = imported(beyondWizard());
  expect(upload(table, beyondWizard()).text).toContain('up to date');
  upload(table, beyondWizard(4), { name: 'Twin' });
  expect(table.say('ann: /character list').text).toMatch(/Ada.*20\/20.*Twin.*26\/26/s);
});

test('a character in a fight elsewhere is not changed from here', () => {
  const table = worn();
  table.channel = 'tavern';
  const offer = upload(table, beyondWizard(5));
  expect(table.refused(() => table.press('ann', /Update/, offer))).toMatch(/is in a fight/);
});

test('an export of ours updates too, away from any table', () => {
  const file = imported(beyondWizard(5)).table.say('ann: /character export').reply.file.text;
  const { table } = imported(beyondWizard());
  table.press('ann', /Update/, table.upload('ann', 'character import', file));
  expect(exported(table)).toMatchObject({ hp: 32, sheet: { level: 5 } });
});
