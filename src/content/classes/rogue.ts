import type { When } from '../../model/when.ts';
import { DASH, DISENGAGE, hide } from '../actions.ts';
import type { Build, Feature } from './feature.ts';
import {
  counted,
  evasion,
  extraDamage,
  lasting,
  leftToTable,
  ofSubclass,
  onSelf,
  perShortRest,
  uncannyDodge,
  weaponMastery,
} from './parts.ts';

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
    { name: 'Sneak Attack', from: 1, trait: extraDamage(`${Math.ceil(level / 2)}d6`, SNEAKING) },
    weaponMastery(build),
    { name: 'Cunning Action', from: 2, actions: [onSelf('bonus-action', [], { choices })] },
    { name: 'Steady Aim', from: is2024 && 3, actions: [onSelf('bonus-action', aiming)] },
    uncannyDodge(5),
    leftToTable('Cunning Strike', is2024 && 5, 'Trading dice of Sneak Attack for its effects.'),
    evasion(7, build),
    leftToTable('Reliable Talent', is2024 ? 7 : 11, 'A 10 in place of a lower roll.'),
    { name: 'Slippery Mind', from: 15, saves: is2024 ? ['wis', 'cha'] : ['wis'] },
    {
      name: 'Elusive',
      from: 18,
      trait: { modifiers: [{ changes: 'attacks-against', effect: 'no-advantage', when: { incapacitated: false } }] },
    },
    counted('Stroke of Luck', 20, perShortRest(1), undefined, 'Turning the failed roll into a success.'),
    ...ofSubclass([
      leftToTable('Fast Hands', 3, 'Using an object as a bonus action.'),
      leftToTable("Thief's Reflexes", 17, 'A second turn in the first round.'),
    ]),
  ];
}
