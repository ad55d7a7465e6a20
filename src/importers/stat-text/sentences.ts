// A paragraph of a stat block as sentences. Each is either understood whole or passed on whole.
import { spend } from '../../budget.ts';
import { LIMITS } from '../../model/limits.ts';
import { clip } from '../../text/markdown.ts';
import { fold, tidy } from '../../text/typed.ts';
import { inSrdWording } from './shorthand.ts';

/** Only so much of a paragraph is read. Every pattern is tried on one sentence of bounded length, so reading is linear. */
const MOST = { paragraph: 3000, sentence: 500, sentences: 30 };
const SENTENCE_COST = 25;
const MOST_NOTES = 3;
const THE_REST = 'Its stat block says more.';

const SAVE_NAMES: Record<string, string> = {
  Strength: 'Fortitude (Strength)',
  Constitution: 'Fortitude',
  Dexterity: 'Reflex',
  Intelligence: 'Will',
  Wisdom: 'Will',
  Charisma: 'Will',
};

/** In the words of these rules. */
export const translated = (text: string): string =>
  tidy(text)
    .replace(
      /\b(Strength|Dexterity|Constitution|Intelligence|Wisdom|Charisma) saving throw/g,
      (_, ability: string) => `${SAVE_NAMES[ability]} save`,
    )
    .replace(/\b([Ss])tunned\b/g, (_, first: string) => (first === 'S' ? 'Dazed' : 'dazed'));

export interface Sentence {
  /** As it was written. */
  text: string;
  /** In lower case, with no full stop and one spelling of feet, dice and saves. Empty if it is too long to read. */
  plain: string;
}

const plainOf = (text: string): string =>
  fold(text)
    .replace(/[*_]/g, '')
    .replace(/(?<=\d) ?(?:ft\b ?\.?|feet\b)/g, ' ft')
    .replace(/(?<=\d) ?- ?foot/g, '-foot')
    .replace(/(?<=\(\d{1,3}) d(?=\d)/g, 'd')
    .replace(/(?<=^hit[:.]? )\((\d{1,3}d[\d +-]{1,12})\)/, '$1')
    .replace(/^(first|second) failure(?= the)/, '$1 failure:')
    .replace(/saving throw/g, 'save')
    .replace(/fortitude \(strength\)/g, 'strength')
    .replace(/\bhp\b/g, 'hit points')
    .replace(/ (?=[,.]|$)/g, '')
    .replace(/[.,]{1,3}$/, '')
    .trim();

/** A full stop ends a sentence unless it is that of "ft." in the middle of one. */
const BREAK =
  /(?<=[.!?][*_]{0,3}) (?=[*_]{0,3}[A-Z]|- )|(?<=[.!?])(?<!ft ?\.) (?=[a-z])| (?=[*_]{0,3}[Hh]it:|Hit\.? [\d(])|(?<=\b(?:weapons|row|effects):) (?=[A-Z]|- )/;

export function sentencesOf(paragraph: string): Sentence[] {
  const read = paragraph.slice(0, MOST.paragraph);
  spend(read.length / 5);
  const all = inSrdWording(tidy(read)).split(BREAK).filter(Boolean);
  const texts = all.slice(0, MOST.sentences);
  if (read.length < paragraph.length || texts.length < all.length) texts.splice(-1, 1, THE_REST);
  spend(texts.length * SENTENCE_COST);
  return texts.map((text) => ({ text, plain: text.length > MOST.sentence ? '' : plainOf(text) }));
}

/** Whole sentences, in as few notes as hold them. */
export function noteTexts(sentences: Pick<Sentence, 'text'>[]): string[] {
  const notes: string[] = [];
  for (const sentence of sentences) {
    const text = translated(sentence.text);
    const joined = `${notes.at(-1)} ${text}`;
    if (notes.length && joined.length <= LIMITS.note) notes.splice(-1, 1, joined);
    else if (text) notes.push(clip(text, LIMITS.note));
  }
  return notes.length > MOST_NOTES ? [...notes.slice(0, MOST_NOTES - 1), THE_REST] : notes;
}
