import { command } from '../../src/app/command.ts';
import { text } from '../../src/app/options.ts';
import { idsOfCreatures } from '../../src/engine/moves/references.ts';
import { targets } from '../../src/input/targets.ts';

export const leave = command({
  name: 'leave',
  description: 'Take your character out of this channel. In a fight, its wounds become exhaustion',
  who: 'anyone',
  needs: 'party',
  options: { target: text('Which character, if you have several', ({ own }) => own.map(({ name }) => name)) },
  change(context, { target }) {
    const leaving = targets(context, target, {
      question: 'Who leaves?',
      objection: ({ owner, companion }) =>
        owner === context.caller.userId && (target || !companion)
          ? undefined
          : 'is not your character. The DM can `/remove` anyone.',
      nobody: 'You have no character here. `/join` brings one.',
    });
    return { move: { type: 'leave', creatures: idsOfCreatures(leaving), how: 'withdraws' }, holdsNoSecret: true };
  },
});
