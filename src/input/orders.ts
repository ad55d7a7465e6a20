// Reads a standing order. It is carried out only if every word of it is understood, since any other may be a proviso.

import type { NamedReaction } from '../content/reactions.ts';
import { type Change, MOST_ORDERS, type Order } from '../model/reaction.ts';
import { fold } from '../text/typed.ts';
import { reactionsNamed } from './reactions.ts';

const ANYWHERE =
  "always automatically please use cast if when whenever on against to a an any every the i i'm im am is are get gets me my it would will could can and or then else otherwise possible be being able needed necessary react reaction with all everything anything help helps matter matters work works";
const OF_HITS = 'hit hits attack attacks attacked';
const OF_DAMAGE = `${OF_HITS} damage damaged hurt take takes taken deals for of`;
const OF_SAVES = 'fail fails failed save saves saving throw throws';

/** The words that say no more than what the reaction answers anyway. */
const PLAIN_WORDS: Record<Change['type'], string> = {
  guard: `${OF_HITS} turn turns block blocks stop stops make makes miss`,
  halve: OF_DAMAGE,
  deflect: OF_DAMAGE,
  'spoil-roll': `${OF_HITS} turn turns make makes miss`,
  'spoil-damage': OF_DAMAGE,
  counter: 'spell spells enemy foe casts of',
  retort: OF_DAMAGE,
  redirect: `${OF_HITS} attacker`,
  succeed: OF_SAVES,
  reroll: OF_SAVES,
  boost: 'fail fails failed',
  twenty: 'fail fails failed',
};

/** Those that can be told how much is worth answering. */
const MEASURED: Change['type'][] = ['halve', 'deflect', 'spoil-damage', 'retort', 'counter'];

const LEAST =
  /(?:(?<over>over|above|more than|>(?!=))|(?<from>at least|from|>=))? ?(?<level>level )?(?<number>\d{1,3})(?:(?:st|nd|rd|th)?[ -]level)?(?: damage)?(?<up> ?\+| (?:or|and) (?:more|higher|above|up))?/;

const LONGEST_NAME = 4;

function orderOf(reaction: NamedReaction, words: string[]): Order | undefined {
  const { type } = reaction.change;
  const text = words.join(' ').replace(/\b(?:or|and) (?:by |against )?magic missiles?\b/, type === 'guard' ? '' : '$&');
  const limit = LEAST.exec(text);
  const { over, from, level, number, up } = limit?.groups ?? {};
  if (limit && (!(over ?? from ?? up) || !MEASURED.includes(type) || (level && type !== 'counter'))) return undefined;
  const plain = `${ANYWHERE} ${PLAIN_WORDS[type]}`.split(' ');
  const rest = text.replace(LEAST, ' ').split(' ').filter(Boolean);
  if (!rest.every((word) => plain.includes(word))) return undefined;
  // A cantrip is not worth a slot.
  const least = Math.min(999, Number(number ?? Number(type === 'counter')) + Number(Boolean(over)));
  return { reaction, least: least || undefined };
}

export interface ReadOrder {
  /** The reactions that it names, understood or not. */
  named: NamedReaction[];
  orders?: Order[];
}

/** What is said of a reaction follows its name, or in each part of a list may open that part. */
export function readOrder(text: string, known: NamedReaction[]): ReadOrder {
  const clauses: { reaction: NamedReaction; words: string[] }[] = [];
  let opening: string[] = [];
  for (const part of fold(text).split(/[;.!\n]/)) {
    const words = part.split(/[\s,:()]+/).filter(Boolean);
    let current: string[] | undefined;
    for (let at = 0; at < words.length; ) {
      let length = Math.min(LONGEST_NAME, words.length - at);
      const named = (): NamedReaction | undefined => reactionsNamed(known, words.slice(at, at + length).join(' '))[0];
      while (length && !named()) length--;
      const reaction = length ? named() : undefined;
      if (reaction) {
        [current, opening] = [opening, []];
        clauses.push({ reaction, words: current });
      } else (current ?? opening).push(words[at] as string);
      at += length || 1;
    }
  }
  const orders = clauses.flatMap(({ reaction, words }) => orderOf(reaction, words) ?? []);
  const isWhole = !opening.length && orders.length === clauses.length && orders.length <= MOST_ORDERS;
  return { named: clauses.map(({ reaction }) => reaction), orders: isWhole && orders.length ? orders : undefined };
}
