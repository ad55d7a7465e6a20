// Moves that set a map up, and that are made on one.
import type { MapMove } from '../../model/map-moves.ts';
import { planOf } from '../grid/map.ts';
import { sideOf } from '../grid/spaces.ts';
import { fitsOn } from '../grid/squares.ts';
import { emit } from '../scene.ts';
import { fightIn, type Handlers } from './references.ts';

export const MAP_MOVES: Handlers<MapMove> = {
  'set-map'(scene, { plan: id, dark }) {
    const { table, events } = scene;
    fightIn(scene).map = id ? { plan: id, seen: dark ? '' : undefined } : undefined;
    const plan = planOf(table);
    if (plan) events.push({ type: 'map-set', columns: plan.columns, rows: plan.rows, dark });
    else events.push({ type: 'map-changed', text: 'The fight goes on without a map.' });
    for (const creature of table.creatures) {
      if (!creature.at || (plan && fitsOn(plan, creature.at, sideOf(creature)))) continue;
      creature.at = undefined;
      if (plan) emit(scene, creature, { type: 'placed', why: 'its square is gone' });
    }
  },
};
