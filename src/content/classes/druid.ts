import type { DamageType } from '../../model/terms.ts';
import type { Trait } from '../../model/trait.ts';
import { capitalised } from '../../text/words.ts';
import { wildShape } from '../companions/shapes.ts';
import { FAMILIAR_OF_2024 } from '../companions/summonings.ts';
import type { Build, Feature } from './feature.ts';
import {
  afterHit,
  damage,
  dcOf,
  lasting,
  leftToTable,
  ofSubclass,
  oneBackPerShortRest,
  onOthers,
  onSelf,
  perLongRest,
  perShortRest,
  save,
  slotRecovery,
  toppedUp,
} from './parts.ts';
import { reached } from './slots.ts';
import { potentSpellcasting } from './spell-bonuses.ts';

const LANDS: Record<string, DamageType> = { Arid: 'fire', Polar: 'cold', Temperate: 'lightning', Tropical: 'poison' };

function naturesWard({ is2024, choices }: Build): Feature {
  const land = choices.map((name) => LANDS[name]).find(Boolean);
  const modifiers: Trait['modifiers'] = is2024
    ? [{ changes: 'defences', conditions: ['poisoned'], resist: land && [land] }]
    : [
        { changes: 'defences', immune: ['poison'], conditions: ['poisoned'] },
        { changes: 'defences', conditions: ['charmed', 'frightened'], when: { other: { type: ['elemental', 'fey'] } } },
      ];
  const left = is2024 && !land ? "The land's resistance, until one is named beside the class." : undefined;
  return { name: "Nature's Ward", from: 10, trait: { modifiers }, left };
}

export function druid(build: Build): Feature[] {
  const { level, is2024 } = build;
  const aid = `${2 + reached(level, [10, 14])}d6`;
  const flowers = lasting(
    {
      name: 'Healing Flowers',
      actions: [
        {
          name: 'Healing Flowers',
          kind: 'other',
          targets: 1,
          effects: [
            { type: 'heal', dice: aid, magical: true },
            { type: 'end', self: true, name: 'Healing Flowers' },
          ],
        },
      ],
      reminder: '/use Healing Flowers on one creature in the area.',
    },
    { duration: 'this-turn' },
  );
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
    {
      name: 'Wild Resurgence',
      from: is2024 && 5,
      uses: perLongRest(1),
      actions: [
        onSelf(undefined, [{ type: 'regain', resource: 'wild-shape', amount: 1, upTo: true }], {
          name: 'Slot to Wild Shape',
          spends: 'slot',
        }),
        onSelf(
          undefined,
          [
            { type: 'regain', resource: 'slot-1', amount: 1 },
            { type: 'spend', resource: 'wild-shape', amount: 1 },
          ],
          { name: 'Wild Shape to Slot' },
        ),
      ],
    },
    { name: 'Archdruid', from: is2024 && 20, trait: toppedUp('wild-shape', 1) },
    {
      name: 'Primal Strike',
      from: is2024 && 7,
      chosen: true,
      actions: [afterHit({ weapon: true, oncePerTurn: true }, [], { choices: elements })],
    },
    potentSpellcasting(build),
    ...ofSubclass([
      slotRecovery('Natural Recovery', is2024 ? 6 : 2, build),
      {
        name: "Land's Aid",
        from: is2024 && 3,
        needs: ['wis'],
        actions: [
          onOthers(
            'action',
            [
              save('con', dcOf(build, 'wis'), [damage(aid, 'necrotic')], { half: true, magical: true }),
              { ...flowers, self: true },
            ],
            {
              spends: 'wild-shape',
              range: { feet: 60 },
              area: { shape: 'sphere', feet: 10 },
            },
          ),
        ],
      },
      naturesWard(build),
      leftToTable(
        "Nature's Sanctuary",
        14,
        is2024 ? 'Its cover and resistance.' : 'The save of a beast or a plant that attacks.',
      ),
    ]),
  ];
}
