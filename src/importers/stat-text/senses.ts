import type { Trait } from '../../model/trait.ts';
import { capitalised } from '../../text/words.ts';

const SENSES = ['blindsight', 'truesight'] as const;

/** Those in a stat block's line of senses that no illusion fools. */
export const sensesIn = (line: string): Trait[] =>
  SENSES.filter((sense) => line.toLowerCase().includes(sense)).map((sense) => {
    const feet = Number(new RegExp(`${sense}(?:[ _]?range)?[ :(]{0,3}(\\d{2,4})\\b`, 'i').exec(line)?.[1]);
    return { name: capitalised(sense), modifiers: [{ changes: 'senses', sense, ...(feet > 0 && { feet }) }] };
  });
