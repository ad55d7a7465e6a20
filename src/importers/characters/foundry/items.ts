// What each of a Foundry character's items adds to its sheet.
import { spend } from '../../../budget.ts';
import { UNARMED } from '../../../content/weapons.ts';
import { resourceId } from '../../../engine/actions/resources.ts';
import { withChoice } from '../../../engine/actions/scaling.ts';
import type { NamedAction } from '../../../input/known-actions.ts';
import { ABILITY } from '../../../model/abilities.ts';
import { actionsOfItem } from '../../foundry/actions.ts';
import { numberOf } from '../../foundry/formulas.ts';
import type { FoundryItem } from '../../foundry/items.ts';
import { isAwake, isInUse } from '../../foundry/items.ts';
import { usesOf } from '../../foundry/uses.ts';
import { nameAt, numberAt, oneOf, recordsAt, textAt, valueAt } from '../../loose.ts';
import { srdClass } from '../classes.ts';
import type { FileSpell } from '../spells.ts';
import type { Reading } from './numbers.ts';
import { weaponOf } from './weapons.ts';

function itemWith({ items }: Reading, fits: (item: FoundryItem) => unknown): FoundryItem | undefined {
  spend(items.length / 10);
  return items.find(fits);
}

/** The id of the resource that an activity names: another item's uses, or one of the sheet's three counters. */
function poolOf(reading: Reading, target: string): string | undefined {
  const { system, draft } = reading;
  const counter = /^resources\.\w+/.exec(target)?.[0];
  const name = counter
    ? nameAt(system, `${counter}.label`)
    : itemWith(reading, ({ id, system }) => id === target || system.identifier === target)?.name;
  return name && resourceId(draft.builtIn(name)?.name ?? name);
}

export function addOwnResources({ system, draft }: Reading): void {
  for (const counter of recordsAt(system, 'resources')) {
    const [name, max] = [nameAt(counter, 'label'), numberAt(counter, 'max')];
    if (name && max && !draft.builtIn(name.replace(/^ki points$/i, 'Ki')))
      draft.resources.push({ id: resourceId(name), name, max, returns: counter.sr ? 'short-rest' : 'long-rest' });
  }
}

/** A potion, a scroll, or anything else whose charges never come back. */
const isUsedUp = ({ system, name }: FoundryItem, { roller }: Reading): boolean =>
  /^(potion|scroll|ammo|food|poison)$/.test(textAt(system, 'type.value') || textAt(system, 'consumableType')) ||
  Boolean(numberAt(system, 'uses.max') && !usesOf(name, system, roller));

/** Since version 4, a spell that an item or a feature casts is a copy that points back at it. */
function castFrom(reading: Reading, item: FoundryItem, spell: FileSpell): FileSpell | undefined {
  const { draft, roller } = reading;
  const [, itemId, activityId] = /Item\.(\w+)\.Activity\.(\w+)/.exec(textAt(item.flags, 'cachedFor')) ?? [];
  const source = itemWith(reading, ({ id }) => id === itemId);
  if (!source || isUsedUp(source, reading) || !isAwake(source)) return undefined;
  if (draft.builtIn(source.name)?.uses) return { ...spell, takesSlot: true, free: undefined };
  const activity = source.activities.find(({ _id }) => _id === activityId);
  const [consumed] = recordsAt(activity, 'consumption.targets');
  const uses = usesOf(source.name, consumed?.type === 'activityUses' ? (activity ?? {}) : source.system, roller);
  if (source.type === 'feat') return { ...spell, takesSlot: false, free: uses ?? 'at-will' };
  if (uses) draft.resources.push(uses);
  const own = (field: string): number | undefined =>
    valueAt(activity, 'spell.challenge.override') ? numberAt(activity, `spell.challenge.${field}`) : undefined;
  const amount = (uses && numberOf(textAt(consumed, 'value'), roller)) || undefined;
  const level = numberAt(activity, 'spell.level');
  return {
    ...spell,
    from: { name: source.name, spends: uses?.id, amount, level, dc: own('save'), attack: own('attack') },
  };
}

const isPrepared = ({ system }: FoundryItem): boolean =>
  Boolean(system.prepared ?? valueAt(system, 'preparation.prepared'));
const methodOf = ({ system }: FoundryItem): string => textAt(system, 'method') || textAt(system, 'preparation.mode');
const needsPreparing = (item: FoundryItem): boolean =>
  item.type === 'spell' && Boolean(item.system.level) && ['spell', 'prepared'].includes(methodOf(item));

/** A class that prepares its spells brings those that are prepared, or all if none is. */
function addSpell(reading: Reading, item: FoundryItem): void {
  const { draft, roller } = reading;
  const uses = usesOf(item.name, item.system, roller);
  const prepares = draft.classes.every(
    ({ name, spellAbility }) => !spellAbility || /^(artificer|cleric|druid|paladin|wizard)$/i.test(name),
  );
  const isLeftOut =
    prepares && needsPreparing(item) && !isPrepared(item) && !uses && !item.properties.includes('ritual');
  if (
    isLeftOut &&
    !item.flags.cachedFor &&
    itemWith(reading, (one) => needsPreparing(one) && isPrepared(one) && one.system.prepared !== 2)
  )
    return;
  const isFree = ['atwill', 'innate'].includes(methodOf(item));
  const ofClass = draft.classes.find(
    ({ name }) =>
      resourceId(name) ===
      (textAt(item.system, 'sourceClass') || textAt(item.system, 'sourceItem').replace('class:', '')),
  );
  const spell: FileSpell = {
    name: item.name,
    ability: oneOf(ABILITY.options, textAt(item.system, 'ability')) ?? ofClass?.spellAbility,
    takesSlot: !isFree && draft.resources.some(({ id }) => id.startsWith('slot-')),
    free: uses ?? (isFree ? 'at-will' : undefined),
    read: () => {
      const [action] = actionsOfItem(item, roller).actions;
      return action && { ...action, spends: undefined, amount: undefined };
    },
  };
  const cast = item.flags.cachedFor ? castFrom(reading, item, spell) : spell;
  if (cast) draft.spells.push(cast);
}

/** Whether an SRD class gives it to everyone. The sheet has its own list of those. */
function isStandard(reading: Reading, { system, flags }: FoundryItem): boolean {
  const kind = textAt(system, 'type.value');
  if (kind === 'background' || textAt(system, 'type.subtype') === 'metamagic') return true;
  if ((kind && kind !== 'class') || /invocation|style|maneuver|infusion/i.test(textAt(system, 'type.subtype')))
    return false;
  const [originId] = textAt(flags, 'advancementOrigin').split('.');
  const origin = originId ? itemWith(reading, ({ id }) => id === originId) : undefined;
  return Boolean(
    srdClass(origin?.type === 'class' ? origin.name : textAt(system, 'requirements').replace(/ \d.*/, '')),
  );
}

/** A dragonborn's breath lists every type, and is of the one that it resists. */
function ofAncestry({ draft }: Reading, action: NamedAction): NamedAction {
  const [only, second] =
    action.choices?.filter(({ name }) => oneOf(draft.sheet.resist ?? [], name.toLowerCase())) ?? [];
  return only && !second ? { ...withChoice(action, only.name), name: action.name } : action;
}

/** Returns whether the sheet now has an action or a counter for it. */
function addActions(reading: Reading, item: FoundryItem): boolean {
  const { draft, roller } = reading;
  const { actions, resource, otherResources, unread } = actionsOfItem(item, roller, (target) =>
    poolOf(reading, target),
  );
  const worthKeeping = actions.filter(({ effects, choices, spends }) => effects.length || choices || spends);
  draft.actions.push(
    ...worthKeeping.map((action) => (item.name === 'Breath Weapon' ? ofAncestry(reading, action) : action)),
  );
  draft.resources.push(...(resource ? [resource] : []), ...otherResources);
  for (const name of unread) draft.left.add(name);
  return worthKeeping.length > 0;
}

function addWeapon(reading: Reading, item: FoundryItem): void {
  const { draft } = reading;
  const attack = item.activities.find(({ type }) => type === 'attack');
  const weapon = attack && weaponOf(reading, item, attack);
  const isPlainFist = item.name === UNARMED && !weapon?.dice.pools.length;
  if (weapon && !isPlainFist) draft.weapons.push(weapon);
  if (item.name === UNARMED) return;
  const others = item.activities.filter(({ type }) => type !== 'attack');
  // With its attack first, the others are named after it.
  if (attack && others.length && isAwake(item))
    addActions(reading, { ...item, activities: [{ type: 'utility' }, ...others] });
  const isSpecial = item.properties.includes('mgc') && !/\+[1-3]\b/.test(item.name);
  if (!weapon || isSpecial || textAt(attack, 'save.ability') || textAt(attack, 'otherFormula'))
    draft.left.add(item.name);
}

export function addItem(reading: Reading, item: FoundryItem): void {
  const { draft } = reading;
  const { type, name, system } = item;
  if (type === 'spell') addSpell(reading, item);
  else if (type === 'weapon') addWeapon(reading, item);
  else if (type === 'feat') {
    if (!draft.addKnown(name) && !isStandard(reading, item) && !addActions(reading, item)) draft.left.add(name);
  } else if (type === 'equipment' || type === 'consumable') {
    const isMagic =
      item.properties.includes('mgc') || /^(uncommon|rare|very|legendary|artifact)/i.test(textAt(system, 'rarity'));
    const isTaken =
      /^(potion|scroll|oil)\b|\bscroll\b/i.test(name) || /^(potion|scroll|ammo)$/.test(textAt(system, 'type.value'));
    if (!isMagic || isTaken || !isInUse(item) || /\+[1-3]\b/.test(name) || draft.addKnown(name)) return;
    if (!isUsedUp(item, reading)) addActions(reading, item);
    draft.left.add(name);
  }
}
