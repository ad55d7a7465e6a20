// What a sheet's classes add to what it can do. It is looked up as a command is read, and never stored.
import { resourceId } from '../../engine/actions/resources.ts';
import type { Action } from '../../model/action.ts';
import type { Sheet } from '../../model/sheet.ts';
import type { Feature } from './feature.ts';
import { featuresOf } from './features.ts';
import { note } from './parts.ts';

type Named = Action & { name: string };

export const actionsOfFeature = ({ name, uses, left, actions = [] }: Feature): Named[] =>
  actions.map((action) => ({
    name,
    spends: uses && resourceId(name),
    ...action,
    effects: left ? [...action.effects, note(left)] : action.effects,
  }));

export const classActions = (sheet: Sheet): Named[] => featuresOf(sheet).flatMap(actionsOfFeature);

/** For a spell that has been scaled to its slot. */
export const withClassBonuses = (spell: Action, sheet: Sheet): Action =>
  featuresOf(sheet).reduce((action, { spells }) => spells?.(action) ?? action, spell);
