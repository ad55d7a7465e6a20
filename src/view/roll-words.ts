// Rolls, with the cause of every number.

import { notation } from '../dice/dice.ts';
import type { Roll } from '../dice/roll.ts';
import { ABILITIES, SAVE_ABILITIES, SKILLS } from '../engine/abilities.ts';
import type { D20 } from '../engine/events.ts';
import { edgeOf, type Influences } from '../engine/influences.ts';
import { ROLL_KINDS, type RollTag } from '../engine/vocabulary.ts';
import { literal } from '../text/markdown.ts';
import { capitalised, listed, numeral, signed } from '../text/words.ts';

const FACES_SHOWN = 20;

export const diceWords = (dice: string): string => literal(dice).replaceAll('-', '−');

export const signedDice = (dice: string): string => diceWords(dice.startsWith('-') ? dice : `+${dice}`);

/** "2d6+3: 4, 5", or nothing for a plain number. */
export function facesWords({ dice, faces, dropped = [] }: Roll, most = FACES_SHOWN): string {
  if (!faces.length) return '';
  if (faces.length + dropped.length > most || /^1d\d+$/.test(dice)) return diceWords(dice);
  return `${diceWords(dice)}: ${[...faces, ...dropped.map((face) => `~~${face}~~`)].join(', ')}`;
}

function edgeWords(roll: Pick<Influences, 'advantage' | 'disadvantage'>): string {
  const [boons, banes] = [literal(roll.advantage.join(', ')), literal(roll.disadvantage.join(', '))];
  if (edgeOf(roll)) return boons ? `advantage (${boons})` : `disadvantage (${banes})`;
  return boons && `advantage (${boons}) and disadvantage (${banes}) cancel`;
}

const lostWords = (dice: string[], by: string): string => `no dice from ${literal(listed(dice))} (${literal(by)})`;

function baseWords({ natural, dropped, entered, sum, bonus }: NonNullable<D20['base']>): string[] {
  if (entered === 'total') return [`${numeral(sum)} entered`];
  const die = `d20 ${natural}${dropped ? ` ~~${dropped}~~` : ''}${entered ? ' entered' : ''}`;
  return bonus?.total || bonus?.faces.length
    ? [die, `${signed(bonus.total)} bonus ${facesWords(bonus)}`.trim()]
    : [die];
}

/** "**14** (d20 12, +3 bonus, −1 track, disadvantage (Poisoned))" */
export function d20Words(roll: D20): string {
  const terms = [
    ...(roll.base ? baseWords(roll.base) : []),
    ...roll.parts.map(
      ({ cause, value, dice }) =>
        `${signed(value)} ${literal(cause)}${dice ? ` ${diceWords(dice.replace(/^-/, ''))}` : ''}`,
    ),
    roll.lost && lostWords(roll.lost.dice, roll.lost.by),
    edgeWords(roll),
    roll.fails.length && `fails outright (${literal(roll.fails.join(', '))})`,
  ].filter(Boolean);
  return `**${numeral(roll.total)}**${terms.length ? ` (${terms.join(', ')})` : ''}`;
}

/** "−2 (track), disadvantage (Poisoned)", or nothing when the roll is plain. */
export function influenceWords(influences: Influences): string {
  const { fails, track, dice, suppressed, suppressor } = influences;
  if (fails.length) return `fail outright (${literal(fails.join(', '))})`;
  const terms = dice.map((one) => `${signedDice(notation(one.dice))} (${literal(one.cause)})`);
  if (track) terms.unshift(`${signed(track)} (track)`);
  if (suppressor && suppressed.length) terms.push(lostWords(suppressed, suppressor));
  const edge = edgeWords(influences);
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

/** "Strength and Reflex saves, and saves against lightning" */
export function rollsWords(on: readonly RollTag[][]): string {
  const phrases = new Map<string, string[]>();
  for (const tags of on) {
    const others = tags.filter((tag) => !ROLL_KINDS.includes(tag));
    const about = others.flatMap((tag) => tagName(tag) ?? []).join(' ');
    const against = others.filter((tag) => !tagName(tag)).map((tag) => ` against ${tag}`);
    const noun = `${tags.find((tag) => ROLL_KINDS.includes(tag)) ?? 'roll'}s${against.join('')}`;
    phrases.set(noun, [...(phrases.get(noun) ?? []), about]);
  }
  return listed([...phrases].map(([noun, abouts]) => (abouts.includes('') ? noun : `${listed(abouts)} ${noun}`)));
}
