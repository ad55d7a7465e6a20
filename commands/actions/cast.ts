import { requireDm } from '../../src/app/access.ts';
import { command, type InputOf } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { flag, parsed, text } from '../../src/app/options.ts';
import type { Outcome } from '../../src/app/outcome.ts';
import { usualCost } from '../../src/engine/actions/costs.ts';
import type { Spell, Victim } from '../../src/engine/actions/spell.ts';
import type { RollInput } from '../../src/engine/rolls/d20.ts';
import { creatureById } from '../../src/engine/scene.ts';
import { standingEntries } from '../../src/history/standing-entries.ts';
import { completeFrom, nameAndDc, SAVES } from '../../src/input/abilities.ts';
import { actor } from '../../src/input/actor.ts';
import { readTerms } from '../../src/input/condition-terms.ts';
import { completeCondition, leadingCondition } from '../../src/input/conditions.ts';
import { completeCreatures, namedOneByOne } from '../../src/input/creatures.ts';
import { completeType, parseDamage, parseType } from '../../src/input/damage.ts';
import { completeDuration, parseDuration } from '../../src/input/duration.ts';
import { parseName } from '../../src/input/name.ts';
import { either } from '../../src/input/one-line.ts';
import { DC, DEED, givenForEach, ROLLS, rolling } from '../../src/input/rolls.ts';
import { targets, unlessDead } from '../../src/input/targets.ts';
import type { Creature } from '../../src/model/creature.ts';
import type { Move } from '../../src/model/move.ts';
import { bold } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';

/** How many commands back a spell can still be given another target. */
const LATE_WITHIN = 50;

const options = {
  target: text('Who is caught: a name, a list or a group', completeCreatures),
  save: text("The targets' save: fortitude, reflex, will or an ability", completeFrom(SAVES)),
  dc: { ...DC, description: "The spell's DC, if it is not on the sheet" },
  damage: text('8d6 fire. It is rolled once, for all'),
  type: parsed('The damage type', parseType, completeType),
  half: flag('Whether a successful save still takes half; it does, unless you say not'),
  condition: text('What those who fail gain', completeCondition),
  amount: text("The condition's damage or stacks"),
  duration: text('How long the condition lasts', completeDuration),
  repeat: flag("The save is repeated as each of the target's turns ends"),
  concentration: flag('The spell needs concentration'),
  cantrip: flag('It is a cantrip'),
  somatic: flag('Whether it has somatic components; it has, unless you say not'),
  name: parsed("The spell's name, for the receipt", parseName),
  ...ROLLS,
  ...DEED,
  late: flag('Add these targets, such as a hidden one, to the latest spell, with its dice (DM)'),
};
type Input = InputOf<typeof options>;

function saveOf(caster: Creature, input: Input): Spell['save'] {
  if (!input.save) {
    const needsOne = (['dc', 'roll', 'total', 'repeat'] as const).find((option) => input[option] !== undefined);
    return (
      needsOne &&
      refuse(
        `\`${needsOne}\` is about the targets' save. Give \`save\` too, such as \`reflex\`; for a spell attack, use \`/attack\`.`,
      )
    );
  }
  const { name, dc = caster.sheet.spellDc } = nameAndDc(input.save, input.dc);
  return {
    ...SAVES.find(name),
    dc: dc || refuse(`I need the spell's \`dc\`. To save ${bold(caster.name)}'s for good, use \`/edit spelldc\`.`),
  };
}

function spellOf(context: Context, caster: Creature, input: Input): Spell {
  const { name, half = true, repeat, concentration } = input;
  const spell: Spell = {
    name,
    half,
    repeat,
    concentration: concentration || undefined,
    save: saveOf(caster, input),
    damage: input.damage ? parseDamage(input.damage, input.type) : [],
    conditions: [],
    gaining: {},
  };
  if (!input.condition)
    return input.amount || input.duration
      ? refuse('`amount` and `duration` are for a `condition`. Name it too.')
      : spell;
  const { conditions, rest } = leadingCondition(context.rules, input.condition);
  const gaining = readTerms(context, conditions[0], { amount: either('amount', rest, input.amount) });
  const duration = input.duration ? parseDuration(context, input.duration, () => caster) : undefined;
  return { ...spell, conditions: conditions.map(({ id }) => id), gaining: { ...gaining, duration } };
}

function victimsOf(context: Context, input: Input, needed: boolean): Victim[] {
  const creatures =
    input.target || needed
      ? targets(context, input.target, { question: 'Who is caught by the spell?', objection: unlessDead })
      : [];
  const givens = givenForEach(input, creatures.length);
  return creatures.map((creature, index) => ({ creature, given: givens[index] ?? {} }));
}

const aimedAt = (victims: Victim[]): { creature: string; given: RollInput }[] =>
  victims.map(({ creature, given }) => ({ creature: creature.id, given }));

function addLateTargets(context: Context, input: Input): Outcome {
  requireDm(context, 'add a target with `late`');
  for (const entry of standingEntries(context, LATE_WITHIN)) {
    const event = entry.events.find((one) => one.type === 'cast');
    const [spell, caster] = [event?.sheet, creatureById(context.table, event?.who.id)];
    if (event && spell && caster) {
      const victims = victimsOf(context, input, true);
      const move: Move = { type: 'late-targets', caster: caster.id, spell, targets: aimedAt(victims) };
      return rolling(
        context,
        victims.map(({ creature }) => creature),
        input,
        move,
        namedOneByOne(context, input.target),
      );
    }
    if (event) break;
  }
  return refuse('I find no recent `/cast` whose caster is still here. Use `/damage` or `/apply`.');
}

export const cast = command({
  name: 'cast',
  description: "Cast a spell that makes no attack: every target's save, the damage, a condition and tokens",
  examples: [
    '/cast target:Goblin save:reflex dc:14 damage:3d6 fire',
    '/cast target:party condition:blessed duration:1 minute concentration:true',
  ],
  who: 'table',
  needs: 'party',
  options,
  change(context, input) {
    if (input.late) return addLateTargets(context, input);
    const caster = actor(context, input.by, 'Who casts?');
    const spell = spellOf(context, caster, input);
    const victims = victimsOf(context, input, Boolean(spell.save || spell.damage.length || spell.conditions.length));
    const deed = {
      cost: input.as ?? usualCost(context.table, caster),
      force: input.force,
      spell: { cantrip: input.cantrip, somatic: input.somatic ?? true },
    };
    const move: Move = { type: 'cast', caster: caster.id, spell, targets: aimedAt(victims), deed };
    return rolling(
      context,
      victims.map(({ creature }) => creature),
      input,
      move,
      !victims.length || namedOneByOne(context, input.target),
    );
  },
});
