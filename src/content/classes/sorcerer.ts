import { SLOT_LEVELS, slotId } from '../../engine/actions/resources.ts';
import type { Action } from '../../model/action.ts';
import { ordinal } from '../../text/words.ts';
import type { Build, Feature } from './feature.ts';
import { lasting, leftToTable, MINUTE, modifier, ofSubclass, onSelf, perLongRest } from './parts.ts';

const spends = 'sorcery-points';
const SLOT_PRICES = [2, 3, 5, 6, 7];

function fontOfMagic({ level, is2024 }: Build): Action[] {
  const levels = SLOT_LEVELS.slice(0, Math.ceil(level / 2));
  return [
    ...levels.slice(0, SLOT_PRICES.length).map((slot) =>
      onSelf('bonus-action', [{ type: 'regain', resource: slotId(slot), amount: 1 }], {
        name: `Create ${ordinal(slot)} Level Slot`,
        spends,
        amount: SLOT_PRICES[slot - 1],
      }),
    ),
    ...levels.map((slot) =>
      onSelf(is2024 ? undefined : 'bonus-action', [{ type: 'regain', resource: spends, amount: slot }], {
        name: `Convert ${ordinal(slot)} Level Slot`,
        spends: slotId(slot),
      }),
    ),
  ];
}

export function sorcerer(build: Build): Feature[] {
  const { level, is2024 } = build;
  const innate = lasting(
    {
      name: 'Innate Sorcery',
      modifiers: [{ on: [['attack']], effect: 'advantage', when: { weapon: false } }],
      reminder: 'The spell DC is 1 higher: give /cast its dc.',
    },
    { duration: MINUTE },
  );
  const scales = is2024 ? 10 + modifier(build, 'cha') : 13;
  return [
    leftToTable('Innate Sorcery', is2024 && 1, 'Its +1 to the spell DC.', {
      uses: perLongRest(2),
      actions: [onSelf('bonus-action', [innate])],
    }),
    {
      name: 'Sorcery Points',
      from: 2,
      uses: { ...perLongRest(level), perShortRest: !is2024 && level === 20 ? 4 : undefined },
      builtIn: true,
    },
    { name: 'Font of Magic', from: 2, actions: fontOfMagic(build) },
    leftToTable('Metamagic', is2024 ? 2 : 3, "What it changes in the spell, with /cast's options.", {
      actions: [
        onSelf(undefined, [], { spends, pool: true }),
        onSelf(undefined, [], { name: 'Quickened Spell', spends, amount: 2 }),
      ],
    }),
    {
      name: 'Sorcerous Restoration',
      from: is2024 && 5,
      uses: perLongRest(1),
      actions: [
        onSelf(undefined, [{ type: 'regain', resource: spends, amount: Math.max(1, Math.floor(level / 2)) }], {
          castingTime: 'a short rest',
        }),
      ],
    },
    ...ofSubclass([
      {
        name: 'Draconic Resilience',
        from: is2024 ? 3 : 1,
        needs: is2024 ? ['dex', 'cha'] : ['dex'],
        hp: level,
        unarmoredAc: scales + modifier(build, 'dex'),
      },
      leftToTable('Elemental Affinity', 6, 'Charisma on damage of its type, and its resistance.'),
      leftToTable('Dragon Wings', 14, 'Flying.'),
      leftToTable(
        is2024 ? 'Dragon Companion' : 'Draconic Presence',
        18,
        is2024 ? 'The summoned dragon.' : 'Its aura of awe or fear.',
      ),
    ]),
  ];
}
