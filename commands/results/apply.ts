import { requireControl, requireDm } from '../../src/app/access.ts';
import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { flag, internal, parsed, required, text, whole } from '../../src/app/options.ts';
import type { Applied } from '../../src/app/outcome.ts';
import { lackingSource, needsSource } from '../../src/engine/conditions/applications.ts';
import { canGrapple } from '../../src/engine/conditions/grapples.ts';
import { isImmune } from '../../src/engine/conditions/held.ts';
import { TRACK_END } from '../../src/engine/conditions/track.ts';
import { isMarker } from '../../src/engine/creatures/stats.ts';
import { idsOfCreatures } from '../../src/engine/moves/references.ts';
import { completeSave, parseSave } from '../../src/input/abilities.ts';
import { actor } from '../../src/input/actor.ts';
import { askLostHp, readTerms } from '../../src/input/condition-terms.ts';
import { completeConditionLine, conditionsIn, leadingCondition } from '../../src/input/conditions.ts';
import { completeCreature, completeCreatures, creatureNamed, namedOneByOne } from '../../src/input/creatures.ts';
import { completeType, parseType } from '../../src/input/damage.ts';
import { completeDuration, parseDuration, TRAILING_LENGTH } from '../../src/input/duration.ts';
import { either, readTargetLine, trailingTarget } from '../../src/input/one-line.ts';
import { target as oneTarget, targetFields, targets, unlessDead, unlessDeadOrMarker } from '../../src/input/targets.ts';
import { type Condition, DOWNED } from '../../src/model/condition.ts';
import type { Creature } from '../../src/model/creature.ts';
import { bold, literal } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { actionId, type Message } from '../../src/view/message.ts';
import { receipt, receiptLines } from '../../src/view/receipt.ts';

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
function grapplerOf(context: Context, named: Creature | undefined, bearers: Creature[]): Creature | undefined {
  const [own, second] = context.viewer.isDm ? [] : context.own;
  const grappler = named ?? (own && !second && !bearers.includes(own) ? own : undefined);
  if (grappler && bearers.includes(grappler))
    refuse(`${bold(grappler.name)} can't grapple themselves. Name another \`source\`.`);
  if (grappler && !canGrapple(context, grappler))
    refuse(`${bold(grappler.name)} can't hold anyone while Incapacitated or dead. Name another \`source\`.`);
  return grappler;
}

const askSource = (context: Context, { name, grip }: Condition, bearers: Creature[]): Creature =>
  oneTarget(context, undefined, {
    question: `Who is the source of ${literal(name)}?`,
    fills: 'source',
    objection: (one) => (bearers.includes(one) || (grip && !canGrapple(context, one)) ? 'cannot be.' : unlessDead(one)),
  });

/** The source decides only what comes later, and a trap or a vine has none, so the question holds nothing up. */
function receiptAskingSource({ id, name, grip }: Condition, { events, entry }: Applied): Message {
  const missed = grip
    ? 'it will not end by itself, attacks on the grappler have disadvantage, and the grappler passes no fire on'
    : 'I will not stop an attack on its source';
  const text = `❓ Who caused ${literal(name)}? Until I know, ${missed}.`;
  const message = receipt(events, entry, { lines: [...receiptLines(events), { text, vital: true }] });
  const button = { label: 'Name the source', action: actionId('apply', { condition: id, naming: true }) };
  return { ...message, rows: [...(message.rows ?? []), [button]] };
}

export const apply = command({
  name: 'apply',
  description: 'Give a condition. One line works: burning 1d6 on Orc for 3 rounds',
  examples: [
    '/apply burning 1d6 on Orc',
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
    source: text('Who causes it: the grappler, the charmer or the caster', completeCreature),
    save: text('A save that ends it, rolled as each of its turns ends: will 14', completeSave),
    concentration: flag("It ends with the source's concentration"),
    type: parsed('Another type for its damage', parseType, completeType),
    die: text('For a condition that stacks: another die for its damage, such as d6'),
    strength: whole('Its pull on the track this time, -5 to 5 (DM)', -TRACK_END, TRACK_END),
    naming: internal(flag('Only name the source that was left out')),
  },
  form(context) {
    requireDm(context, 'press **Apply**; players use `/apply`');
    return {
      title: 'Apply a condition',
      fields: [
        { name: 'condition', label: 'Condition, with any amount', hint: 'burning 1d6', required: true },
        ...targetFields(context, unlessDead),
        { name: 'duration', label: 'Duration', hint: '3 rounds, 1 minute, end of next turn' },
        { name: 'save', label: 'A save that ends it', hint: 'will 14' },
      ],
    };
  },
  change(context, input) {
    const { strength } = input;
    const concentration = input.concentration ?? CONCENTRATION.test(input.condition);
    if (strength !== undefined) requireDm(context, 'set `strength`');
    const line = readTargetLine(context, input.condition.replace(CONCENTRATION, ''), KEYWORDS, input, (word) =>
      conditionsIn(context.rules).exact(word),
    );
    const { conditions, rest } = leadingCondition(context.rules, line.head);
    const [first] = conditions;
    const length = TRAILING_LENGTH.exec(rest);
    const untimed = rest.slice(0, length?.index).trim();
    const { head: amount, target = line.target } = line.target
      ? { head: untimed }
      : trailingTarget(context, untimed, 0);
    const given = either('amount', amount, input.amount);
    const gaining = readTerms(context, first, { ...input, amount: given });
    const save = line.save ? parseSave(line.save) : undefined;

    let source: Creature | undefined = line.source ? creatureNamed(context, line.source, 'source') : undefined;
    const needSource = (): Creature => {
      source ??= actor(context, undefined, `Who is the source of ${literal(first.name)}?`, 'source');
      return source;
    };
    const lasts = either('duration', length?.[0], line.duration);
    const duration = lasts ? parseDuration(context, lasts, needSource) : undefined;
    if (concentration) requireControl(context, needSource());
    const downing = first.id === DOWNED;
    if (downing && (duration || save || concentration))
      refuse('Downed lasts until HP return, so it takes no duration, save or concentration.');

    const bearers = targets(context, target, {
      question: `Who gains ${literal([first.name, gaining.amount ?? gaining.stacks].filter(Boolean).join(' '))}?`,
      nobody: input.naming ? 'That has a source by now, or has ended.' : undefined,
      objection(creature) {
        if (input.naming && !lackingSource(creature, first)) return 'needs no source for that.';
        return downing && !creature.hp ? (unlessDeadOrMarker(creature) ?? 'is down already.') : unlessDead(creature);
      },
      repeats: Boolean(first.stacks || first.lowersMaxHp),
    });
    const affected = bearers.filter((bearer) => !isImmune(bearer, first));
    if (first.lowersMaxHp && !given && !affected.every(isMarker)) askLostHp(first);
    if (input.naming) source ??= askSource(context, first, bearers);
    if (first.grip) source = grapplerOf(context, source, bearers);
    const lacksSource = needsSource(first) && !source && affected.length > 0;
    const terms = {
      ...gaining,
      duration,
      source: source?.id,
      save,
      strength,
      concentration: concentration || undefined,
    };
    return {
      move: { type: 'apply', targets: idsOfCreatures(bearers), conditions: conditions.map(({ id }) => id), terms },
      holdsNoSecret: namedOneByOne(context, target),
      reply: lacksSource ? (applied) => receiptAskingSource(first, applied) : undefined,
    };
  },
});
