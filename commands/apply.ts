import { requireControl, requireDm } from '../src/app/access.ts';
import type { Call } from '../src/app/call.ts';
import { command } from '../src/app/command.ts';
import { flag, parsed, required, text, whole } from '../src/app/options.ts';
import { gain } from '../src/engine/gain.ts';
import { canGrip } from '../src/engine/grips.ts';
import type { Creature } from '../src/engine/model.ts';
import { TRACK_END } from '../src/engine/track.ts';
import { DOWNED } from '../src/engine/vocabulary.ts';
import { bold, literal } from '../src/text/markdown.ts';
import { refuse } from '../src/text/refusal.ts';
import { completeSave, parseSave } from './input/abilities.ts';
import { actor } from './input/actor.ts';
import { completeConditionLine, conditionsIn, leadingCondition } from './input/conditions.ts';
import { completeCreature, completeCreatures, creatureNamed } from './input/creatures.ts';
import { completeType, parseType } from './input/damage.ts';
import { completeDuration, parseDuration, TRAILING_LENGTH } from './input/duration.ts';
import { readTerms } from './input/gaining.ts';
import { either, readTargetLine, trailingTarget } from './input/one-line.ts';
import { targetFields, targets, unlessDead, unlessDeadOrMarker } from './input/targets.ts';

const KEYWORDS = {
  on: 'target',
  to: 'target',
  for: 'duration',
  until: 'duration',
  till: 'duration',
  from: 'source',
  by: 'source',
  save: 'save',
} as const;

const CONCENTRATION = /,? (?:with )?\(?conc(?:entration)?\)?$/i;

/** A player who grapples is the grappler, unless they say otherwise. */
function grapplerOf(call: Call, named: Creature | undefined, bearers: Creature[]): Creature | undefined {
  const [own, second] = call.viewer.isDm ? [] : call.own;
  const grappler = named ?? (own && !second && !bearers.includes(own) ? own : undefined);
  if (grappler && bearers.includes(grappler))
    refuse(`${bold(grappler.name)} can't grapple themselves. Name another \`source\`.`);
  if (grappler && !canGrip(call, grappler))
    refuse(`${bold(grappler.name)} can't hold anyone while Incapacitated or dead. Name another \`source\`.`);
  return grappler;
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
    amount: text('What it counts: damage (1d6, 3), stacks, tokens, or lost maximum HP'),
    target: text('A name, a list or a group. Left out, a menu asks', completeCreatures),
    duration: text('3 rounds, 1 minute, end of next turn. Left out, until removed', completeDuration),
    source: text('Who causes it: the grappler or the caster', completeCreature),
    save: text('A save that ends it, rolled as each of its turns ends: will 14', completeSave),
    concentration: flag("It ends with the source's concentration"),
    type: parsed('Another type for its damage', parseType, completeType),
    die: text('For a condition that stacks: another die for its damage, such as d6'),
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
    const { strength } = input;
    const concentration = input.concentration ?? CONCENTRATION.test(input.condition);
    if (strength !== undefined) requireDm(call, 'set `strength`');
    const line = readTargetLine(call, input.condition.replace(CONCENTRATION, ''), KEYWORDS, input, (word) =>
      conditionsIn(call.rules).exact(word),
    );
    const { conditions, rest } = leadingCondition(call.rules, line.head);
    const [first] = conditions;
    const length = TRAILING_LENGTH.exec(rest);
    const untimed = rest.slice(0, length?.index).trim();
    const { head: amount, target = line.target } = line.target ? { head: untimed } : trailingTarget(call, untimed, 0);
    const gaining = readTerms(call, first, { ...input, amount: either('amount', amount, input.amount) });
    const save = line.save ? parseSave(line.save) : undefined;

    let source: Creature | undefined = line.source ? creatureNamed(call, line.source, 'source') : undefined;
    const needSource = (): Creature => {
      source ??= actor(call, undefined, `Who is the source of ${literal(first.name)}?`, 'source');
      return source;
    };
    const lasts = either('duration', length?.[0], line.duration);
    const duration = lasts ? parseDuration(call, lasts, needSource) : undefined;
    if (concentration) requireControl(call, needSource());
    const downing = first.id === DOWNED;
    if (downing && (duration || save || concentration))
      refuse('Downed lasts until HP return, so it takes no duration, save or concentration.');

    const bearers = targets(call, target, {
      question: `Who gains ${literal([first.name, gaining.amount ?? gaining.stacks].filter(Boolean).join(' '))}?`,
      objection: (creature) =>
        downing && !creature.hp ? (unlessDeadOrMarker(creature) ?? 'is down already.') : unlessDead(creature),
    });
    if (first.grip) source = grapplerOf(call, source, bearers);
    for (const bearer of bearers) {
      for (const condition of conditions)
        gain(call, bearer, condition, {
          ...gaining,
          duration,
          source: source?.id,
          save,
          strength,
          concentration: concentration || undefined,
        });
    }
  },
});
