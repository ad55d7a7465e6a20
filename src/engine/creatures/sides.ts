import { PARTY } from '../../model/creature.ts';

export const ENEMIES = 'enemies';

/** A side as players know it. The DM's own name for one may give away hidden creatures, so none is shown. */
export const openSide = (side: string): string => (side === PARTY || side === ENEMIES ? side : 'other');
