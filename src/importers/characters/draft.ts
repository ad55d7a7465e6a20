// What a reader gathers from a file, before it is checked and fitted to a sheet.

import { spend } from '../../budget.ts';
import type { Feature } from '../../content/classes/feature.ts';
import { featuresGained } from '../../content/classes/features.ts';
import { hitDiceOf } from '../../content/classes/slots.ts';
import { modifierOf, proficiencyOf } from '../../engine/rolls/bonuses.ts';
import type { NamedAction } from '../../input/known-actions.ts';
import { ABILITY, type Ability, SAVE_ABILITIES, SAVE_KIND } from '../../model/abilities.ts';
import type { Edition } from '../../model/classes.ts';
import type { Resource } from '../../model/resource.ts';
import type { Sheet } from '../../model/sheet.ts';
import { DAMAGE_TYPES, type Defence } from '../../model/terms.ts';
import type { Trait } from '../../model/trait.ts';
import type { TraitModifier } from '../../model/trait-terms.ts';
import type { CreatureType } from '../../model/when.ts';
import { sameJson } from '../../same-json.ts';
import { keyOf } from '../../text/typed.ts';
import { oneOf } from '../loose.ts';
import { conditionNamed } from '../structured-action.ts';
import { classesOf, type FileClass, keysIn, slotsFor, withoutBrackets } from './classes.ts';
import { knownFeature } from './known-features.ts';
import type { FileSpell } from './spells.ts';
import { type FileWeapon, WEAPON_STYLES } from './weapons.ts';

export class Draft {
  readonly name: string;
  readonly classes: FileClass[];
  /** The keys of the names of all its features. */
  readonly features: Set<string>;
  /** Its finished numbers, as the file's own tool would show them. */
  readonly sheet: Sheet & { edition: Edition; level: number };
  readonly weapons: FileWeapon[] = [];
  readonly spells: FileSpell[] = [];
  readonly actions: NamedAction[] = [];
  readonly traits = new Map<string, Trait>();
  readonly resources: Resource[];
  /** The features and items of which not all is applied. */
  readonly left = new Set<string>();
  /** Whole sentences, for the answer. */
  readonly remarks: string[] = [];
  /** The file has it below its maximum of hit points. */
  isHurt = false;
  readonly #builtIn: Map<string, Feature>;

  constructor(name: string, edition: Edition, classes: FileClass[], features: string[]) {
    this.name = name;
    this.classes = classes;
    this.features = new Set(features.flatMap(keysIn));
    const level = classes.reduce((sum, one) => sum + one.level, 0);
    this.sheet = { ...classesOf(classes, this.features), edition, level };
    this.resources = [...slotsFor(classes, edition), ...hitDiceOf(this.sheet).map(({ resource }) => resource)];
    this.#builtIn = new Map(featuresGained({ ...this.sheet }).map((one) => [keyOf(one.name), one]));
  }

  get proficiency(): number {
    return proficiencyOf(this.sheet);
  }

  modifier(ability: Ability | undefined): number {
    return ability ? modifierOf(this.sheet, ability) : 0;
  }

  /** The class feature of ours that has this name. */
  builtIn(name: string): Feature | undefined {
    return this.#builtIn.get(keyOf(withoutBrackets(name.replace(/^[^:]*: /, ''))));
  }

  /** Whether the bot applies that feature in play, so that what the file says of it would count twice. */
  runs(name: string): boolean {
    const { trait, actions, spells } = this.builtIn(name) ?? {};
    const isStyle = WEAPON_STYLES.some((style) => keysIn(name).includes(keyOf(style)));
    return Boolean(trait || actions || spells || isStyle || knownFeature(name)?.trait);
  }

  /** A feature that is not among those of its SRD class. Returns false if the file's own account of it is needed. */
  addKnown(name: string): boolean {
    const known = knownFeature(name);
    if (known?.trait) this.traits.set(name, { name, ...known.trait });
    if (known?.resource) this.resources.push(known.resource);
    if (known?.resists) this.addDefence('resist', known.resists);
    if (known?.isPartial) this.left.add(name);
    return Boolean(known || this.builtIn(name) || this.runs(name));
  }

  addModifier(name: string, modifier: TraitModifier): void {
    const { modifiers = [], ...trait } = this.traits.get(name) ?? { name };
    spend(modifiers.length);
    const others = modifiers.filter((one) => !sameJson(one, modifier));
    this.traits.set(name, { ...trait, modifiers: [...others, modifier] });
  }

  addNoisyArmour(name: string): void {
    this.addModifier(name || 'Armor', { on: [['stealth']], effect: 'disadvantage' });
  }

  /** False if the word is no damage type or condition. */
  addDefence(level: Defence['level'], word: string): boolean {
    const id = oneOf(DAMAGE_TYPES, word) ?? (level === 'immune' ? conditionNamed(word) : undefined);
    if (id) Object.assign(this.sheet, { [level]: [...new Set([...(this.sheet[level] ?? []), id])] });
    return Boolean(id);
  }

  /** `type` is left out for a humanoid. An elf is tagged, as some claws spare it. */
  setSpecies(species: string, type?: CreatureType): void {
    const isElf = /\b(elf|drow|eladrin|shadar-kai)\b/i.test(species) && !/half/i.test(species);
    this.sheet.type = type && type !== 'humanoid' ? type : isElf ? 'humanoid (elf)' : undefined;
  }

  setScores(score: (ability: Ability) => number): void {
    this.sheet.abilities = Object.fromEntries(ABILITY.options.map((ability) => [ability, score(ability)]));
  }

  /** Each of the three is the best of those that it covers. */
  setSaves(bonus: (ability: Ability) => number): void {
    const saves = SAVE_KIND.options.map((kind) => [kind, Math.max(...SAVE_ABILITIES[kind].map(bonus))]);
    this.sheet.saves = Object.fromEntries(saves);
  }

  /** That of the casting class with the most levels, or else of its first spell. */
  get spellAbility(): Ability | undefined {
    const [main] = this.classes.filter((one) => one.spellAbility).sort((a, b) => b.level - a.level);
    return main?.spellAbility ?? this.spells.find(({ ability }) => ability)?.ability;
  }

  setCasting(ability: Ability | undefined, toDc: number, toAttack: number): void {
    if (!ability) return;
    const bonus = this.proficiency + this.modifier(ability);
    Object.assign(this.sheet, { spellAbility: ability, spellDc: 8 + bonus + toDc, spellAttack: bonus + toAttack });
  }
}
