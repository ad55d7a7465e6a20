import { command } from '../../src/app/command.ts';
import { required, text } from '../../src/app/options.ts';
import { type Dice, type Pool, sumOf } from '../../src/dice/dice.ts';
import { checkLimits } from '../../src/dice/limits.ts';
import { keeping, onlyChangesFaces } from '../../src/dice/operators.ts';
import { parseTerms } from '../../src/dice/parse.ts';
import { MOST_SHOWN, roll as rollDice } from '../../src/dice/roll.ts';
import { readNote } from '../../src/input/roll-note.ts';
import { clip, literal, mention } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { numeral } from '../../src/text/words.ts';
import { diceWords, facesWords } from '../../src/view/roll-words.ts';

/** "d20+5 adv" keeps the better of two d20s. */
function withEdge(dice: Dice, highest: boolean): Dice {
  const [d20, second] = dice.pools.filter((pool): pool is Pool => 'sides' in pool && pool.sides === 20);
  if (d20?.count !== 1 || second || d20.factor < 0 || d20.operators?.every(onlyChangesFaces) === false)
    refuse('Advantage needs a single d20, such as `d20+5 adv`. For other dice, write `2d6kh1`.');
  const pair = { ...d20, count: 2, operators: [...(d20.operators ?? []), keeping(highest, 1)] };
  const edged = { ...dice, pools: dice.pools.map((pool) => (pool === d20 ? pair : pool)) };
  checkLimits(edged);
  return edged;
}

export const roll = command({
  name: 'roll',
  description: 'Roll dice for all to see. It needs no fight, and applies no conditions',
  examples: ['/roll 2d6+3', '/roll 4d6kh3', '/roll d20+5 adv # Stealth'],
  who: 'anyone',
  shared: true,
  options: { dice: required(text('2d6+3, 4d6kh3, d20+5 adv; a note may follow #')) },
  look(context, { dice: typed }) {
    const [, sum = '', comment] = /^([^#]*)(?:# ?(.*))?$/.exec(typed) ?? [];
    const terms = parseTerms(sum);
    const { advantage, disadvantage, note: words } = readNote(terms.flatMap(({ labels }) => labels));
    const dice = sumOf(terms);
    const rolled = rollDice(advantage === disadvantage ? dice : withEdge(dice, advantage), context.roller);
    const note = [words, comment].filter(Boolean).join(', ');
    const faces = facesWords(rolled, MOST_SHOWN) || diceWords(rolled.dice);
    const how = advantage && disadvantage ? `${faces}; advantage and disadvantage cancel` : faces;
    return {
      content: `🎲 ${mention(context.caller.userId)} rolls **${numeral(rolled.total)}** (${how})${note && ` · ${literal(clip(note, 200))}`}`,
    };
  },
});
