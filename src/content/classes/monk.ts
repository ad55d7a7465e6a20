import { ABILITY } from '../../model/abilities.ts';
import type { Action, Effect, EffectOf } from '../../model/action.ts';
import { DAMAGE_TYPES } from '../../model/terms.ts';
import { DASH, DISENGAGE, DODGE } from '../actions.ts';
import { UNARMED } from '../weapons.ts';
import type { Build, Feature } from './feature.ts';
import {
  afterHit,
  apply,
  damage,
  dcOf,
  evasion,
  extraAttack,
  lasting,
  leftToTable,
  MINUTE,
  modifier,
  ofSubclass,
  onOthers,
  onSelf,
  POISON_IMMUNITY,
  perLongRest,
  perShortRest,
  plus,
  pushed,
  save,
  toppedUp,
} from './parts.ts';
import { deflection } from './reactions.ts';
import { secondChance } from './second-chances.ts';
import { reached } from './slots.ts';
import { martialArtsDie } from './wielding.ts';

const FLURRY = 'Flurry of Blows';

const kiOf = ({ is2024 }: Build): string => (is2024 ? 'focus-points' : 'ki');

function unarmedStrike(build: Build): EffectOf<'attack'> {
  const ability = modifier(build, 'str') > modifier(build, 'dex') ? 'str' : 'dex';
  const bonus = modifier(build, ability);
  // Almost nothing resists force, and `type` can say otherwise.
  const type = build.is2024 && build.level >= 6 ? 'force' : 'bludgeoning';
  const hit = [damage(plus(martialArtsDie(build.level, build.is2024), bonus), type)];
  return { type: 'attack', ability, bonus: bonus + build.proficiency, properties: ['unarmed'], qualities: [], hit };
}

const striking = (cost: Action['cost'], effect: Effect): Action => ({
  kind: 'attack',
  cost,
  range: { reach: 5 },
  effects: [effect],
});

function kiFeatures(build: Build): Feature[] {
  const { level, is2024 } = build;
  const spends = kiOf(build);
  const isHeightened = is2024 && level >= 10;
  const flurry = striking('bonus-action', {
    type: 'use',
    times: isHeightened ? 3 : 2,
    effects: [unarmedStrike(build)],
  });
  const guard: Effect[] = isHeightened
    ? [{ type: 'temporary-hp', dice: martialArtsDie(level, true).replace('1d', '2d') }]
    : [];
  const steps = [DASH, DISENGAGE].map(({ name, effects }) => ({ name, effects }));
  return [
    { name: is2024 ? 'Focus Points' : 'Ki', from: 2, uses: perShortRest(level), builtIn: true },
    { name: FLURRY, from: 2, needs: ['dex'], actions: [{ ...flurry, spends }] },
    {
      name: 'Patient Defense',
      from: 2,
      actions: [onSelf('bonus-action', [...DODGE.effects, ...(is2024 ? DISENGAGE.effects : []), ...guard], { spends })],
    },
    { name: 'Dash or Disengage', from: is2024 && 2, actions: [onSelf('bonus-action', [], { choices: steps })] },
    {
      name: 'Step of the Wind',
      from: 2,
      actions: [
        is2024
          ? onSelf('bonus-action', [...DASH.effects, ...DISENGAGE.effects], { spends })
          : onSelf('bonus-action', [], { spends, choices: steps }),
      ],
    },
  ];
}

function stunningStrike(build: Build): Feature {
  const { is2024 } = build;
  const duration = { edge: is2024 ? 'start' : 'end', whose: 'actor' } as const;
  const success = [
    lasting({ name: 'Slowed by Stunning Strike', speed: { factor: 0.5 } }, { duration }),
    lasting(
      { name: 'Off Balance', modifiers: [{ changes: 'attacks-against', effect: 'advantage', usedUp: true }] },
      { duration },
    ),
  ];
  const stun = save('con', dcOf(build, 'wis'), [apply('dazed', { duration })], is2024 ? { success } : {});
  return {
    name: 'Stunning Strike',
    from: 5,
    needs: ['wis'],
    actions: [afterHit({ weapon: true, melee: true, oncePerTurn: is2024 }, [stun], { spends: kiOf(build) })],
  };
}

function quiveringPalm(build: Build): Feature {
  const { is2024 } = build;
  const name = 'Quivering Palm';
  const dc = dcOf(build, 'wis');
  const end: Effect = { type: 'end', name };
  const strike = is2024
    ? save('con', dc, [damage('10d12', 'force')], { half: true })
    : save('con', dc, [apply('downed')], { success: [damage('10d10', 'necrotic')] });
  const vibrations = { ...lasting({ name, persistent: true }, {}), moves: true };
  return {
    name,
    from: 17,
    needs: ['wis'],
    actions: [
      afterHit({ weapon: true, melee: true }, [vibrations], { spends: kiOf(build), amount: is2024 ? 4 : 3 }),
      onOthers('action', [end, strike], { name: 'End the Vibrations', targets: 1, needs: [{ from: [name] }] }),
    ],
  };
}

function openHand(build: Build): Feature[] {
  const { level, is2024 } = build;
  const dc = dcOf(build, 'wis');
  const addled = is2024
    ? lasting(
        { name: 'Addled', noOpportunityAttacks: true, reminder: 'Makes no opportunity attacks.' },
        { duration: { edge: 'start' } },
      )
    : lasting({ name: 'Addled', forbids: ['reaction'] }, { duration: { edge: 'end', whose: 'actor' } });
  const choices = [
    { name: 'Topple', effects: [save('dex', dc, [apply('prone')])] },
    { name: 'Push', effects: [save('str', dc, [pushed(15)])] },
    { name: 'Addle', effects: [addled] },
  ];
  const healing = is2024 ? plus(martialArtsDie(level, true), modifier(build, 'wis')) : String(3 * level);
  return [
    { name: 'Open Hand Technique', from: 3, needs: ['wis'], actions: [afterHit({ attack: FLURRY }, [], { choices })] },
    {
      name: 'Wholeness of Body',
      from: 6,
      needs: is2024 ? ['wis'] : [],
      uses: perLongRest(is2024 ? modifier(build, 'wis') : 1),
      actions: [onSelf(is2024 ? 'bonus-action' : 'action', [{ type: 'heal', dice: healing }])],
    },
    quiveringPalm(build),
  ];
}

export function monk(build: Build): Feature[] {
  const { level, is2024 } = build;
  const spends = kiOf(build);
  const strike = unarmedStrike(build);
  const resisting = (name: string): Effect =>
    lasting(
      { name, resist: DAMAGE_TYPES.filter((type) => type !== 'force') },
      { duration: MINUTE, endsOn: is2024 ? ['incapacitated'] : undefined },
    );
  const metabolism: Effect[] = [
    { type: 'regain', resource: spends, amount: level },
    { type: 'heal', dice: plus(martialArtsDie(level, true), level) },
  ];
  return [
    {
      name: 'Unarmored Defense',
      from: 1,
      needs: ['dex', 'wis'],
      unarmoredAc: 10 + modifier(build, 'dex') + modifier(build, 'wis'),
    },
    {
      name: 'Martial Arts',
      from: 1,
      needs: ['dex'],
      actions: [{ ...striking('action', strike), name: UNARMED }, striking('bonus-action', strike)],
    },
    ...kiFeatures(build),
    { name: 'Unarmored Movement', from: 2, speed: 5 + 5 * reached(level, [2, 6, 10, 14, 18]) },
    { name: 'Uncanny Metabolism', from: is2024 && 2, uses: perLongRest(1), actions: [onSelf(undefined, metabolism)] },
    deflection(build),
    leftToTable('Slow Fall', 4, 'Less damage from a fall.'),
    extraAttack(),
    stunningStrike(build),
    is2024
      ? { name: 'Empowered Strikes', from: 6, builtIn: true }
      : {
          name: 'Ki-Empowered Strikes',
          from: 6,
          trait: { modifiers: [{ changes: 'attacks', countAs: ['magical'], when: { property: ['unarmed'] } }] },
        },
    evasion(7, build),
    {
      name: 'Stillness of Mind',
      from: !is2024 && 7,
      actions: [onSelf('action', [{ type: 'remove', condition: 'charmed', or: ['frightened'] }])],
    },
    is2024
      ? {
          name: 'Self-Restoration',
          from: 10,
          trait: {
            triggers: [
              {
                at: 'turn-end',
                when: { has: ['charmed', 'frightened', 'poisoned'] },
                effects: [{ type: 'remove', condition: 'charmed', or: ['frightened', 'poisoned'] }],
              },
            ],
          },
        }
      : { name: 'Purity of Body', from: 10, trait: POISON_IMMUNITY },
    {
      name: is2024 ? 'Disciplined Survivor' : 'Diamond Soul',
      from: 14,
      saves: ABILITY.options,
      actions: [secondChance({ type: 'reroll' }, { spends })],
    },
    is2024
      ? {
          name: 'Superior Defense',
          from: 18,
          actions: [onSelf(undefined, [resisting('Superior Defense')], { spends, amount: 3 })],
        }
      : {
          name: 'Empty Body',
          from: 18,
          actions: [
            onSelf('action', [resisting('Empty Body'), apply('invisible', { duration: MINUTE })], {
              spends,
              amount: 4,
            }),
          ],
        },
    {
      name: is2024 ? 'Perfect Focus' : 'Perfect Self',
      from: is2024 ? 15 : 20,
      trait: toppedUp(spends, 4, is2024 ? 4 : 1),
    },
    ...ofSubclass(openHand(build)),
  ];
}
