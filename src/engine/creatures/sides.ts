import { PARTY } from '../../model/creature.ts';

export const ENEMIES = 'enemies';

/** A side as players know it. The DM's own name for one may tell of hidden creatures, so none is shown. */
export const openSide = (side: string): string => (side === PARTY || side === ENEMIES ? side : 'other');
