import { SLOT_LEVELS, slotId } from '../../engine/actions/resources.ts';
import type { Action, Lasting } from '../../model/action.ts';
import { DAMAGE_TYPES } from '../../model/terms.ts';
import { ordinal } from '../../text/words.ts';
import type { Build, Feature } from './feature.ts';
import { metamagic, SORCERY_POINTS } from './metamagic.ts';
import { apply, dcOf, lasting, leftToTable, MINUTE, modifier, ofSubclass, onSelf, perLongRest, save } from './parts.ts';
import { addingDamage } from './spell-bonuses.ts';

const spends = SORCERY_POINTS;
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

/** In 2014 its resistance costs a point, and lasts an hour. */
function elementalAffinity(build: Build): Feature {
  const name = 'Elemental Affinity';
  const type = DAMAGE_TYPES.find((one) => build.choices.some((choice) => choice.toLowerCase() === one));
  if (!type) return leftToTable(name, 6, 'All of it, until its damage type is named beside the class.');
  const resistance = build.is2024
    ? { trait: { modifiers: [{ changes: 'defences' as const, resist: [type] }] } }
    : { actions: [onSelf(undefined, [lasting({ name, resist: [type] }, { duration: { rounds: 600 } })], { spends })] };
  return {
    name,
    from: 6,
    needs: ['cha'],
    spells: (spell) => addingDamage(name, modifier(build, 'cha'), spell, type),
    ...resistance,
  };
}

function draconicPresence(build: Build): Feature {
  const name = 'Draconic Presence';
  const choices = Object.entries({ Awe: 'charmed', Fear: 'frightened' }).map(([choice, condition]) => {
    const effects = [save('wis', dcOf(build, 'cha'), [apply(condition, { duration: MINUTE })], { immunity: true })];
    const actions = [{ name, kind: 'other', effects }] as Lasting['actions'];
    const reminder = `/use ${name} on any foe that starts its turn within 60 ft.`;
    return { name: choice, effects: [lasting({ name, actions, reminder }, { duration: MINUTE })] };
  });
  return {
    name,
    from: 18,
    needs: ['cha'],
    actions: [onSelf('action', [], { spends, amount: 5, concentration: true, choices })],
  };
}

export function sorcerer(build: Build): Feature[] {
  const { level, is2024 } = build;
  const innate = lasting(
    {
      name: 'Innate Sorcery',
      modifiers: [{ on: [['attack']], effect: 'advantage', when: { weapon: false } }],
      spellDc: 1,
    },
    { duration: MINUTE },
  );
  const scales = is2024 ? 10 + modifier(build, 'cha') : 13;
  return [
    { name: 'Innate Sorcery', from: is2024 && 1, uses: perLongRest(2), actions: [onSelf('bonus-action', [innate])] },
    {
      name: 'Sorcery Points',
      from: 2,
      uses: { ...perLongRest(level), perShortRest: !is2024 && level === 20 ? 4 : undefined },
      builtIn: true,
    },
    { name: 'Font of Magic', from: 2, actions: fontOfMagic(build) },
    { name: 'Metamagic', from: is2024 ? 2 : 3, twists: metamagic(build) },
    {
      name: 'Sorcery Incarnate',
      from: is2024 && 7,
      actions: [onSelf('bonus-action', [innate], { spends, amount: 2 })],
    },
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
      elementalAffinity(build),
      leftToTable('Dragon Wings', 14, 'Flying.'),
      is2024
        ? leftToTable(
            'Dragon Companion',
            18,
            'Its spell is cast free once a day if it is listed as `Summon Dragon (1/day or slot)`.',
          )
        : draconicPresence(build),
    ]),
  ];
}
