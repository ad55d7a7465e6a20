// The manual's page of spells, which `npm run docs` writes anew.

import { expect, test } from 'vitest';
import { areaTermsOf } from '../src/content/spells/areas.ts';
import { spellbook } from '../src/content/spells/index.ts';
import { EDITIONS } from '../src/model/classes.ts';
import { levelTitle, SPELL_LEVELS } from '../src/view/spell-card.ts';

const partsOf = (value) => (typeof value === 'object' ? [value, ...Object.values(value).flatMap(partsOf)] : []);

/** What a map makes needless, by how it begins. The words of a move or a term that the map applies are among it. */
const MAPPED = /^(Without a map|May move as far|Makes no opportunity|Can fly)/;

/** What the bot tells and does not apply. A reminder of what to `/use` is no such thing, unless it leaves more to the DM. */
function toldBy({ name, action }, edition) {
  const { settles, reminder: tracked = [] } = areaTermsOf(name, edition);
  const told = partsOf(action).flatMap(({ type, text, applied, reminder }) =>
    type === 'note' && !applied
      ? text
      : ((reminder?.startsWith('/use') ? /The DM.*/.exec(reminder)?.[0] : reminder) ?? []),
  );
  const all = [...new Set(told.concat(tracked))];
  const mapped = all.filter((text) => MAPPED.test(text) || (settles && text.startsWith(settles)));
  return { left: all.filter((text) => !mapped.includes(text)), mapped };
}

const GRADES = ['Automatic', 'On a map', 'Partly', 'DM'];

function gradeOf(spell, edition) {
  const { name, action } = spell;
  // As a reaction it changes what it answers, and its own effects are for when there is nothing to answer.
  if (name === 'Counterspell') return 'Automatic';
  const isApplied = ({ type, effect }) =>
    type === 'lasting'
      ? Object.keys(effect).some((key) => !['name', 'reminder', 'actions'].includes(key))
      : type && type !== 'note';
  const { ground, obscures } = areaTermsOf(name, edition).stays ?? {};
  if (!partsOf(action).some(isApplied) && !ground && !obscures) return 'DM';
  const { left, mapped } = toldBy(spell, edition);
  if (left.length) return 'Partly';
  return mapped.length || ground || obscures || partsOf(action).some(({ type }) => type === 'move')
    ? 'On a map'
    : 'Automatic';
}

const row = (cells) => `| ${cells.join(' | ')} |`;
const table = (head, rows) => [head, head.map(() => '---'), ...rows].map(row).join('\n');

function levelSection(level) {
  const editions = EDITIONS.map((edition) => spellbook(edition).filter((spell) => spell.level === level));
  const names = [...new Set(editions.flat().map(({ name }) => name))].sort();
  const rows = names.map((name) => {
    const both = editions.map((spells) => spells.find((spell) => spell.name === name));
    const [old, revised] = both.map(
      (spell, at) =>
        spell && (gradeOf(spell, EDITIONS[at]) === 'Partly' ? toldBy(spell, EDITIONS[at]).left.join(' ') : ''),
    );
    const rest =
      old === undefined || revised === undefined || old === revised
        ? (old ?? revised)
        : [old && `2014: ${old}`, revised && `2024: ${revised}`].filter(Boolean).join(' ');
    return [name, ...both.map((spell, at) => (spell ? gradeOf(spell, EDITIONS[at]) : '–')), rest];
  });
  return `## ${levelTitle(level)}\n\n${table(['Spell', ...EDITIONS, 'Told, and not applied'], rows)}`;
}

const TOP = `# Spells

Generated from the definitions by \`npm run docs\`. \`/cast\` knows every spell of the SRD, in the caster's edition. \`/help fireball\` shows one, and \`/help spells\` lists them. Where a command has the same name, add the word: \`/help heal spell\`.

- Every spell spends its slot, its action and the caster's concentration.
- Saves are Fortitude, Reflex or Will, and a spell that stuns gives Dazed. Bless, Bane, Haste, Slow and the Ray of Enfeeblement of 2014 give [these rules' conditions](conditions.md).
- On a map, [range, cover and areas](map-rules.md) are worked out. Without one, you name who is caught, and cover and terrain are the DM's. So is what a target can see or hear.
- A spell that lasts is used again by its name, with no slot: \`/use spiritual weapon on Orc\`.
- Without a map, a lasting area reminds its caster whom to \`/use\` it on. If it acts as a turn starts, as Spirit Guardians of 2014 does, those named at the casting make that first save by themselves.
- A spell with a choice takes it in the line, as in \`/cast command flee on Orc\`, or else a menu asks. Hex, Heat Metal and the Restorations do without one.
- On a map a push is carried out, and a teleport is made with the next \`/move\`. Without one, the receipt states it.
- The Act panel offers Haste's action once the turn's own is spent. It leaves out a second slot in a turn (2024), and all but a cantrip beside a spell of a bonus action (2014). Typed, these are allowed.
- A save against a charm that has advantage in a fight is rolled with it.

**Automatic** spells are applied in full. So are those marked **On a map**, of which a fight without one is told the movement, the ground or the distance. Of those that are **partly** so, the receipt or a reminder tells the rest. Those marked **DM** roll and change nothing.`;

test('the page of spells is up to date', async () => {
  const totals = EDITIONS.map((edition) => {
    const grades = spellbook(edition).map((spell) => gradeOf(spell, edition));
    return [edition, ...GRADES.map((grade) => grades.filter((one) => one === grade).length), grades.length];
  });
  const page = [TOP, table(['Edition', ...GRADES, 'All'], totals), ...SPELL_LEVELS.map(levelSection)];
  await expect(`${page.join('\n\n')}\n`).toMatchFileSnapshot('../docs/spells.md');
});
