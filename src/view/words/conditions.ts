// Conditions coming and going, and the track.
import type { Ending, TrackMove } from '../../model/events.ts';
import { bold, literal } from '../../text/markdown.ts';
import { capitalised, listed, signed } from '../../text/words.ts';
import { movementWords, rescueWords } from '../application-words.ts';
import { ongoingWords } from '../condition-traits.ts';
import { longDuration } from '../durations.ts';
import { diceWords, facesWords } from '../roll-words.ts';
import { bracketed, hpWords, type Of, type Wording } from './wording.ts';

const ENDINGS: Record<Ending, string> = {
  expired: 'it ran out',
  cleared: '',
  cancelled: '',
  healed: 'healed',
  saved: 'saved',
  concentration: 'concentration ended',
  'combat-over': 'combat is over',
};

const TRACK_REASONS: Record<TrackMove, string> = {
  stronger: '',
  weaker: ' is weaker',
  'same-way': ' matches it: one step further',
  opposed: ' cancels it',
  set: '',
};

/** One is Swallowed or Enlarged, and has Mage Armor. */
const isNoun = (name: string, lasting?: boolean): boolean =>
  Boolean(lasting) && !/^(?:\w{3,}[^e]ed|Ethereal)$/.test(name);

function gainWords({ condition, again, stacks, lasting }: Of<'gained'>): string {
  const name = literal(condition.name);
  if (!stacks) return `${isNoun(condition.name, lasting) ? 'has' : 'is'} ${name}${again ? ' again' : ''}`;
  const { added, total, max, doubledBy } = stacks;
  const notes = bracketed(
    doubledBy && `doubled: ${literal(doubledBy)}`,
    added !== total && `now ${total}${total >= max ? ', the most' : ''}`,
  );
  return `${added ? `gains ${name} ×${added}` : `gains no more ${name}`}${notes}`;
}

export const CONDITIONS = {
  gained(event, who) {
    const {
      condition,
      stacks,
      damage,
      lostHp,
      extraHp,
      escapeDc,
      rescue,
      sheet,
      lasts,
      save,
      brings,
      warnings,
      other,
    } = event;
    let words = `${condition.emoji} ${who} ${gainWords(event)}`;
    if (lasts) words += ` ${literal(longDuration(lasts, other?.name))}`;
    if (damage && damage.stands !== damage.amount)
      words += `: ${diceWords(damage.stands)} is higher than ${diceWords(damage.amount)}, and stands while it lasts`;
    else if (damage) words += `: ${ongoingWords(damage, Boolean(stacks))}`;
    if (lostHp) words += `: HP maximum −${lostHp}${sheet ? `, now ${hpWords(sheet)}` : ''}`;
    if (extraHp) words += `: HP maximum +${extraHp}${sheet ? `, now ${hpWords(sheet)}` : ''}`;
    if (brings.length) words += `, and so ${literal(listed(brings))}`;
    const ending = save
      ? [
          `A ${capitalised(save.kind)} save, DC ${save.dc}, ends it${save.needed ? ` on ${save.needed} successes` : ''}.`,
        ]
      : [];
    if (rescue) ending.push(`${capitalised(rescueWords(rescue, escapeDc))} ends it.`);
    else if (escapeDc !== undefined) ending.push(`Escape DC ${escapeDc}.`);
    return [`${words}.`, ...ending, ...warnings.map(literal)].join(' ');
  },
  immune: ({ condition, cause }, who) =>
    `🛡️ ${who} ${cause ? `can't gain ${literal(condition.name)} while ${literal(cause)}` : `is immune to ${literal(condition.name)}`}.`,
  lost({ condition, why, cause, stacks, lasting }, who) {
    const name = literal(condition.name);
    const words = stacks
      ? `loses ${name} ×${stacks.removed}${stacks.left ? `, and keeps ${stacks.left}` : ''}`
      : `${isNoun(condition.name, lasting) ? 'no longer has' : 'is no longer'} ${name}`;
    return `✅ ${who} ${words}${bracketed(cause ? literal(cause) : ENDINGS[why])}.`;
  },
  grew({ condition, from, to, refreshed }, who) {
    const die = from === to ? `stays at ${diceWords(to)}` : `grows from ${diceWords(from)} to ${diceWords(to)}`;
    return `${condition.emoji} ${who}'s ${literal(condition.name)} ${die}${refreshed ? ', and its duration starts again' : ''}.`;
  },
  dropped: ({ face, direction }, who) => `🫳 ${who} drops one held item, 5 ft to the **${direction}** (1d8: ${face}).`,
  displaced: (event, who) => `↔️ ${who} ${movementWords(event, event.other?.id ? bold(event.other.name) : 'it')}.`,
  counted: ({ cause, roll, what }, who) =>
    `🎲 ${literal(cause)}, for ${who}: **${roll.total}**${bracketed(facesWords(roll))} ${literal(what)}.`,
  track({ from, to, move, cause, strength = 0 }) {
    const why = from === to && move !== 'weaker' ? ": at the track's end" : TRACK_REASONS[move];
    const reason = cause && move !== 'stronger' && `${literal(cause)} ${signed(strength)}${why}`;
    return `Track ${from === to ? 'stays' : `${signed(from)} →`} ${signed(to)}${bracketed(reason)}.`;
  },
  concentrating: ({ on }, who) => `🧠 ${who} concentrates on ${literal(on)}.`,
  'concentration-owed': ({ dc }, who) => `🧠 ${who} owes a concentration save, DC ${dc}.`,
  'concentration-ended': ({ on, cause }, who) => `🧠 ${who} stops concentrating on ${literal(on)} (${literal(cause)}).`,
} satisfies Partial<Wording>;
