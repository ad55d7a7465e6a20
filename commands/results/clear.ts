import { requireDm } from '../../src/app/access.ts';
import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { type Completer, required, text, whole } from '../../src/app/options.ts';
import type { Outcome } from '../../src/app/outcome.ts';
import { heldBy, holding, stacksOf } from '../../src/engine/conditions/held.ts';
import { idsOfCreatures } from '../../src/engine/moves/references.ts';
import { clearableIn, completeConditionLine, leadingCondition } from '../../src/input/conditions.ts';
import { completeCreatures, namedOneByOne } from '../../src/input/creatures.ts';
import { either, readTargetLine, trailingTarget } from '../../src/input/one-line.ts';
import { targets } from '../../src/input/targets.ts';
import { DOWNED } from '../../src/model/condition.ts';
import { LIMITS } from '../../src/model/limits.ts';
import { literal, quoted } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { wholeNumber } from '../../src/text/typed.ts';
import { listed } from '../../src/text/words.ts';

/** What someone here has comes first. */
const completeHeld: Completer = (context, typed, others) => {
  const held = new Set(
    context.visible.flatMap((creature) =>
      heldBy(context.rules, creature)
        .filter(({ impliedBy }) => !impliedBy)
        .map(({ condition }) => condition.name),
    ),
  );
  const all = completeConditionLine(context, typed, others);
  if (held.size && !typed) return [...held];
  const suggested = clearableIn(context.rules, context.visible).suggest(typed);
  const lasting = suggested.flatMap(({ name, value }) => (value[0].isLasting ? name : []));
  return [...new Set([...lasting, ...all])].toSorted((a, b) => Number(held.has(b)) - Number(held.has(a)));
};

function stopConcentrating(context: Context, typed: string | undefined): Outcome {
  const casters = targets(context, typed, {
    question: 'Who stops concentrating?',
    nobody: 'Nobody of yours is concentrating.',
    objection: (creature) =>
      context.controls(creature)
        ? creature.concentration
          ? undefined
          : 'is not concentrating.'
        : 'is not your character.',
  });
  return {
    move: { type: 'stop-concentrating', creatures: idsOfCreatures(casters) },
    holdsNoSecret: namedOneByOne(context, typed),
  };
}

export const clear = command({
  name: 'clear',
  description: 'End a condition, a lasting effect or concentration, or take away some stacks',
  examples: ['/clear burning from Orc', '/clear condition:wounded target:Bob stacks:1'],
  who: 'table',
  needs: 'party',
  options: {
    condition: required(text('Which, and if you like the rest of the line', completeHeld)),
    target: text('A name, a list or a group. Left out, a menu asks', completeCreatures),
    stacks: whole('How many stacks; left out, all', 1, LIMITS.stacks),
  },
  change(context, input) {
    const clearable = clearableIn(context.rules, context.visible);
    const line = readTargetLine(
      context,
      input.condition,
      { from: 'target', on: 'target', off: 'target' },
      input,
      (word) => clearable.exact(word),
    );
    if (/^conc(entration|entrating)?$/i.test(line.head)) return stopConcentrating(context, line.target);
    const { conditions, rest } = leadingCondition(context.rules, line.head, clearable);
    const [first] = conditions;
    const name = literal(listed([...new Set(conditions.map((condition) => condition.name))], 'or'));
    const { head, target = line.target } = line.target ? { head: rest } : trailingTarget(context, rest, 0);
    if (head && !first.stacks)
      refuse(`${name} has no stacks, so I don't know what ${quoted(head)} means. Write \`from Orc\` for a target.`);
    const count = either('stacks', head.replace(/^[x×]/i, ''), input.stacks?.toString());
    const stacks = count ? wholeNumber(count, '`stacks`', 1, LIMITS.stacks) : undefined;
    if (first.id === DOWNED) refuse('Downed ends only when HP return. Use `/heal`.');
    if (first.dmClears) requireDm(context, `clear ${name}`);

    const bearers = targets(context, target, {
      question: `Who loses ${name}?`,
      nobody: `Nobody here has ${name} to clear. \`/status\` shows who has what.`,
      repeats: stacks !== undefined,
      objection(creature) {
        if (conditions.some(({ id }) => stacksOf(creature, id))) return undefined;
        const cause = holding(context.rules, creature, first.id)?.impliedBy;
        return cause
          ? `is ${name} because of ${literal(cause.name)}, and stays so until that ends.`
          : `doesn't have ${name}. \`/status\` shows who has what.`;
      },
    });
    return {
      move: { type: 'clear', targets: idsOfCreatures(bearers), conditions: conditions.map(({ id }) => id), stacks },
      holdsNoSecret: namedOneByOne(context, target),
    };
  },
});
