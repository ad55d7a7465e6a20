import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { parsed, required } from '../../src/app/options.ts';
import { takesSlot } from '../../src/engine/reactions/costs.ts';
import { isNone } from '../../src/input/lists.ts';
import { parseNote } from '../../src/input/name.ts';
import { type ReadOrder, readOrder } from '../../src/input/orders.ts';
import { needsDc, ownReactions, possibleReactions } from '../../src/input/reactions.ts';
import { reactor } from '../../src/input/reactor.ts';
import { BY } from '../../src/input/rolls.ts';
import type { Creature } from '../../src/model/creature.ts';
import type { Order } from '../../src/model/reaction.ts';
import { bold, literal, quoted } from '../../src/text/markdown.ts';
import { orderWords } from '../../src/view/words/reactions.ts';

/** Why the bot will leave the order to the DM, if it will. */
function whyNot(creature: Creature, { named, orders }: ReadOrder): string | undefined {
  if (!named[0]) return 'It names no reaction of theirs that I know.';
  if (!orders) return `I can't judge all of its words, as I could \`/react order ${named[0].name}\`.`;
  const hasSlots = creature.sheet.resources?.some(({ id }) => id.startsWith('slot-'));
  for (const reaction of named) {
    const what = literal(reaction.name);
    if (takesSlot(creature, reaction) && !hasSlots) return `${what} takes a spell slot, and their sheet has none.`;
    if (needsDc(creature, reaction)) return `${what} needs their spell save DC: \`/edit\` their \`spelldc\` first.`;
  }
  return undefined;
}

function whatWillHappen(who: string, text: string, orders: Order[] = [], why?: string): string {
  if (why)
    return `When ${who} is attacked, the DM will see ${quoted(text)}. Nobody else does.\nI won't carry it out myself. ${why}`;
  const lines = orders.map((order) => `- ${orderWords(order)}`);
  return `Whenever ${who} can, and until \`/react order none\`, I will use:\n${lines.join('\n')}`;
}

/** The DM need not name the one monster that has the reaction, if no character has it. */
function onlyBearer(context: Context, order: string): Creature | undefined {
  if (!context.viewer.isDm || context.own.length) return undefined;
  const bearers = context.table.creatures.filter((one) => readOrder(order, ownReactions(context, one)).named.length);
  const [only, second] = bearers;
  const mayBeAnyones = only && readOrder(order, ownReactions(context, only)).named.some(({ spell }) => spell);
  return second || only?.owner || mayBeAnyones ? undefined : only;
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
    const creature = (!input.by && onlyBearer(context, input.text)) || reactor(context, input);
    const order = isNone(input.text) ? undefined : input.text;
    const read = readOrder(order ?? '', possibleReactions(context, creature));
    const [who, why] = [bold(creature.name), whyNot(creature, read)];
    const orders = why ? undefined : read.orders;
    const content = order ? whatWillHappen(who, order, orders, why) : `${who} has no standing order now.`;
    return { move: { type: 'standing-order', creature: creature.id, order, orders }, reply: () => ({ content }) };
  },
});
