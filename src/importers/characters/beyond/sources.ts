// The features and items that a D&D Beyond character has, and the modifiers that they give.
import type { Sliced } from '../../../slices.ts';
import { type Loose, nameAt, numberAt, recordAt, recordsAt, textAt, valueAt } from '../../loose.ts';
import { srdClass } from '../classes.ts';

export interface Source {
  name: string;
  /** Of the class that gives it. */
  classLevel?: number;
  /** Its class was not the character's first. */
  isMulticlass?: boolean;
  /** It is a feature of an SRD class, and not of its subclass or one that was picked. */
  isStandard?: boolean;
  /** It is not gained yet, has been replaced, or is a switch such as a rage. */
  isOff?: boolean;
  /** D&D Beyond's own sheet does not list it. */
  isHidden?: boolean;
  /** What it has grown to at this level. */
  scale?: Loose;
}

const GROUPS = ['race', 'class', 'background', 'feat'];

/** Each by its group and id. */
export class Sources {
  readonly #byId = new Map<string, Source>();

  *read(character: Loose): Sliced<void> {
    const add = (group: string, definition: unknown, rest?: Partial<Source>): void => {
      const isHidden =
        Boolean(valueAt(definition, 'hideInSheet')) ||
        recordsAt(definition, 'categories').some(({ tagName }) => tagName === '__DISGUISE_FEAT');
      this.#byId.set(`${group} ${textAt(definition, 'id')}`, { name: nameAt(definition, 'name'), isHidden, ...rest });
    };
    const replaced = recordsAt(character, 'optionalClassFeatures').map((one) => textAt(one, 'affectedClassFeatureId'));
    const classes = recordsAt(character, 'classes');
    const total = classes.reduce((sum, one) => sum + (numberAt(one, 'level') ?? 0), 0);
    for (const one of classes) {
      yield;
      const classLevel = numberAt(one, 'level') ?? 0;
      const own = srdClass(textAt(one, 'definition.name')) ? recordsAt(one, 'definition.classFeatures') : [];
      const standard = new Set(own.map(({ id }) => id));
      for (const feature of recordsAt(one, 'classFeatures')) {
        const definition = recordAt(feature, 'definition');
        add('class', definition, {
          classLevel,
          isMulticlass: classes.length > 1 && !one.isStartingClass,
          isStandard: standard.has(definition.id),
          isOff:
            (numberAt(definition, 'requiredLevel') ?? 0) > classLevel ||
            replaced.includes(textAt(definition, 'id') || '?'),
          scale: recordAt(feature, 'levelScale'),
        });
      }
    }
    for (const { definition } of recordsAt(character, 'race.racialTraits'))
      add('race', definition, { isOff: (numberAt(definition, 'requiredLevel') ?? 0) > total });
    for (const { definition } of recordsAt(character, 'feats')) add('feat', definition);
    for (const group of GROUPS) {
      yield;
      for (const option of recordsAt(character, `options.${group}`)) {
        const { classLevel, isOff, isStandard } = this.of(group, option);
        const isSwitch = /^Activate /.test(textAt(option, 'definition.name'));
        // A species' or a feat's options are such things as its ability; a class's are features in their own right.
        add(group, option.definition, { classLevel, isOff: isOff || isSwitch, isHidden: !isStandard });
      }
    }
  }

  /** What gives a modifier, an action or a spell. */
  of(group: string, given: Loose): Source {
    return this.#byId.get(`${group} ${textAt(given, 'componentId')}`) ?? { name: '' };
  }

  get gained(): Source[] {
    return [...this.#byId.values()].filter(({ isOff, name }) => name && !isOff);
  }

  /** The modifiers, actions or spells of all its features. */
  given(character: Loose, field: string): { group: string; given: Loose; source: Source }[] {
    return GROUPS.flatMap((group) =>
      recordsAt(character, `${field}.${group}`).map((given) => ({ group, given, source: this.of(group, given) })),
    ).filter(({ given, source }) => !source.isOff && !(source.isMulticlass && given.availableToMulticlass === false));
  }
}

/** Whether its magic works: it is attuned if it needs to be. */
export const isAwake = (item: Loose): boolean => !valueAt(item, 'definition.canAttune') || item.isAttuned === true;

export const isInUse = (item: Loose): boolean =>
  !valueAt(item, 'definition.isConsumable') &&
  (item.equipped === true || valueAt(item, 'definition.canEquip') === false);

export const itemModifiers = (item: Loose): Loose[] =>
  isAwake(item) ? recordsAt(item, 'definition.grantedModifiers') : [];
