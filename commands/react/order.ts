import { command } from '../../src/app/command.ts';
import { parsed, required } from '../../src/app/options.ts';
import { takesSlot } from '../../src/engine/reactions/costs.ts';
import { isNone } from '../../src/input/lists.ts';
import { parseNote } from '../../src/input/name.ts';
import { type ReadOrder, readOrder } from '../../src/input/orders.ts';
import { needsDc, possibleReactions } from '../../src/input/reactions.ts';
import { reactor } from '../../src/input/reactor.ts';
import { BY } from '../../src/input/rolls.ts';
import type { Creature } from '../../src/model/creature.ts';
import { bold, literal, quoted } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { orderWords } from '../../src/view/words/reactions.ts';

function whatWillHappen(creature: Creature, text: string, { named, orders }: ReadOrder): string {
  const who = bold(creature.name);
  if (orders)
    return `Whenever ${who} can, and until \`/react order none\`, I will use:\n${orders.map((order) => `- ${orderWords(order)}`).join('\n')}`;
  const why = named[0]
    ? `I can't judge all of its words. For that, write just \`/react order ${named[0].name}\`.`
    : 'It names no reaction of theirs that I know.';
  return `When ${who} is attacked, the DM will see ${quoted(text)}. Nobody else does.\nI won't carry it out myself. ${why}`;
}

function requireMeans(creature: Creature, { orders = [] }: ReadOrder): void {
  for (const { reaction } of orders) {
    const [who, what] = [bold(creature.name), literal(reaction.name ?? '')];
    if (needsDc(creature, reaction)) refuse(`${what} needs ${who}'s spell save DC. \`/edit\` its \`spelldc\` first.`);
    if (takesSlot(creature, reaction) && !creature.sheet.resources?.some(({ id }) => id.startsWith('slot-')))
      refuse(`${who} has no spell slots, so could never cast ${what}.`);
  }
}

export const reactOrder = command({
  name: 'react order',
  description: 'Leave a standing order: reactions to take unasked, or words for the DM when you are attacked',
  examples: ['/react order Shield if hit'],
  who: 'table',
  needs: 'party',
  options: {
    text: required(parsed('Such as "Shield if hit" or "Uncanny Dodge over 10"; or none', parseNote)),
    by: { ...BY, description: "Whose, if not your character's" },
  },
  change(context, input) {
    const creature = reactor(context, input);
    const order = isNone(input.text) ? undefined : input.text;
    const read = readOrder(order ?? '', possibleReactions(context, creature));
    requireMeans(creature, read);
    const content = order ? whatWillHappen(creature, order, read) : `${bold(creature.name)} has no standing order now.`;
    return {
      move: { type: 'standing-order', creature: creature.id, order, orders: read.orders },
      reply: () => ({ content }),
    };
  },
});
