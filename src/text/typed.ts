// Text as people type it, made comparable.

import { stripVTControlCharacters } from 'node:util';
import { spend } from '../budget.ts';
import { quoted } from './markdown.ts';
import { refuse } from './refusal.ts';
import { numeral } from './words.ts';

// Controls, zero-width spaces and direction marks. The joiners stay, since emoji and Persian need them.
const INVISIBLE = /[\p{Cc}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/gu;
/** Normalising sorts a letter's marks in quadratic time, and no script has this many. */
const PILED_MARKS = /([\p{M}\uff9e\uff9f]{30})[\p{M}\uff9e\uff9f]+/gu;
const PLAIN_ASCII = /^[ -~]*$/;
const UNDECOMPOSED: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ß: 'ss', æ: 'ae', œ: 'oe', ı: 'i', ς: 'σ' };

export const EMOJI = /^(\p{RGI_Emoji}|\p{Extended_Pictographic}|<a?:\w{2,32}:\d{17,20}>)$/v;

/** One line, single-spaced, with nothing invisible in it. */
export function tidy(text: string): string {
  if (PLAIN_ASCII.test(text) && !text.includes('  ')) return text.trim();
  return stripVTControlCharacters(text)
    .replace(PILED_MARKS, '$1')
    .normalize('NFC')
    .replace(/\s/g, ' ')
    .replace(INVISIBLE, '')
    .replace(/ {2,}/g, ' ')
    .trim();
}

/** Lower case, without accents or typographic punctuation. */
export function fold(text: string): string {
  spend(0.5 + text.length / 50);
  if (PLAIN_ASCII.test(text)) return text.toLowerCase();
  spend(1 + text.length / 10);
  return text
    .replace(/[‘’ʼ´]/g, "'")
    .replace(PILED_MARKS, '$1')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|\ufe0f/g, '')
    .replace(/[øłđßæœıς]/g, (letter) => UNDECOMPOSED[letter] ?? letter)
    .replace(/[“”]/g, '"')
    .replace(/[\u2010-\u2015−]/g, '-');
}

/** Two names are the same name when their keys are equal: "Goblin 2", "goblin2" and "GOBLIN-2". */
export const keyOf = (name: string): string => fold(name).replace(/[ '_-]|\.$/g, '') || name;

/** Drops the separators of "1,000", and leaves any other comma alone. */
export const ungrouped = (text: string): string => text.replace(/(?<=\d),(?=\d{3}(?!\d))/g, '');

/** NaN unless the text is a whole number. */
export function numberIn(text: string): number {
  const digits = ungrouped(fold(text)).replace(/^([+-]) /, '$1');
  return /^[+-]?\d+$/.test(digits) ? Number(digits) + 0 : Number.NaN;
}

export const rangeWords = (min: number, max: number): string =>
  `takes a whole number from ${numeral(min)} to ${numeral(max)}`;

export function wholeNumber(text: string, what: string, min: number, max: number): number {
  const value = numberIn(text);
  return value >= min && value <= max ? value : refuse(`${what} ${rangeWords(min, max)}, not ${quoted(text)}.`);
}

/** The lines of a form's field or a cell are the items of a list. Each gap is matched whole, or a long one would be searched again from every space. */
export const oneLine = (text: string): string =>
  text.includes('\n') ? text.trim().replace(/;?\s+/g, (gap) => (gap.includes('\n') ? '; ' : gap)) : text.trim();
