// "Three attacks: one with its bite and two with its claws", as lists of the names of actions.
import { spend } from '../../budget.ts';
import type { Size } from '../../model/abilities.ts';
import type { Action } from '../../model/action.ts';
import { countIn, type Groups, leading, opening, type Pattern, whole } from './phrases.ts';
import type { Sentence } from './sentences.ts';

/** An action that a routine may name. */
export interface Option {
  name: string;
  /** Its name as a sentence would give it. */
  key: string;
  melee?: boolean;
  ranged?: boolean;
  /** Its average damage. */
  damage: number;
  /** It is limited, or needs a certain target, so it is not the usual choice. */
  special?: boolean;
}

export type Routine = string[];

const MOST = { routines: 6, steps: 12 };

export const optionKey = (name: string): string => name.replace(/ ?\(.*/, '').replace(/s$/, '');

/** "Its claws" is Claw, and "its stinger" is Tail Stinger. */
function named(options: Option[], words = ''): Option | undefined {
  spend(options.length / 4);
  const key = optionKey(words.replace(/^(?:its|her|his) /, ''));
  const partly = options.filter((one) => one.key.endsWith(` ${key}`));
  return options.find((one) => one.key === key) ?? (partly.length === 1 ? partly[0] : undefined);
}

function allNamed(options: Option[], list = ''): Option[] {
  const found = list.split(/,? or |, /).map((words) => named(options, words));
  return found.every((one) => one !== undefined) ? found : [];
}

/** The strongest first, and those in melee before those at range. */
const attacksOf = (options: Option[], kind?: string): Option[] =>
  options
    .filter((one) => !one.special && (kind === 'melee' ? one.melee : kind ? one.ranged : one.melee || one.ranged))
    .sort((a, b) => (kind ? 0 : Number(Boolean(b.melee)) - Number(Boolean(a.melee))) || b.damage - a.damage);

const repeated = ({ name }: Option, count: number): Routine => Array.from({ length: count }, () => name);

const NAMES = "(?<names>[a-z][a-z' ,-]{0,80})";
const STEPS = [
  whole('(?<count>COUNT) (?:(?<kind>melee|ranged) )?(?:weapon )?attacks?'),
  whole(`(?<count>COUNT)(?: melee| ranged)?(?: attacks?)?,? (?:either with|with|to|using) ${NAMES}`),
  whole(`(?<count>COUNT) ${NAMES} attacks?`),
  whole('(?<count>COUNT) (?<names>WORDS) attack or (?<second>WORDS) attack'),
  whole(
    `(?:uses?|can use) (?:either )?${NAMES.replace('80}', '80}?')}(?: once| (?<twice>twice))?(?: if it can| if available)?`,
  ),
  whole('(?:casts )?(?<count>COUNT) (?<names>WORDS)'),
  whole('(?<names>[1-9]d[2-8] WORDS) attacks'),
];

/** The ways to take one step. */
function waysOf(options: Option[], text: string): Routine[] {
  for (const pattern of STEPS) {
    const found = pattern(text.replace(/^(?:it )?(?:makes? |(?=uses |can use ))/, ''));
    if (!found) continue;
    const { count, twice, kind, names, second } = found;
    const chosen = names ? allNamed(options, second ? `${names} or ${second}` : names) : attacksOf(options, kind);
    if (chosen.length) return chosen.map((one) => repeated(one, twice ? 2 : countIn(count)));
  }
  return [];
}

const joined = (before: Routine[], after: Routine[]): Routine[] =>
  before.flatMap((first) => after.map((second) => [...first, ...second])).slice(0, MOST.routines);

const STARTS_STEP = '(?=(?:it )?(?:one|two|three|four|five|six|seven|eight|an?|makes?|uses|casts|can use) )';
const OR = new RegExp(`,? or ${STARTS_STEP}`);
const AND = new RegExp(`(?:,? and |, )${STARTS_STEP}`);
const TOTAL = opening('COUNT (?:melee |ranged )?attacks:');
const ONE_AT_MOST = whole(
  '(?<count>COUNT) attacks, only one of which can be (?:a |with its )(?<name>WORDS)(?: attack)?',
);
const ALL_DIFFERENT = whole('(?<count>COUNT) (?<kind>melee) attacks, each one with a different weapon');

/** Empty unless all of the text is understood. */
export function routinesIn(options: Option[], phrase: string): Routine[] {
  const text = phrase
    .replace(/^attack like a humanoid or /, '')
    .replace(/^either | in any combination$/g, '')
    .replace(/(?<=attacks) ?--? ?([^-]{1,200}?) ?--? ?(?=or )/, ': $1 ')
    .replace(/ \([a-z]{1,12} form\)/g, '')
    .replace(' and, if it can, ', ' and ');
  const once = ONE_AT_MOST(text);
  const limited = once && named(options, once.name);
  if (once && limited) {
    const others = attacksOf(options).filter((one) => one !== limited);
    const count = countIn(once.count);
    return others.flatMap((other) => {
      const both = [[...repeated(other, count - 1), limited.name], repeated(other, count)];
      return limited.special ? both.reverse() : both;
    });
  }
  const different = ALL_DIFFERENT(text);
  if (different) {
    const names = attacksOf(options, different.kind).map(({ name }) => name);
    return countIn(different.count) === 2
      ? names.flatMap((first, index) => names.slice(index + 1).map((second) => [first, second]))
      : [];
  }
  const alternatives = (TOTAL(text)?.rest?.trim() ?? text).split(OR).map((alternative) =>
    alternative
      .split(AND)
      .map((step) => waysOf(options, step))
      .reduce(joined),
  );
  return alternatives.every((ways) => ways.length) ? alternatives.flat() : [];
}

const MAKES = leading(
  '(?:or |alternatively, |in WORDS form, )?SELF (?<then>then )?(?=makes |can make |uses |can use |can attack like )(?:can make|makes|can(?= attack))?',
);
const ALSO = whole('if it has an? (?<name>WORDS) drawn, it can also make an? \\k<name> attack');
const REPLACES = [
  whole('when its (?<by>WORDS) is available, it can use the [a-z]{1,12} in place of (?<which>its) (?<old>WORDS)'),
  whole(
    'SELF can (?:use|make one) (?<by>WORDS)(?: attack)? (?:in place|instead) of (?<which>one|any|its two|its) (?<old>WORDS)(?: attacks?)?',
  ),
  whole(
    'SELF can replace (?<which>one|any|the)(?: of those attacks| attack| (?<old>WORDS) attack) with (?:a use of (?<by>WORDS)(?: if available)?|an? (?<attack>WORDS) attack)',
  ),
];
const LETTERED = /^(.{1,80} a use of )\(a\) (.+)$/;
const A_SPELL = /spellcasting(?: to cast [a-z' ]{1,40}(?: \(level \d version\))?)?$/;
const EITHER_FORM = whole('in hybrid form, it can attack like an? [a-z]{1,12} or an? [a-z]{1,12}');
const EACH_REPLACED = /, each of which it can replace with one use of ([a-z' -]{1,40})$/;

function replaced(options: Option[], routines: Routine[], { by, attack, which, old }: Groups): Routine[] {
  const substitute = named(options, by ?? attack);
  const olds = !old || old === 'melee' || old === 'other' ? attacksOf(options) : allNamed(options, old);
  const isOld = (name: string): boolean => name !== substitute?.name && olds.some((one) => one.name === name);
  if (!substitute) return [];
  return routines.flatMap((routine) => {
    const [first, last] = [routine.findIndex(isOld), routine.findLastIndex(isOld)];
    if (last < 0) return [];
    if (which === 'its two') return [[...routine.filter((name) => !isOld(name)), substitute.name]];
    const one = routine.with(which === 'its' ? first : last, substitute.name);
    return which === 'any' ? [one, routine.map((name) => (isOld(name) ? substitute.name : name))] : [one];
  });
}

/** "It attacks once with its bite and twice with its claws", or only "two slam attacks". */
const asMaking = (plain: string): string =>
  plain
    .replace(
      /^(?!.* makes )(the [a-z' -]{1,40}|it) attacks (?=once|twice|with its)(with its)?/,
      (_, who, bare) => `${who} makes ${bare ? `once ${bare}` : ''}`,
    )
    .replace(/\b(once|twice)(?= with its)/g, (word) => (word === 'once' ? 'one' : 'two'))
    .replace(/^(?=(?:one|two|three|four|five|six) )/, 'it makes ');

type Proviso = NonNullable<Action['provisos']>[number];

/** Each adds a last step that is made only if something holds. */
const PROVISOS: [Pattern, (found: Groups) => Omit<Proviso, 'step'>][] = [
  [whole('if that attack hits, SELF can make one (?<name>WORDS) attack against the same target'), () => ({ hits: 1 })],
  [
    whole('if SELF is grappling a creature, SELF can also use (?<name>WORDS) once'),
    () => ({ when: { from: ['grappled'] } }),
  ],
  [
    whole(
      'if both attacks hit an? (?<size>SIZE) or smaller target, the target is grappled \\(escape dc (?<dc>DC)\\), and SELF uses (?<name>WORDS) on it',
    ),
    ({ size, dc }) => ({ hits: 2, when: { maxSize: size as Size }, grapples: Number(dc) }),
  ],
];
const APART = whole("it can't make both attacks against the same target");

export function readMultiattack(
  options: Option[],
  sentences: Sentence[],
): { routines: Routine[]; provisos: Proviso[]; unread: Sentence[] } {
  let routines: Routine[] = [];
  const provisos: Proviso[] = [];
  const readProviso = (plain: string): Routine[] | undefined => {
    const [[first, second] = [], other] = routines;
    if (APART(plain) && second && second !== first && !other) {
      provisos.push({ step: second, apart: true });
      return routines;
    }
    for (const [pattern, make] of first ? PROVISOS : []) {
      const found = pattern(plain);
      const step = found && named(options, found.name)?.name;
      if (!step || routines.some((routine) => routine.includes(step))) continue;
      provisos.push({ step, ...make(found) });
      return joined(routines, [[step]]);
    }
    return undefined;
  };
  const read = (plain: string): Routine[] | undefined => {
    const [, lead, list = ''] = LETTERED.exec(plain) ?? [];
    // Each is put in the routines as they were, not on top of another.
    const lettered = lead ? list.split(/,? (?:or )?\([b-d]\) /).map((one) => read(`${lead}${one}`)) : [];
    if (lead) return lettered.every(Boolean) ? (lettered.flat() as Routine[]) : undefined;
    const replacing = REPLACES.map((pattern) => pattern(plain.replace(A_SPELL, 'spell'))).find(Boolean);
    if (EITHER_FORM(plain) && routines.length) return routines;
    const also = named(options, ALSO(plain)?.name);
    if (also && routines.length) return [...joined(routines, [[also.name]]), ...routines];
    const { then, rest = '' } = (!replacing && MAKES(plain)) || {};
    const [each = '', by] = EACH_REPLACED.exec(rest) ?? [];
    const found = replacing
      ? replaced(options, routines, replacing)
      : routinesIn(options, rest.replace(each, '').trim());
    const more = by ? replaced(options, found, { by, which: 'any' }) : [];
    if (!found.length || (by && !more.length)) return undefined;
    return then && routines.length ? joined(routines, found) : [...routines, ...found, ...more];
  };
  const unread = sentences.filter(({ plain }) => {
    const found = readProviso(plain) ?? read(asMaking(plain));
    const fits = found?.every((routine) => routine.length <= MOST.steps);
    if (found && fits) routines = [...new Map(found.map((one) => [one.join(), one])).values()].slice(0, MOST.routines);
    return !fits;
  });
  return { routines, provisos, unread };
}
