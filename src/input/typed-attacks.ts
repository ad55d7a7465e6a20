// Attacks as people type them, or copy them from a sheet or a stat block.

import { readWeapon } from '../content/classes/wielding.ts';
import { bareAttack } from '../engine/creatures/derived.ts';
import type { Ability } from '../model/abilities.ts';
import { LIMITS } from '../model/limits.ts';
import type { SavedAttack } from '../model/sheet.ts';
import { quoted } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { fold, wholeNumber } from '../text/typed.ts';
import { SAVES } from './abilities.ts';
import { amountsOf } from './amounts.ts';
import { parseDamage } from './damage.ts';
import { isNone, splitList } from './lists.ts';
import { parseName } from './name.ts';

const SAVE_WORD =
  '(?:str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?|fort(?:itude)?|ref(?:lex)?|will)\\b';
const SAVING = '(?: sav(?:e|ing throw))?';
/** "DC 15 dex", "Dex save DC 15", or D&D Beyond's "DEX 15". */
const SAVE = new RegExp(
  `\\b(?:(?:save )?dc ?(\\d{1,3}),? (${SAVE_WORD})${SAVING}|(${SAVE_WORD})${SAVING},? \\(?(?:dc ?(\\d{1,3})|(\\d\\d)(?= \\d{1,2}d\\d|$)))\\b`,
  'i',
);
/** "80/320" with no unit is told from a division by its long range, a multiple of 5. */
const RANGE =
  /(?:(reach|range|thrown):? \(?|\(|(?<![\w/+*)-])(?<![+*/-] ))(\d{1,4})(?:(?: ?\/ ?(?:\d{1,3}[05]\b|\d{1,4}(?= ?f(?:ee)?t\b))| \(\d{1,3}[05]\))(?: ?(?:f(?:ee)?t\b\.?|'))?| ?(?:f(?:ee)?t\b\.?|')(?: ?\/ ?\d{1,4}(?: ?ft\b\.?)?| \(\d{2,4}\))?)( reach(?! \d))?\)?/gi;
/** What a sheet lists beside a weapon, and its name tells already. */
const PROPERTIES =
  /\bversatile(?: \(\d?d\d+[^()]{0,20}\))?|\b(?:simple|martial|melee|ranged|weapon|light|heavy|finesse|thrown|loading|ammunition|reach|range|or|two-handed|one (?:target|creature)|cleave|graze|nick|push|sap|slow|topple|vex|to hit|hit)\b/g;
const HALF = /\(?\b(?:(?:for |save for )?half(?: damage)?(?: on (?:a )?(?:success(?:ful save)?|save))?)\b\)?/;

const unreadable = (text: string): never =>
  refuse(
    `I can't read ${quoted(text)} as an attack. Name an SRD weapon, or write \`Longsword +5 1d8+3 slashing\`, \`Bow +4 1d8+2 piercing 80/320\` or \`Sacred Flame DC 15 dex 2d8 radiant\`.`,
  );

/** The text without them. */
function takeRanges(text: string, attack: Partial<SavedAttack>): string {
  return text.replace(RANGE, (range, kind: string | undefined, feet: string, after?: string) => {
    const [, long] = range.match(/\d+/g) ?? [];
    if (Number(long) > Number(feet)) attack.longRange = Number(long);
    attack[after || kind?.toLowerCase() === 'reach' ? 'reach' : 'distance'] = Number(feet);
    return ' ';
  });
}

/** What is left of a copied line once all else is taken out. */
function damageIn(text: string): SavedAttack['damage'] {
  const dice = text
    .replace(PROPERTIES, ' ')
    // A stat block gives the average first, and a versatile weapon its larger dice second.
    .replace(/\b\d+ \((\d+d\d[^()]{0,20})\)/g, '$1')
    .replace(/(?<=\dd\d{1,2}(?: ?[+-] ?\d{1,2})?) ?\/ ?\d+d\d+(?: ?[+-] ?\d+)?/, '')
    .replace(/(?<=\d )p\b/, 'piercing')
    .replace(/\( *[, ]*\)|[:|]|\.(?!\d)/g, ' ')
    .replace(/ +/g, ' ')
    .replace(/^[ ,)]+|[ ,(]+$/g, '')
    .replace(/^\(([^()]*)\)$|^([^(]*)\)$/, '$1$2');
  return dice ? amountsOf(parseDamage(dice)) : [];
}

const STAT_BLOCK_KIND = /[.:]? (?:melee or )?(?:melee|ranged) (?:weapon |spell )?attack(?: roll)?:/i;
/** The first number of "Longsword +1 +6" is part of its name. */
const AT_BONUS = /^(.+?(?:,? \+[1-3](?=,? [+−-]\d+ ))?)[:,]? \(?([+−-]\d+)(?![\dd])(.*)$/i;

/** What stands before its bonus or its DC, and all that comes after. Damage may come before a DC. */
function halvesOf(text: string, saving: RegExpExecArray | null): [before?: string, bonus?: string, after?: string] {
  if (!saving) return (AT_BONUS.exec(text)?.slice(1) as [string, string, string] | undefined) ?? [];
  const [before, ...dice] = text.slice(0, saving.index).split(/ (?=\d+d\d)/);
  return [before, undefined, [...dice, text.slice(saving.index + saving[0].length)].join(' ')];
}

function parseAttack(typed: string): SavedAttack {
  const text = typed.replace(STAT_BLOCK_KIND, '');
  const saving = SAVE.exec(text);
  const [before = '', bonus, after = ''] = halvesOf(text, saving);
  const attack: SavedAttack = { name: '', bonus: 0, damage: [] };
  if (/ spell attack( roll)?:/i.test(typed)) attack.spell = true;
  const name = takeRanges(before, attack)
    .replace(/[ |:,(]+$/, '')
    .replace(/, (?=\+\d$)/, ' ');
  // In "Sword 1d8 +3" the 3 is damage, and the bonus is missing.
  if (!name || / \d*d\d/i.test(name) || (saving && / [+−-]\d+( |$)/.test(name))) unreadable(typed);
  attack.name = parseName(name);
  if (bonus) attack.bonus = wholeNumber(bonus, "An attack's bonus", -20, 30);
  let rest = takeRanges(fold(after), attack);
  if (saving) {
    const [, dc = saving[4] ?? saving[5] ?? '', kind = saving[3] ?? ''] = saving;
    attack.save = { ...SAVES.find(kind), dc: wholeNumber(dc, 'A DC', 1, 99), half: HALF.test(rest) || undefined };
    rest = rest.replace(HALF, '');
  }
  rest = rest.replace(
    /\b(?:(str|dex|con|int|wis|cha)|spell|(cantrip))\b/g,
    (_, ability?: Ability, cantrip?: string) => {
      Object.assign(attack, ability ? { ability } : { spell: true }, cantrip && { cantrip: true });
      return '';
    },
  );
  return { ...attack, damage: damageIn(rest) };
}

/** A comma parts two attacks only before a name and its bonus or DC, since damage holds commas too. */
const BETWEEN_ATTACKS = new RegExp(
  ` ?; ?|, (?=(?:\\+\\d (?=\\p{L}{3}))?(?!${SAVE_WORD}|save )\\p{L}[^,;\\d]{0,60}?(?:\\([^()]{1,40}\\))? (?:[+−-]\\d+(?: |,|$)|dc ?\\d))`,
  'iu',
);

const weaponIn = (text: string): ReturnType<typeof readWeapon> =>
  readWeapon(takeRanges(text, {}).replace(/^(an?|two|\d+x?) /i, ''));

/** "Greataxe, two handaxes and a +1 dagger" holds no numbers for a comma to belong to. */
function weaponsIn(text: string): SavedAttack[] | undefined {
  // "Dagger +2" is an attack at +2, until its sheet has a class.
  if (/^[^,]* \+\d(?:$|,? \(?(?:reach |range )?\d)/.test(text)) return undefined;
  const whole = weaponIn(text);
  const items = whole ? [whole] : splitList(text).map(weaponIn);
  return items.length && items.every((item) => item !== undefined)
    ? items.map(({ name }) => bareAttack(name))
    : undefined;
}

const hasNumbers = (item: string): boolean => /\dd\d|\d [a-z]+$|dc ?\d/i.test(item.replace(/\+\d \p{L}+/gu, ''));

/** After an attack with its numbers, a weapon's name begins another. */
const itemsOf = (text: string): string[] =>
  text.split(BETWEEN_ATTACKS).flatMap((item) => {
    const pieces = item.split(', ');
    const at = hasNumbers(item) ? pieces.findIndex((piece, index) => index > 0 && weaponIn(piece)) : -1;
    return (at < 0 ? [item] : [pieces.slice(0, at), pieces.slice(at)].map((part) => part.join(', '))).filter(Boolean);
  });

/** Each can be read, or refused, by itself. */
export const attackItems = (text: string): string[] =>
  itemsOf(text).flatMap((item) => (hasNumbers(item) || weaponIn(item) ? item : splitList(item)));

export function parseAttacks(text: string): SavedAttack[] {
  const items = isNone(text) ? [] : itemsOf(text);
  const attacks = items.slice(0, LIMITS.attacks + 1).flatMap((item) => weaponsIn(item) ?? parseAttack(item));
  return attacks.length > LIMITS.attacks ? refuse(`A sheet holds at most ${LIMITS.attacks} attacks.`) : attacks;
}
