import { LRUCache } from 'lru-cache';
import { quoted } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { fold } from '../text/typed.ts';
import { type Dice, sumOf } from './dice.ts';
import { refuseNumberWords, refuseStuck } from './labels.ts';
import { checkLimits, checkSize, DICE_LIMITS, LONGEST_NOTATION } from './limits.ts';
import { EXAMPLES, type Term, termsIn } from './terms.ts';

const refuseLength = (): never => refuse(`That is too long for dice: the limit is ${DICE_LIMITS.length} characters.`);

/** Whether text that may be a plain number is meant as dice. */
export const holdsDice = (text: string): boolean => /(?<!\p{L})d ?[\d%]/u.test(fold(text).replaceAll('x', ' '));

// Conditions keep their dice as text, and every turn reads the same few again.
function cached<T extends object>(read: (text: string) => T): (text: string) => T {
  const cache = new LRUCache<string, T>({ max: 200, memoMethod: read });
  return (text) => cache.memo(text);
}

/** Typed dice with words among them. What the words mean is for the caller to settle. */
export const parseTerms = cached((text): readonly Term[] => {
  if (text.length > DICE_LIMITS.length) refuseLength();
  const terms = termsIn(text, DICE_LIMITS.number);
  checkLimits(sumOf(terms));
  return terms;
});

function wordless(text: string, terms: readonly Term[]): Dice {
  for (const label of terms.flatMap(({ labels }) => labels)) {
    if (label.form === 'stuck') refuseStuck(label);
    refuseNumberWords(label);
    if (label.form === 'spaced' || /\b(dis|(dis)?adv(antage)?)\b/.test(label.text))
      refuse(`I can't read ${quoted(text)} as dice: ${quoted(label.text)} is left over. ${EXAMPLES}`);
  }
  return sumOf(terms);
}

/** Typed dice, within every limit. An annotation such as `[bless]` is passed over. */
export const readDice = (text: string): Dice => wordless(text, parseTerms(text));

/** Stored notation. It may be longer than what was typed, and a database may hold a larger number than can be typed. */
export const parseDice = cached((text): Dice => {
  if (text.length > LONGEST_NOTATION) refuseLength();
  const dice = wordless(text, termsIn(text, DICE_LIMITS.number * DICE_LIMITS.length));
  checkSize(dice);
  return dice;
});
