// The weapons of a D&D Beyond character.

import { spend } from '../../../budget.ts';
import { UNARMED } from '../../../content/weapons.ts';
import { flat, notation } from '../../../dice/dice.ts';
import { readDice } from '../../../dice/parse.ts';
import { ABILITY, type Ability } from '../../../model/abilities.ts';
import type { Amount } from '../../../model/action.ts';
import { DAMAGE_TYPES, type Quality } from '../../../model/terms.ts';
import { attempt } from '../../../text/attempt.ts';
import { type Loose, nameAt, numberAt, oneOf, recordAt, recordsAt, textAt } from '../../loose.ts';
import { type FileWeapon, unarmedStrike } from '../weapons.ts';
import type { Reading } from './numbers.ts';
import { isAwake, itemModifiers } from './sources.ts';
import { CUSTOM, diceAt } from './terms.ts';

const RANGED = 2;
const MARTIAL = 2;

/** Charisma for a hexblade's or a pact weapon, Intelligence for a battle smith's, Dexterity for a kensei's. */
function otherAbilities({ modifiers }: Reading, id: string, slug: string, isMagic: boolean): Ability[] {
  const isSet = (kind: keyof typeof CUSTOM): boolean => Boolean(modifiers.custom(kind, id)?.value);
  const replacing =
    isSet('hexWeapon') || isSet('pactWeapon')
      ? modifiers.all.filter(({ type }) => type === 'replace-weapon-ability')
      : [];
  return [
    ...replacing.map(({ ability = 'cha' }) => ability),
    ...(isMagic && modifiers.has('bonus', 'magic-item-attack-with-intelligence') ? ['int' as const] : []),
    ...(isSet('dedicatedWeapon') || modifiers.has('monk-weapon', slug) || modifiers.has('kensei', slug)
      ? ['dex' as const]
      : []),
  ];
}

/** A staff keeps what it does as a weapon apart. Undefined for an item that is no weapon. */
export function weaponOf(reading: Reading, item: Loose): FileWeapon | undefined {
  const { draft, modifiers } = reading;
  const definition = recordAt(item, 'definition');
  const weapon = definition.attackType ? definition : recordsAt(definition, 'weaponBehaviors')[0];
  if (!weapon || (weapon === definition && definition.filterType !== 'Weapon')) return undefined;
  spend(modifiers.all.length / 20);
  const id = textAt(item, 'id');
  const kind = textAt(weapon, 'type');
  const slug = kind.toLowerCase().replace(/\W+/g, '-');
  const property = (name: string): Loose | undefined =>
    recordsAt(weapon, 'properties').find((one) => one.name === name);
  const isRanged = weapon.attackType === RANGED;
  const isMagic = definition.magic === true;
  const own = itemModifiers(item);
  const ofKind = (type: string): Loose[] => own.filter((one) => one.type === type);
  const extra = ofKind('damage').flatMap((one): Amount[] => {
    const dice = diceAt(one, 'dice') ?? flat(numberAt(one, 'value') ?? 0);
    if (textAt(one, 'restriction')) return [];
    return dice.pools.length || dice.flat
      ? [{ dice: notation(dice), type: oneOf(DAMAGE_TYPES, textAt(one, 'subType')) }]
      : [];
  });
  const isSet = (what: keyof typeof CUSTOM | number): boolean => Boolean(modifiers.custom(what, id)?.value);
  const reach = isRanged ? 'ranged' : 'melee';
  const general = ['weapon-attacks', `${reach}-attacks`, `${reach}-weapon-attacks`, `${slug}-attacks`];
  const byHand = modifiers.customNumber('weaponTraining', textAt(weapon, 'baseItemId'));
  const category =
    weapon.categoryId === MARTIAL ? 'martial-weapons' : weapon.categoryId === 1 ? 'simple-weapons' : 'firearms';
  const versatile = textAt(property('Versatile'), 'notes');
  const damageType = textAt(ofKind('replace-damage-type')[0], 'subType') || textAt(weapon, 'damageType');
  const feet = numberAt(weapon, 'range');
  return {
    name: nameAt(modifiers.custom('name', id), 'value') || nameAt(definition, 'name'),
    kind,
    dice: diceAt(weapon, 'damage') ?? flat(numberAt(weapon, 'fixedDamage') ?? 0),
    versatile: versatile ? attempt(() => readDice(versatile)) : undefined,
    type: weapon.damage || weapon.fixedDamage ? oneOf(DAMAGE_TYPES, damageType.toLowerCase()) : undefined,
    range: {
      reach: isRanged ? undefined : property('Reach') ? 10 : 5,
      ...((isRanged || property('Thrown')) && { feet, long: numberAt(weapon, 'longRange') }),
    },
    finesse: Boolean(property('Finesse')) || ofKind('weapon-property').some(({ subType }) => subType === 'finesse'),
    light: Boolean(property('Light')),
    twoHanded: Boolean(property('Two-Handed')),
    martial: weapon.categoryId !== 1,
    isProficient: byHand
      ? byHand > 2
      : modifiers.has('proficiency', category, slug) ||
        isSet('pactWeapon') ||
        ofKind('proficiency').some(({ subType }) => subType === 'self'),
    isEquipped: item.equipped === true,
    isMastered: modifiers.all.some(
      ({ type, subType }) => type === 'weapon-mastery' && subType.replace(/^\w+-/, '') === slug,
    ),
    offHand: isSet('offHand'),
    ability: ABILITY.options.find((_, index) => isSet(CUSTOM.useStrength + index)),
    mayUse: otherAbilities(reading, id, slug, isMagic),
    plus:
      ofKind('bonus').reduce((sum, one) => sum + (one.subType === 'magic' ? (numberAt(one, 'value') ?? 0) : 0), 0) ||
      Number(isSet('pactWeapon') && draft.features.has('improvedpactweapon')),
    toHit: modifiers.toRoll('bonus', ...general) + (modifiers.customNumber('toHit', id) ?? 0),
    toDamage: modifiers.toRoll('damage', ...general, slug) + (modifiers.customNumber('toDamage', id) ?? 0),
    fixedToHit: modifiers.customNumber('fixedToHit', id),
    extra,
    qualities: [
      ...((isMagic && isAwake(item)) || isSet('pactWeapon') ? ['magical' as const] : []),
      ...(['silvered', 'adamantine'] satisfies Quality[]).filter(isSet),
    ],
  };
}

/** Only if something has made it more than anyone's. */
export function betterUnarmedStrike({ modifiers }: Reading): FileWeapon | undefined {
  const [dice] = modifiers.of('set', 'unarmed-damage-die').flatMap(({ fields }) => diceAt(fields, 'dice') ?? []);
  const [toHit, toDamage] = ['bonus', 'damage'].map((type) => modifiers.toRoll(type, 'unarmed-attacks'));
  return dice || toHit || toDamage
    ? { ...unarmedStrike(), kind: UNARMED, dice: dice ?? flat(1), toHit, toDamage }
    : undefined;
}
