// A character as D&D Beyond stores it: its choices, and none of its totals.
import { resourceId } from '../../../engine/actions/resources.ts';
import { groupBy } from '../../../group-by.ts';
import type { Ability } from '../../../model/abilities.ts';
import type { Edition } from '../../../model/classes.ts';
import type { Sliced } from '../../../slices.ts';
import { type Loose, nameAt, numberAt, recordAt, recordsAt, textAt, valueAt } from '../../loose.ts';
import { type FileClass, srdClass, withoutBrackets } from '../classes.ts';
import { Draft } from '../draft.ts';
import type { FileSpell } from '../spells.ts';
import { addAction, usesOf } from './actions.ts';
import { Modifiers } from './modifiers.ts';
import { acOf, hpOf, initiativeOf, type Reading, saveOf, scoreOf, setCasting, skillsOf, speedOf } from './numbers.ts';
import { isAwake, isInUse, itemModifiers, Sources } from './sources.ts';
import { spellAction } from './spells.ts';
import { abilityAt, creatureTypeAt, sizeAt } from './terms.ts';
import { addTraits } from './traits.ts';
import { betterUnarmedStrike, weaponOf } from './weapons.ts';

/** The Player's Handbook and the free rules of 2024. */
const BOOKS_OF_2024 = [145, 148];
const ROUNDS_UP = 2;

const editionOf = (first: unknown): Edition =>
  recordsAt(first, 'definition.sources').some(({ sourceId }) => BOOKS_OF_2024.includes(sourceId as number)) ||
  recordsAt(first, 'definition.classFeatures').some((one) => /^Core .* Traits$/.test(textAt(one, 'name')))
    ? '2024'
    : '2014';

function classOf(given: Loose): FileClass {
  const name = nameAt(given, 'definition.name');
  // A subclass that only has a spell or two, as a monk's may, brings no slots.
  const hasSlots = recordsAt(given, 'classFeatures').some((one) => valueAt(one, 'definition.name') === 'Spellcasting');
  const caster = valueAt(given, 'definition.canCastSpells') ? 'definition' : hasSlots && 'subclassDefinition';
  const divisor = numberAt(given, 'definition.spellRules.multiClassSpellSlotDivisor');
  const roundsUp = numberAt(given, 'definition.spellRules.multiClassSpellSlotRounding') === ROUNDS_UP;
  return {
    name,
    level: numberAt(given, 'level') ?? 0,
    subclass: nameAt(given, 'subclassDefinition.name'),
    hitDie: numberAt(given, 'definition.hitDice') ?? 8,
    spellAbility: caster ? abilityAt(given, `${caster}.spellCastingAbilityId`) : undefined,
    slots: caster && divisor && srdClass(name) !== 'warlock' ? { divisor, roundsUp } : undefined,
  };
}

function spellOf(draft: Draft, given: Loose, ability?: Ability): FileSpell {
  const definition = recordAt(given, 'definition');
  const uses = usesOf(draft, given);
  const isFree = given.usesSpellSlot === false && !given.castOnlyAsRitual;
  return {
    name: nameAt(definition, 'name'),
    ability: abilityAt(given, 'spellCastingAbilityId') ?? ability,
    takesSlot: !isFree,
    free: isFree ? (uses ?? 'at-will') : undefined,
    read: () => spellAction(definition),
  };
}

/** A class that prepares its spells brings those that are prepared, or all if none is. */
function* addClassSpells({ character, draft }: Reading, classes: Loose[]): Sliced<void> {
  for (const list of recordsAt(character, 'classSpells')) {
    yield;
    const index = classes.findIndex(({ id }) => id === list.characterClassId);
    const spells = recordsAt(list, 'spells');
    const prepares = spells.some((one) => one.prepared && valueAt(one, 'definition.level'));
    const isReady = (one: Loose): unknown =>
      !prepares ||
      one.prepared ||
      one.alwaysPrepared ||
      !valueAt(one, 'definition.level') ||
      valueAt(one, 'definition.ritual');
    for (const one of spells.filter(isReady))
      draft.spells.push({
        ...spellOf(draft, one, draft.classes[index]?.spellAbility),
        takesSlot: true,
        free: undefined,
      });
  }
}

function* addItems(reading: Reading): Sliced<void> {
  const { character, draft } = reading;
  const spells = groupBy(recordsAt(character, 'spells.item'), ({ componentId }) => componentId);
  for (const item of recordsAt(character, 'inventory')) {
    yield;
    const weapon = weaponOf(reading, item);
    if (weapon) draft.weapons.push(weapon);
    if (!valueAt(item, 'definition.magic') || !(weapon || isInUse(item)) || !isAwake(item)) continue;
    const name = nameAt(item, 'definition.name');
    const isPlain =
      /\+[1-3]\b/.test(name) && itemModifiers(item).every(({ type, restriction }) => type === 'bonus' && !restriction);
    if (!isPlain && !draft.addKnown(name)) draft.left.add(name);
    const uses = usesOf(draft, item);
    const own = spells.get(valueAt(item, 'definition.id')) ?? [];
    // Every count shows on its bearer's turn, where a trinket's would be in the way.
    if (uses && (own.length || item.isAttuned)) draft.resources.push({ id: resourceId(name), name, ...uses });
    if (item.limitedUse && !uses) continue;
    for (const one of own) {
      const amount = numberAt(one, 'limitedUse.minNumberConsumed') ?? numberAt(one, 'limitedUse.maxNumberConsumed');
      const [level, dc] = [numberAt(one, 'castAtLevel'), numberAt(one, 'overrideSaveDc')];
      const spends = uses && one.limitedUse ? resourceId(name) : undefined;
      draft.spells.push({
        ...spellOf(draft, one),
        from: { name, spends, amount: spends ? amount : undefined, level, dc },
      });
    }
  }
}

function* addFeatures({ character, draft }: Reading, sources: Sources): Sliced<void> {
  const used = new Set<string>();
  for (const { given, source } of sources.given(character, 'actions')) {
    yield;
    const name = nameAt(given, 'name');
    const isSettled = /^Weapon Mastery/.test(source.name) || /^Metamagic|Circle Spell/.test(name);
    if (source.isStandard || isSettled || draft.builtIn(name) || draft.builtIn(source.name) || draft.runs(name))
      continue;
    used.add(source.name).add(withoutBrackets(name));
    addAction(draft, given, source);
  }
  for (const given of recordsAt(character, 'customActions')) {
    yield;
    addAction(draft, { ...given, activation: given }, { name: '' });
  }
  for (const source of sources.gained) {
    yield;
    if (!source.isStandard && !draft.addKnown(source.name) && !source.isHidden && !used.has(source.name))
      draft.left.add(source.name);
  }
  for (const { given, source } of sources.given(character, 'spells')) {
    const spell = spellOf(draft, given);
    // Its free castings are counted by the feature.
    draft.spells.push(draft.builtIn(source.name)?.uses ? { ...spell, takesSlot: true, free: undefined } : spell);
  }
}

export function* readBeyond(character: Loose): Sliced<Draft> {
  const sources = new Sources();
  yield* sources.read(character);
  const classes = recordsAt(character, 'classes').sort(
    (a, b) => Number(b.isStartingClass === true) - Number(a.isStartingClass === true),
  );
  const features = sources.gained.map(({ name }) => name);
  const draft = new Draft(nameAt(character, 'name'), editionOf(classes[0]), classes.map(classOf), features);
  yield;
  const modifiers = new Modifiers(character, sources, draft);
  const reading = { character, draft, modifiers };
  yield;
  draft.setScores((ability) => scoreOf(reading, ability));
  draft.setSaves((ability) => saveOf(reading, ability));
  const [size] = modifiers.of('size', 'small', 'medium', 'large');
  const attacks = 1 + modifiers.highest('extra-attacks');
  Object.assign(draft.sheet, {
    maxHp: hpOf(reading),
    ac: acOf(reading),
    speed: speedOf(reading),
    size: size?.subType ?? sizeAt(character, 'race.sizeId'),
    initiativeBonus: initiativeOf(reading),
    skills: skillsOf(reading),
    attacksPerAction: attacks > 1 && !draft.builtIn('Thirsting Blade') ? attacks : undefined,
  });
  yield;
  draft.setSpecies(textAt(character, 'race.fullName'), creatureTypeAt(character, 'race.creatureTypeId'));
  addTraits(reading);
  yield* addClassSpells(reading, classes);
  yield* addFeatures(reading, sources);
  const unarmed = betterUnarmedStrike(reading);
  if (unarmed) draft.weapons.push(unarmed);
  yield* addItems(reading);
  setCasting(reading);
  if (numberAt(character, 'removedHitPoints')) draft.isHurt = true;
  const lacksSpells = draft.sheet.classes?.some(
    ({ name, subclass }) => subclass && ['cleric', 'druid', 'paladin'].includes(name),
  );
  if (lacksSpells)
    draft.remarks.push(
      "D&D Beyond's file may leave out a subclass's always-prepared spells. They can be cast all the same.",
    );
  return draft;
}
