// What Foundry works out in the same way for a character and for an NPC.
import type { Ability, Size } from '../../model/abilities.ts';
import type { DamageType, Quality } from '../../model/terms.ts';
import { entryOf, type Loose, numberAt, oneOf, recordsAt, textAt, wordsAt } from '../loose.ts';
import { QUALITIES } from './activities.ts';
import { numberOf, type Roller } from './formulas.ts';
import { type FoundryItem, isAwake, isInUse } from './items.ts';

export interface FoundryActor {
  /** With its effects applied. */
  system: Loose;
  items: FoundryItem[];
  roller: Roller;
  /** Told the path of each formula that cannot be worked out. */
  unread: (path: string) => void;
}

const isTemporary = (effect: Loose): boolean =>
  ['seconds', 'rounds', 'turns', 'value'].some((unit) => numberAt(effect, `duration.${unit}`));

/** Those that are always on. Until version 3 an item's effects were copied to the actor, and only the copy counted. */
export function lastingEffects(actor: Loose, items: FoundryItem[]): { effect: Loose; item?: FoundryItem }[] {
  const byId = new Map(items.map((item) => [item.id, item]));
  const own = recordsAt(actor, 'effects').map((effect) => ({
    effect,
    item: byId.get(textAt(effect, 'origin').split('.').at(-1) || '?'),
  }));
  const copied = new Set(own.map(({ item }) => item));
  const passed = items
    .filter((item) => !copied.has(item))
    .flatMap((item) => item.effects.filter((one) => one.transfer).map((effect) => ({ effect, item })));
  return [...own, ...passed].filter(
    ({ effect, item }) =>
      !effect.disabled && effect.type !== 'enchantment' && !isTemporary(effect) && (!item || isInUse(item)),
  );
}

/** The sum of the formulas at these paths. */
export function bonusAt({ system, roller, unread }: FoundryActor, ...paths: string[]): number {
  return paths.reduce((sum, path) => {
    const bonus = numberOf(textAt(system, path), roller);
    if (bonus === undefined) unread(path);
    return sum + (bonus ?? 0);
  }, 0);
}

const SIZES: Record<string, Size> = {
  tiny: 'tiny',
  sm: 'small',
  med: 'medium',
  lg: 'large',
  huge: 'huge',
  grg: 'gargantuan',
};

export const sizeOf = (system: Loose): Size | undefined => entryOf(SIZES, textAt(system, 'traits.size'));

const armourKind = (item?: FoundryItem): string =>
  textAt(item?.system, 'type.value') || textAt(item?.system, 'armor.type');

export function armourOf(items: FoundryItem[]): { suit?: FoundryItem; shield?: FoundryItem } {
  const worn = items.filter((item) => item.type === 'equipment' && item.system.equipped);
  return {
    suit: worn.find((item) => ['light', 'medium', 'heavy', 'natural'].includes(armourKind(item))),
    shield: worn.find((item) => armourKind(item) === 'shield'),
  };
}

const ownAc = (item?: FoundryItem): number =>
  (numberAt(item?.system, 'armor.value') ?? 0) +
  (item && isAwake(item) ? (numberAt(item.system, 'armor.magicalBonus') ?? 0) : 0);

/** `mayAdd` are the abilities of any Unarmored Defense that holds, for an actor whose way to AC is left at the default. */
export function acOf(actor: FoundryActor, mayAdd: Ability[] = [], bonus = 0): number {
  const { system, items, roller } = actor;
  const calc = textAt(system, 'attributes.ac.calc');
  const flat = numberAt(system, 'attributes.ac.flat') ?? numberAt(system, 'attributes.ac.value');
  if (flat && (calc === 'flat' || !calc)) return flat;
  const worn = armourOf(items);
  const [armor, shield] = [ownAc(worn.suit) || (numberAt(system, 'attributes.ac.armor') ?? 10), ownAc(worn.shield)];
  const whole = roller.modifiers.dex;
  const dex =
    armourKind(worn.suit) === 'heavy' ? 0 : Math.min(whole, numberAt(worn.suit?.system, 'armor.dex') ?? whole);
  const unarmoured = (ability: Ability): number => 10 + whole + roller.modifiers[ability];
  const data = { ...roller.data, attributes: { ac: { armor, dex, shield, base: armor + dex, flat } } };
  const custom =
    calc === 'custom' ? numberOf(textAt(system, 'attributes.ac.formula') || '?', { ...roller, data }) : undefined;
  if (calc === 'custom' && custom === undefined) actor.unread('attributes.ac.formula');
  const bases = {
    natural: flat || undefined,
    mage: 13 + whole,
    draconic: 13 + whole,
    unarmoredMonk: unarmoured('wis'),
    unarmoredBarb: unarmoured('con'),
    unarmoredBard: unarmoured('cha'),
    custom,
  };
  const base = entryOf(bases, calc) ?? Math.max(armor + dex, ...mayAdd.map(unarmoured));
  return Math.max(base + shield + bonus + bonusAt(actor, 'attributes.ac.bonus'), bonusAt(actor, 'attributes.ac.min'));
}

export const DEFENCE_LEVELS = { dr: 'resist', di: 'immune', dv: 'vulnerable', ci: 'immune' } as const;
const PHYSICAL: DamageType[] = ['bludgeoning', 'piercing', 'slashing'];

export interface Defences {
  /** Damage types or conditions, with no proviso. */
  words: string[];
  /** The physical types against which it fails if the attack has one of these qualities. */
  bypassed?: { types: DamageType[]; unless: Quality[] };
  /** In its user's own words. */
  typed: string;
}

/** `key` is one of `DEFENCE_LEVELS`. */
export function defencesAt(system: Loose, key: string): Defences {
  const all = wordsAt(system, `traits.${key}.value`);
  // Before version 2.1, `physical` was the three types from nonmagical weapons.
  const isOld = all.includes('physical');
  const bypasses = isOld ? ['mgc'] : wordsAt(system, `traits.${key}.bypasses`);
  const unless = [...new Set(bypasses.flatMap((one) => entryOf(QUALITIES, one) ?? []))];
  const types = PHYSICAL.filter((type) => unless.length && (isOld || all.includes(type)));
  return {
    words: all
      .filter((word) => word !== 'physical' && !oneOf(types, word))
      .map((word) => (key === 'ci' && word === 'poison' ? 'poisoned' : word)),
    bypassed: types.length ? { types, unless } : undefined,
    typed: textAt(system, `traits.${key}.custom`),
  };
}
