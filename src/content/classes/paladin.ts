import type { Action, Effect } from '../../model/action.ts';
import type { When } from '../../model/when.ts';
import { capitalised } from '../../text/words.ts';
import type { Build, Feature } from './feature.ts';
import { weaponMastery } from './mastery.ts';
import {
  afterHit,
  apply,
  damage,
  dcOf,
  extraAttack,
  fightingStyles,
  immuneTo,
  lasting,
  leftToTable,
  MINUTE,
  modifier,
  ofSubclass,
  oneBackPerShortRest,
  onOthers,
  onSelf,
  perLongRest,
  perShortRest,
  save,
  TEN_MINUTES,
  turning,
} from './parts.ts';
import { reached } from './slots.ts';

const spends = 'channel-divinity';
const UNHOLY = ['fiend', 'undead'];

const RESTORED = ['blinded', 'charmed', 'dazed', 'deafened', 'frightened', 'paralyzed'];

const auraOf = ({ level }: Build): number => (level < 18 ? 10 : 30);

const OUTSIDERS: When = { other: { type: ['aberration', 'celestial', 'elemental', 'fey', ...UNHOLY] } };
const PURITY: Feature['trait'] = {
  modifiers: [
    { changes: 'attacks-against', effect: 'disadvantage', when: OUTSIDERS },
    { changes: 'defences', conditions: ['charmed', 'frightened'], when: OUTSIDERS },
  ],
};

function holyNimbus(build: Build): Feature {
  const { is2024, proficiency } = build;
  const name = 'Holy Nimbus';
  const dealt = is2024 ? Math.max(1, proficiency + modifier(build, 'cha')) : 10;
  const nimbus = lasting(
    {
      name,
      modifiers: [
        { on: [is2024 ? ['save'] : ['save', 'spell']], effect: 'advantage', when: { other: { type: UNHOLY } } },
      ],
      actions: [{ name: 'Holy Light', kind: 'other', effects: [damage(String(dealt), 'radiant')] }],
      reminder: '/use Holy Light on any foe that starts its turn within 30 ft.',
    },
    { duration: is2024 ? TEN_MINUTES : MINUTE },
  );
  return {
    name,
    from: 20,
    needs: is2024 ? ['cha'] : [],
    uses: perLongRest(1),
    actions: [onSelf(is2024 ? 'bonus-action' : 'action', [nimbus])],
  };
}

function layOnHands({ level, is2024 }: Build): Feature {
  const touch = (effect: Effect, rest: Partial<Action>): Action =>
    onOthers(is2024 ? 'bonus-action' : 'action', [effect], { targets: 1, range: { reach: 5 }, ...rest });
  const when = is2024 ? undefined : { notType: ['undead', 'construct'] };
  return {
    name: 'Lay on Hands',
    from: 1,
    uses: perLongRest(5 * level),
    actions: [
      touch({ type: 'heal', dice: '1', magical: true, when }, { pool: true }),
      touch({ type: 'remove', condition: 'poisoned', when }, { name: 'Neutralize Poison', amount: 5 }),
      ...(is2024
        ? []
        : [touch({ type: 'lift', kinds: ['disease'], one: true, when }, { name: 'Cure Disease', amount: 5 })]),
    ],
  };
}

/** In 2024 it is a spell, which takes a bonus action and has no limit to its dice. */
function smites({ is2024 }: Build): Feature[] {
  const effects: Effect[] = [
    damage('2d8', 'radiant'),
    { type: 'damage', when: { type: UNHOLY }, amounts: [{ dice: '1d8', more: '0', type: 'radiant' }] },
  ];
  const smite = afterHit(
    { weapon: true, melee: true },
    effects,
    is2024 ? { cost: 'bonus-action', spell: { level: 1 } } : {},
  );
  return [
    {
      name: 'Divine Smite',
      from: 2,
      actions: [{ ...smite, spends: 'slot', scaling: { dice: '1d8', most: is2024 ? undefined : 3 } }],
    },
    { name: "Paladin's Smite", from: is2024 && 2, uses: perLongRest(1), actions: [smite] },
  ];
}

function devotion(build: Build): Feature[] {
  const { is2024 } = build;
  const when = { weapon: true, melee: is2024 || undefined };
  const sacred = lasting(
    {
      name: 'Sacred Weapon',
      modifiers: [
        { on: [['attack']], effect: { dice: String(Math.max(1, modifier(build, 'cha'))) }, when },
        ...(is2024 ? [] : [{ changes: 'attacks' as const, countAs: ['magical' as const], when }]),
      ],
    },
    { duration: is2024 ? TEN_MINUTES : MINUTE },
  );
  return [
    {
      name: 'Sacred Weapon',
      from: 3,
      needs: ['cha'],
      actions: [onSelf(is2024 ? undefined : 'action', [sacred], { spends })],
    },
    {
      name: 'Turn the Unholy',
      from: !is2024 && 3,
      needs: ['cha'],
      actions: [
        onOthers('action', [turning(dcOf(build, 'cha'), UNHOLY)], { spends, area: { shape: 'emanation', feet: 30 } }),
      ],
    },
    { name: 'Aura of Devotion', from: 7, trait: immuneTo('charmed', auraOf(build)) },
    is2024
      ? leftToTable('Smite of Protection', 15, 'Half cover in the aura.')
      : { name: 'Purity of Spirit', from: 15, trait: PURITY },
    holyNimbus(build),
  ];
}

export function paladin(build: Build): Feature[] {
  const { level, is2024 } = build;
  const charisma = Math.max(1, modifier(build, 'cha'));
  const abjured = save(
    'wis',
    dcOf(build, 'cha'),
    [
      apply('frightened', { duration: MINUTE, endsOn: ['damage'] }),
      lasting({ name: 'Abjured', oneActivityPerTurn: true }, { while: 'frightened' }),
    ],
    {
      magical: true,
    },
  );
  return [
    layOnHands(build),
    ...weaponMastery(build),
    ...fightingStyles(2),
    ...smites(build),
    {
      name: 'Channel Divinity',
      from: 3,
      uses: is2024 ? oneBackPerShortRest(2 + reached(level, [11])) : perShortRest(1),
      builtIn: true,
    },
    extraAttack(),
    {
      name: 'Aura of Protection',
      from: 6,
      needs: ['cha'],
      trait: {
        modifiers: [
          {
            on: [['save']],
            effect: { dice: String(charisma) },
            aura: auraOf(build),
            when: is2024 ? { incapacitated: false } : { lacks: ['downed', 'unconscious'] },
          },
        ],
      },
    },
    {
      name: 'Abjure Foes',
      from: is2024 && 9,
      needs: ['cha'],
      actions: [onOthers('action', [abjured], { spends, targets: charisma, range: { feet: 60 } })],
    },
    { name: 'Aura of Courage', from: 10, trait: immuneTo('frightened', auraOf(build)) },
    {
      name: is2024 ? 'Radiant Strikes' : 'Improved Divine Smite',
      from: 11,
      trait: { triggers: [{ at: 'hit', when: { weapon: true, melee: true }, effects: [damage('1d8', 'radiant')] }] },
    },
    is2024
      ? {
          name: 'Restoring Touch',
          from: 14,
          actions: [
            onOthers(undefined, [], {
              spends: 'lay-on-hands',
              amount: 5,
              targets: 1,
              range: { reach: 5 },
              choices: RESTORED.map((condition) => ({
                name: capitalised(condition),
                effects: [{ type: 'remove', condition }],
              })),
            }),
          ],
        }
      : {
          name: 'Cleansing Touch',
          from: 14,
          needs: ['cha'],
          uses: perLongRest(charisma),
          actions: [
            {
              kind: 'other',
              cost: 'action',
              range: { reach: 5 },
              targets: 1,
              effects: [{ type: 'dispel', one: true }],
            },
          ],
        },
    ...ofSubclass(devotion(build)),
  ];
}
