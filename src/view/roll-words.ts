// Rolls, with the cause of every number.
import type { Roll } from '../dice/roll.ts';
import { edgeOf, type Influences } from '../engine/d20.ts';
import type { D20 } from '../engine/events.ts';
import type { Exposure, RollTag } from '../engine/vocabulary.ts';
import { literal } from '../text/markdown.ts';
import { capitalised, listed, numeral, signed } from '../text/words.ts';

const FACES_SHOWN = 20;

export const diceWords = (dice: string): string => literal(dice).replaceAll('-', '−');

const signedDice = (dice: string): string => diceWords(dice.startsWith('-') ? dice : `+${dice}`);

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

/** "**15** = d20 12, +3 bonus, −1 track, with disadvantage (Poisoned)" */
export function d20Words(roll: D20): string {
  const { base } = roll;
  const terms = roll.parts.map(
    ({ cause, value, dice }) =>
      `${signed(value)} ${literal(cause)}${dice ? ` ${diceWords(dice.replace(/^-/, ''))}` : ''}`,
  );
  if (base?.bonus) terms.unshift(`${signed(base.bonus)} bonus`);
  const edge = edgeWords(roll);
  if (edge) terms.push(edge);
  if (roll.fails.length) terms.push(`fails outright (${literal(roll.fails.join(', '))})`);
  if (base)
    terms.unshift(`d20 ${base.natural}${base.dropped ? ` ~~${base.dropped}~~` : ''}${base.entered ? ' entered' : ''}`);
  return `**${numeral(roll.total)}**${terms.length ? ` (${terms.join(', ')})` : ''}`;
}

/** "−2 (track), disadvantage (Poisoned)", or nothing when the roll is plain. */
export function influenceWords(influences: Influences): string {
  if (influences.fails.length) return `fail outright (${literal(influences.fails.join(', '))})`;
  return [
    influences.track ? `${signed(influences.track)} (track)` : '',
    ...influences.dice.map(({ cause, dice }) => `${signedDice(dice)} (${literal(cause)})`),
    edgeWords(influences),
  ]
    .filter(Boolean)
    .join(', ');
}

const KIND_WORDS: Partial<Record<RollTag, string>> = { attack: 'attacks', check: 'checks', save: 'saves' };
const ABOUT_WORDS: Partial<Record<RollTag, string>> = {
  dex: 'Dexterity',
  fortitude: 'Fortitude',
  reflex: 'Reflex',
  will: 'Will',
  stealth: 'Stealth',
  concentration: 'concentration',
  death: 'death',
  initiative: 'initiative',
};

/** "Reflex saves", "saves against lightning" */
export function rollsWords(tags: readonly RollTag[]): string {
  const kind = tags.map((tag) => KIND_WORDS[tag]).find(Boolean) ?? 'rolls';
  const about = tags.flatMap((tag) => ABOUT_WORDS[tag] ?? []);
  const against = tags.filter((tag) => !KIND_WORDS[tag] && !ABOUT_WORDS[tag]);
  return [...about, kind, ...against.map((tag) => `against ${tag}`)].join(' ');
}

export function modifierWords(on: readonly RollTag[][], effect: string | { dice: string }): string {
  const rolls = listed(on.map(rollsWords));
  if (typeof effect !== 'string') return `${signedDice(effect.dice)} on ${rolls}`;
  return effect === 'fail' ? `Fails ${rolls}` : `${capitalised(effect)} on ${rolls}`;
}

export function exposureWords({ effect, range, type }: Exposure): string {
  const from = range ? ` from ${range === 'near' ? 'within' : 'beyond'} 5 ft` : '';
  if (effect === 'critical') return `Hits on it${from} are critical`;
  return `${capitalised(`${type ? `${type} ` : ''}attacks`)} on it${from} have ${effect}`;
}
