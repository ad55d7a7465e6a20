// A monster of a 5etools homebrew file.
import { modifierOf, proficiencyOf } from '../../engine/rolls/bonuses.ts';
import { parseCr } from '../../input/sheet.ts';
import { SIZES } from '../../model/abilities.ts';
import { listed } from '../../text/words.ts';
import { entryOf, isRecord, type Loose, listAt, numberAt, recordAt, recordsAt, textAt, wordsAt } from '../loose.ts';
import { withOriginal } from './five-e-tools-copies.ts';
import { armourOf, clausesOf, speedOf } from './five-e-tools-head.ts';
import { entriesText, spellcastingText, untagged } from './five-e-tools-text.ts';
import type { Fields } from './monster.ts';
import { cellsOf, itemsIn, MOST_ITEMS, wordsOf } from './reading.ts';

const SECTIONS = {
  trait: 'traits',
  action: 'actions',
  bonus: 'bonus actions',
  reaction: 'reactions',
  legendary: 'legendary actions',
  mythic: 'mythic actions',
};
const DEFENCES = ['resist', 'vulnerable', 'immune', 'conditionImmune'];
/** Put another way by this reader, or only for the site's search and pictures. */
const LEFT =
  /Tags|^(trait|action|bonus|reaction|legendary\w*|mythic\w*|spellcasting|conditionInflict\w*|savingThrowForced\w*|has\w+|is\w+|token\w*|fluff|foundry\w*|\w+Sources|alignment\w*|shortName|soundClip|altArt|attachedItems|uniqueId|srd\w*|basicRules\w*|reprintedAs|alias|familiar|dragon\w+|pbNote|footer|sizeNote|passive|variant|_\w+)$/;

export const isFiveETools = (monster: Loose): boolean =>
  isRecord(monster._copy) ||
  (isRecord(monster.hp) && ['average', 'formula', 'special'].some((key) => key in (monster.hp as Loose)));

function initiativeOf(monster: Loose, cr: string): unknown {
  const times = numberAt(monster, 'initiative.proficiency');
  if (!times || !/^([12]?\d|1\/[248]|30)$/.test(cr))
    return isRecord(monster.initiative) ? monster.initiative.initiative : monster.initiative;
  return (
    modifierOf({ abilities: { dex: numberAt(monster, 'dex') } }, 'dex') + times * proficiencyOf({ cr: parseCr(cr) })
  );
}

function sectionOf(monster: Loose, field: string): Loose[] {
  const casting = recordsAt(monster, 'spellcasting').filter((one) => (textAt(one, 'displayAs') || 'trait') === field);
  return [...recordsAt(monster, field), ...casting].slice(0, MOST_ITEMS / 2).map((one) => ({
    name: untagged(textAt(one, 'name')),
    desc: casting.includes(one) ? spellcastingText(one) : entriesText(one.entries),
  }));
}

const byName = (records: Loose[]): Map<string, Loose> =>
  new Map(records.toReversed().map((one) => [textAt(one, 'name').toLowerCase(), one]));

/** A monster may copy another of its file, and finds its lair among the file's `legendaryGroup`s. */
export function fiveEToolsReader(monsters: Loose[], file: unknown): (monster: Loose) => Fields {
  const [originals, groups] = [byName(monsters), byName(recordsAt(file, 'legendaryGroup'))];
  return (given) => {
    const notes: string[] = [];
    const monster = withOriginal(given, originals, notes);
    const group = textAt(monster, 'legendaryGroup.name');
    const lair = groups.get(group.toLowerCase())?.lairActions;
    if (group && !groups.has(group.toLowerCase()))
      notes.push(`Not read: the lair of ${group}, which is not in the file`);
    const roll = entryOf({ adv: 'advantage', dis: 'disadvantage' }, textAt(monster, 'initiative.advantageMode'));
    if (roll) notes.push(`It rolls initiative with ${roll}`);
    const variants = [...recordsAt(monster, 'variant'), ...recordsAt(monster, '_versions')].map((one) =>
      textAt(one, 'name'),
    );
    const cr = textAt(monster, 'cr.cr') || textAt(monster, 'cr');
    const fields = Object.fromEntries([
      ...Object.entries(monster).filter(([key]) => !LEFT.test(key)),
      ...Object.entries(SECTIONS).map(([field, section]) => [section, sectionOf(monster, field)]),
      ...DEFENCES.map((field) => [field, clausesOf(monster[field], field)]),
      ...['senses', 'languages', 'gear'].map((field) => [
        field,
        untagged(wordsOf(monster[field])).replace(/\|\w+/g, ''),
      ]),
    ]);
    const { average, formula, special } = recordAt(monster, 'hp');
    const cells = cellsOf({
      ...fields,
      hp: average ?? formula ?? untagged(wordsOf(special)),
      ac: itemsIn(monster.ac).slice(0, SIZES.length).map(armourOf),
      size: wordsAt(monster, 'size')
        .map((letter) => SIZES.find((size) => size[0] === letter.toLowerCase()) ?? letter)
        .join(' or '),
      type: textAt(monster, 'type.type') || listAt(monster, 'type.type.choose')[0] || textAt(monster, 'type'),
      skill: Object.fromEntries(
        Object.entries(recordAt(monster, 'skill'))
          .slice(0, MOST_ITEMS)
          .map(([name, bonus]) => [untagged(name), bonus]),
      ),
      subtype: listAt(monster, 'type.tags').map((tag) => textAt(tag, 'tag') || tag),
      cr: /^unknown$/i.test(cr) ? undefined : cr,
      speed: speedOf(monster),
      initiative: initiativeOf(monster, cr),
      'legendary desc': monster.legendaryActions ?? entriesText(monster.legendaryHeader),
      'lair actions': lair && { name: 'Lair action', desc: entriesText(lair).replace(/^.*?\n(?=- )/s, '') },
      notes: variants.length ? `Variants, which were not imported: ${listed(variants.filter(Boolean))}` : undefined,
    });
    return { cells, notes };
  };
}
