// How one gaining of a condition or a lasting effect can end, in words.
import { END_CAUSES } from '../engine/conditions/endings.ts';
import type { Application } from '../model/application.ts';
import { capitalised, listed } from '../text/words.ts';

const REPEATS = { 'turn-start': 'as the turn starts', damage: 'on taking damage' };

export const repeatWords = ({ kind, dc, repeatAt, repeatOnDamage }: NonNullable<Application['save']>): string =>
  `${capitalised(kind)} save DC ${dc} ${repeatAt ? REPEATS[repeatAt] : 'as the turn ends'}${repeatOnDamage && repeatAt !== 'damage' ? ` and ${REPEATS.damage}` : ''}`;

/** Besides its duration and its save. */
export const waysOut = ({ escape: way, endsOn = [] }: Application): string[] => [
  ...(way ? [`an action to escape${way.dc === undefined ? '' : `, DC ${way.dc}`}`] : []),
  ...(endsOn.length
    ? [
        `ended by ${listed(
          endsOn.map((cause) => END_CAUSES[cause]),
          'or',
        )}`,
      ]
    : []),
];
