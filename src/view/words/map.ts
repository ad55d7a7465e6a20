// What happens to a map, and on it.
import type { Ref } from '../../model/events.ts';
import { bold } from '../../text/markdown.ts';
import { listed } from '../../text/words.ts';
import { bracketed, type Wording } from './wording.ts';

const MOST_PLACES = 20;

const nameOf = (other?: Ref): string => (other?.id ? bold(other.name) : 'something unseen');

const DOOR_WORDS = { open: 'opens the door', closed: 'closes the door', locked: 'tries the door' };

export const MAP = {
  'map-set': ({ columns, rows, dark }) =>
    `🗺️ The fight has a new map of ${columns}×${rows} squares${dark ? ', dark until the party sees it' : ''}. The DM puts creatures on it with \`/map place\`.`,
  'map-changed': ({ text }) => `🗺️ ${text}`,
  placed({ at, why, others = [] }, who) {
    const places = [
      `${who} is ${at ? `at **${at}**` : 'off the map'}`,
      ...others.map((one) => `${bold(one.name)} at **${one.at}**`),
    ];
    return `📍 ${listed(places, 'and', MOST_PLACES)}${bracketed(why)}.`;
  },
  moved(event, who) {
    const { from, to, feet } = event.sheet ?? event;
    const { cost = feet, causes = [], left } = event.sheet ?? {};
    const way = [
      feet && `${feet} ft`,
      from ? `from ${from}` : 'out of the dark',
      to ? `to **${to}**` : 'into the dark',
    ];
    const price = cost !== feet && `it takes ${cost} ft: ${listed(causes)}`;
    return `👣 ${who} ${event.how} ${way.filter(Boolean).join(' ')}${bracketed(price, left !== undefined && `${left} ft left`)}.`;
  },
  stayed: ({ sheet }) => (sheet ? `👣 ${sheet.why}` : ''),
  'may-move': ({ how }, who) =>
    `👣 ${who} ${how === 'walk' ? 'moves' : `${how}s`} with \`/move\`, or the button, to say where.`,
  'may-answer': ({ other }, who) => `👣 ${who} hears it, and may answer with a move towards ${nameOf(other)}.`,
  bumped: ({ other }, who) => `❓ ${who} is stopped by ${nameOf(other)}. The DM says what happens.`,
  'shares-space': ({ other }, who) => `📝 ${who} is hidden in the space of ${nameOf(other)}.`,
  provoked: ({ other }, who) =>
    `⚠️ ${who} may make an opportunity attack on ${nameOf(other)}. Play goes on: taken later, it still counts.`,
  'opportunity-attack': ({ other }, who) => `↩️ ${who} takes an opportunity attack, as ${nameOf(other)} moves away.`,
  plummeted: ({ feet, cause }, who) => `🪂 ${who} falls ${feet} ft${bracketed(cause)}.`,
  'item-landed': ({ at }) => `📍 It lands at **${at}**.`,
  door: ({ state, at }, who) =>
    `🚪 ${who} ${DOOR_WORDS[state]} at ${at}${state === 'locked' ? ', and it is **locked**' : ''}.`,
} satisfies Partial<Wording>;
