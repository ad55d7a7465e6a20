import type { Completer } from '../app/options.ts';
import { spend } from '../budget.ts';
import { conditionById, conditionOf } from '../engine/scene.ts';
import { memoised } from '../memoised.ts';
import { type Condition, EXHAUSTION, type Rulebook } from '../model/condition.ts';
import type { Creature } from '../model/creature.ts';
import { Lookup } from '../text/lookup.ts';
import { refuse } from '../text/refusal.ts';
import { keyOf } from '../text/typed.ts';
import { completeCreatures } from './creatures.ts';
import { splitList } from './lists.ts';

/** What one name stands for. Only exhaustion, and a name that carried conditions share, is more than one. */
export type Conditions = [Condition, ...Condition[]];

const WAY_OUT = 'See them all with `/help conditions`.';

/** Carried ones are left out, so that a character's file cannot change what a name means to the table. */
export const conditionsIn = memoised((rules: Rulebook): Lookup<Conditions> => {
  const entries = [...rules.values()]
    .filter(({ carried }) => !carried)
    .map((one) => ({
      name: one.name,
      aliases: [one.id, ...(one.aliases ?? [])],
      value: [one] as Conditions,
    }));
  entries.push({
    name: 'Exhaustion',
    aliases: ['exhausted'],
    value: EXHAUSTION.map((id) => conditionById(rules, id)) as Conditions,
  });
  return new Lookup('condition', entries, WAY_OUT);
});

/** A name that several share stands for them all. */
function withOthers(known: Lookup<Conditions>, others: Condition[]): Lookup<Conditions> {
  if (!others.length) return known;
  const entries = new Map(known.entries.map((entry) => [keyOf(entry.name), entry]));
  for (const one of others) {
    const key = keyOf(known.exact(one.name)?.[0].name ?? one.name);
    const entry = entries.get(key);
    entries.set(key, entry ? { ...entry, value: [...entry.value, one] } : { name: one.name, value: [one] });
  }
  return new Lookup('condition', [...entries.values()], WAY_OUT);
}

/** With the carried ones too, for looking at and clearing. */
export const heldConditionsIn = memoised(
  (rules: Rulebook): Lookup<Conditions> =>
    withOthers(
      conditionsIn(rules),
      [...rules.values()].filter(({ carried }) => carried),
    ),
);

/** With the lasting effects on these creatures too. */
export function clearableIn(rules: Rulebook, creatures: Creature[]): Lookup<Conditions> {
  const lasting = creatures.flatMap(({ applications }) => applications.filter((one) => one.lasting));
  const byId = new Map(lasting.map((one) => [one.condition, conditionOf(rules, one)]));
  spend(2 * byId.size);
  return withOthers(heldConditionsIn(rules), [...byId.values()]);
}

/** Splits "burning 1d6" or "2 wounded" into the condition and the rest. */
export function leadingCondition(
  rules: Rulebook,
  text: string,
  lookup = conditionsIn(rules),
): { conditions: Conditions; rest: string } {
  if (splitList(text).filter((item) => lookup.exact(item)).length > 1) refuse('Give one condition at a time.');
  const all = text.split(' ');
  const amountFirst = all.length > 1 && /^[x×]?d?\d/i.test(text) && !lookup.exact(text);
  const [words, before] = amountFirst ? [all.slice(1), all.slice(0, 1)] : [all, []];
  const begun = (count: number): string => words.slice(0, count).join(' ');
  let count = Math.min(words.length, 5);
  while (count > 1 && !lookup.matches(begun(count)).length) count--;
  return { conditions: lookup.find(begun(count)), rest: [...before, ...words.slice(count)].join(' ') };
}

export const completeCondition: Completer = ({ rules }, typed) =>
  conditionsIn(rules)
    .suggest(typed)
    .filter(({ value }) => !value[0].retired)
    .map(({ name }) => name);

/** Picking a suggestion replaces what was typed, so a longer line is offered back whole. */
export const completeConditionLine: Completer = (context, typed, others) => {
  if (!typed.includes(' ') || conditionsIn(context.rules).matches(typed).length)
    return completeCondition(context, typed, others);
  const [, head, names = ''] = /^(.+ (?:on|to|from))(?: (.*))?$/i.exec(typed) ?? [];
  const lines =
    head && !/ (for|until) /i.test(names)
      ? completeCreatures(context, names, others).map((list) => `${head} ${list}`)
      : [];
  return lines.length ? lines : [typed];
};
