import { SPELLS } from '../content/spells.ts';
import { Lookup } from '../text/lookup.ts';

export const SPELL_NAMES = new Lookup(
  'spell',
  SPELLS.map((value) => ({ name: value.name, value })),
);
