// How one gaining of a condition or a lasting effect can end, and how a creature is moved, in words.
import { END_CAUSES } from '../engine/conditions/endings.ts';
import type { Application } from '../model/application.ts';
import type { Movement, Rescue } from '../model/effect.ts';
import { literal } from '../text/markdown.ts';
import { capitalised, listed } from '../text/words.ts';

const REPEATS = { 'turn-start': 'as the turn starts', damage: 'on taking damage' };

export const repeatWords = ({ kind, dc, repeatAt, repeatOnDamage }: NonNullable<Application['save']>): string =>
  `${capitalised(kind)} save DC ${dc} ${repeatAt ? REPEATS[repeatAt] : 'as the turn ends'}${repeatOnDamage && repeatAt !== 'damage' ? ` and ${REPEATS.damage}` : ''}`;

export const rescueWords = (rescue: Rescue, dc?: number | string): string =>
  `an action (\`/use ${rescue.replace('-', ' ')}\`${dc === undefined ? '' : `, DC ${dc}`})`;

const PACES = { speed: 'their speed', 'half-speed': 'half their speed' };

/** To follow the name of whoever moves. */
export function movementWords({ how, far, upTo, unprovoking }: Movement, actor: string): string {
  const distance = typeof far === 'number' ? `${far} ft` : PACES[far];
  const forced = `${upTo ? 'up to ' : ''}${distance}`;
  const words = {
    push: `is pushed ${forced} away from ${actor}`,
    pull: `is pulled ${forced} towards ${actor}`,
    throw: `is thrown ${forced} in a random direction`,
    walk: `moves up to ${distance}`,
    fly: `flies up to ${distance.replace('speed', 'flying speed')}`,
    teleport: `teleports up to ${distance}`,
  };
  return `${words[how]}${unprovoking ? ', provoking no opportunity attacks' : ''}`;
}

/** Besides its duration and its save. */
export const waysOut = ({ escape: way, endsOn = [], endsOnUse }: Application): string[] => [
  ...(way?.by ? [`ended by ${rescueWords(way.by, way.dc)}`] : []),
  ...(way && !way.by ? [`an action to escape${way.dc === undefined ? '' : `, DC ${way.dc}`}`] : []),
  ...(endsOnUse ? [`ended by using ${literal(endsOnUse)}`] : []),
  ...(endsOn.length
    ? [
        `ended by ${listed(
          endsOn.map((cause) => END_CAUSES[cause]),
          'or',
        )}`,
      ]
    : []),
];
