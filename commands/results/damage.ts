import { command, type InputOf } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { flag, parsed, required, text } from '../../src/app/options.ts';
import type { Outcome } from '../../src/app/outcome.ts';
import { idsOfCreatures } from '../../src/engine/moves/references.ts';
import { amountsOf } from '../../src/input/amounts.ts';
import { completeCreatures, namedOneByOne } from '../../src/input/creatures.ts';
import { completeType, parseDamage, parseType } from '../../src/input/damage.ts';
import { readAmountLine } from '../../src/input/one-line.ts';
import { targets, unlessDeadOrMarker } from '../../src/input/targets.ts';
import { DAMAGE_SOURCE, qualitiesOfDamage } from '../../src/input/weapon-kind.ts';
import { quoted } from '../../src/text/markdown.ts';

const CRITICAL = / \(?crit(?:ical)?(?: hit)?\)?(?= |$)/i;

const options = {
  amount: required(text('7, 2d6+3, or a whole line: 2d6 slashing + 1d6 fire to Orc')),
  target: text('A name, a list or a group. Left out, a menu asks', completeCreatures),
  type: parsed('The damage type', parseType, completeType),
  critical: flag('A critical hit: dice are rolled twice, a plain number is not doubled'),
  weapon: DAMAGE_SOURCE,
};

/** The dice are rolled once, for all the targets. One that is named twice is hit twice. */
export function dealDamage(context: Context, input: InputOf<typeof options>): Outcome {
  const line = readAmountLine(context, input.amount, input, {});
  const critical = input.critical || CRITICAL.test(line.head);
  const damage = parseDamage(line.head.replace(CRITICAL, ''), input.type);
  const victims = targets(context, line.target, {
    question: `Who takes ${quoted(line.head)}?`,
    objection: unlessDeadOrMarker,
    repeats: true,
  });
  const qualities = qualitiesOfDamage(context, victims, damage, input.weapon, line.head);
  return {
    move: {
      type: 'damage',
      targets: idsOfCreatures(victims),
      damage: amountsOf(damage),
      critical: critical || undefined,
      qualities,
    },
    holdsNoSecret: namedOneByOne(context, line.target),
  };
}

export const damage = command({
  name: 'damage',
  description: 'Deal damage, with resistances and temporary HP applied. One line works: 7 fire to Orc',
  examples: ['/damage 7 fire to Orc', '/damage 2d6 slashing + 1d6 fire to Goblin 1'],
  who: 'table',
  needs: 'party',
  options,
  change: dealDamage,
});
