// A file's classes as ours, and the slots of those that we do not know.
import { CHOICES } from '../../content/classes/basics.ts';
import { slotsOf } from '../../content/classes/slots.ts';
import { parseClasses } from '../../input/classes.ts';
import type { Ability } from '../../model/abilities.ts';
import { CLASS_NAMES, type ClassLevel, type ClassName, type Edition, TOP_LEVEL } from '../../model/classes.ts';
import type { Resource } from '../../model/resource.ts';
import { HIT_DIE, MOST_OTHER_CLASSES, type Sheet } from '../../model/sheet.ts';
import { attempt } from '../../text/attempt.ts';
import { refuse } from '../../text/refusal.ts';
import { fold, keyOf } from '../../text/typed.ts';
import { oneOf } from '../loose.ts';

export interface FileClass {
  name: string;
  level: number;
  subclass?: string;
  hitDie: number;
  spellAbility?: Ability;
  /** So many of its levels make a caster level. None for a warlock. */
  slots?: { divisor: number; roundsUp?: boolean };
}

export const withoutBrackets = (name: string): string => name.replace(/ ?[([].*/, '') || name;

export const srdClass = (name: string): ClassName | undefined => oneOf(CLASS_NAMES, fold(withoutBrackets(name)));

/** "Fighting Style: Defense" and "Agonizing Blast (Eldritch Blast)" go by each of their parts. */
export const keysIn = (name: string): string[] => [name, ...name.split(/ ?[:(] ?|\)| - /)].filter(Boolean).map(keyOf);

/** In the words that the form for classes reads back. */
function subclassOf(name: ClassName, subclass: string): string | undefined {
  const words = withoutBrackets(subclass).replace(/[^\p{L}' ]| and /giu, ' ');
  const [read, second] = attempt(() => parseClasses(`${name} ${words}`)) ?? [];
  return (!second && read?.subclass) || 'Other';
}

/** `features` are the keys of all the character's features, among which are its styles and invocations. */
export function classesOf(classes: FileClass[], features: Set<string>): Pick<Sheet, 'classes' | 'otherClasses'> {
  if (!classes.length) refuse('That character has no class yet. Give it one, and export it again.');
  const total = classes.reduce((sum, { level }) => sum + level, 0);
  if (total > TOP_LEVEL || classes.some(({ level }) => !Number.isInteger(level) || level < 1))
    refuse(`A character has 1 to ${TOP_LEVEL} levels, and I cannot make that of this one's classes.`);
  const [ours, others]: [ClassLevel[], Sheet['otherClasses'] & {}] = [[], []];
  for (const { name: given, level, subclass, hitDie } of classes) {
    const name = srdClass(given);
    if (!name || ours.some((one) => one.name === name)) {
      others.push({ name: given || 'Class', level, hitDie: HIT_DIE.safeParse(hitDie).data });
      continue;
    }
    const taken = ours.flatMap(({ choices = [] }) => choices);
    const choices = CHOICES[name]?.filter((one) => features.has(keyOf(one)) && !taken.includes(one));
    ours.push({
      name,
      level,
      subclass: subclass ? subclassOf(name, subclass) : undefined,
      choices: choices?.length ? choices.slice(0, 12) : undefined,
    });
  }
  if (others.length > MOST_OTHER_CLASSES)
    refuse(`A sheet holds at most ${MOST_OTHER_CLASSES} classes from outside the SRD.`);
  return { classes: ours.length ? ours : undefined, otherClasses: others.length ? others : undefined };
}

/** By the file's own account of each class, so that an artificer and an Eldritch Knight have theirs. */
export function slotsFor(classes: FileClass[], edition: Edition): Resource[] {
  const casters = classes.flatMap(({ level, slots }) =>
    slots && slots.divisor >= 1 && (slots.roundsUp || level >= slots.divisor) ? { level, ...slots } : [],
  );
  const level = casters.reduce(
    (sum, one) => sum + (one.roundsUp || casters.length === 1 ? Math.ceil : Math.floor)(one.level / one.divisor),
    0,
  );
  const pact = classes.find(({ name }) => srdClass(name) === 'warlock');
  return slotsOf(
    [{ name: 'wizard', level }, ...(pact ? [{ name: 'warlock' as const, level: pact.level }] : [])],
    edition,
  );
}

/** The whole die at the first class's first level, and the average at every other. */
export const fixedHp = (classes: FileClass[]): number =>
  classes.reduce((sum, { hitDie, level }) => sum + level * (hitDie / 2 + 1), (classes[0]?.hitDie ?? 2) / 2 - 1);
