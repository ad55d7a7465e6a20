import { SPELLS } from '../content/spells.ts';
import type { Action } from '../model/action.ts';
import { Lookup } from '../text/lookup.ts';

export const SPELL_NAMES = new Lookup(
  'spell',
  SPELLS.map((value) => ({ name: value.name, value })),
);

export const spellsOf = (_edition: '2014' | '2024'): Lookup<Action & { name: string }> => SPELL_NAMES;
