// A creature's entry in the order, at each of the card's lengths.
import { TRACK_END } from '../engine/conditions/track.ts';
import { bold, literal } from '../text/markdown.ts';
import { capitalised, numeral, signed } from '../text/words.ts';
import { diceWords } from './roll-words.ts';
import type { ConditionView, CreatureView } from './table-view.ts';
import { hpWords } from './words/wording.ts';

/** Keeps an emoji beside its word when a narrow screen breaks the line. */
const NO_BREAK_SPACE = '\u00a0';

export function trackBar(track: number): string {
  const [below, above] = [Math.max(0, -track), Math.max(0, track)];
  return `${'▱'.repeat(TRACK_END - below)}${'▰'.repeat(below)}┃${'▰'.repeat(above)}${'▱'.repeat(TRACK_END - above)}`;
}

export function healthWords({ health, hp, maxHp, tempHp = 0 }: CreatureView): string | undefined {
  return hp && maxHp ? hpWords({ hp, maxHp, tempHp }) : health;
}

const amountWords = ({ name, dice, counted, stacks, by }: ConditionView): string =>
  `${literal(name)}${counted ? ` ×${stacks}` : dice ? ` ${diceWords(dice)}` : ''}${by ? ` by ${literal(by)}` : ''}`;

export function conditionWords(condition: ConditionView): string {
  const { emoji, lasts, save } = condition;
  const words = `${emoji}${NO_BREAK_SPACE}${amountWords(condition)}`;
  if (!lasts && !save) return words;
  return `${words} (${[lasts && literal(lasts), save && `${capitalised(save)} ends`].filter(Boolean).join(', ')})`;
}

const direct = ({ conditions }: CreatureView): ConditionView[] => conditions.filter(({ impliedBy }) => !impliedBy);

const noteWords = ({ notes = [] }: CreatureView): string[] =>
  notes.map((text) => `📝${NO_BREAK_SPACE}${literal(text)}`);

function initiativeWords({ initiative: first }: CreatureView, { initiative: last = first }: CreatureView): string {
  if (first === undefined || last === undefined) return '';
  return `\`${numeral(first)}${last === first ? '' : ` to ${numeral(last)}`}\` `;
}

/** Several that share an entry are `called` by one name, and end with `last`. */
export function heading(creature: CreatureView, called = creature.name, last = creature): string {
  const initiative = initiativeWords(creature, last);
  const name = creature.life === 'dead' ? `~~${literal(called)}~~` : bold(called);
  return `${creature.up ? '▶ ' : ''}${initiative}${name}${creature.hidden ? ' (hidden)' : ''}`;
}

export function deathSaveWords({ life, deathSaves }: CreatureView): string | undefined {
  return life === 'dying'
    ? `Saves: ${deathSaves.successes} made, ${deathSaves.failures} failed, DC ${deathSaves.dc}`
    : undefined;
}

/** A monster that is unhurt, or a track at 0, goes without saying. */
function woundWords(creature: CreatureView): string | undefined {
  const words = healthWords(creature);
  return words === 'unhurt' ? undefined : words;
}

/** What follows the name. Whoever is up gets the track drawn. */
export function fullFacts(creature: CreatureView): string {
  if (creature.life === 'dead') return ' dead';
  const { up, ac } = creature;
  const track = creature.trackOff ? 0 : creature.track;
  let facts = '';
  const add = (fact: string): void => {
    facts += ` · ${fact}`;
  };
  const health = woundWords(creature);
  if (health) facts += ` ${health}`;
  if (ac !== undefined) add(`AC ${ac}`);
  if (track) add(`track ${signed(track)}${up ? `${NO_BREAK_SPACE}${trackBar(track)}` : ''}`);
  if (creature.life === 'dying') facts += `\n> ${deathSaveWords(creature)}`;
  const states = direct(creature).map(conditionWords);
  if (creature.concentratingOn)
    states.push(`🧠${NO_BREAK_SPACE}Concentrating${creature.owesConcentration ? ' (save owed)' : ''}`);
  if (creature.braced) states.push(`✊${NO_BREAK_SPACE}Braced`);
  if (creature.reactionSpent) states.push(`↪️${NO_BREAK_SPACE}Reaction used`);
  if (creature.notes) states.push(...noteWords(creature));
  return states.length ? `${facts}\n> ${states.join(', ')}` : facts;
}

/** "3r", "10m" or "4h". */
const briefTime = (lasts: string): string => /^(\d+) (\w)/.exec(lasts)?.slice(1).join('') ?? 'a turn';

/** On the name's line, with every stack and duration. */
export function briefFacts(creature: CreatureView): string {
  if (creature.life === 'dead') return fullFacts(creature);
  const states = direct(creature).map((one) => `${amountWords(one)}${one.lasts ? ` (${briefTime(one.lasts)})` : ''}`);
  const facts = [
    woundWords(creature),
    creature.track && `track ${signed(creature.track)}`,
    states.join(', '),
    ...noteWords(creature),
  ];
  return ` ${facts.filter(Boolean).join(' · ')}`.trimEnd();
}

export const fullEntry = (creature: CreatureView): string => heading(creature) + fullFacts(creature);

export const briefEntry = (creature: CreatureView): string => heading(creature) + briefFacts(creature);
