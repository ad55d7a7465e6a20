import type { Rulebook } from '../engine/vocabulary.ts';
import { AFFLICTIONS } from './afflictions.ts';
import { DYING } from './dying.ts';
import { FORTUNE } from './fortune.ts';
import { HINDRANCES } from './hindrances.ts';

import { MIND } from './mind.ts';
import { TOKENS } from './tokens.ts';

export const RULES: Rulebook = new Map(
  [...AFFLICTIONS, ...FORTUNE, ...DYING, ...HINDRANCES, ...MIND, ...TOKENS]
    .sort((a, b) => a.id.localeCompare(b.id))
    .map((condition) => [condition.id, condition]),
);
