import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { choice, required, text } from '../../src/app/options.ts';
import { remedyAction } from '../../src/content/actions.ts';
import { notation } from '../../src/dice/dice.ts';
import { curableBy, WAYS } from '../../src/engine/actions/remedies.ts';
import { heldBy } from '../../src/engine/conditions/held.ts';
import { actor } from '../../src/input/actor.ts';
import { completeCondition, conditionsIn } from '../../src/input/conditions.ts';
import { completeCreature, creatureNamed } from '../../src/input/creatures.ts';
import { parseDamage } from '../../src/input/damage.ts';
import { ask } from '../../src/input/facts.ts';
import { PRESSED, requireActionIfPressed } from '../../src/input/pressed.ts';
import { ACTING, enteredIn, ROLL, rolling } from '../../src/input/rolls.ts';
import { unlessDead } from '../../src/input/targets.ts';
import type { Effect } from '../../src/model/action.ts';
import type { Condition } from '../../src/model/condition.ts';
import type { Creature } from '../../src/model/creature.ts';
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
  const choices = singles.map(({ id, name }) => ({ label: name, value: id }));
  return ask(`Which of ${bold(patient.name)}'s conditions does it end?`, 'condition', choices);
}

function iceDamage(remedy: Remedy, amount: string): Effect {
  if (remedy !== 'break-ice') refuse('`amount` is damage to the ice, for `break-ice`. To heal, use `/heal`.');
  const [damage, second] = parseDamage(amount);
  if (!damage || second || !['bludgeoning', 'fire', undefined].includes(damage.type))
    refuse('The ice takes bludgeoning or fire damage, one type at a time.');
  return { type: 'chip-ice', dice: notation(damage.dice) };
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
    ...ACTING,
    ...PRESSED,
  },
  change(context, input) {
    const { action: remedy, force } = input;
    const patient = creatureNamed(context, input.target, 'target', unlessDead);
    const helper = actor(context, input.by, 'Who gives the aid?');
    requireActionIfPressed(context, helper, input);
    const chosen = chosenCondition(context, patient, remedy, input.condition);
    // Medicine stops the bleeding first. With none to stop, it stabilizes the dying.
    const stabilizes =
      remedy === 'medicine' && patient.life === 'dying' && !curableBy(heldBy(context.rules, patient), remedy).length;
    const action = remedyAction(remedy, { chosen: chosen?.id, stabilizes });
    return rolling(context, [helper], input, {
      type: 'action',
      actor: helper.id,
      action: {
        ...action,
        cost: input.as ?? action.cost,
        gentle: remedy === 'medicine' && helper === patient,
        effects: input.amount ? [iceDamage(remedy, input.amount)] : action.effects,
      },
      targets: [{ id: patient.id, roll: enteredIn(input) }],
      force,
    });
  },
});
