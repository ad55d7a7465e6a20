// What a class feature is made of. Each class is a function from a character to its features, with the numbers filled in.
import { resourceId } from '../../engine/actions/resources.ts';
import type { Ability } from '../../model/abilities.ts';
import type { Action } from '../../model/action.ts';
import type { Resource } from '../../model/resource.ts';
import type { Trait } from '../../model/trait.ts';

/** A character, as one of its classes sees it. */
export interface Build {
  /** In this class. */
  level: number;
  is2024: boolean;
  proficiency: number;
  /** Undefined where the sheet has no score. */
  modifiers: Partial<Record<Ability, number>>;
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
