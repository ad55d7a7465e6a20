import { spellbook } from '../content/spells/index.ts';
import type { Spell } from '../content/spells/spell.ts';
import { memoised } from '../memoised.ts';
import type { Edition } from '../model/classes.ts';
import { Lookup } from '../text/lookup.ts';

const lookupOf = memoised(
  (spells: Spell[]) =>
    new Lookup(
      'spell',
      spells.map(({ name, aliases, action }) => ({ name, aliases, value: action })),
      '`/help spells` lists them.',
    ),
);

export const spellsOf = (edition: Edition): Lookup<Spell['action']> => lookupOf(spellbook(edition));
