import { command } from '../../src/app/command.ts';
import { choice, flag, required } from '../../src/app/options.ts';
import { MAP_SIZE } from '../../src/input/map-size.ts';
import { requirePlan } from '../../src/input/squares.ts';

export const mapNew = command({
  name: 'map new',
  description: 'Fight on a blank grid of 5 ft squares (DM)',
  examples: ['/map new size:20x15'],
  who: 'dm',
  needs: 'fight',
  options: { size: required(MAP_SIZE), dark: flag('Players see only what the party has seen') },
  change({ services, caller }, { size, dark }) {
    const plan = services.store.maps.savePlan(caller.guildId, {
      ...size,
      walls: [],
      doors: [],
      terrain: [],
      lights: [],
    });
    return { move: { type: 'set-map', plan, dark }, holdsNoSecret: true };
  },
});

export const mapOff = command({
  name: 'map off',
  description: 'Go on without the map, and forget where everyone stands (DM)',
  who: 'dm',
  needs: 'fight',
  options: {},
  change(context) {
    requirePlan(context);
    return { move: { type: 'set-map' }, holdsNoSecret: true };
  },
});

export const mapDiagonals = command({
  name: 'map diagonals',
  description: 'What a diagonal step counts in this channel (DM)',
  examples: ['/map diagonals rule:5-10-5'],
  who: 'dm',
  options: { rule: required(choice('Always 5 ft, as at first, or 5 ft and 10 ft by turns', ['5', '5-10-5'])) },
  change: (_, { rule }) => ({ move: { type: 'diagonals', long: rule !== '5' }, holdsNoSecret: true }),
});
