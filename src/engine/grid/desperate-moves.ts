// Crawl and Shout, on a map.
import type { DesperateAction } from '../../model/action.ts';
import type { Creature } from '../../model/creature.ts';
import type { Grant } from '../../model/map.ts';
import { bold } from '../../text/markdown.ts';
import { listed } from '../../text/words.ts';
import type { State } from '../actions/run.ts';
import { heldBy, isDown } from '../conditions/held.ts';
import { speedOf } from '../creatures/stats.ts';
import { emit, type Scene } from '../scene.ts';
import { grantMove, movementOf, recordMovement } from './allowance.ts';
import { alliesWithin, FALTERING_EARSHOT, hears } from './senses.ts';
import { isOnShow, isPlaced, type Placed } from './spaces.ts';

export const CRAWL: Grant = { how: 'crawl', feet: 5, unprovoking: true };

const SHOUT_FEET = 30;

const listenersOf = (state: State, speaker: Placed, feet: number): Placed[] =>
  alliesWithin(state, speaker, feet).filter((ally) => hears(state, ally, speaker, feet));

export const shouterHeardBy = (state: State, ally: Placed): Placed | undefined =>
  state.table.creatures
    .filter(isPlaced)
    .find((one) => movementOf(one).shouted && isDown(one) && listenersOf(state, one, SHOUT_FEET).includes(ally));

function shout(scene: Scene, shouter: Placed): void {
  const allies = listenersOf(scene, shouter, SHOUT_FEET).filter(
    (ally) => isOnShow(scene.table, ally) && speedOf(ally, heldBy(scene.rules, ally)) > 0,
  );
  if (allies.length) recordMovement(shouter, { shouted: true });
  else emit(scene, shouter, { type: 'hint', text: `No ally within ${SHOUT_FEET} ft can hear that and move.` });
  for (const ally of allies) emit(scene, ally, { type: 'may-answer', player: ally.owner }, shouter);
}

export function moveDesperately(scene: Scene, creature: Creature, action: DesperateAction): void {
  if (!isPlaced(creature) || !isDown(creature)) return;
  if (action === 'crawl') grantMove(scene, creature, CRAWL);
  if (action === 'shout') shout(scene, creature);
}

/** Who hears the few words of one that is down, to follow "heard within 10 ft". */
export function heardByWords(state: State, speaker: Creature): string {
  if (!isOnShow(state.table, speaker)) return '';
  const allies = listenersOf(state, speaker, FALTERING_EARSHOT).filter((one) => isOnShow(state.table, one));
  return `: by ${
    allies.length
      ? listed(
          allies.map(({ name }) => bold(name)),
          'and',
          4,
        )
      : 'no ally'
  }`;
}
