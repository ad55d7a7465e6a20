// What D&D Beyond's numbers stand for.
import { added, type Dice, flat } from '../../../dice/dice.ts';
import { ABILITY, type Ability, type Size, type Skill } from '../../../model/abilities.ts';
import type { Action } from '../../../model/action.ts';
import type { DamageType } from '../../../model/terms.ts';
import type { CreatureType } from '../../../model/when.ts';
import { numberAt } from '../../loose.ts';

const from =
  <T>(first: number, values: readonly T[]) =>
  (holder: unknown, path: string): T | undefined =>
    values[(numberAt(holder, path) ?? Number.NaN) - first];

export const abilityAt = from<Ability>(1, ABILITY.options);
export const idOfAbility = (ability: Ability): number => ABILITY.options.indexOf(ability) + 1;

export const sizeAt = from<Size>(2, ['tiny', 'small', 'medium', 'large', 'huge', 'gargantuan']);

export const costAt = from<Action['cost']>(1, ['action', undefined, 'bonus-action', 'reaction']);

export const shapeAt = from(1, ['cone', 'cube', 'cylinder', 'line', 'sphere']);

const words = <T extends string>(text: string): T[] => text.split(' ') as T[];

export const damageTypeAt = from(
  1,
  words<DamageType>(
    'bludgeoning piercing slashing necrotic acid cold fire lightning thunder poison psychic radiant force',
  ),
);

export const conditionAt = from(
  1,
  words(
    'blinded charmed deafened exhaustion frightened grappled incapacitated invisible paralyzed petrified poisoned prone restrained stunned unconscious',
  ),
);

export const creatureTypeAt = from(
  1,
  words<CreatureType>(
    'aberration beast celestial construct humanoid dragon elemental fey fiend giant humanoid humanoid monstrosity ooze plant undead',
  ),
);

/** From id 2. */
export const SKILL_ORDER = words<Skill>(
  'athletics acrobatics sleight-of-hand stealth arcana history investigation nature religion animal-handling insight medicine perception survival deception intimidation performance persuasion',
);

/** Ids from 1 are resistances, from 17 immunities and from 33 vulnerabilities. Those for force are 47 to 49. */
export const DEFENCE_ORDER = words<DamageType>(
  'bludgeoning piercing slashing lightning thunder poison cold radiant fire necrotic acid psychic',
);

/** The `typeId` of each value that a player can set by hand. */
export const CUSTOM = {
  ac: 1,
  acMagic: 2,
  acMisc: 3,
  acBase: 4,
  name: 8,
  toDamage: 10,
  toHit: 12,
  fixedToHit: 13,
  offHand: 18,
  silvered: 20,
  adamantine: 21,
  skill: 23,
  skillMisc: 24,
  skillMagic: 25,
  skillTraining: 26,
  skillAbility: 27,
  pactWeapon: 28,
  hexWeapon: 29,
  weaponTraining: 33,
  save: 38,
  saveMisc: 39,
  saveMagic: 40,
  saveTraining: 41,
  dedicatedWeapon: 48,
  /** The five other abilities follow. */
  useStrength: 51,
};

export function diceAt(holder: unknown, path: string): Dice | undefined {
  const [count, sides, fixed] = ['diceCount', 'diceValue', 'fixedValue'].map((key) =>
    numberAt(holder, `${path}.${key}`),
  );
  const rolled = count && sides ? { pools: [{ count, sides, factor: 1 }], flat: 0 } : undefined;
  return rolled || fixed ? added(rolled ?? flat(0), flat(fixed ?? 0)) : undefined;
}
