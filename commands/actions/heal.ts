import { command, type InputOf } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { flag, required, text } from '../../src/app/options.ts';
import type { Outcome } from '../../src/app/outcome.ts';
import { notation } from '../../src/dice/dice.ts';
import { readDice } from '../../src/dice/parse.ts';
import { actor } from '../../src/input/actor.ts';
import { completeCreature, completeCreatures, namedOneByOne } from '../../src/input/creatures.ts';
import { refuseNegative } from '../../src/input/damage.ts';
import { checkHp } from '../../src/input/hit-points.ts';
import { readAmountLine } from '../../src/input/one-line.ts';
import { ACTING, rolling } from '../../src/input/rolls.ts';
import { targets, unlessDeadOrMarker } from '../../src/input/targets.ts';
import type { Effect } from '../../src/model/action.ts';
import type { Move } from '../../src/model/move.ts';
import { quoted } from '../../src/text/markdown.ts';

const TEMPORARY = 'temp(?:orary)?(?: ?hp| hit points)?|thp';
const UNIT = new RegExp(` ?(?:${TEMPORARY}|hp|hit points)$`, 'i');
const SAYS_TEMPORARY = new RegExp(`(?:${TEMPORARY})(?: ?\\]|$)`, 'i');

const options = {
  amount: required(text('7, 2d4+2, or a whole line: 2d4+2 to Bob')),
  target: text('A name, a list or a group. Left out, a menu asks', completeCreatures),
  temporary: flag('Temporary HP: they do not add up, and are not healing'),
  magical: flag('Whether the healing is magical; it is, unless you say not'),
  item: flag('It comes from an item, such as a potion'),
  spell: flag('It is a spell with somatic components, which some conditions forbid or punish'),
  ...ACTING,
  by: text('Who heals, if it costs them something', completeCreature),
};

export function giveHealing(context: Context, input: InputOf<typeof options>): Outcome {
  const line = readAmountLine(context, input.amount, input, { by: 'by' });
  const temporary = input.temporary || SAYS_TEMPORARY.test(line.head);
  const dice = readDice(line.head.replace(UNIT, ''));
  refuseNegative(dice, line.head, 'To take HP away, use `/damage`.');
  if (temporary) checkHp(dice, line.head);
  const healer = line.by || input.as || input.spell ? actor(context, line.by, 'Who heals?') : undefined;
  const question = temporary
    ? `Who gains ${quoted(line.head)} as temporary HP?`
    : `Who is healed for ${quoted(line.head)}?`;
  const patients = targets(context, line.target, { question, objection: unlessDeadOrMarker });
  const effect: Effect = temporary
    ? { type: 'temporary-hp', dice: notation(dice) }
    : { type: 'heal', dice: notation(dice), magical: input.magical ?? true, item: input.item };
  const move: Move = {
    type: 'action',
    actor: healer?.id,
    action: {
      kind: 'other',
      cost: input.as ?? 'action',
      gentle: input.item,
      spell: input.spell ? { somatic: true } : undefined,
      effects: [effect],
    },
    targets: patients.map(({ id }) => ({ id })),
    force: input.force,
  };
  const showsSheet = temporary && patients.some(({ owner }) => !owner);
  return rolling(context, [], input, move, !showsSheet && namedOneByOne(context, line.target));
}

export const heal = command({
  name: 'heal',
  description: 'Give back hit points, or grant temporary ones. One line works: 2d4+2 to Bob',
  examples: ['/heal 2d4+2 to Bob', '/heal amount:5 target:Bob temporary:true'],
  who: 'table',
  needs: 'party',
  options,
  change: giveHealing,
});
