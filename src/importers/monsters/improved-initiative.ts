// A creature of Improved Initiative, whose fields mostly have the usual names.
import { modifierOf } from '../../engine/rolls/bonuses.ts';
import { type Loose, numberAt } from '../loose.ts';
import type { Fields } from './monster.ts';
import { cellsOf } from './reading.ts';

export const isImprovedInitiative = (creature: Loose): boolean => numberAt(creature, 'HP.Value') !== undefined;

export function improvedInitiativeFields(creature: Loose): Fields {
  const {
    InitiativeModifier: _m,
    Player: _p,
    LastUpdateMs: _l,
    InitiativeAdvantage,
    InitiativeSpecialRoll,
    ...fields
  } = creature;
  // Its modifier is on top of Dexterity's.
  const extra = numberAt(creature, 'InitiativeModifier');
  const initiative = extra
    ? extra + modifierOf({ abilities: { dex: numberAt(creature, 'Abilities.Dex') } }, 'dex')
    : undefined;
  const roll = InitiativeAdvantage ? 'advantage' : InitiativeSpecialRoll;
  return {
    cells: cellsOf({ ...fields, initiative }),
    notes: roll === 'advantage' || roll === 'disadvantage' ? [`It rolls initiative with ${roll}`] : [],
  };
}
