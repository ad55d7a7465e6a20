// A Foundry item's actions, from its structured fields alone.
import { spend } from '../../budget.ts';
import { notation } from '../../dice/dice.ts';
import { ABILITY } from '../../model/abilities.ts';
import { ACTION, type Action } from '../../model/action.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Resource } from '../../model/resource.ts';
import { DAMAGE_TYPES } from '../../model/terms.ts';
import { clip } from '../../text/markdown.ts';
import { plural } from '../../text/words.ts';
import { entryOf, type Loose, nameAt, numberAt, oneOf, recordAt, recordsAt, textAt, wordsAt } from '../loose.ts';
import { roundsOf, type Structured, structuredAction } from '../structured-action.ts';
import { abilityOf, amountOf, attackOf, damagePartsOf, dcOf, formulaOf, inherited, rangeOf } from './activities.ts';
import { diceOf, numberOf, type Roller } from './formulas.ts';
import { type FoundryItem, inFeet } from './items.ts';
import { usesOf } from './uses.ts';

const MOST_ACTIVITIES = 8;
const CHECKING_COST = 400;

const COSTS: Record<string, Action['cost']> = {
  action: 'action',
  bonus: 'bonus-action',
  reaction: 'reaction',
  legendary: 'legendary-action',
  mythic: 'legendary-action',
  lair: 'free',
};
const SHAPES: Record<string, NonNullable<Action['area']>['shape']> = {
  circle: 'sphere',
  cone: 'cone',
  cube: 'cube',
  cylinder: 'cylinder',
  line: 'line',
  radius: 'emanation',
  sphere: 'sphere',
  square: 'square',
  wall: 'wall',
};

/** What it gains with each level of slot, or each tier of a cantrip. */
function growthOf(part: unknown, roller: Roller): string | undefined {
  const sides = /d(\d+)/.exec(formulaOf(part))?.[1];
  if (textAt(part, 'scaling.mode') !== 'whole') return undefined;
  const count = numberAt(part, 'scaling.number') ?? (textAt(part, 'scaling.formula') ? 0 : 1);
  const terms = [count && sides && `${count}d${sides}`, textAt(part, 'scaling.formula')].filter(Boolean);
  const dice = terms.length ? diceOf(terms.join(' + '), roller) : undefined;
  return dice && notation(dice);
}

function aimOf(item: FoundryItem, activity: Loose, roller: Roller): Pick<Action, 'area' | 'targets' | 'range'> {
  const target = inherited(item, activity, 'target');
  const shape = entryOf(SHAPES, textAt(target, 'template.type'));
  const feet = inFeet(numberOf(textAt(target, 'template.size'), roller), textAt(target, 'template.units'));
  const range = rangeOf(item, activity);
  if (shape && feet) return { range, area: { shape, feet } };
  if (textAt(target, 'affects.type') === 'self' && activity.type !== 'attack' && activity.type !== 'save')
    return { targets: 'self' };
  // A count that is a formula grows with the slot.
  return { range, targets: numberAt(target, 'affects.count') || undefined };
}

function costOf(item: FoundryItem, activity: Loose): Pick<Action, 'cost' | 'castingTime'> {
  const activation = inherited(item, activity, 'activation');
  const type = textAt(activation, 'type');
  if (!['minute', 'hour', 'day'].includes(type)) return { cost: entryOf(COSTS, type) };
  return {
    cost: 'action',
    castingTime: plural(numberAt(activation, 'value') ?? numberAt(activation, 'cost') ?? 1, type),
  };
}

function conditionsOf(item: FoundryItem, activity: Loose): Structured['conditions'] {
  const ids = recordsAt(activity, 'effects').map(({ _id }) => _id);
  const effects = item.effects.filter((effect) => ids.includes(effect._id) && wordsAt(effect, 'statuses').length);
  // Several are alternatives or stages, which only the text tells apart.
  if (effects.length !== 1) return undefined;
  const duration = recordAt(effects[0], 'duration');
  const own = inherited(item, activity, 'duration');
  const rounds =
    numberAt(duration, 'rounds') ||
    Math.ceil((numberAt(duration, 'seconds') ?? 0) / 6) ||
    (numberAt(duration, 'turns') && 1) ||
    roundsOf(numberAt(own, 'value'), textAt(own, 'units'));
  return wordsAt(effects[0], 'statuses').map((name) => ({ name, rounds }));
}

/** Undefined if a number that it needs cannot be worked out. */
function resultsOf(item: FoundryItem, activity: Loose, roller: Roller): Partial<Structured> | undefined {
  const { type } = activity;
  const isSpell = item.type === 'spell';
  // A spell's damage that takes no roll, and the healing of one that lasts, come at a moment that only its text names.
  const heals = type === 'heal' && !wordsAt(activity, 'healing.types').includes('temphp');
  const isLater = isSpell && (type === 'damage' || (heals && Boolean(numberAt(item.system, 'duration.value'))));
  if (!['attack', 'save', 'damage', 'heal'].includes(String(type)) || isLater) return {};
  const parts = (type === 'heal' ? [activity.healing] : damagePartsOf(item, activity)).filter(formulaOf);
  const magic = type === 'attack' ? numberAt(item.system, 'magicalBonus') : 0;
  const amounts = parts.flatMap((part, index) => {
    const amount = amountOf(part, roller, index ? 0 : magic);
    return amount ? { ...amount, more: isSpell ? growthOf(part, roller) : undefined } : [];
  });
  if (amounts.length < parts.length) return undefined;
  const [first, ...others] = amounts;
  const scaling = amounts.some(({ more }) => more) ? {} : undefined;
  const types = wordsAt(parts[0], 'types');
  if (type === 'heal')
    return { scaling, healing: first && { ...first, type: undefined, temporary: types.includes('temphp') } };
  const choices = item.type === 'weapon' ? [] : DAMAGE_TYPES.filter((one) => types.includes(one));
  const damage = first && choices.length > 1 ? choices.map((one) => [{ ...first, type: one }, ...others]) : [amounts];
  const attack = type === 'attack' ? attackOf(item, activity, roller) : undefined;
  const ability = oneOf(ABILITY.options, wordsAt(activity, 'save.ability')[0]);
  if ((type === 'attack' && !attack) || (type === 'save' && !ability)) return undefined;
  const save = ability && {
    ability,
    dc: dcOf(item, activity, roller),
    half: textAt(activity, 'damage.onSave') === 'half',
  };
  return { scaling, damage, attack, save, conditions: conditionsOf(item, activity) };
}

export interface ItemActions {
  actions: (Action & { name: string })[];
  /** The item's own uses. */
  resource?: Resource;
  /** Those that single activities count for themselves. */
  otherResources: Resource[];
  /** The names of the activities that were not read, or not whole. */
  unread: string[];
}

/** An action whose fields tell of no result has no effects. `poolOf` gives the resource of another item that one spends. */
export function actionsOfItem(
  item: FoundryItem,
  actor: Roller,
  poolOf: (target: string) => string | undefined = () => undefined,
): ItemActions {
  const level = item.type === 'spell' ? (numberAt(item.system, 'level') ?? 0) : undefined;
  const data = { ...actor.data, item: { level, uses: { spent: 0 } }, scaling: 0 };
  const read: ItemActions = {
    actions: [],
    resource: usesOf(item.name, item.system, actor),
    otherResources: [],
    unread: [],
  };
  const activities = item.activities.filter(({ type }) => type !== 'forward' && type !== 'cast');
  if (activities.length > MOST_ACTIVITIES) read.unread.push(item.name);
  for (const [index, activity] of activities.slice(0, MOST_ACTIVITIES).entries()) {
    spend(CHECKING_COST);
    const own = nameAt(activity, 'name') || textAt(activity, 'type');
    const name = !index
      ? item.name
      : clip(own.includes(item.name) && own !== item.name ? own : `${item.name}: ${own}`, LIMITS.name);
    const ability = abilityOf(item, activity, actor);
    const roller = { ...actor, data, mod: ability && actor.modifiers[ability] };
    const results = resultsOf(item, activity, roller);
    const [consumed] = recordsAt(activity, 'consumption.targets');
    const counted = consumed?.type === 'activityUses' ? usesOf(name, activity, roller) : undefined;
    const pool = textAt(consumed, 'target');
    const spends = counted?.id ?? (pool ? poolOf(pool) : consumed?.type === 'itemUses' ? read.resource?.id : undefined);
    const amount = numberOf(textAt(consumed, 'value'), roller) ?? 1;
    const action = structuredAction({
      name,
      kind: level !== undefined ? 'spell' : activity.type === 'attack' ? 'attack' : 'other',
      ...costOf(item, activity),
      ...aimOf(item, activity, roller),
      spell: level === undefined ? undefined : { level, somatic: item.properties.includes('somatic') },
      concentration: item.properties.includes('concentration') || undefined,
      spends: amount < 0 ? undefined : spends,
      amount: spends && amount > 1 ? amount : undefined,
      ...results,
    });
    const { data: sound } = ACTION.safeParse(action);
    if (sound && name) read.actions.push({ ...sound, name });
    if (sound && counted) read.otherResources.push(counted);
    const hasRider = activity.type === 'attack' && (results?.save || textAt(activity, 'otherFormula'));
    if (!sound || !results || hasRider) read.unread.push(name);
  }
  return read;
}
