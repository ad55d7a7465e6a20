import { fightOf, requireControl, requireDm, whoseTurn } from '../../src/app/access.ts';
import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { flag, internal, text } from '../../src/app/options.ts';
import { isAlive } from '../../src/engine/creatures/stats.ts';
import { idsOfCreatures } from '../../src/engine/moves/references.ts';
import { whoIsUp } from '../../src/engine/turns/turns.ts';
import { creaturesNamed, namedOneByOne } from '../../src/input/creatures.ts';
import type { Creature } from '../../src/model/creature.ts';
import { refuse } from '../../src/text/refusal.ts';

/** `mine`: the End turn button, which for a DM means the creatures that the DM plays. */
function whoseTurnEnds(context: Context, target: string | undefined, mine: boolean): Creature[] {
  const up = whoIsUp(context.table);
  if (target) {
    const named = creaturesNamed(context, target, (creature) =>
      up.includes(creature) ? undefined : `has no turn to end: ${whoseTurn(context)}.`,
    );
    for (const creature of named) requireControl(context, creature);
    return named;
  }
  if (context.viewer.isDm && !mine) return up;
  const own = up.filter(({ owner }) => (owner ? owner === context.caller.userId : context.viewer.isDm));
  // A stand-in's own part comes first, so that one press does not end two people's.
  const covered = up.filter(({ owner }) => context.playsFor(owner));
  if (own.length || covered.length) return own.length ? own : covered;
  return refuse(
    `It is not your turn: ${whoseTurn(context)}. ${context.viewer.isDm ? 'To end it for them, press **Next**.' : 'You will be pinged when it is.'}`,
  );
}

export const next = command({
  name: 'next',
  description: 'End your turn and ping whoever is up. The DM begins round 1 with it, and can end any turn',
  who: 'table',
  needs: 'fight',
  options: {
    target: text('In a shared turn, whose part to end', (context) =>
      context.visible.filter((one) => whoIsUp(context.table).includes(one)).map(({ name }) => name),
    ),
    turn: internal(text('The turn that the button was made for')),
    mine: internal(flag('End turn, not Next')),
  },
  change(context, { target, turn: pressed, mine = false }) {
    const fight = fightOf(context);
    if (pressed !== undefined && !mine) requireDm(context, 'press **Next**; on your own turn, press **End turn**');
    const { turn } = fight;
    if (!turn) {
      requireDm(context, 'begin the round');
      if (target) refuse('Nobody is up yet, so there is no turn to end. `/next` alone begins the round.');
      if (!context.table.creatures.some(isAlive))
        refuse('Nobody here can take a turn. Players `/join`, and you `/add` monsters; or `/endcombat`.');
      return { move: { type: 'begin-round' }, holdsNoSecret: true };
    }
    const creatures = idsOfCreatures(whoseTurnEnds(context, target, mine));
    return {
      move: { type: 'end-turn', creatures },
      holdsNoSecret: !target || namedOneByOne(context, target),
      isUnnamed: !target,
    };
  },
});
