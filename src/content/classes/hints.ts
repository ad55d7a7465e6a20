// What a sheet with a class leaves unknown, for its player to supply.
import { ABILITIES, ABILITY } from '../../model/abilities.ts';
import type { ClassLevel, ClassName } from '../../model/classes.ts';
import type { Sheet } from '../../model/sheet.ts';
import { capitalised, listed } from '../../text/words.ts';
import { CLASSES } from './basics.ts';
import { featuresGained, lacksScore } from './features.ts';
import { masteredWeapons } from './mastery.ts';
import { casts } from './slots.ts';

const SUBCLASS_BY = 3;

/** As it would be typed. */
export const classWords = (classes: ClassLevel[]): string =>
  classes
    .map(({ name, level, subclass, choices = [] }) => {
      const extras = [subclass ?? [], choices].flat();
      return `${capitalised(name)} ${level}${extras.length ? ` (${extras.join(', ')})` : ''}`;
    })
    .join(' / ');

function scoreHint(sheet: Sheet): string | undefined {
  const missing = ABILITY.options.filter((one) => !sheet.abilities?.[one]);
  if (!missing.length) return undefined;
  const unset = featuresGained(sheet).flatMap((one) => (lacksScore(sheet, one) ? one.name : []));
  if (sheet.spellAbility && !sheet.spellDc) unset.unshift('the spell DC');
  const scores =
    missing.length === ABILITY.options.length
      ? 'ability'
      : listed(
          missing.map((one) => ABILITIES[one]),
          'or',
        );
  return `The sheet has no ${scores} score, so saves count +0 for each${unset.length ? `, and it is without ${listed(unset)}` : ''}. \`/edit\` with \`abilities\` gives them.`;
}

function subclassHint({ name, level, subclass }: ClassLevel): string | undefined {
  const [srd] = CLASSES[name].subclass;
  if (subclass === srd || (!subclass && level < SUBCLASS_BY)) return undefined;
  return subclass
    ? `Of a ${name}'s subclasses I know only ${srd}, so this one's features are left to the table, or to \`/homebrew\`.`
    : `No ${name} subclass is named, so none applies. \`/class ${name} ${level} ${srd.toLowerCase()}\` gives the SRD's.`;
}

function choiceHint({ name, level, choices }: ClassLevel): string | undefined {
  const hasStyle = name === 'fighter' || (level > 1 && (name === 'paladin' || name === 'ranger'));
  const example = hasStyle ? 'dueling' : name === 'warlock' && level > 1 && 'agonizing blast';
  return example && !choices
    ? `No ${hasStyle ? 'fighting style' : 'invocation'} is named. Give one as in \`/class ${name} ${level} ${example}\`.`
    : undefined;
}

function castingHint({ classes = [], spellAbility, edition = '2014' }: Sheet): string | undefined {
  const other = classes.find((one) => casts(one, edition) && CLASSES[one.name].casting?.ability !== spellAbility);
  return (
    other &&
    spellAbility &&
    `Spells use ${ABILITIES[spellAbility]}. For a ${other.name} spell, give \`/cast\` its \`dc\` or \`bonus\`.`
  );
}

const UNARMORED: ClassName[] = ['barbarian', 'monk', 'sorcerer', 'wizard'];

function armorHint({ classes = [], derived, ac }: Sheet): string | undefined {
  if (!derived?.includes('ac') || classes.every(({ name }) => UNARMORED.includes(name))) return undefined;
  return `AC ${ac} is with no armor or shield. \`/edit\` with \`ac\` sets another.`;
}

function masteryHint(sheet: Sheet): string | undefined {
  const mastered = masteredWeapons(sheet).map(({ kind, mastery }) => `${kind} (${mastery})`);
  if (!mastered.length) return undefined;
  return `Weapon Mastery goes to the first weapons in \`attacks\`: ${listed(mastered, 'and', 12)}.`;
}

export function classHints(sheet: Sheet): string[] {
  if (!sheet.classes?.length) return [];
  const each = sheet.classes.flatMap((one) => [subclassHint(one), choiceHint(one)]);
  return [scoreHint(sheet), armorHint(sheet), ...each, masteryHint(sheet), castingHint(sheet)].filter(
    (hint) => hint !== undefined,
  );
}
