import type { Build, Feature } from './feature.ts';
import { overchannel, sculpting } from './metamagic.ts';
import { leftToTable, ofSubclass, perLongRest, slotRecovery } from './parts.ts';
import { empoweredEvocation, potentCantrip } from './spell-bonuses.ts';

export const wizard = (build: Build): Feature[] => [
  slotRecovery('Arcane Recovery', 1, build),
  leftToTable('Spell Mastery', 18, 'Its spells take no slot if they are listed as in `Shield (at will)`.'),
  leftToTable(
    'Signature Spells',
    20,
    'Its spells are cast free once a day if they are listed as in `Fireball (1/day or slot)`.',
  ),
  ...ofSubclass([
    { name: 'Sculpt Spells', from: build.is2024 ? 6 : 2, twists: [sculpting(build)] },
    potentCantrip(build),
    empoweredEvocation(build),
    // Each use raises its price, which is deadly long before they run out.
    { name: 'Overchannel', from: 14, uses: perLongRest(9), twists: [overchannel()] },
  ]),
];
