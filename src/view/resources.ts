// Counted uses, in words and as data.

import { HIT_DICE } from '../content/classes/slots.ts';
import { resourcesOf, usesLeft } from '../engine/actions/resources.ts';
import { saveBonus } from '../engine/rolls/bonuses.ts';
import { SAVE_KIND, type SaveKind } from '../model/abilities.ts';
import type { KnownSpell } from '../model/classes.ts';
import type { Creature } from '../model/creature.ts';
import type { Resource } from '../model/resource.ts';
import type { Sheet } from '../model/sheet.ts';
import { literal } from '../text/markdown.ts';
import { ordinal } from '../text/words.ts';

const SLOTS = /^Level (\d) slots$/;

/** As it would be typed. */
export const spellListWords = (spells: KnownSpell[]): string =>
  spells
    .map(({ name, uses, orSlot }) =>
      uses ? `${name} (${uses === 'at-will' ? 'at will' : `${uses}/day${orSlot ? ' or slot' : ''}`})` : name,
    )
    .join(', ');

function wordsFor(creature: Creature, resources: Resource[], count: (left: number, max: number) => string): string {
  const slots: string[] = [];
  const others: string[] = [];
  for (const one of resources) {
    const level = SLOTS.exec(one.name)?.[1];
    const left = usesLeft(creature, one);
    if (level) slots.push(`${ordinal(Number(level))} ${left}/${one.max}`);
    else others.push(literal(one.name) + count(left, one.max));
  }
  return [...(slots.length ? [`Slots: ${slots.join(', ')}`] : []), ...others].join(' · ');
}

/** For the sheet. */
export const allResourceWords = (creature: Creature): string =>
  wordsFor(creature, resourcesOf(creature.sheet), (left, max) => `: ${left} of ${max} left`);

/** For its turn, on which hit dice are of no use. Empty if it counts nothing. */
export const resourceWords = (creature: Creature): string =>
  wordsFor(
    creature,
    resourcesOf(creature.sheet).filter(({ id }) => !id.startsWith(HIT_DICE)),
    (left, max) => ` ${left}/${max}`,
  );

export interface SheetView extends Pick<Sheet, 'abilities' | 'spellDc'> {
  saves: Record<SaveKind, number>;
  attacks: { name: string; bonus: number }[];
}

/** For `/status json:true`. */
export function sheetView(sheet: Sheet): SheetView {
  const saves = SAVE_KIND.options.map((kind) => [kind, saveBonus(sheet, { kind })]);
  return {
    abilities: sheet.abilities,
    saves: Object.fromEntries(saves),
    spellDc: sheet.spellDc,
    attacks: (sheet.attacks ?? []).map(({ name, bonus }) => ({ name, bonus })),
  };
}
