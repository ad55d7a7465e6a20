// Rolls, with the cause of every number.

import { notation } from '../dice/dice.ts';
import { widthOf } from '../dice/roll.ts';
import type { RolledPart } from '../engine/rolls/d20.ts';
import { edgeOf, type RollModifiers } from '../engine/rolls/modifiers.ts';
import { ABILITIES, SAVE_ABILITIES, SKILLS } from '../model/abilities.ts';
import type { D20 } from '../model/events.ts';
import type { Die, Roll } from '../model/roll.ts';
import type { RollTag } from '../model/terms.ts';
import { ROLL_KINDS, SAVED_CONDITIONS } from '../model/terms.ts';
import { clip, literal } from '../text/markdown.ts';
import { capitalised, listed, numeral, signed } from '../text/words.ts';

const FACES_SHOWN = 20;
/** Stacks can make the notation very long. */
const NOTATION_SHOWN = 200;

export function diceWords(dice: string): string {
  const shown = literal(clip(dice, NOTATION_SHOWN));
  return shown.includes('-') ? shown.replaceAll('-', '−') : shown;
}

export const signedDice = (dice: string): string => diceWords(dice.startsWith('-') ? dice : `+${dice}`);

/** "~~1~~ 4" was rerolled, "1→2" raised, "6!" exploded and "~~3~~" dropped. */
function dieWords({ face, rerolled = [], natural, exploded, dropped }: Die): string {
  const shown = `${natural ? `${natural}→` : ''}${face}${exploded ? '!' : ''}`;
  return [...rerolled.map((old) => `~~${old}~~`), dropped ? `~~${shown}~~` : shown].join(' ');
}

/** "2d6+3: 4, 5", or nothing for a plain number. */
export function facesWords({ dice, faces, dropped = [], detail }: Roll, most = FACES_SHOWN): string {
  if (!faces.length && !dropped.length) return '';
  const width = detail?.reduce((sum, die) => sum + widthOf(die), 0) ?? faces.length + dropped.length;
  if (!width || width > most || (!detail && /^1d\d+$/.test(dice))) return diceWords(dice);
  const shown = detail?.map(dieWords) ?? [...faces, ...dropped.map((face) => `~~${face}~~`)];
  return `${diceWords(dice)}: ${shown.join(', ')}`;
}

function advantageWords(roll: Pick<RollModifiers, 'advantage' | 'disadvantage'>): string {
  const [advantages, disadvantages] = [literal(roll.advantage.join(', ')), literal(roll.disadvantage.join(', '))];
  if (edgeOf(roll)) return advantages ? `advantage (${advantages})` : `disadvantage (${disadvantages})`;
  return advantages && `advantage (${advantages}) and disadvantage (${disadvantages}) cancel`;
}

const lostWords = (dice: string[], by: string): string => `no dice from ${literal(listed(dice))} (${literal(by)})`;

function baseWords({ natural, dropped, entered, sum, bonus }: NonNullable<D20['base']>): string[] {
  if (entered === 'total') return [`${numeral(sum)} entered`];
  const die = `d20 ${natural}${dropped ? ` ~~${dropped}~~` : ''}${entered ? ' entered' : ''}`;
  return bonus?.total || bonus?.faces.length || bonus?.dropped
    ? [die, `${signed(bonus.total)} bonus ${facesWords(bonus)}`.trim()]
    : [die];
}

/** "−3 Bane 1d4": the value carries the sign of a lone penalty. */
function partWords({ cause, value, dice = '', roll }: RolledPart): string {
  const unsigned = dice.replace(/^-(?!.*[-+])/, '');
  const how = roll ? facesWords({ ...roll, dice: unsigned }) : diceWords(unsigned);
  return `${signed(value)} ${literal(cause)}${how && ` ${how}`}`;
}

const uncountedWords = ({ cause, dice, from, feet }: NonNullable<D20['uncounted']>): string =>
  `not counting ${dice ? signedDice(dice) : 'advantage'} for ${literal(cause)} if within ${feet} ft of ${literal(from)}`;

/** "**14** (d20 12, +3 bonus, −1 track, disadvantage (Poisoned))" */
export function d20Words(roll: D20): string {
  const terms = [
    ...(roll.base ? baseWords(roll.base) : []),
    ...roll.parts.map(partWords),
    roll.lost && lostWords(roll.lost.dice, roll.lost.by),
    advantageWords(roll),
    roll.noAdvantage && `no advantage (${literal(roll.noAdvantage)})`,
    roll.fails.length && `fails outright (${literal(roll.fails.join(', '))})`,
    roll.uncounted && uncountedWords(roll.uncounted),
  ].filter(Boolean);
  return `**${numeral(roll.total)}**${terms.length ? ` (${terms.join(', ')})` : ''}`;
}

/** "−2 (track), disadvantage (Poisoned)", or nothing when the roll is plain. */
export function modifiersWords(modifiers: RollModifiers): string {
  const { fails, track, dice, suppressed, suppressor } = modifiers;
  if (fails.length) return `fail outright (${literal(fails.join(', '))})`;
  const terms = dice.map((one) => `${signedDice(notation(one.dice))} (${literal(one.cause)})`);
  if (track) terms.unshift(`${signed(track)} (track)`);
  if (suppressor && suppressed.length) terms.push(lostWords(suppressed, suppressor));
  const edge = advantageWords(modifiers);
  return (edge ? [...terms, edge] : terms).join(', ');
}

const PLAIN_NAMES: RollTag[] = ['initiative', 'death', 'concentration', 'spell'];

export const isPlainRoll = ([tag, ...more]: RollTag[]): boolean =>
  !more.length && ROLL_KINDS.some((kind) => kind === tag);

/** The word that goes before "saves" or "checks"; nothing for what a roll is against. */
export function tagName(tag: RollTag): string | undefined {
  if (tag in ABILITIES) return ABILITIES[tag as keyof typeof ABILITIES];
  if (tag in SKILLS || tag in SAVE_ABILITIES) return capitalised(tag.replaceAll('-', ' '));
  return PLAIN_NAMES.includes(tag) ? tag : undefined;
}

const isCondition = (tag: RollTag): boolean => SAVED_CONDITIONS.some((one) => one === tag);

/** "Strength and Reflex saves, and saves against lightning" */
export function rollsWords(on: readonly RollTag[][]): string {
  const phrases = new Map<string, string[]>();
  for (const tags of on) {
    const others = tags.filter((tag) => !ROLL_KINDS.includes(tag));
    const about = others.flatMap((tag) => tagName(tag) ?? []).join(' ');
    const against = others
      .filter((tag) => !tagName(tag))
      .map((tag) => ` against ${isCondition(tag) ? 'being ' : ''}${tag}`);
    const noun = `${tags.find((tag) => ROLL_KINDS.includes(tag)) ?? 'roll'}s${against.join('')}`;
    phrases.set(noun, [...(phrases.get(noun) ?? []), about]);
  }
  return listed([...phrases].map(([noun, abouts]) => (abouts.includes('') ? noun : `${listed(abouts)} ${noun}`)));
}
