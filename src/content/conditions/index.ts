import type { Rulebook } from '../../model/condition.ts';
import { AFFLICTIONS } from './afflictions.ts';
import { DYING } from './dying.ts';
import { HINDRANCES } from './hindrances.ts';
import { MAGIC } from './magic.ts';

import { MIND } from './mind.ts';
import { TOKENS } from './tokens.ts';

export const RULES: Rulebook = new Map(
  [...AFFLICTIONS, ...MAGIC, ...DYING, ...HINDRANCES, ...MIND, ...TOKENS]
    .sort((a, b) => a.id.localeCompare(b.id))
    .map((condition) => [condition.id, condition]),
);
