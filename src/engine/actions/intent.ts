// What an action means to do to its targets.
import type { Effect } from '../../model/action.ts';
import type { Attempt } from './economy.ts';
import { allEffects } from './effect-tree.ts';

const HARMS: Effect['type'][] = ['attack', 'save', 'damage', 'kill', 'contest', 'hp-pool'];

export const harms = ({ effects = [] }: Attempt): boolean =>
  allEffects(effects).some(({ type, self }) => !self && HARMS.includes(type));

export const affectsTargets = ({ effects = [] }: Attempt): boolean =>
  effects.some(({ type, self, when }) => !self && (type !== 'note' || when));
