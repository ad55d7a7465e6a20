import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRoller } from '../../src/dice/rollers.ts';
import { expectDeclared } from '../support/declared.ts';
import { buttonsOf, menuOf, TestTable } from '../support/table.ts';

const RUNS = { seed: Number(process.env.SEED ?? 1), numRuns: Math.ceil(Number(process.env.RUNS ?? 150) / 50) };

const SCORES = 'abilities:14 14 14 16 14 16';
const SETUP = [
  '/combat start',
  `ann: /join Mira class:wizard 9 ${SCORES} spells:Fireball, Hold Monster, Shield, Counterspell, Hellish Rebuke`,
  `cy: /join Vex class:rogue 5, fighter 9 ${SCORES}`,
  `bo: /join Lyr class:bard 5 lore, monk 3 ${SCORES}`,
  ...['/add Mage', '/add Knight', '/add Adult Red Dragon', '/add Archmage hidden:true', '/edit Archmage name:Lurker'],
  '/next',
];

const FREELY = 'as:free force:true';
const deed = fc
  .tuple(
    fc.constantFrom(
      ...['/attack PC with:Multiattack by:Knight', '/attack PC with:Heavy Crossbow by:Knight'],
      ...['/attack PC with:Bite by:dragon', '/use fire breath on party by:dragon'],
      ...['/cast magic missile on PC by:Mage', '/cast fireball on party by:Mage', '/cast hold person on PC by:Mage'],
      ...['/cast fire bolt on PC by:Lurker', '/attack Knight with:Rapier by:PC ally:false'],
      ...['/cast fireball on dragon, Mage by:Mira', '/cast hold monster on dragon by:Mira'],
    ),
    fc.constantFrom('Mira', 'Vex', 'Lyr'),
  )
  .map(([line, name]) => `${line.replace('PC', name)} ${FREELY}`);
const typed = fc.constantFrom(
  ...['/next', '/next', '/undo', '/heal 20 to party', 'ann: /react use Shield', 'ann: /react use Counterspell'],
  ...['ann: /react use Hellish Rebuke', 'cy: /react use Uncanny Dodge', 'bo: /react use Cutting Words'],
  ...['ann: /react order Shield; Counterspell; Hellish Rebuke', 'cy: /react order Indomitable, Uncanny Dodge'],
  ...['bo: /react order Deflect Missiles, Cutting Words', '/react order Counterspell, Shield by:Mage'],
  ...['/react order Counterspell by:Lurker', '/react order Legendary Resistance by:dragon'],
);
/** An even number presses one of the buttons so far, and an odd one picks from the DM's menu. */
const steps = fc.array(fc.oneof(deed, typed, fc.nat(99)), { minLength: 30, maxLength: 40 });

test('reactions in any order are stored as declared, undo exactly, and tell no secret', () => {
  let late = 0;
  const property = fc.property(fc.nat(), fc.constantFrom('2014', '2024'), steps, (seed, edition, all) => {
    const table = new TestTable({ srd: true, fallback: seededRoller(String(seed)) });
    table.say(...SETUP, `/combat settings edition:${edition}`);
    const buttons: string[] = [];
    const play = (step: string | number) => {
      if (typeof step === 'string') return table.try(step);
      const action = buttons.at(-1 - ((step / 2) % 4));
      if (step % 2 === 0 && action) return table.send('dm', { via: 'control', action, fromPrivate: false });
      const menu = table.try('/reaction');
      return menu.asks ? table.pick(menu, menuOf(menu).choices[0].value) : menu;
    };
    for (const step of all) {
      const before = table.stored();
      const said = play(step);
      buttons.push(...buttonsOf(said.posted).flatMap(({ action }) => (action.startsWith('react use') ? action : [])));
      expect(JSON.stringify([said.posted, said.user !== 'dm' && said.reply])).not.toMatch(/Lurker|undefined|NaN/);
      expect(said.text).not.toMatch(/can't work/);
      expectDeclared(table.app.services.store, table.channel);
      const after = table.stored();
      if (step === '/undo' || after === before || !/^↪️/.test(said.text)) continue;
      late++;
      table.say('/undo');
      expect(table.stored()).toBe(before);
      table.say('/redo');
      expect(table.stored()).toBe(after);
    }
  });
  fc.assert(property, RUNS);
  expect(late).toBeGreaterThan(0);
});
