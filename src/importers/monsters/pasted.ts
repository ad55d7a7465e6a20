// A stat block of either edition, as it is copied from a page, a PDF or Markdown.
import { SIZES } from '../../model/abilities.ts';
import { DAMAGE_TYPES } from '../../model/terms.ts';
import { refuse } from '../../text/refusal.ts';
import { scoresIn } from './ability-table.ts';
import { withoutLayout } from './layout.ts';
import type { Fields } from './monster.ts';
import { firstParagraphAt } from './paragraphs.ts';
import { cellsOf } from './reading.ts';

const SIZE = `(?:${SIZES.join('|')})`;
const SIZE_LINE = new RegExp(`(?<=^|\\s)(?<!\\b(?:swarm of|or) )${SIZE}\\b(?= \\p{L})`, 'giu');
const LABEL =
  /(?<=^|\s)(?<!(?:Natural|Mage) )(Armou?r Class|AC|Hit Points|HP|Speed|Initiative|Saving Throws|Saves|Skills|(?:Damage )?(?:Vulnerabilit(?:y|ies)|Resistances?)|(?:Damage |Condition )?Immunit(?:y|ies)|Gear|Senses|Languages|Challenge(?: Rating)?|CR|Proficiency Bonus|Habitat|Treasure)\b[:.]?/gi;
const HIT_POINTS = /(?:^|\s)(?:Hit Points|HP):? \d/i;
const RATING =
  /\b(?:Challenge(?: Rating)?|CR):? (?:[\d/]{1,4}|[–—-]|None)(?: \([^()]{1,60}\))?(?:\sProficiency Bonus:? \+\d+)?/i;

/** Some books set it apart with the monster's role, and a PDF then gives it last. */
const LAST_RATING = /\sCR ([\d/]{1,4})(?: [A-Z][a-z]+)?\s[\d,]+ XP$/;

/** Loosely, and never for a line of options. */
export const isStatBlock = (text: string): boolean =>
  /\b(Armou?r [Cc]lass|ARMOU?R CLASS|AC)\W{1,6}\d/.test(text) &&
  /\b(Hit [Pp]oints|HIT POINTS|HP)\W{1,6}\d/.test(text) &&
  /\bS ?(tr|TR).{1,60}\bD ?(ex|EX)|\b(Actions|ACTIONS)\b/s.test(text) &&
  !/\babilities:\s?str/i.test(text);

/** A line may be broken anywhere, so a break parts two clauses only where one could end and another begin. */
const BETWEEN_CLAUSES = new RegExp(
  `(?<!,|\\b(?:and|or|from|nonmagical))\\n(?=[A-Z]|(?:non-?magical|${DAMAGE_TYPES.join('|')})\\b)`,
  'g',
);

const unwrapped = (text: string): string =>
  text.replace(/\s-$/, '').replace(BETWEEN_CLAUSES, '; ').replaceAll('\n', ' ');

export function pastedFields(pasted: string): Fields {
  const [text = '', cr] = withoutLayout(pasted).split(LAST_RATING);
  const hitPoints = text.search(HIT_POINTS);
  if (hitPoints < 0)
    refuse('I find no `Hit Points` or `HP` with a number in that stat block. Paste it whole, from its name down.');
  if (/\b(?:Armou?r Class|AC) \d.{0,80}\s(?:Hit Points|HP) \d+ \(\d+d/s.test(text.slice(hitPoints + 5)))
    refuse('That holds more than one stat block. Give them one at a time.');
  // Whatever follows the rating starts a line, even where the line breaks were lost.
  const lined = text.replace(RATING, '$&\n').replace('\n ', '\n');
  const end = hitPoints + firstParagraphAt(lined.slice(hitPoints));
  const { fields, rest } = scoresIn(lined.slice(0, end));
  const labels = [...rest.matchAll(LABEL)].filter(({ 0: label }) => /^[A-Z]/.test(label));
  // A label in the name, as in "Speed Demon", is no label.
  const labelled = labels.slice(
    Math.max(
      0,
      labels.findIndex(({ 1: label = '' }) => /^(a|h[ip])/i.test(label)),
    ),
  );
  const title = rest.slice(0, labelled[0]?.index).trim();
  const sizeAt = [...title.matchAll(SIZE_LINE)].at(-1)?.index;
  const [name] = title.slice(0, sizeAt).trim().split('\n');
  const cells = labelled.flatMap(({ 0: whole, 1: label = '', index }, at) => {
    const value = unwrapped(rest.slice(index + whole.length, labelled[at + 1]?.index).trim());
    return cellsOf({ [label]: value });
  });
  const type = sizeAt === undefined ? undefined : title.slice(sizeAt);
  return {
    cells: [...cellsOf({ name, type, cr, ...fields, traits: lined.slice(end) }), ...cells],
    notes: fields.str ? [] : ['Not read: its ability scores'],
  };
}
