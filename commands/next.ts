import { fightOf, requireControl, requireDm, whoseTurn } from '../src/app/access.ts';
import type { Call } from '../src/app/call.ts';
import { command } from '../src/app/command.ts';
import { flag, internal, text } from '../src/app/options.ts';
import type { Creature } from '../src/engine/model.ts';
import { tell } from '../src/engine/scene.ts';
import { isAlive } from '../src/engine/stats.ts';
import { advance, endPart, whoIsUp } from '../src/engine/turns.ts';
import { refuse } from '../src/text/refusal.ts';
import { creaturesNamed } from './input/creatures.ts';

/** `mine`: the End turn button, which for a DM means the creatures that the DM plays. */
function whoseTurnEnds(call: Call, target: string | undefined, mine: boolean): Creature[] {
  const up = whoIsUp(call.table);
  if (target) {
    const named = creaturesNamed(call, target, (creature) =>
      up.includes(creature) ? undefined : `has no turn to end: ${whoseTurn(call)}.`,
    );
    for (const creature of named) requireControl(call, creature);
    return named;
  }
  if (call.viewer.isDm && !mine) return up;
  const own = up.filter(({ owner }) => (owner ? owner === call.caller.userId : call.viewer.isDm));
  // A stand-in's own part comes first, so that one press does not end two people's.
  const covered = up.filter(({ owner }) => call.playsFor(owner));
  if (own.length || covered.length) return own.length ? own : covered;
  return refuse(
    `It is not your turn: ${whoseTurn(call)}. ${call.viewer.isDm ? 'To end it for them, press **Next**.' : 'You will be pinged when it is.'}`,
  );
}

export const next = command({
  name: 'next',
  description: 'End your turn and ping whoever is up. The DM begins round 1 with it, and can end any turn',
  who: 'table',
  needs: 'fight',
  options: {
    target: text('In a shared turn, whose part to end', (call) =>
      call.visible.filter((one) => whoIsUp(call.table).includes(one)).map(({ name }) => name),
    ),
    turn: internal(text('The turn that the button was made for')),
    mine: internal(flag('End turn, not Next')),
  },
  change(call, { target, turn: pressed, mine = false }) {
    const fight = fightOf(call);
    if (pressed !== undefined && !mine) requireDm(call, 'press **Next**; on your own turn, press **End turn**');
    const { turn } = fight;
    if (!turn) {
      requireDm(call, 'begin the round');
      if (target) refuse('Nobody is up yet, so there is no turn to end. `/next` alone begins the round.');
      if (!call.table.creatures.some(isAlive))
        refuse('Nobody here can take a turn. Players `/join`, and you `/add` monsters; or `/endcombat`.');
      advance(call, fight);
      return;
    }
    const ending = whoseTurnEnds(call, target, mine);
    const othersGoOn = ending.length < turn.pending.length;
    for (const creature of ending) {
      if (othersGoOn) tell(call, creature, { type: 'turn-ended' });
      if (turn.pending.includes(creature.id)) endPart(call, turn, creature.id, othersGoOn);
    }
  },
});
