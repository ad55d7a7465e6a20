// Reactions: offered, taken, and taken late.

import type { Answerable } from '../../engine/reactions/openings.ts';
import type { Ref } from '../../model/events.ts';
import type { Change, Order } from '../../model/reaction.ts';
import { bold, literal } from '../../text/markdown.ts';
import { listed } from '../../text/words.ts';
import { facesWords } from '../roll-words.ts';
import { bracketed, type Of, standing, type Wording } from './wording.ts';

const nameOf = (other?: Ref): string => bold(other?.id ? other.name : 'something');

const lapsedWords = (commands: string[] = []): string =>
  commands.length ? ` No longer needed: ${listed(commands.map((command) => `\`/${command}\``))}.` : '';

function changeWords({ change, other, amount, was, sheet, countered }: Of<'answered'>): string {
  if (countered) return '';
  const rolled = amount && `**${amount.total}**${bracketed(facesWords(amount))}`;
  const words: Record<Change['type'], string> = {
    guard: sheet ? `, for +${sheet.ac} AC` : '',
    halve: ', and halves the damage',
    deflect: `, and takes ${rolled} off the damage`,
    'spoil-roll': `, and takes ${rolled} off ${nameOf(other)}'s roll`,
    'spoil-damage': `, and takes ${rolled} off ${nameOf(other)}'s damage`,
    counter: ` against ${nameOf(other)}`,
    retort: ` at ${nameOf(other)}`,
    redirect: ` on ${nameOf(other)}`,
    succeed: '',
    reroll: `, and rolls again in place of the ${was}`,
    twenty: '',
    boost: `, and adds ${rolled}`,
  };
  return words[change];
}

/** When a standing order is carried out. */
export function orderWords({ reaction: { name = '', change, against }, least }: Order): string {
  const hit = `the next ${against?.range ? `${against.range} ` : ''}hit`;
  const much = least ? ` of ${least} damage or more` : '';
  const when: Record<Change['type'], string> = {
    guard: `when it would turn a hit${change.type === 'guard' && !change.once ? ', or stop Magic Missile' : ''}`,
    halve: `against ${hit}${much}`,
    deflect: `against ${hit}${much} that it can deflect`,
    'spoil-roll': "when it could turn a foe's hit or check",
    'spoil-damage': `against a foe's next roll${much || ' of damage'}`,
    counter: `against a foe's next spell${least ? ` of level ${least} or higher` : ''}`,
    retort: `at the next foe to deal ${least ? `${least} damage or more` : 'damage'}`,
    redirect: 'on the attacker, when all the damage is deflected',
    succeed: 'on any failed save',
    reroll: 'on any failed save',
    twenty: 'when it would turn a failed roll',
    boost: 'when it could turn a failed roll',
  };
  return `${literal(name)} ${when[change.type]}`;
}

export const REACTIONS = {
  answered(event, who) {
    const { name, level, byOrder, assumedFeet } = event;
    const verb = level ? 'casts' : event.free ? 'uses' : 'reacts with';
    const deed = name ? `${verb} ${literal(name)}` : 'reacts';
    const notes = bracketed(
      byOrder && 'standing order',
      Boolean(assumedFeet) && `taken to be within ${assumedFeet} ft`,
    );
    const slot = level && event.change !== 'guard' ? ` (level ${level})` : '';
    return `↪️ ${who} ${deed}${slot}${changeWords(event)}${notes}.`;
  },
  countered({ name, stopped, keepsSlot }, who) {
    const spell = `${who}'s ${name ? literal(name) : 'spell'}`;
    return stopped ? `🚫 ${spell} is **countered**${keepsSlot ? ', and costs no slot' : ''}.` : `🪄 ${spell} goes on.`;
  },
  // Its button says all.
  'may-react': () => '',
  replayed: ({ lapsed }) => `🔁 All since then is resolved again with the same dice.${lapsedWords(lapsed)}`,
  'reaction-offered': ({ trigger }, who) =>
    `↪️ ${who} may react${trigger ? `: ${literal(trigger)}` : '.'}\nThe offer stands until their next turn, and the fight goes on.`,
  'reaction-passed': (_, who) => `↪️ ${who} lets it go by.`,
  reacted({ name, ac, lapsed }, who) {
    const rest = name ? ' What it does is left to the DM.' : ' If it raises AC, as Shield does, add `/react use ac:5`.';
    return `↪️ ${who} reacts${name ? ` with ${literal(name)}` : ''}${ac ? `, for +${ac} AC.` : `.${rest}`}${lapsedWords(lapsed)}`;
  },
  reaction: ({ spent }, who) => `↪️ ${who} ${spent ? 'has used their reaction' : 'has their reaction back'}.`,
  retracted: ({ lapsed }, who) =>
    `↩️ The condition is taken from ${who}, as if it had never been given.${lapsedWords(lapsed)}`,
  'turn-owed': (_, who) => `⏭️ ${who}'s turn had been passed over, so they act next.`,
  'condition-in-doubt': ({ condition }, who) =>
    `❔ **DM:** ${who} was given ${condition.emoji} ${literal(condition.name)} by hand after that. Does it go too? It stays until you say so.`,
  corrected: (event, who) =>
    `🔁 ${who}${standing(event)}${event.lost.length ? ` · no longer ${literal(listed(event.lost))}` : ''}${event.gained.length ? ` · now ${literal(listed(event.gained))}` : ''}`,
  'standing-order': ({ order }, who) =>
    order ? `📝 ${who}'s standing order: “${literal(order)}”` : `📝 ${who} has no standing order now.`,
} satisfies Partial<Wording>;

/** For a menu, which shows plain text. */
export function openingWords(event: Answerable): string {
  const [who, other = 'something'] = [event.who.name, event.other?.name];
  switch (event.type) {
    case 'attacked':
      return `${other}'s ${event.name ?? 'attack'} on ${who}: ${event.roll.total} against AC ${event.sheet?.ac}`;
    case 'damaged':
      return `${other}'s ${event.lines.reduce((sum, { dealt }) => sum + dealt, 0)} damage`;
    case 'save':
    case 'check':
      return `${who}'s ${event.type}${event.other ? ` against ${other}` : ''}: ${event.roll.total} against DC ${event.dc}${event.type === 'save' && event.purpose ? `, ${event.purpose}` : ''}`;
    default:
      return `${who}'s ${event.name ?? 'spell'}${'level' in event && event.level ? `, level ${event.level}` : ''}`;
  }
}
