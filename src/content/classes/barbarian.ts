import type { Lasting } from '../../model/action.ts';
import { EXHAUSTION } from '../../model/condition.ts';
import type { Trigger } from '../../model/trait.ts';
import type { TraitModifier } from '../../model/trait-terms.ts';
import type { When } from '../../model/when.ts';
import type { Build, Feature } from './feature.ts';
import { weaponMastery } from './mastery.ts';
import {
  apply,
  damage,
  dcOf,
  extraAttack,
  extraDamage,
  halfSpeed,
  lasting,
  MINUTE,
  modifier,
  ofSubclass,
  oneBackPerShortRest,
  onOthers,
  onSelf,
  perLongRest,
  perShortRest,
  pushed,
  save,
  TEN_MINUTES,
  UNTIL_OWN_TURN,
} from './parts.ts';
import { reached } from './slots.ts';

const rageBonus = (level: number): number => 2 + reached(level, [9, 16]);

const withStrength = ({ is2024 }: Build): When => ({
  weapon: true,
  ability: ['str'],
  melee: is2024 ? undefined : true,
});

function rage(build: Build): Feature {
  const { level, is2024 } = build;
  const uses = 2 + reached(level, [3, 6, 12, 17]);
  const keptUpBy = is2024 ? 'attacking, forcing a save or a bonus action' : 'attacking or taking damage';
  const raging = lasting(
    {
      name: 'Rage',
      modifiers: [
        { changes: 'damage', dice: String(rageBonus(level)), when: withStrength(build) },
        { changes: 'defences', resist: ['bludgeoning', 'piercing', 'slashing'] },
        {
          on: [
            ['check', 'str'],
            ['save', 'str'],
          ],
          effect: 'advantage',
        },
      ],
      breaksConcentration: true,
      prevents: ['spell'],
      reminder: `No spells.${level < 15 ? ` Clear the rage after a turn without ${keptUpBy}.` : ''}`,
    },
    { duration: is2024 ? TEN_MINUTES : MINUTE, endsOn: [is2024 && level < 15 ? 'incapacitated' : 'unconscious'] },
  );
  return {
    name: 'Rage',
    from: 1,
    uses: is2024 ? oneBackPerShortRest(uses) : level < 20 ? perLongRest(uses) : undefined,
    actions: [onSelf('bonus-action', is2024 && level >= 7 ? [raging, halfSpeed()] : [raging])],
  };
}

/** In 2014 the advantage lasts for the turn alone. */
function recklessAttack(build: Build): Feature {
  const own: TraitModifier = { on: [['attack']], effect: 'advantage', when: withStrength(build) };
  const exposed: TraitModifier = { changes: 'attacks-against', effect: 'advantage' };
  const untilNextTurn = { duration: { edge: 'start' } } as const;
  const name = 'Reckless Attack';
  const effects = build.is2024
    ? [lasting({ name, modifiers: [own, exposed] }, untilNextTurn)]
    : [
        lasting({ name, modifiers: [own] }, { duration: 'this-turn' }),
        lasting({ name: 'Reckless', modifiers: [exposed] }, untilNextTurn),
      ];
  return { name, from: 2, actions: [onSelf(undefined, effects)] };
}

/** It is readied before the attack, since the advantage is given up before the roll. It attacks recklessly too. */
function brutalStrike(build: Build): Feature {
  const { level, is2024 } = build;
  const name = 'Brutal Strike';
  const when: When = { ...withStrength(build), has: ['Reckless Attack'] };
  const reckless = (recklessAttack(build).actions?.[0]?.effects ?? []).map((one) => ({
    ...one,
    when: { lacks: ['Reckless Attack'] },
  }));
  const staggered: Lasting = {
    name: 'Reeling',
    modifiers: [{ on: [['save']], effect: 'disadvantage', usedUp: true }],
    noOpportunityAttacks: true,
    reminder: 'Makes no opportunity attacks.',
  };
  const sundered: TraitModifier = {
    changes: 'attacks-against',
    effect: { dice: '5' },
    when: { other: { isSource: false } },
    usedUp: true,
  };
  const blows = Object.entries<Trigger['effects']>({
    Forceful: [{ ...pushed(15), upTo: undefined }, halfSpeed(true)],
    Hamstring: [lasting({ name: 'Hamstrung', speed: { feet: -15 } }, UNTIL_OWN_TURN)],
    Staggering: [lasting(staggered, UNTIL_OWN_TURN)],
    Sundering: [lasting({ name: 'Sundered', modifiers: [sundered] }, UNTIL_OWN_TURN)],
  }).slice(0, level < 13 ? 2 : 4);
  const pairs = level < 17 ? [] : blows.flatMap((one, index) => blows.slice(index + 1).map((other) => [one, other]));
  const choices = [...blows.map((one) => [one]), ...pairs].map((picked) => {
    const effects = [damage(level < 17 ? '1d10' : '2d10'), ...picked.flatMap(([, blow]) => blow)];
    const readied: Lasting = {
      name,
      modifiers: [{ changes: 'forgoes-advantage', when, usedUp: true }],
      triggers: [{ at: 'hit', oncePerTurn: true, when: { ...when, disadvantage: false }, effects }],
    };
    return { name: picked.map(([blow]) => blow).join(' + '), effects: [lasting(readied, { duration: 'this-turn' })] };
  });
  return {
    name,
    from: is2024 && 9,
    actions: [onSelf(undefined, reckless, { choices })],
  };
}

const FRENZY = lasting(
  {
    name: 'Frenzy',
    triggers: [{ at: 'ended', effects: EXHAUSTION.map((condition) => apply(condition)) }],
    reminder: 'From their next turn, one melee attack a turn is a bonus action (as:bonus-action).',
  },
  { while: 'Rage' },
);

function berserker(build: Build): Feature[] {
  const { level, is2024 } = build;
  const frenzied: When = { ...withStrength(build), has: ['Rage'], any: [{ has: ['Reckless Attack'] }] };
  const presence = is2024
    ? onOthers(
        'bonus-action',
        [save('wis', dcOf(build, 'str'), [apply('frightened', { duration: MINUTE })], { repeat: true })],
        {
          area: { shape: 'emanation', feet: 30 },
        },
      )
    : onOthers(
        'action',
        [
          save('wis', dcOf(build, 'cha'), [apply('frightened', { duration: { edge: 'end', whose: 'actor' } })], {
            immunity: true,
          }),
        ],
        {
          targets: 1,
          range: { feet: 30 },
        },
      );
  return [
    is2024
      ? { name: 'Frenzy', from: 3, trait: extraDamage(`${rageBonus(level)}d6`, frenzied) }
      : { name: 'Frenzy', from: 3, actions: [onSelf('free', [FRENZY], { needs: [{ has: ['Rage'] }] })] },
    {
      name: 'Mindless Rage',
      from: 6,
      trait: { modifiers: [{ changes: 'defences', conditions: ['charmed', 'frightened'], when: { has: ['Rage'] } }] },
    },
    {
      name: 'Intimidating Presence',
      from: is2024 ? 14 : 10,
      needs: [is2024 ? 'str' : 'cha'],
      uses: is2024 ? perLongRest(1) : undefined,
      actions: [presence],
    },
    // An attack out of turn is a reaction.
    { name: 'Retaliation', from: is2024 ? 10 : 14, builtIn: true },
  ];
}

export function barbarian(build: Build): Feature[] {
  const { level, is2024 } = build;
  const alert: When = { incapacitated: false, lacks: is2024 ? undefined : ['blinded', 'deafened'] };
  const survives = {
    hp: is2024 ? 2 * level : 1,
    unlessMassive: true,
    save: { kind: 'fortitude', ability: 'con', dc: 10, rises: 5 },
  } as const;
  return [
    rage(build),
    {
      name: 'Unarmored Defense',
      from: 1,
      needs: ['dex', 'con'],
      unarmoredAc: 10 + modifier(build, 'dex') + modifier(build, 'con'),
    },
    ...weaponMastery(build),
    recklessAttack(build),
    { name: 'Danger Sense', from: 2, trait: { modifiers: [{ on: [['reflex']], effect: 'advantage', when: alert }] } },
    extraAttack(),
    { name: 'Fast Movement', from: 5, speed: 10 },
    { name: 'Feral Instinct', from: 7, trait: { modifiers: [{ on: [['initiative']], effect: 'advantage' }] } },
    { name: 'Instinctive Pounce', from: is2024 && 7, builtIn: true },
    {
      name: 'Brutal Critical',
      from: !is2024 && 9,
      trait: {
        modifiers: [
          { changes: 'critical', extraDice: 1 + reached(level, [13, 17]), when: { weapon: true, melee: true } },
        ],
      },
    },
    brutalStrike(build),
    {
      name: 'Relentless Rage',
      from: 11,
      // Each use raises the DC, which is out of reach long before they run out.
      uses: perShortRest(9),
      trait: {
        triggers: [{ at: 'dropped', when: { has: ['Rage'] }, spends: 'relentless-rage', survives, effects: [] }],
      },
    },
    {
      name: 'Persistent Rage',
      from: is2024 && 15,
      uses: perLongRest(1),
      actions: [onSelf(undefined, [{ type: 'regain', resource: 'rage', amount: 6 }])],
    },
    {
      name: 'Indomitable Might',
      from: 18,
      needs: ['str'],
      trait: {
        modifiers: [
          {
            changes: 'floor',
            rolls: is2024
              ? [
                  ['check', 'str'],
                  ['save', 'str'],
                ]
              : [['check', 'str']],
            total: build.sheet.abilities?.str,
          },
        ],
      },
    },
    ...ofSubclass(berserker(build)),
  ];
}
