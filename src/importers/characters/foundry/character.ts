// A character of Foundry's dnd5e system, from version 1.5 to 5.
import { CLASSES } from '../../../content/classes/basics.ts';
import { resourceId, SLOT_LEVELS, slotResource } from '../../../engine/actions/resources.ts';
import { ABILITIES, ABILITY, type Ability } from '../../../model/abilities.ts';
import { CREATURE_TYPES } from '../../../model/when.ts';
import type { Sliced } from '../../../slices.ts';
import { refuse } from '../../../text/refusal.ts';
import { armourOf, bonusAt, sizeOf } from '../../foundry/actor.ts';
import type { Roller } from '../../foundry/formulas.ts';
import { type FoundryItem, itemOf, systemOf } from '../../foundry/items.ts';
import { entryOf, type Loose, nameAt, numberAt, oneOf, recordAt, recordsAt, textAt } from '../../loose.ts';
import type { FileClass } from '../classes.ts';
import { Draft } from '../draft.ts';
import { applyToActor, flagOf, lastingChanges } from './effects.ts';
import { addItem, addOwnResources } from './items.ts';
import {
  addDefences,
  characterAc,
  hitDieOf,
  hpOf,
  inheritSpeed,
  initiativeOf,
  type Reading,
  saveOf,
  skillsOf,
  speedOf,
} from './numbers.ts';

const SLOTS: Record<string, FileClass['slots']> = {
  full: { divisor: 1 },
  half: { divisor: 2 },
  third: { divisor: 3 },
  artificer: { divisor: 2, roundsUp: true },
};

const identifierOf = ({ system, name }: FoundryItem): string => textAt(system, 'identifier') || resourceId(name);

const subclassOf = (items: FoundryItem[], given: FoundryItem): FoundryItem | undefined =>
  items.find(({ type, system }) => type === 'subclass' && system.classIdentifier === identifierOf(given));

/** An older sheet may have a subclass's features, and not its name. */
function impliedSubclass(items: FoundryItem[], given: FoundryItem): string | undefined {
  const [srd] = entryOf(CLASSES, identifierOf(given))?.subclass ?? [];
  const isOfIt = ({ type, system }: FoundryItem): boolean =>
    type === 'feat' &&
    textAt(system, 'requirements')
      .split(' ')
      .includes(srd ?? '?');
  return items.some(isOfIt) ? srd : undefined;
}

function classOf(items: FoundryItem[], given: FoundryItem, is2024: boolean): FileClass {
  const subclass = subclassOf(items, given);
  const progressionOf = (item?: FoundryItem): string =>
    (textAt(item?.system, 'spellcasting.progression') || textAt(item?.system, 'spellcasting')).replace('none', '');
  const caster = [subclass, given].find(progressionOf);
  const slots = entryOf(SLOTS, progressionOf(caster));
  return {
    // A translated class keeps its English identifier.
    name: (given.name && oneOf(Object.keys(CLASSES), identifierOf(given))) || given.name,
    level: numberAt(given.system, 'levels') ?? 0,
    subclass: subclass?.name || nameAt(given.system, 'subclass') || impliedSubclass(items, given),
    hitDie: hitDieOf(given),
    spellAbility: oneOf(ABILITY.options, textAt(caster?.system, 'spellcasting.ability')),
    slots: slots?.divisor === 2 && is2024 ? SLOTS.artificer : slots,
  };
}

/** What `@scale.monk.die` and the like are at this level. */
function scalesOf(item: FoundryItem, level: number): Loose {
  const scales = recordsAt(item.system, 'advancement').filter(({ type }) => type === 'ScaleValue');
  return Object.fromEntries(
    scales.map((scale) => {
      const steps = recordAt(scale, 'configuration.scale');
      const step = Array.from({ length: level + 1 }, (_, from) => steps[from]).findLast(Boolean);
      const faces = numberAt(step, 'faces') ?? numberAt(step, 'die');
      const number = numberAt(step, 'number') ?? numberAt(step, 'n') ?? 1;
      const value = faces
        ? { value: `${number}d${faces}`, die: `d${faces}`, faces, number }
        : textAt(step, 'value') || '0';
      return [textAt(scale, 'configuration.identifier') || resourceId(textAt(scale, 'title')), value];
    }),
  );
}

function rollerOf(draft: Draft, system: Loose, items: FoundryItem[], classes: FoundryItem[]): Roller {
  const { level } = draft.sheet;
  const levels = new Map<FoundryItem | undefined, number>(
    items
      .filter(({ type }) => type === 'race')
      .slice(0, 1)
      .map((item) => [item, level]),
  );
  for (const one of classes)
    for (const item of [one, subclassOf(items, one)]) levels.set(item, numberAt(one.system, 'levels') ?? 0);
  const scale = [...levels].flatMap(([item, at]) => (item ? [[identifierOf(item), scalesOf(item, at)]] : []));
  return {
    modifiers: Object.fromEntries(ABILITY.options.map((one) => [one, draft.modifier(one)])) as Record<Ability, number>,
    proficiency: draft.proficiency,
    spellAbility: oneOf(ABILITY.options, textAt(system, 'attributes.spellcasting')) ?? draft.spellAbility,
    data: {
      abilities: system.abilities,
      attributes: system.attributes,
      details: { level },
      classes: Object.fromEntries(classes.map((one) => [identifierOf(one), { levels: levels.get(one) }])),
      scale: Object.fromEntries(scale),
    },
  };
}

function setSlotOverrides({ system, draft }: Reading): void {
  for (const level of SLOT_LEVELS) {
    const max = numberAt(system, `spells.spell${level}.override`);
    if (max) draft.resources.unshift(slotResource(level, max));
  }
}

export function* readFoundry(actor: Loose): Sliced<Draft> {
  const system = systemOf(actor);
  const items: FoundryItem[] = [];
  for (const document of recordsAt(actor, 'items')) {
    yield;
    items.push(itemOf(document));
  }
  const first = textAt(system, 'details.originalClass');
  const classes = items
    .filter(({ type }) => type === 'class')
    .sort((a, b) => Number(b.id === first) - Number(a.id === first))
    .slice(0, 21);
  const is2024 = textAt(classes[0]?.system, 'source.rules') === '2024';
  const features = items.filter(({ type }) => type === 'feat').map(({ name }) => name);
  const draft = new Draft(
    nameAt(actor, 'name'),
    is2024 ? '2024' : '2014',
    classes.map((one) => classOf(items, one, is2024)),
    features,
  );
  const setScores = (): void =>
    draft.setScores(
      (ability) =>
        numberAt(system, `abilities.${ability}.value`) ??
        refuse(`That character has no ${ABILITIES[ability]} score that I can read. Nothing was imported.`),
    );
  setScores();
  inheritSpeed(system, items);
  const typedToShots = numberAt(system, 'bonuses.rwak.attack') ?? 0;
  const before = rollerOf(draft, system, items, classes);
  const changes = yield* lastingChanges(actor, items, draft);
  for (const change of changes) {
    yield;
    applyToActor(system, change, draft, before);
  }
  setScores();
  const roller = rollerOf(draft, system, items, classes);
  const unread = (path: string): void => void draft.left.add(`The formula in ${path}`);
  const reading = { actor, system, items, draft, roller, unread, typedToShots };
  yield;
  draft.setSaves((ability) => saveOf(reading, ability));
  Object.assign(draft.sheet, {
    maxHp: hpOf(reading),
    ac: characterAc(reading, changes),
    speed: speedOf(reading),
    size: sizeOf(system),
    initiativeBonus: initiativeOf(reading),
    skills: skillsOf(reading),
    attacksPerAction: draft.features.has('extraattack') && !draft.builtIn('Extra Attack') ? 2 : undefined,
  });
  const species = items.find(({ type }) => type === 'race');
  draft.setSpecies(
    species?.name ?? textAt(system, 'details.race'),
    oneOf(CREATURE_TYPES, textAt(species?.system, 'type.value')),
  );
  addDefences(reading);
  const { suit } = armourOf(items);
  if (suit?.properties.includes('stealthDisadvantage') || suit?.system.stealth === true)
    draft.addNoisyArmour(suit.name);
  setSlotOverrides(reading);
  addOwnResources(reading);
  const from = Number(flagOf(actor, system, 'weaponCriticalThreshold'));
  if (from < 20 && !draft.builtIn('Improved Critical'))
    draft.addModifier('Critical range', { changes: 'critical', from, when: { weapon: true } });
  for (const item of items) {
    yield;
    addItem(reading, item);
  }
  const isCaster = draft.classes.some(({ spellAbility }) => spellAbility);
  const ability = draft.spells.length
    ? isCaster
      ? roller.spellAbility
      : (draft.spellAbility ?? roller.spellAbility)
    : draft.spellAbility;
  draft.setCasting(ability, bonusAt(reading, 'bonuses.spell.dc'), bonusAt(reading, 'bonuses.rsak.attack'));
  draft.isHurt = (numberAt(system, 'attributes.hp.value') ?? Number.POSITIVE_INFINITY) < (draft.sheet.maxHp ?? 0);
  return draft;
}
