import { capitalised } from '../../text/words.ts';
import { wildShape } from '../companions/shapes.ts';
import { FAMILIAR_OF_2024 } from '../companions/summonings.ts';
import type { Build, Feature } from './feature.ts';
import {
  afterHit,
  damage,
  dcOf,
  immuneTo,
  leftToTable,
  ofSubclass,
  oneBackPerShortRest,
  onOthers,
  onSelf,
  POISON_IMMUNITY,
  perShortRest,
  save,
  slotRecovery,
} from './parts.ts';
import { reached } from './slots.ts';
import { potentSpellcasting } from './spell-bonuses.ts';

export function druid(build: Build): Feature[] {
  const { level, is2024 } = build;
  const aid = `${2 + reached(level, [10, 14])}d6`;
  const elements = (['cold', 'fire', 'lightning', 'thunder'] as const).map((type) => ({
    name: capitalised(type),
    effects: [damage(`${1 + reached(level, [15])}d8`, type)],
  }));
  return [
    {
      name: 'Wild Shape',
      from: 2,
      uses: is2024 ? oneBackPerShortRest(2 + reached(level, [6, 17])) : level < 20 ? perShortRest(2) : undefined,
      actions: [onSelf(is2024 ? 'bonus-action' : 'action', wildShape(level, is2024))],
    },
    leftToTable('Wild Companion', is2024 && 2, 'Dismissing it after a long rest.', {
      actions: [onSelf('action', [FAMILIAR_OF_2024], { spends: 'wild-shape' })],
    }),
    leftToTable('Wild Resurgence', is2024 && 5, 'Trading a slot and a Wild Shape, with /resource.'),
    {
      name: 'Primal Strike',
      from: is2024 && 7,
      chosen: true,
      actions: [afterHit({ weapon: true, oncePerTurn: true }, [], { choices: elements })],
    },
    potentSpellcasting(build),
    ...ofSubclass([
      slotRecovery('Natural Recovery', is2024 ? 6 : 2, build),
      leftToTable("Land's Aid", is2024 && 3, `Healing one creature in the area by ${aid}.`, {
        needs: ['wis'],
        actions: [
          onOthers(
            'action',
            [save('con', dcOf(build, 'wis'), [damage(aid, 'necrotic')], { half: true, magical: true })],
            {
              spends: 'wild-shape',
              range: { feet: 60 },
              area: { shape: 'sphere', feet: 10 },
            },
          ),
        ],
      }),
      leftToTable("Nature's Ward", 10, is2024 ? "The land's resistance." : 'Charm and fear from elementals and fey.', {
        trait: is2024 ? immuneTo('poisoned') : POISON_IMMUNITY,
      }),
      leftToTable(
        "Nature's Sanctuary",
        14,
        is2024 ? 'Its cover and resistance.' : 'The save of a beast or a plant that attacks.',
      ),
    ]),
  ];
}
