import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { choice, required, text } from '../../src/app/options.ts';
import { Question } from '../../src/app/question.ts';
import { roll } from '../../src/dice/roll.ts';
import { curableBy, WAYS } from '../../src/engine/actions/remedies.ts';
import { heldBy } from '../../src/engine/conditions/held.ts';
import { actor } from '../../src/input/actor.ts';
import { completeCondition, conditionsIn } from '../../src/input/conditions.ts';
import { completeCreature, creatureNamed } from '../../src/input/creatures.ts';
import { parseDamage } from '../../src/input/damage.ts';
import { DEED, givenIn, ROLL, rolling } from '../../src/input/rolls.ts';
import { unlessDead } from '../../src/input/targets.ts';
import type { Condition } from '../../src/model/condition.ts';
import type { Creature } from '../../src/model/creature.ts';
import type { Roll } from '../../src/model/roll.ts';
import type { Remedy } from '../../src/model/terms.ts';
import { REMEDIES } from '../../src/model/terms.ts';
import { bold, literal } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { capitalised, listed } from '../../src/text/words.ts';

/** The one condition to end, for a remedy that ends one at a time. */
function chosenCondition(context: Context, patient: Creature, remedy: Remedy, named?: string): Condition | undefined {
  const curable = curableBy(heldBy(context.rules, patient), remedy).map(({ condition }) => condition);
  if (named) {
    const [condition] = conditionsIn(context.rules).find(named);
    const ways = Object.keys(condition.remedies ?? {}).map((other) => `\`${other}\``);
    if (!condition.remedies?.[remedy])
      refuse(
        `${capitalised(WAYS[remedy].name)} does not end ${literal(condition.name)}. Use ${ways.length ? listed(ways, 'or') : '`/clear`'}.`,
      );
    // "Bleeding" may well be said of the token.
    if (!curable.includes(condition) && condition.remedies[remedy] === 'one')
      refuse(`${bold(patient.name)} doesn't have ${literal(condition.name)}. \`/status\` shows who has what.`);
    return condition;
  }
  const singles = curable.filter(({ remedies }) => remedies?.[remedy] === 'one');
  if (singles.length < 2) return singles[0];
  throw new Question({
    text: `Which of ${bold(patient.name)}'s conditions does it end?`,
    fills: 'condition',
    choices: singles.map(({ id, name }) => ({ label: name, value: id })),
    several: false,
  });
}

function iceDamage(context: Context, remedy: Remedy, amount: string): Roll | undefined {
  if (remedy !== 'break-ice') refuse('`amount` is damage to the ice, for `break-ice`. To heal, use `/heal`.');
  const [damage, second] = parseDamage(amount);
  if (!damage || second || !['bludgeoning', 'fire', undefined].includes(damage.type))
    refuse('The ice takes bludgeoning or fire damage, one type at a time.');
  return roll(damage.dice, context.roller);
}

export const aid = command({
  name: 'aid',
  description: 'Use a remedy: stabilize, staunch, help, put out a fire, break the ice, or a restoring spell',
  examples: ['/aid action:extinguish target:Bob', '/aid action:help target:Cleo condition:hobbled'],
  who: 'table',
  needs: 'party',
  options: {
    action: required(choice('Which remedy', REMEDIES)),
    target: required(text('Who is aided', completeCreature)),
    condition: text('Which condition, when it ends only one of several', completeCondition),
    amount: text('For break-ice: bludgeoning or fire damage to the ice, in place of a check'),
    ...ROLL,
    ...DEED,
  },
  change(context, input) {
    const { action: remedy, force } = input;
    const patient = creatureNamed(context, input.target, 'target', unlessDead);
    const helper = actor(context, input.by, 'Who gives the aid?');
    const chosen = chosenCondition(context, patient, remedy, input.condition);
    const damage = input.amount ? iceDamage(context, remedy, input.amount) : undefined;
    const aid = { remedy, damage, force, cost: input.as ?? 'action', given: givenIn(input) };
    return rolling(context, [helper], input, {
      type: 'aid',
      helper: helper.id,
      patient: patient.id,
      aid,
      chosen: chosen?.id,
    });
  },
});
