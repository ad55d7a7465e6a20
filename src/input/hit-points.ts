import { type Dice, flat } from '../dice/dice.ts';
import { maximum } from '../dice/measure.ts';
import { holdsDice, readDice } from '../dice/parse.ts';
import { LIMITS } from '../model/limits.ts';
import { quoted } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { wholeNumber } from '../text/typed.ts';

export interface GivenHp {
  max: Dice;
  /** When given apart from the maximum. */
  current?: number;
}

export function checkHp(dice: Dice, text: string): void {
  if (maximum(dice) > LIMITS.hp) refuse(`${quoted(text)} could give more than ${LIMITS.hp} HP, which is the limit.`);
}

/** "30", "2d6 + 2", "15/20", or "22 (5d8)" as a stat block has it. */
export function parseHp(text: string): GivenHp {
  const plain = text.replace(/ ?hp$/i, '').replace(/^(\d+) ?\(\d+d[^)]+\)$/i, '$1');
  if (holdsDice(plain)) {
    const max = readDice(plain);
    checkHp(max, text);
    if (maximum(max) < 1) refuse(`${quoted(text)} could never give 1 HP.`);
    return { max };
  }
  const [, current, whole = ''] = /^(?:(.+?) ?\/ ?)?(.*)$/.exec(plain) ?? [];
  const max = wholeNumber(whole, '`hp`', 1, LIMITS.hp);
  return {
    max: flat(max),
    current: current === undefined ? undefined : wholeNumber(current, 'The HP before the slash', 1, max),
  };
}
