// The traits that a monster gets from its stat block. The same name has other numbers from one monster to the next.

import type { DamageType } from '../model/terms.ts';
import type { Trait } from '../model/trait.ts';

export interface KnownTrait {
  names: string[];
  /** What its paragraph must say, in lower case. The groups `dice` and `type` are handed to `make`. */
  says: RegExp;
  make: (read: { dice: string; type?: DamageType }) => Omit<Trait, 'name'>;
}

export const TRAITS: KnownTrait[] = [
  {
    names: ['Magic Resistance'],
    says: /advantage on saving throws against spells/,
    make: () => ({ modifiers: [{ on: [['save', 'spell']], effect: 'advantage' }] }),
  },
  {
    names: ['Gnome Cunning'],
    says: /advantage on intelligence, wisdom, and charisma saving throws against magic/,
    make: () => ({ modifiers: [{ on: [['save', 'will', 'spell']], effect: 'advantage' }] }),
  },
  {
    names: ['Brave'],
    says: /advantage on saving throws against being frightened/,
    make: () => ({ modifiers: [{ on: [['save', 'fear']], effect: 'advantage' }] }),
  },
  {
    names: ['Corrosive Form', 'Fire Aura', 'Fire Form', 'Heated Body'],
    says: /hits it with a melee attack while within 5 f(?:ee)?t\.? of it takes \d+ \((?<dice>[^)]{1,20})\) (?<type>\w+)/,
    make: (amount) => ({
      triggers: [{ at: 'hit-by', when: { melee: true, near: true }, effects: [{ type: 'damage', amounts: [amount] }] }],
    }),
  },
  {
    names: ['Regeneration'],
    // Only where nothing can stop it.
    says: /regains (?<dice>\d{1,4}) hit points at the start of its turn if it has at least 1 hit\.? point\.$/,
    make: ({ dice }) => ({ triggers: [{ at: 'turn-start', when: { hurt: true }, effects: [{ type: 'heal', dice }] }] }),
  },
];
