// The features that turn their user's own failed roll, even hours later.
import type { Action } from '../../model/action.ts';
import type { Change } from '../../model/reaction.ts';
import { note, onSelf } from './parts.ts';

export const secondChance = (change: Change, rest?: Partial<Action>): Action =>
  onSelf(undefined, [note('What it changes, since I find no failed roll for it to answer.')], {
    answers: { change },
    ...rest,
  });
