// What creatures do: attacks, spells, checks and aid.

import { WAYS } from '../../engine/actions/remedies.ts';
import { sumOf } from '../../engine/creatures/stats.ts';
import { ABILITIES, SKILLS } from '../../model/abilities.ts';
import type { Declaration } from '../../model/action.ts';
import type { Ref } from '../../model/events.ts';
import { bold, literal } from '../../text/markdown.ts';
import { capitalised, listed } from '../../text/words.ts';
import { d20Words, facesWords, tagName } from '../roll-words.ts';
import { REACTIONS } from './reactions.ts';
import { bracketed, hpWords, type Of, partsWords, type Wording } from './wording.ts';

const DECLARED: Record<Declaration, string> = {
  move: 'moves',
  'move-over-half': 'moves more than half their speed',
  'move-full': 'moves their full speed',
  'warm-up': 'warms up',
  stand: 'stands up, for half their movement',
  action: 'takes an action',
  'bonus-action': 'takes a bonus action',
  reaction: 'takes a reaction',
  'legendary-action': 'takes a legendary action',
};

const OUTCOMES = { miss: 'a **miss**', hit: 'a **hit**', critical: 'a **critical hit**' };
const SWAYS = { swayed: 'It works on', unmoved: "It doesn't work on", senseless: 'It is neither seen nor heard by' };

const doer = (other?: Ref): string => bold(other?.id ? other.name : 'Something');

const successWords = ({ success, turnedBy }: { success?: boolean; turnedBy?: string }): string =>
  `a **${success ? 'success' : 'failure'}**${turnedBy ? ` by ${literal(turnedBy)}` : ''}`;

const verdict = (event: Of<'save' | 'check'>): string =>
  `${d20Words(event.roll)}${event.dc === undefined ? '' : ` against DC ${event.dc}, ${successWords(event)}`}.`;

const saveWords = ({ kind, dc }: { kind: string; dc: number }): string => `${capitalised(kind)} save, DC ${dc}`;

export function attackResult({ roll, outcome, why, assumedAc, sheet }: Of<'attacked'>): string {
  const ac = sheet
    ? ` against AC ${sheet.ac}${bracketed(assumedAc && 'none was given, so 10', partsWords(sheet.parts))}`
    : '';
  return `${d20Words(roll)}${ac}, ${OUTCOMES[outcome]}${bracketed(why && literal(why))}.`;
}

/** After another's save of the same kind and DC. */
export const nextSaveWords = (event: Of<'save'>): string =>
  `🎲 ${bold(event.who.name)}: ${d20Words(event.roll)}, ${successWords(event)}.`;

export const ACTIONS = {
  ...REACTIONS,
  attacked: (event, who) =>
    `⚔️ ${doer(event.other)} attacks ${who}${event.name ? ` with ${literal(event.name)}` : ''}: ${attackResult(event)}`,
  offered: ({ other, choices }, who) =>
    `🎯 ${doer(other)} chooses a token for ${who}: ${listed(
      choices.map(({ name }) => name),
      'or',
    )}. It is ${choices[0]?.name} if they roll again or the turn ends first.`,
  'follow-up': ({ other, followUps }, who) =>
    `✨ ${who} may add ${listed(
      followUps.map(({ name }) => literal(name)),
      'or',
    )} to the hit on ${doer(other)}, until the turn ends.`,
  cast: ({ name, save, parts, quiet }, who) =>
    quiet
      ? ''
      : `🪄 ${who} casts ${name ? literal(name) : 'a spell'}${save ? `: ${saveWords(save)}${bracketed(partsWords(parts))}` : ''}.`,
  save(event, who) {
    const { kind, purpose, other } = event;
    const why = other && !other.id ? 'against something unseen' : purpose;
    return `🎲 ${who}'s ${capitalised(kind)} save${why ? ` ${literal(why)}` : ''}: ${verdict(event)}`;
  },
  check(event, who) {
    const { skill, ability } = event;
    const name = skill
      ? `${tagName(skill)}${SKILLS[skill] === ability ? '' : ` (${ABILITIES[ability]})`}`
      : ABILITIES[ability];
    return `🎲 ${who}'s ${name} check: ${verdict(event)}`;
  },
  influenced({ outcome, skill, sheet, other }, who) {
    const why =
      sheet &&
      outcome !== 'senseless' &&
      `it must beat ${sumOf(sheet.passive, sheet.parts)}: ${[`passive ${tagName(skill)} ${sheet.passive}`, partsWords(sheet.parts)].filter(Boolean).join(', ')}`;
    return `🗣️ ${other?.id ? '' : 'Something tries its influence. '}${SWAYS[outcome]} ${who}${bracketed(why)}.`;
  },
  declared: ({ what, warms }, who) =>
    `👣 ${who} ${DECLARED[what]}${warms ? ', and will thaw faster as the turn ends' : ''}.`,
  aided: ({ remedy, other, who: patient }, who) =>
    `🤝 ${doer(other)} aids ${other?.id === patient.id ? 'themselves' : who}: ${WAYS[remedy].name}.`,
  chipped: ({ roll, wear, of }, who) =>
    `🧊 The ice around ${who} takes **${roll.total}**${bracketed(facesWords(roll))}: ${Math.min(wear, of)} of ${of}.`,
  hint: ({ text }) => `💡 ${text}`,
  rider: ({ text, missing }) => `📝 ${missing ? '' : 'Yours to apply: '}${literal(text)}`,
  note: ({ text, other, applied }) =>
    applied
      ? `✴️ ${literal(text)}`
      : `📝 Left to the DM${other?.id ? `, for ${bold(other.name)}` : ''}: ${literal(text)}`,
  used: ({ name, save }, who) => `✴️ ${who} uses ${literal(name)}${save ? `: ${saveWords(save)}` : ''}.`,
  unaffected: ({ why }, who) => `🛡️ ${who} is unaffected${bracketed(why && literal(why))}.`,
  contested: ({ won }, who) => `🤼 ${who} **${won ? 'wins' : 'does not win'}** the contest.`,
  pooled: ({ roll }) =>
    `🎲 It affects **${roll.total}** HP of creatures${bracketed(facesWords(roll))}, from the lowest up.`,
  revived: ({ sheet }, who) => `🌅 ${who} returns to life${sheet ? `, with ${hpWords(sheet)}` : ''}.`,
  'extra-action': (_, who) => `⚡ ${who} has one more action this turn.`,
  triggered: ({ name }, who) => `✴️ ${who}'s ${literal(name)} takes effect.`,
  resource({ name, left, max, face }, who) {
    const roll = face && `${left === max ? 'recharges' : 'does not recharge'} on a ${face}`;
    return `🔋 ${who}'s ${literal(name)}${roll ? ` ${roll}` : `: ${left} of ${max} left`}.`;
  },
} satisfies Partial<Wording>;
