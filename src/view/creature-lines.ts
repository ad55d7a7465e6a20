// A creature's entry in the order, at each of the card's lengths.
import { TRACK_END } from '../engine/track.ts';
import { bold, literal } from '../text/markdown.ts';
import { capitalised, numeral, signed } from '../text/words.ts';
import { hpWords, savesWords } from './event-words.ts';
import { diceWords } from './roll-words.ts';
import type { ConditionView, CreatureView } from './table-view.ts';

/** Keeps a phrase on one line of a narrow screen. */
const unbroken = (text: string): string => text.replaceAll(' ', '\u00a0');

export function trackBar(track: number): string {
  const [below, above] = [Math.max(0, -track), Math.max(0, track)];
  return `${'▱'.repeat(TRACK_END - below)}${'▰'.repeat(below)}┃${'▰'.repeat(above)}${'▱'.repeat(TRACK_END - above)}`;
}

export function healthWords({ health, hp, maxHp, tempHp = 0 }: CreatureView): string | undefined {
  return hp && maxHp ? hpWords({ hp, maxHp, tempHp }) : health;
}

const amountWords = ({ name, dice, counted, stacks }: ConditionView): string =>
  `${literal(name)}${dice ? ` ${diceWords(dice)}` : ''}${counted ? ` ×${stacks}` : ''}`;

export function conditionWords(condition: ConditionView): string {
  const ends = [
    condition.lasts && literal(condition.lasts),
    condition.save && `${capitalised(condition.save)} ends`,
  ].filter(Boolean);
  return `${condition.emoji} ${amountWords(condition)}${ends.length ? ` (${ends.join(', ')})` : ''}`;
}

const direct = ({ conditions }: CreatureView): ConditionView[] => conditions.filter(({ impliedBy }) => !impliedBy);

function heading(creature: CreatureView): string {
  const initiative = creature.initiative === undefined ? '' : `\`${numeral(creature.initiative)}\` `;
  const name = creature.life === 'dead' ? `~~${literal(creature.name)}~~` : bold(creature.name);
  return `${creature.up ? '▶ ' : ''}${initiative}${name}${creature.hidden ? ' (hidden)' : ''}`;
}

export function deathSaveWords({ life, deathSaves }: CreatureView): string | undefined {
  return life === 'dying' ? `Death saves: ${savesWords(deathSaves)}, DC ${deathSaves.dc}` : undefined;
}

export function fullEntry(creature: CreatureView): string {
  if (creature.life === 'dead') return `${heading(creature)} dead`;
  const facts = [
    healthWords(creature),
    creature.ac !== undefined && `AC ${creature.ac}`,
    !creature.track && creature.health && 'track 0',
  ];
  const states = direct(creature).map(conditionWords);
  if (creature.concentratingOn) states.push(`🧠 Concentrating${creature.owesConcentration ? ' (save owed)' : ''}`);
  if (creature.reactionSpent) states.push('↪️ Reaction used');
  let entry = `${heading(creature)} ${facts.filter(Boolean).join(' · ')}`.trimEnd();
  if (creature.track) entry += `\n> ${unbroken(`Track ${signed(creature.track)}`)} ${trackBar(creature.track)}`;
  if (creature.life === 'dying') entry += `\n> ${deathSaveWords(creature)}`;
  return states.length ? `${entry}\n> ${states.join(' · ')}` : entry;
}

/** One line, with every stack and a count of rounds. */
export function briefEntry(creature: CreatureView): string {
  if (creature.life === 'dead') return fullEntry(creature);
  const states = direct(creature).map(
    (one) => `${amountWords(one)}${one.lasts ? ` (${/^\d+/.exec(one.lasts)?.[0].concat('r') ?? 'a turn'})` : ''}`,
  );
  const facts = [healthWords(creature), creature.track && `track ${signed(creature.track)}`, states.join(', ')];
  return `${heading(creature)} ${facts.filter(Boolean).join(' · ')}`.trimEnd();
}
