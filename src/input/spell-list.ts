// The spells on a sheet: "Fire Bolt, shield, Misty Step (1/day), Mage Armor (at will)".
import type { Context } from '../app/context.ts';
import type { Completer } from '../app/options.ts';
import { spend } from '../budget.ts';
import { editionOf } from '../engine/settings.ts';
import type { KnownSpell } from '../model/classes.ts';
import { LIMITS } from '../model/limits.ts';
import type { Sheet } from '../model/sheet.ts';
import { bold, quoted } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { keyOf } from '../text/typed.ts';
import { homebrewSpellNames } from './homebrew.ts';
import { completeList, isNone, splitList } from './lists.ts';
import { parseName } from './name.ts';
import { spellsOf } from './spells.ts';

const USES = / ?\(?(?:(at[ -]will)|([1-9]\d?) ?\/ ?(?:day|long rest)( or (?:a )?slots?)?)\)?$/i;
const SEARCH_COST = 400;

/** A name that is near no known spell is kept as it is, since `/cast` takes any. */
export function parseSpells(context: Context, text: string, sheet?: Sheet): KnownSpell[] {
  if (isNone(text)) return [];
  const edition = editionOf(context.table.settings, sheet);
  const spells = spellsOf(edition);
  const own = [...homebrewSpellNames(context), ...(sheet?.spells ?? []).map(({ name }) => name)];
  const ownByKey = new Map(own.map((name) => [keyOf(name), name]));
  const exact = (typed: string): string | undefined =>
    spells.exact(typed)?.name ??
    ownByKey.get(keyOf(typed)) ??
    spellsOf(edition === '2014' ? '2024' : '2014').exact(typed)?.name;
  const guessed = (typed: string): string => {
    spend(SEARCH_COST);
    if (spells.matches(typed).length) return spells.find(typed).name;
    const [near] = spells.nearest(typed);
    return near
      ? refuse(
          `I know no spell called ${quoted(typed)}. Did you mean ${bold(near.name)}? If not, \`/homebrew save\` it first.`,
        )
      : parseName(typed);
  };
  const items = splitList(text, (item) => exact(item.replace(USES, '')));
  if (items.length > LIMITS.spells) refuse(`A sheet holds at most ${LIMITS.spells} spells.`);
  const list = items.map((item): KnownSpell => {
    const [, atWill, daily, orSlot] = USES.exec(item) ?? [];
    const typed = item.replace(USES, '');
    return {
      name: exact(typed) ?? guessed(typed),
      uses: atWill ? 'at-will' : daily ? Number(daily) : undefined,
      orSlot: orSlot ? true : undefined,
    };
  });
  return [...new Map(list.map((spell) => [spell.name, spell])).values()];
}

export const completeSpells: Completer = ({ table }, typed) =>
  completeList(typed, (last) => spellsOf(editionOf(table.settings)).suggestNames(last));
