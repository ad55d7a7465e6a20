import { command } from '../src/app/command.ts';
import { required, text } from '../src/app/options.ts';
import { added, type Dice, flat } from '../src/dice/dice.ts';
import { parseTerms } from '../src/dice/parse.ts';
import { roll as rollDice } from '../src/dice/roll.ts';
import { clip, literal, mention } from '../src/text/markdown.ts';
import { refuse } from '../src/text/refusal.ts';
import { numeral } from '../src/text/words.ts';
import { diceWords, facesWords } from '../src/view/roll-words.ts';

const EDGE = /\b(?:with )?(dis)?(?:adv|advantage)\b|\bdis\b/;

/** "d20+5 adv" keeps the better of two d20s. */
function withEdge(dice: Dice, label: string): Dice {
  const edge = EDGE.exec(label);
  if (!edge) return dice;
  const d20 = dice.pools.find(({ count, sides, keep }) => count === 1 && sides === 20 && !keep);
  if (!d20) refuse('Advantage needs a single d20, such as `d20+5 adv`. For other dice, write `2d6kh1`.');
  const keep = { highest: !edge[0].includes('dis'), count: 1 };
  return { ...dice, pools: dice.pools.map((pool) => (pool === d20 ? { ...pool, count: 2, keep } : pool)) };
}

export const roll = command({
  name: 'roll',
  description: 'Roll dice for all to see. It needs no fight, and applies no conditions',
  examples: ['/roll 2d6+3', '/roll 4d6kh3', '/roll d20+5 adv # Stealth'],
  who: 'anyone',
  shared: true,
  options: { dice: required(text('2d6+3, 4d6kh3, d20+5 adv; a note may follow #')) },
  look(call, { dice: typed }) {
    const [, sum = '', comment] = /^([^#]*)(?:# ?(.*))?$/.exec(typed) ?? [];
    const terms = parseTerms(sum);
    const label = terms.map((term) => term.label).join(' ');
    const rolled = rollDice(withEdge(terms.map(({ dice }) => dice).reduce(added, flat(0)), label), call.roller);
    const note = [label.replace(EDGE, '').replace(/ +/g, ' ').trim(), comment].filter(Boolean).join(', ');
    const how = facesWords(rolled, 100) || diceWords(rolled.dice);
    return {
      content: `🎲 ${mention(call.caller.userId)} rolls **${numeral(rolled.total)}** (${how})${note && ` · ${literal(clip(note, 200))}`}`,
    };
  },
});
