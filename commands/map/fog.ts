import { command } from '../../src/app/command.ts';
import { choice, parsed, required, text } from '../../src/app/options.ts';
import { areaOn, requirePlan } from '../../src/input/squares.ts';
import { FURTHEST_SIGHT } from '../../src/model/map.ts';
import { fold, wholeNumber } from '../../src/text/typed.ts';

export const mapFog = command({
  name: 'map fog',
  description: 'Show the players a part of the map, or make it dark until the party sees it (DM)',
  examples: ['/map fog action:reveal area:C3:E5', '/map fog action:hide'],
  who: 'dm',
  needs: 'fight',
  options: {
    action: required(choice('Which', ['reveal', 'hide'])),
    area: text('Two opposite corners, such as C3:E5. Left out, the whole map'),
  },
  change(context, { action, area }) {
    const plan = requirePlan(context);
    const part = area && !/^(all|everything)$/.test(fold(area)) ? areaOn(plan, area) : undefined;
    return { move: { type: 'fog', shows: action === 'reveal', area: part }, holdsNoSecret: true };
  },
});

/** Null is no darkness. */
const readSight = (typed: string): number | null =>
  /^(off|none|no|day(light)?|light|unlimited)$/.test(fold(typed))
    ? null
    : wholeNumber(typed.replace(/ ?(ft\.?|feet|')$/i, ''), '`sight`, unless it is `off`,', 0, FURTHEST_SIGHT);

export const mapDarkness = command({
  name: 'map darkness',
  description: 'Limit sight to what is lit, and to so many feet beyond that (DM)',
  examples: ['/map darkness sight:60', '/map darkness sight:off'],
  who: 'dm',
  needs: 'fight',
  options: { sight: required(parsed('How far creatures see unlit, as with darkvision or a torch; or off', readSight)) },
  change(context, { sight }) {
    requirePlan(context);
    return { move: { type: 'darkness', sight: sight ?? undefined }, holdsNoSecret: true };
  },
});
