import type { Effect } from '../../model/action.ts';
import type { Trigger } from '../../model/trait.ts';
import type { When } from '../../model/when.ts';
import { DASH, DISENGAGE, hide } from '../actions.ts';
import type { Build, Feature } from './feature.ts';
import { weaponMastery } from './mastery.ts';
import {
  apply,
  damage,
  dcOf,
  evasion,
  extraDamage,
  halfSpeed,
  lasting,
  leftToTable,
  MINUTE,
  ofSubclass,
  onSelf,
  perShortRest,
  save,
} from './parts.ts';
import { uncannyDodge } from './reactions.ts';
import { secondChance } from './second-chances.ts';

const SNEAKING: When = {
  weapon: true,
  disadvantage: false,
  any: [
    { property: ['finesse'], advantage: true },
    { melee: false, advantage: true },
    { property: ['finesse'], allyNear: true },
    { melee: false, allyNear: true },
  ],
};

const CUNNING_STRIKE = 'Cunning Strike';

/** It is readied before the attack, and takes the place of the next Sneak Attack, with fewer dice. */
function cunningStrike(build: Build): Feature {
  const { level, is2024 } = build;
  const dc = dcOf(build, 'dex');
  const throughItsTurn = { duration: { edge: 'end' } } as const;
  const options: [name: string, dice: number, effect: Effect][] = [
    ['Poison', 1, save('con', dc, [apply('poisoned', { duration: MINUTE })], { repeat: true })],
    ['Trip', 1, save('dex', dc, [apply('prone')], { when: { maxSize: 'large' } })],
    ['Withdraw', 1, halfSpeed(true)],
    ['Daze', 2, save('con', dc, [lasting({ name: 'Muddled', oneActivityPerTurn: true }, throughItsTurn)])],
    ['Obscure', 3, save('dex', dc, [apply('blinded', throughItsTurn)])],
    [
      'Knock Out',
      6,
      save('con', dc, [apply('unconscious', { duration: MINUTE, endsOn: ['damage'] })], { repeat: true }),
    ],
  ];
  const known = options.slice(0, level < 14 ? 3 : undefined);
  // With Knock Out too, the pairs would not fit in a menu.
  const paired = level < 11 ? [] : known.slice(0, 5);
  const pairs = paired.flatMap((one, index) => paired.slice(index + 1).map((other) => [one, other]));
  const choices = [...known.map((one) => [one]), ...pairs].map((picked) => {
    const name = picked.map(([one]) => one).join(' + ');
    const dice = picked.reduce((left, [, price]) => left - price, Math.ceil(level / 2));
    const effects = [damage(`${Math.max(1, dice)}d6`), ...picked.map(([, , effect]) => effect)] as Trigger['effects'];
    const trigger: Trigger = {
      at: 'hit',
      oncePerTurn: true,
      countsAs: 'Sneak Attack',
      usedUp: true,
      when: SNEAKING,
      effects,
    };
    return { name, effects: [lasting({ name: CUNNING_STRIKE, triggers: [trigger] }, { duration: 'this-turn' })] };
  });
  return { name: CUNNING_STRIKE, from: is2024 && 5, needs: ['dex'], actions: [onSelf(undefined, [], { choices })] };
}

export function rogue(build: Build): Feature[] {
  const { level, is2024 } = build;
  const choices = [DASH, DISENGAGE, hide(is2024 ? '2024' : '2014')].map(({ name, effects }) => ({ name, effects }));
  const aiming = [
    lasting(
      { name: 'Steady Aim', modifiers: [{ on: [['attack']], effect: 'advantage', usedUp: true }] },
      { duration: 'this-turn' },
    ),
    lasting({ name: 'Standing Still', speed: { factor: 0 } }, { duration: 'this-turn' }),
  ];
  return [
    {
      name: 'Sneak Attack',
      from: 1,
      trait: extraDamage(`${Math.ceil(level / 2)}d6`, is2024 ? { ...SNEAKING, lacks: [CUNNING_STRIKE] } : SNEAKING),
    },
    ...weaponMastery(build),
    { name: 'Cunning Action', from: 2, actions: [onSelf('bonus-action', [], { choices })] },
    { name: 'Steady Aim', from: is2024 && 3, actions: [onSelf('bonus-action', aiming)] },
    uncannyDodge(5),
    cunningStrike(build),
    leftToTable('Improved Cunning Strike', is2024 && 11, 'Knock Out together with a second effect.', { builtIn: true }),
    evasion(7, build),
    {
      name: 'Reliable Talent',
      from: is2024 ? 7 : 11,
      trait: { modifiers: [{ changes: 'floor', rolls: [['check']], natural: 10, when: { trained: true } }] },
    },
    { name: 'Slippery Mind', from: 15, saves: is2024 ? ['wis', 'cha'] : ['wis'] },
    {
      name: 'Elusive',
      from: 18,
      trait: { modifiers: [{ changes: 'attacks-against', effect: 'no-advantage', when: { incapacitated: false } }] },
    },
    {
      name: 'Stroke of Luck',
      from: 20,
      uses: perShortRest(1),
      actions: [
        secondChance(
          is2024
            ? { type: 'twenty', on: ['attack', 'save', 'check'] }
            : { type: 'twenty', on: ['attack', 'check'], plainHit: true },
        ),
      ],
    },
    ...ofSubclass([
      leftToTable('Fast Hands', 3, 'Using an object as a bonus action.'),
      leftToTable("Thief's Reflexes", 17, 'A second turn in the first round.'),
    ]),
  ];
}
