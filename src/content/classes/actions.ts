import type { Action } from '../../model/action.ts';
import type { Sheet } from '../../model/sheet.ts';
import { featuresOf } from './features.ts';

/** Of two classes that give the same action, the first counts. */
export function classActions(sheet: Sheet): (Action & { name: string })[] {
  const all = featuresOf(sheet).flatMap(({ name, actions = [] }) => actions.map((action) => ({ name, ...action })));
  return all.filter(({ name }, index) => all.findIndex((other) => other.name === name) === index);
}
