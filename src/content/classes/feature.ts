// What a class feature is made of. Each class is a function from a character to its features, with the numbers filled in.
import { resourceId } from '../../engine/actions/resources.ts';
import type { Ability } from '../../model/abilities.ts';
import type { Action } from '../../model/action.ts';
import type { Resource } from '../../model/resource.ts';
import type { Sheet } from '../../model/sheet.ts';
import type { DamageType } from '../../model/terms.ts';
import type { Trait } from '../../model/trait.ts';
import type { Imposed } from '../../model/when.ts';

/** A character, as one of its classes sees it. */
export interface Build {
  /** In this class. */
  level: number;
  is2024: boolean;
  proficiency: number;
  /** Undefined where the sheet has no score. */
  modifiers: Partial<Record<Ability, number>>;
  /** What is named beside this class. */
  choices: string[];
  sheet: Sheet;
}

/** A way to cast a spell, such as a Metamagic option. */
export interface Twist {
  name: string;
  /** Those that call for it in the line of `/cast`. With none, it applies whenever it fits. */
  words: string[];
  /** The spells that it fits, to follow "is for". */
  fits: string;
  /** Undefined for a spell that it does not fit. `gone` is how much of `spends` has been used. */
  change: (spell: Action, given: { type?: DamageType; gone: number }) => Action | undefined;
  spends?: string;
  /** Left out, one. */
  price?: (spell: Action) => number;
  /** It is wasted on fewer different targets. */
  leastTargets?: number;
  /** The damage types of which the caster must name one. */
  types?: DamageType[];
  /** What it does for the caster's `allies` among the targets, for `one` target, or for `each`. */
  imposes?: Omit<Imposed, 'cause'> & { on: 'allies' | 'one' | 'each'; most?: (spell: Action) => number };
}

export interface Feature {
  name: string;
  /** The class level at which it is gained. False if this edition has no such feature. */
  from: number | false;
  /** It takes the SRD's subclass, or being named beside the class, or both. */
  subclass?: boolean;
  chosen?: boolean;
  /** The scores without which its numbers are unknown, and it is left off the sheet. */
  needs?: Ability[];
  uses?: Omit<Resource, 'id' | 'name'>;
  trait?: Omit<Trait, 'name'>;
  /** Unless it says otherwise, each has the feature's name and spends one of its uses. */
  actions?: Action[];
  /** Changes a spell as it is cast. */
  spells?: (spell: Action) => Action;
  /** The same, once it is known that the spell has a target other than its caster. */
  spellsOnOthers?: (spell: Action) => Action;
  twists?: Twist[];
  attacksPerAction?: number;
  unarmoredAc?: number;
  speed?: number;
  hp?: number;
  initiative?: number;
  saves?: Ability[];
  /** It is in the numbers of weapons, slots or other features. */
  builtIn?: boolean;
  /** What the table must see to. Its actions tell it, or else the sheet. */
  left?: string;
}

export type ClassFeatures = (build: Build) => Feature[];

export const resourceOf = ({ name, uses }: Feature): Resource[] =>
  uses ? [{ id: resourceId(name), name, ...uses }] : [];
