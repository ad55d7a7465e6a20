import { command } from '../../src/app/command.ts';
import { required, text, whole } from '../../src/app/options.ts';
import { canAfford } from '../../src/engine/actions/economy.ts';
import { openHits } from '../../src/engine/actions/open-hits.ts';
import { AIMING } from '../../src/input/aiming.ts';
import { CASTER_OPTIONS } from '../../src/input/caster.ts';
import { actionsAfterHit, isOnAnother, wasUsedThisTurn } from '../../src/input/follow-ups.ts';
import { DC } from '../../src/input/rolls.ts';
import { MOST_FOLLOW_UPS } from '../../src/model/follow-up.ts';
import { literal } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { handleOf } from '../../src/view/message.ts';
import { useAction } from '../actions/use.ts';

export const followUp = command({
  name: 'follow-up',
  description: 'Add a smite or the like to a hit',
  internal: true,
  who: 'table',
  needs: 'party',
  options: {
    ...AIMING,
    ...CASTER_OPTIONS,
    dc: DC,
    target: text('The second creature, for an attack on one'),
    hit: required(text('The hit')),
    pick: required(whole('Which of those that were offered', 0, MOST_FOLLOW_UPS)),
  },
  change(context, input) {
    const { table } = context;
    const attacker = table.creatures.find((one) => openHits(table, one).some(({ id }) => id === input.hit));
    const hit = attacker?.spent?.hits?.find(({ id }) => id === input.hit);
    const offered = hit?.followUps[input.pick];
    const action = attacker && actionsAfterHit(context, attacker).find(({ name }) => name === offered?.name);
    if (!attacker || !hit || !action)
      refuse('That turn is over, or the hit no longer stands, and nothing was changed. `/use` can still add it.');
    if (!context.controls(attacker)) refuse("That choice is the attacker's, or the DM's.");
    if (offered?.used) refuse(`${literal(action.name)} has been added to that hit already.`);
    if (action.afterHit?.oncePerTurn && wasUsedThisTurn(context, attacker, action))
      refuse(`${literal(action.name)} is used once a turn, and it has been.`);
    if (!canAfford(table, attacker, action)) refuse(`${literal(action.name)} takes a bonus action, and that is spent.`);
    const target = isOnAnother(action) ? input.target : handleOf({ id: hit.target });
    const outcome = useAction(context, attacker, action, '', { ...input, target });
    return { ...outcome, recordAs: action.kind === 'spell' ? 'cast' : 'use' };
  },
});
