import { fightOf, requireControl, requireDm, whoseTurn } from '../../src/app/access.ts';
import { command, type InputOf } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { flag, internal, text } from '../../src/app/options.ts';
import { isAlive } from '../../src/engine/creatures/stats.ts';
import { idsOfCreatures } from '../../src/engine/moves/references.ts';
import { whoIsUp } from '../../src/engine/turns/turns.ts';
import { standingEntries } from '../../src/history/standing-entries.ts';
import { creaturesNamed, namedOneByOne } from '../../src/input/creatures.ts';
import type { Creature } from '../../src/model/creature.ts';
import { bold } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { ENTRY } from '../buttons/receipt.ts';

/** A doubled press comes at once, so it is never further back than this. */
const DOUBLED_WITHIN = 20;

function hasEndedAPartSince(context: Context, seen: number): boolean {
  for (const { entry, command, userId } of standingEntries(context, DOUBLED_WITHIN)) {
    if (entry <= seen) break;
    if (command === 'next' && userId === context.caller.userId) return true;
  }
  return false;
}

/** One press ends one person's part, and a stand-in's own comes first. */
function callersPart(context: Context, up: Creature[], seen?: number): Creature[] {
  const own = up.filter(({ owner }) => (owner ? owner === context.caller.userId : context.viewer.isDm));
  if (own.length) return own;
  const absent =
    up.find(({ owner }) => context.playsFor(owner)) ??
    refuse(
      `It is not your turn: ${whoseTurn(context)}. ${context.viewer.isDm ? 'To end it for them, press **Next**.' : 'You will be pinged when it is.'}`,
    );
  if (seen !== undefined && hasEndedAPartSince(context, seen))
    refuse(
      `That press has been counted already, and nothing was changed. To end ${bold(absent.name)}'s part too, press **End turn** on the latest card.`,
    );
  return up.filter(({ owner }) => owner === absent.owner);
}

/** That of whoever plays the creature. */
function partOf(context: Context, up: Creature[], id: string): Creature[] {
  const creature =
    up.find((one) => one.id === id) ??
    refuse(`That part of the turn is over, and nothing was changed: ${whoseTurn(context)}.`);
  requireControl(context, creature);
  return up.filter(({ owner }) => owner === creature.owner);
}

function whoseTurnEnds(context: Context, { target, mine, seen, of }: InputOf<typeof options>): Creature[] {
  const up = whoIsUp(context.table);
  if (target) {
    const named = creaturesNamed(context, target, (creature) =>
      up.includes(creature) ? undefined : `has no turn to end: ${whoseTurn(context)}.`,
    );
    for (const creature of named) requireControl(context, creature);
    return named;
  }
  if (of) return partOf(context, up, of);
  return context.viewer.isDm && !mine ? up : callersPart(context, up, seen);
}

const options = {
  target: text('In a shared turn, whose part to end', (context) =>
    context.visible.filter((one) => whoIsUp(context.table).includes(one)).map(({ name }) => name),
  ),
  turn: internal(text('The turn that the button was made for')),
  mine: internal(flag('End turn, which for a DM means the creatures that the DM plays')),
  seen: internal(ENTRY),
  of: internal(text('The id of the creature whose panel has the button')),
};

export const next = command({
  name: 'next',
  description: 'End your turn and ping whoever is up. The DM begins round 1 with it, and can end any turn',
  who: 'table',
  needs: 'fight',
  options,
  change(context, input) {
    const { target, turn: pressed, mine } = input;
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
    const creatures = idsOfCreatures(whoseTurnEnds(context, input));
    return {
      move: { type: 'end-turn', creatures },
      holdsNoSecret: !target || namedOneByOne(context, target),
      isUnnamed: !target,
    };
  },
});
