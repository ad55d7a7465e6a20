// All that a D&D Beyond character's features, items and player have added to its numbers.
import { spend } from '../../../budget.ts';
import { groupBy } from '../../../group-by.ts';
import type { Ability } from '../../../model/abilities.ts';
import { type Loose, listAt, nameAt, numberAt, recordsAt, textAt } from '../../loose.ts';
import type { Draft } from '../draft.ts';
import { isInUse, itemModifiers, type Source, type Sources } from './sources.ts';
import { abilityAt, CUSTOM } from './terms.ts';

export interface Modifier {
  type: string;
  subType: string;
  ability?: Ability;
  /** A proviso, in words. */
  restriction: string;
  source: Source;
  group: string;
  fields: Loose;
}

const PLUS_PROFICIENCY = 1;

export class Modifiers {
  readonly all: Modifier[];
  readonly #draft: Draft;
  readonly #byKind: Map<string, Modifier[]>;
  readonly #custom: Map<string, Loose[]>;

  constructor(character: Loose, sources: Sources, draft: Draft) {
    const ofItems = recordsAt(character, 'inventory')
      .filter(isInUse)
      .flatMap((item) =>
        itemModifiers(item).map((given) => ({
          group: 'item',
          given,
          source: { name: nameAt(item, 'definition.name') },
        })),
      );
    this.#draft = draft;
    this.all = [...sources.given(character, 'modifiers'), ...ofItems].map(({ group, given, source }) => ({
      type: textAt(given, 'type'),
      subType: textAt(given, 'subType'),
      ability: abilityAt(given, 'statId'),
      restriction: textAt(given, 'restriction'),
      source,
      group,
      fields: given,
    }));
    this.#byKind = groupBy(this.all, ({ type, subType }) => `${type} ${subType}`);
    this.#custom = groupBy(
      recordsAt(character, 'characterValues'),
      (one) => `${textAt(one, 'typeId')} ${textAt(one, 'valueId')}`,
    );
  }

  of(type: string, ...subTypes: string[]): Modifier[] {
    const found = subTypes.flatMap((subType) => this.#byKind.get(`${type} ${subType}`) ?? []);
    spend(subTypes.length + found.length);
    return found;
  }

  has(type: string, ...subTypes: string[]): boolean {
    return this.of(type, ...subTypes).length > 0;
  }

  amountOf({ fields, ability }: Modifier): number {
    const proficiency = listAt(fields, 'bonusTypes').includes(PLUS_PROFICIENCY) ? this.#draft.proficiency : 0;
    return (numberAt(fields, 'value') ?? 0) + this.#draft.modifier(ability) + proficiency;
  }

  sum(modifiers: Modifier[]): number {
    return modifiers.reduce((sum, one) => sum + this.amountOf(one), 0);
  }

  /** To a roll. One with a proviso is left to the table, and one that the bot adds in play is not added here. */
  toRoll(type: string, ...subTypes: string[]): number {
    return this.sum(
      this.of(type, ...subTypes).filter(({ restriction, source }) => !restriction && !this.#draft.runs(source.name)),
    );
  }

  /** The greatest that any of them sets. */
  highest(...subTypes: string[]): number {
    return this.of('set', ...subTypes).reduce((most, { fields }) => Math.max(most, numberAt(fields, 'value') ?? 0), 0);
  }

  /** What the player set by hand, for the thing with this id. */
  custom(kind: keyof typeof CUSTOM | number, id: string | number = ''): Loose | undefined {
    return this.#custom.get(`${typeof kind === 'number' ? kind : CUSTOM[kind]} ${id}`)?.at(-1);
  }

  customNumber(kind: keyof typeof CUSTOM, id?: string | number): number | undefined {
    return numberAt(this.custom(kind, id), 'value');
  }

  customSum(kinds: (keyof typeof CUSTOM)[], id?: string | number): number {
    return kinds.reduce((sum, kind) => sum + (this.customNumber(kind, id) ?? 0), 0);
  }
}
