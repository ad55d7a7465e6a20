import { requireDm } from '../src/app/access.ts';
import type { Call } from '../src/app/call.ts';
import { command } from '../src/app/command.ts';
import { flag, parsed, required, text, whole } from '../src/app/options.ts';
import { notation } from '../src/dice/dice.ts';
import { maximum } from '../src/dice/measure.ts';
import { parseDice } from '../src/dice/parse.ts';
import { roll } from '../src/dice/roll.ts';
import { type Gaining, gain } from '../src/engine/gain.ts';
import { type Creature, LIMITS } from '../src/engine/model.ts';
import { TRACK_END } from '../src/engine/track.ts';
import { type Condition, type DamageType, DOWNED } from '../src/engine/vocabulary.ts';
import { literal, quoted } from '../src/text/markdown.ts';
import { refuse } from '../src/text/refusal.ts';
import { wholeNumber } from '../src/text/typed.ts';
import { actor } from './input/actor.ts';
import { completeConditionLine, completeSave, leadingCondition, parseSave } from './input/conditions.ts';
import { completeCreature, completeCreatures, creatureNamed } from './input/creatures.ts';
import { completeType, parseDamage, parseType } from './input/damage.ts';
import { completeDuration, parseDuration, TRAILING_LENGTH } from './input/duration.ts';
import { either, readLine, trailingTarget } from './input/one-line.ts';
import { targetFields, targets, unlessDead, unlessDeadOrMarker } from './input/targets.ts';

const KEYWORDS = {
  on: 'target',
  to: 'target',
  for: 'duration',
  until: 'duration',
  from: 'source',
  by: 'source',
  save: 'save',
} as const;

/** `amount` is whatever this condition counts. */
function readAmount(
  call: Call,
  condition: Condition,
  amount: string | undefined,
  type: DamageType | undefined,
): Gaining {
  const name = literal(condition.name);
  if (type && !condition.ongoing) refuse(`${name} deals no damage, so it takes no \`type\`.`);
  if (!amount) return { type };
  if (condition.ongoing) {
    const [damage, second] = parseDamage(amount, type);
    if (!damage || second || maximum(damage.dice) < 1)
      refuse(`${name} takes some damage of one type, such as \`1d6\` or \`3\`, not ${quoted(amount)}.`);
    return { amount: notation(damage.dice), type: damage.type };
  }
  if (!condition.stacks)
    refuse(
      `${name} takes no amount, so I don't know what ${quoted(amount)} means. Write \`on Orc\` for a target, and \`for 3 rounds\` for a duration.`,
    );
  const count = amount.replace(/^[x×] ?| ?(stacks?|tokens?|levels?)$/gi, '');
  const rolled = /d\d/i.test(count) ? String(roll(parseDice(count), call.roller).total) : count;
  return { stacks: wholeNumber(rolled, `The amount of ${name}`, 1, LIMITS.stacks) };
}

export const apply = command({
  name: 'apply',
  description: 'Give a condition. One line works: burning 1d6 on Orc for 3 rounds',
  examples: [
    '/apply burning 1d6',
    '/apply poisoned on Orc, Goblin 2 for 3 rounds',
    '/apply condition:blessed target:party duration:1 minute source:Bob concentration:true',
  ],
  who: 'table',
  needs: 'party',
  options: {
    condition: required(text('Which, and if you like the rest of the line', completeConditionLine)),
    amount: text('Its damage (1d6, 3) or its stacks'),
    target: text('A name, a list or a group. Left out, a menu asks', completeCreatures),
    duration: text('3 rounds, 1 minute, end of next turn. Left out, until removed', completeDuration),
    source: text('Who causes it', completeCreature),
    save: text('A save that ends it, rolled as each of its turns ends: will 14', completeSave),
    concentration: flag("It ends with the source's concentration"),
    type: parsed('Another type for its damage', parseType, completeType),
    strength: whole('Its pull on the track this time, -5 to 5 (DM)', -TRACK_END, TRACK_END),
  },
  form(call) {
    requireDm(call, 'press **Apply**; players use `/apply`');
    return {
      title: 'Apply a condition',
      fields: [
        { name: 'condition', label: 'Condition, with any amount', hint: 'burning 1d6', required: true },
        ...targetFields(call, unlessDead),
        { name: 'duration', label: 'Duration', hint: '3 rounds, 1 minute, end of next turn' },
        { name: 'save', label: 'A save that ends it', hint: 'will 14' },
      ],
    };
  },
  change(call, input) {
    const { strength, concentration } = input;
    if (strength !== undefined) requireDm(call, 'set `strength`');
    const line = readLine(call, input.condition, KEYWORDS, input);
    const { conditions, rest } = leadingCondition(call.rules, line.head);
    const [first] = conditions;
    const length = TRAILING_LENGTH.exec(rest);
    const untimed = rest.slice(0, length?.index).trim();
    const { head: amount, target = line.target } = line.target ? { head: untimed } : trailingTarget(call, untimed, 0);
    const gaining = readAmount(call, first, either('amount', amount, input.amount), input.type);
    const save = line.save ? parseSave(line.save) : undefined;

    let source: Creature | undefined = line.source ? creatureNamed(call, line.source, 'source') : undefined;
    const needSource = (): Creature => {
      source ??= actor(call, undefined, `Who is the source of ${literal(first.name)}?`, 'source');
      return source;
    };
    const lasts = either('duration', length?.[0], line.duration);
    const duration = lasts ? parseDuration(call, lasts, needSource) : undefined;
    if (concentration) needSource();
    const downing = first.id === DOWNED;
    if (downing && (duration || save || concentration))
      refuse('Downed lasts until HP return, so it takes no duration, save or concentration.');

    const bearers = targets(call, target, {
      question: `Who gains ${literal([first.name, gaining.amount ?? gaining.stacks].filter(Boolean).join(' '))}?`,
      objection: (creature) =>
        downing && !creature.hp ? (unlessDeadOrMarker(creature) ?? 'is down already.') : unlessDead(creature),
    });
    for (const bearer of bearers) {
      for (const condition of conditions)
        gain(call, bearer, condition, {
          ...gaining,
          duration,
          source,
          save,
          strength,
          concentration: concentration || undefined,
        });
    }
  },
});
