import type { Sheet } from '../../model/sheet.ts';
import type { Heading } from './heading.ts';
import type { Gives } from './known-traits.ts';
import { type Groups, type Pattern, whole } from './phrases.ts';
import type { Sentence } from './sentences.ts';

export interface Given extends Gives {
  /** It also stands for so many sentences at the end of the paragraph. */
  lastSentences?: number;
}

/** A sentence of a trait, and what it gives. */
export interface TraitRule {
  says: Pattern;
  gives: (found: Groups, setting: Heading & { sheet: Sheet; following: Sentence[] }) => Given;
}

export const traitRule = (source: string, gives: TraitRule['gives']): TraitRule => ({ says: whole(source), gives });
