import type { Context } from '../app/context.ts';
import type { Completer } from '../app/options.ts';
import { holdsDice, readDice } from '../dice/parse.ts';
import { roll } from '../dice/roll.ts';
import type { Creature } from '../model/creature.ts';
import { LIMITS } from '../model/limits.ts';
import type { Duration } from '../model/terms.ts';
import { quoted } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { fold } from '../text/typed.ts';
import { NUMBER_WORDS } from '../text/words.ts';
import { creatureNamed } from './creatures.ts';

const SECONDS_A_ROUND = 6;
const SECONDS: Record<string, number> = { r: SECONDS_A_ROUND, t: SECONDS_A_ROUND, s: 1, m: 60, h: 3600, d: 86_400 };
const UNIT = '(r|rds?|rnds?|rounds?|turns?|s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|days?)';

// A unit stuck to dice follows a digit or a sign, so that the h of `2d4kh` is not hours.
const AMOUNT = String.raw`[(+ -]*(?:d ?)?[\d%](?:.*[\d%)!\]])?(?:[kpd][hl](?![a-z]))?`;
const LENGTH = new RegExp(`^(${AMOUNT}|an?|${NUMBER_WORDS.join('|')}) ?${UNIT}?$`);
const TURN = /^(?:the )?(start|beginning|end) of (?:the )?(?:(.+?)(?:'s?)? )??(next )?turn$/;
const BEARER = ['', 'its', 'it', 'their', 'his', 'her', 'target', 'targets'];
const SOURCE = ['source', 'sources', 'caster', 'casters', 'my', 'your'];

/** A length of time at the end of a line: "1d6 3 rounds". */
export const TRAILING_LENGTH = new RegExp(String.raw`(?<=^| )\(*d?[\d%](?:\S*[\d%)!])? ?${UNIT}$`, 'i');

const EXAMPLES = [
  '1 round',
  '2 rounds',
  '3 rounds',
  '1 minute',
  '10 minutes',
  '1 hour',
  'end of next turn',
  'start of next turn',
  "end of source's next turn",
  "start of source's next turn",
  'until removed',
];

function refuseUnread(text: string): never {
  return refuse(
    `I can't read ${quoted(text)} as a duration. Write \`3 rounds\`, \`1d4 minutes\`, \`end of next turn\` or \`start of source's next turn\`.`,
  );
}

function roundsIn(context: Context, count: string, unit: string, text: string): number {
  const rolled = holdsDice(count);
  // Dice round a division down, which would make "3/2 hours" one hour.
  if (!rolled && /[^\d+ -]/.test(count) && /\d/.test(count)) refuseUnread(text);
  const amount = /^an?$/.test(count)
    ? 1
    : NUMBER_WORDS.indexOf(count) + 1 || roll(readDice(count), context.roller).total;
  const rounds = (amount * (SECONDS[unit.charAt(0)] ?? SECONDS_A_ROUND)) / SECONDS_A_ROUND;
  if (!Number.isInteger(rounds))
    refuse(`${quoted(text)} is no whole number of rounds. A round is ${SECONDS_A_ROUND} seconds.`);
  if (rounds < 1 || rounds > LIMITS.rounds)
    refuse(
      `A duration is 1 round to 24 hours, not ${quoted(text)}${rolled ? `, which rolled ${amount}` : ''}. Leave it out for "until removed".`,
    );
  return rounds;
}

/** `source` is asked only when the duration hangs on the source's turn. */
export function parseDuration(context: Context, text: string, source: () => Creature): Duration {
  const plain = fold(text)
    .replace(/^(?:for|until|till?) /, '')
    .replace(/\.$/, '');
  if (/^(removed|cleared|permanent|forever|indefinite(ly)?)$/.test(plain)) return 'open';
  if (/^(the )?end of (the |this )?round$/.test(plain)) return 'round-end';
  const [, count, unit = 'r'] = LENGTH.exec(plain) ?? [];
  if (count) return { rounds: roundsIn(context, count, unit, text) };

  const [, edgeWord, whose = '', next] = TURN.exec(plain) ?? [];
  if (!edgeWord) refuseUnread(text);
  const edge = edgeWord === 'end' ? 'end' : 'start';
  if (!next && edge === 'end')
    refuse(`${quoted(text)} could mean this turn or the next. Write \`end of next turn\`, or \`1 round\`.`);
  if (BEARER.includes(whose)) return { edge };
  return { edge, of: (SOURCE.includes(whose) ? source() : creatureNamed(context, whose, 'duration')).id };
}

export const completeDuration: Completer = (_, typed) => {
  if (/^\d+$/.test(typed))
    return ['round', 'minute', 'hour'].map((unit) => `${typed} ${unit}${typed === '1' ? '' : 's'}`);
  const found = EXAMPLES.filter((example) => example.includes(fold(typed)));
  return found.length ? found : [typed];
};
