// A monster's HP, AC, speed and other single facts, however a file words them.
import { average } from '../../dice/measure.ts';
import { parseHp } from '../../input/hit-points.ts';
import { parseCr } from '../../input/sheet.ts';
import { SIZES, type Size } from '../../model/abilities.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Sheet } from '../../model/sheet.ts';
import { attempt } from '../../text/attempt.ts';
import { quoted } from '../../text/markdown.ts';
import { refuse } from '../../text/refusal.ts';
import { fold, numberIn } from '../../text/typed.ts';
import { isRecord } from '../loose.ts';
import { fieldOf, gistOf, itemsIn, MOST_ITEMS, type Reading, unpacked, wordsOf } from './reading.ts';

const WAYS = ['walk', 'fly', 'swim', 'climb', 'burrow'];
const SIZE = `(?:${SIZES.join('|')})`;
const LONGEST_NUMBER = 200;

/** A number as a spreadsheet shows it: "13.0", "1 200", "1.20E+03". */
const plainNumber = (text: string): string =>
  /^[+-]?\d(\.\d+)?e[+-]?\d+$/i.test(text)
    ? String(Number(text))
    : text.replace(/^(\d{1,3})[ '’](\d{3})$/, '$1$2').replace(/^([+−–-]?\d+)[.,]00?$/, '$1');

/** Undefined unless it is a whole number in the range. Brackets may follow it: "16 (+3)". */
export function wholeIn(text: string, min: number, max: number): number | undefined {
  const number = numberIn(plainNumber(text.slice(0, LONGEST_NUMBER).replace(/(?<=\d) ?\([^()]*\)$/, '')));
  return number >= min && number <= max ? number : undefined;
}

export const bonusIn = (text: string): number | undefined => wholeIn(text, -20, 30);

export function hitPointsIn(reading: Reading): number {
  const [value] = reading.values('hp');
  if (value === undefined) refuse('It has no hit points.');
  const text = gistOf(value);
  if (/^\d{1,3}\.\d{3}$/.test(text))
    refuse(`${quoted(text)} could be thousands or a decimal. Write \`hp\` without a separator.`);
  const [, number = text, more] = /^([\d,]{1,7}) ?(?:\([^()]*\)|\[[^[\]]*\])(.*)$/.exec(text) ?? [];
  if (more) reading.note(`Hit points: ${text}`);
  const dice = attempt(() => parseHp(plainNumber(number).slice(0, LONGEST_NUMBER)).max);
  if (!dice) refuse(`Its HP, ${quoted(text)}, is not dice or a number from 1 to ${LIMITS.hp}.`);
  return Math.max(1, Math.floor(average(dice)));
}

function armourClassIn(reading: Reading): number | undefined {
  const read = (_: string, value: unknown): number | undefined => {
    const all = itemsIn(value).slice(0, MOST_ITEMS);
    // 5e-database lists natural armour first, and then the total with a shield.
    const [usual, ...others] = all.slice(
      Math.max(
        0,
        all.findIndex((one) => fieldOf(one, 'type') === 'armor'),
      ),
    );
    const text = plainNumber(gistOf(usual));
    const [, number = '', rest = ''] = /^(\d{1,2})(?![\d.,]*\d| ?\+)(.*)/.exec(text) ?? [];
    const more = wordsOf(fieldOf(usual, 'notes'));
    const alternatives = [`${number}${rest} ${more}`.trim(), ...others.slice(0, WAYS.length).map(gistOf)];
    if (number && (others.length || /\d\d/.test(rest + more))) reading.detail(`AC: ${alternatives.join(', or ')}`);
    return wholeIn(number, 0, 99);
  };
  // Beside a column for AC, "armor" is what it wears.
  if (!reading.values('ac').length) return reading.one('armor', 'AC', read);
  for (const value of reading.values('armor')) reading.detail(`Armour: ${wordsOf(value)}`);
  return reading.one('ac', 'AC', read);
}

/** ", 40 ft. (wolf form only)". */
const IN_ONE_FORM = /,[^,()]{1,20}\([^()\d]{0,40}\bform\b[^()\d]{0,20}\)/gi;

/** Its fastest way of moving, since conditions touch them all. What is in brackets holds only sometimes. */
function speedIn(reading: Reading): number | undefined {
  const moving = (value: unknown): unknown =>
    isRecord(value)
      ? Object.fromEntries(Object.entries(value).filter(([way, feet]) => way !== 'unit' && (feet || way === 'walk')))
      : value;
  const [whole] = reading.values('speed').map((value) => plainNumber(wordsOf(moving(unpacked(value)))));
  const ways = WAYS.flatMap((way) =>
    reading.values(way).flatMap((value) => {
      const feet = plainNumber(wordsOf(value));
      return /^(0|false|no)$/i.test(feet) && way !== 'walk' ? [] : `${way} ${feet}`;
    }),
  );
  const text = [whole, ...ways].filter(Boolean).join(', ');
  if (!text) return undefined;
  if (!/^(walk )?\d+ ?(ft\.?|feet|')?$/i.test(text)) reading.detail(`Speed: ${text}`);
  return reading.attempt('speed', text, () => {
    // A table of abilities that could not be read runs into this line.
    const own = text
      .replace(IN_ONE_FORM, '')
      .replace(/\([^()]*\)/g, '')
      .replace(/\bstr(ength)?(?![a-z]).*/i, '');
    const lengths = [...own.matchAll(/(\d+(?:[.,]\d(?!\d))?) ?(m\b|met)?/gi)];
    const feet = lengths.map(([, number = '', metres]) => Number(number.replace(',', '.')) * (metres ? 10 / 3 : 1));
    return wholeIn(String(Math.round(Math.max(...feet))), 0, 999);
  });
}

function sizeIn(reading: Reading): Size | undefined {
  const read = (text: string): Size | undefined => {
    const [first = '', ...others] = fold(text).match(/[a-z]+/g) ?? [];
    const size = SIZES.find((one) => first && one.startsWith(first));
    if (size && others.length) reading.note(`Size: ${text}. It is taken as ${size}`);
    return size;
  };
  const beforeType = new RegExp(`^${SIZE}(?: or ${SIZE})?\\b`, 'i').exec(gistOf(reading.values('type')[0]))?.[0];
  return reading.one('size', 'size', read) ?? (beforeType ? read(beforeType) : undefined);
}

/** "Swarm of Tiny beasts" is a beast. Its tags stay, since some effects spare a "fiend (demon)". */
function typeIn(reading: Reading): string | undefined {
  const pattern = new RegExp(
    `^(?:${SIZE}(?: or ${SIZE})? )?(?:swarm of \\w+ )?([a-z]{1,20}?)s?\\b(?: \\(([^()]{1,35})\\))?`,
  );
  const [, type, tags = fold(wordsOf(reading.values('subtype')[0]))] =
    pattern.exec(fold(gistOf(reading.values('type')[0]))) ?? [];
  return (
    type && `${type.replace(/ie$/, 'y')}${/^[a-z ,'-]{1,35}$/.test(tags) && !/^any/.test(tags) ? ` (${tags})` : ''}`
  );
}

function ratingIn(reading: Reading): number | undefined {
  return reading.one('cr', 'CR', (given) => {
    const text = plainNumber(given.slice(0, LONGEST_NUMBER).replace(/^cr ?| ?\(.*/gi, ''));
    if (/^\d+[-/.]\w+[-/.]\d+$|^\d+[- ][a-z]{3}\.?$|^[a-z]{3}[- ]\d+$/i.test(text)) {
      reading.note('A spreadsheet turned its CR into a date. Format that column as text, or write 0.25 for 1/4');
      return undefined;
    }
    return parseCr(text);
  });
}

export const numbersIn = (reading: Reading): Sheet => ({
  maxHp: hitPointsIn(reading),
  ac: armourClassIn(reading),
  speed: speedIn(reading),
  size: sizeIn(reading),
  type: typeIn(reading),
  cr: ratingIn(reading),
  level: reading.one('level', 'level', (text) => wholeIn(text, 1, 30)),
  initiativeBonus: reading.one('initiative', 'initiative', bonusIn),
  spellDc: reading.one('spelldc', 'spell DC', (text) => wholeIn(text, 1, 99)),
  deathSaves: reading.one('deathsaves', 'death saves', yesOrNo),
});

export const yesOrNo = (text: string): boolean | undefined =>
  /^(true|yes|y|x|on|1|✓)$/i.test(text) || (/^(false|no|n|off|0)$/i.test(text) ? false : undefined);
