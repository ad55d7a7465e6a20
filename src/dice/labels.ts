// Words among dice must never be mistaken for a part of the number, nor a part of the number for words.
import { quoted } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import type { Label } from './terms.ts';

const ARITHMETIC = 'plus|minus|times|divided?|multiplied|twice|thrice|doubled?|tripled?|half|halved?';
const NUMBERS = 'one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty';
const OPERATORS = 'd[fhl]?|k|[kp][hl]|r[aor]?|m[ai]|ea?|x|keep|drop|highest|lowest|best|worst|re-?roll\\w*|explod\\w+';
const EXTREMES = 'min|minimum|max|maximum|maximi[sz]ed?|average|avg|crit|critical';
/** A hyphen makes another word of it: `two-handed`, `half-orc`. */
const CHANGES_NUMBER = new RegExp(
  `(?<![^ ])(?:${ARITHMETIC}|${NUMBERS}|${OPERATORS}|${EXTREMES})(?![^ ]| (?:hand|weapon))`,
);

export function refuseNumberWords({ text }: Label, wayOut = ''): void {
  const [word] = CHANGES_NUMBER.exec(text) ?? (/\p{L}{2}/u.test(text) || !/\d/.test(text) ? [] : [text]);
  if (word) {
    refuse(
      `I can't tell what ${quoted(word)} should do to the number. Write it as dice, such as \`2d6*2\`, \`2d6/2\` or \`2d6ro1\`; \`/help dice\` has the rest.${wayOut}`,
    );
  }
}

export const refuseStuck = ({ text }: Label): never =>
  refuse(
    `I don't know ${quoted(text.replace(/ .*/, ''))} as a part of dice. If it is a word, put a space before it; \`/help dice\` lists what dice take.`,
  );
