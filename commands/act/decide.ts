// From the panel's plan to a move, by the code of the typed commands.
import { optionReader } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import type { Outcome } from '../../src/app/outcome.ts';
import { Question } from '../../src/app/question.ts';
import type { RawOptions } from '../../src/app/request.ts';
import { spend } from '../../src/budget.ts';
import type { Creature } from '../../src/model/creature.ts';
import type { OfferingUse } from '../../src/model/move.ts';
import type { Probe } from '../../src/panel/foresight.ts';
import type { Plan } from '../../src/panel/plan.ts';
import { repertoireOf } from '../../src/panel/repertoire.ts';
import { Refusal, refuse } from '../../src/text/refusal.ts';
import { handleOf } from '../../src/view/message.ts';
import { ATTACKING, makeAttacks } from '../actions/attack.ts';
import { CASTING, castKnown, castWith, unknownSpell } from '../actions/casting.ts';
import { INFLUENCING, tryInfluence } from '../actions/influence.ts';
import { USING, useAction } from '../actions/use.ts';

const readAttack = optionReader(ATTACKING, 'An attack');
const readCast = optionReader(CASTING, 'A spell');
const readInfluence = optionReader(INFLUENCING, 'An influence');
const readUse = optionReader(USING, 'An action');

function decideFor(context: Context, { offer }: Plan, user: Creature, options: RawOptions): Outcome {
  spend(100);
  const entry =
    user === offer.members[0] ? offer.entry : repertoireOf(context, user).find(({ key }) => key === offer.entry.key);
  const { action, command, isUnknown } = entry ?? offer.entry;
  if (command === 'influence')
    return tryInfluence(context, readInfluence({ ...options, effect: options.choice ?? '', by: handleOf(user) }));
  if (command === 'use') return useAction(context, user, action, '', readUse({ ...options, name: action.name }));
  const input = readCast(options);
  return isUnknown
    ? castWith(context, user, unknownSpell(user, action.name, input), input)
    : castKnown(context, user, action, '', input);
}

function usesIn(outcome: Outcome): OfferingUse[] {
  const move = 'move' in outcome ? outcome.move : undefined;
  if (move?.type === 'actions') return move.uses;
  if (move?.type !== 'action') return refuse('A group cannot do that together. Act as one of them.');
  const { type, ...use } = move;
  return [use];
}

/** `given` are the answers to questions that the command has asked. */
export function decide(context: Context, plan: Plan, targets: Creature[], given: RawOptions): Outcome {
  const { entry, members } = plan.offer;
  const options = { ...plan.options(context, targets), ...given };
  if (entry.command === 'attack') {
    const input = readAttack({ ...options, with: entry.action.name, by: members.map(handleOf).join(', ') });
    return makeAttacks(context, input, plan.times > 1 ? plan.times : undefined);
  }
  const outcomes = members.map((user) => decideFor(context, plan, user, options));
  return outcomes[0] && outcomes.length === 1
    ? outcomes[0]
    : { move: { type: 'actions', uses: outcomes.flatMap(usesIn) } };
}

/** A command only decides, so it can be tried to learn what it would ask. */
export const probeAt =
  (context: Context): Probe =>
  (plan, targets, given = {}) => {
    try {
      decide(context, plan, targets, given);
    } catch (stop) {
      if (stop instanceof Question) return stop.asks;
      if (!(stop instanceof Refusal)) throw stop;
    }
    return undefined;
  };
