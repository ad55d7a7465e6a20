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
  const ends = [
    condition.lasts && literal(condition.lasts),
    condition.save && `${capitalised(condition.save)} ends`,
  ].filter(Boolean);
  return `${condition.emoji}${NO_BREAK_SPACE}${amountWords(condition)}${ends.length ? ` (${ends.join(', ')})` : ''}`;
}

const direct = ({ conditions }: CreatureView): ConditionView[] => conditions.filter(({ impliedBy }) => !impliedBy);

const noteWords = ({ notes = [] }: CreatureView): string[] =>
  notes.map((text) => `📝${NO_BREAK_SPACE}${literal(text)}`);

function heading(creature: CreatureView): string {
  const initiative = creature.initiative === undefined ? '' : `\`${numeral(creature.initiative)}\` `;
  const name = creature.life === 'dead' ? `~~${literal(creature.name)}~~` : bold(creature.name);
  return `${creature.up ? '▶ ' : ''}${initiative}${name}${creature.hidden ? ' (hidden)' : ''}`;
}

export function deathSaveWords({ life, deathSaves }: CreatureView): string | undefined {
  return life === 'dying'
    ? `Saves: ${deathSaves.successes} made, ${deathSaves.failures} failed, DC ${deathSaves.dc}`
    : undefined;
}

/** Whoever is up gets the track drawn, and a line for each condition. */
export function fullEntry(creature: CreatureView): string {
  if (creature.life === 'dead') return `${heading(creature)} dead`;
  const { up, ac } = creature;
  const track = creature.trackOff ? undefined : creature.track;
  const health = healthWords(creature);
  let entry = heading(creature);
  if (health) entry += ` ${health}`;
  if (ac !== undefined) entry += ` · AC ${ac}`;
  if (track !== undefined && (health || track))
    entry += up ? `\n> Track ${signed(track)} ${trackBar(track)}` : ` · track ${signed(track)}`;
  if (creature.life === 'dying') entry += `\n> ${deathSaveWords(creature)}`;
  const states = direct(creature).map(conditionWords);
  if (creature.concentratingOn)
    states.push(`🧠${NO_BREAK_SPACE}Concentrating${creature.owesConcentration ? ' (save owed)' : ''}`);
  if (creature.braced) states.push(`✊${NO_BREAK_SPACE}Braced`);
  if (creature.reactionSpent) states.push(`↪️${NO_BREAK_SPACE}Reaction used`);
  states.push(...noteWords(creature));
  return states.length ? `${entry}\n> ${states.join(up ? '\n> ' : ', ')}` : entry;
}

/** One line, with every stack and a count of rounds. */
export function briefEntry(creature: CreatureView): string {
  if (creature.life === 'dead') return fullEntry(creature);
  const states = direct(creature).map(
    (one) => `${amountWords(one)}${one.lasts ? ` (${/^\d+/.exec(one.lasts)?.[0].concat('r') ?? 'a turn'})` : ''}`,
  );
  const facts = [
    healthWords(creature),
    creature.track && `track ${signed(creature.track)}`,
    states.join(', '),
    ...noteWords(creature),
  ];
  return `${heading(creature)} ${facts.filter(Boolean).join(' · ')}`.trimEnd();
}
