import type { Build, Feature } from './feature.ts';
import { leftToTable, ofSubclass, slotRecovery } from './parts.ts';
import { empoweredEvocation, potentCantrip } from './spell-bonuses.ts';

export const wizard = (build: Build): Feature[] => [
  slotRecovery('Arcane Recovery', 1, build),
  leftToTable('Spell Mastery', 18, 'Its spells take no slot if they are listed as in `Shield (at will)`.'),
  leftToTable('Signature Spells', 20, 'Their free casts.'),
  ...ofSubclass([
    leftToTable('Sculpt Spells', build.is2024 ? 6 : 2, 'Leaving allies out of the targets.'),
    potentCantrip(build),
    empoweredEvocation(build),
    leftToTable('Overchannel', 14, 'The highest damage, and its price.'),
  ]),
];
