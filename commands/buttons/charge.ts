import { command } from '../../src/app/command.ts';
import { text } from '../../src/app/options.ts';
import { targets, unlessDeadOrMarker } from '../../src/input/targets.ts';
import { handleOf } from '../../src/view/message.ts';
import { ATTACKING, makeAttacks } from '../actions/attack.ts';

export const charge = command({
  name: 'charge',
  description: 'Attack after moving straight at the target',
  internal: true,
  who: 'table',
  needs: 'fight',
  options: { ...ATTACKING, target: text('Who') },
  change(context, input) {
    const victims = targets(context, input.target, { question: 'Who is charged?', objection: unlessDeadOrMarker });
    const outcome = makeAttacks(context, { ...input, target: victims.map(handleOf).join(', '), charge: true });
    return { ...outcome, recordAs: 'attack' };
  },
});
