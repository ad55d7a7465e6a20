import { command } from '../../src/app/command.ts';
import { commitMove } from '../../src/app/commit.ts';
import { Context } from '../../src/app/context.ts';
import { flag, internal, text } from '../../src/app/options.ts';
import { recall } from '../../src/app/recall.ts';
import type { Answer } from '../../src/app/request.ts';
import { myCharacter, WHICH } from '../../src/input/characters.ts';
import type { OutgoingMessage } from '../../src/store/outbox.ts';
import { creatureIn } from '../../src/store/tables.ts';
import { bold } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { joiningMove } from '../creatures/join.ts';

function joinHere({ services, caller }: Context, name: string): OutgoingMessage | undefined {
  const here = new Context(services, caller);
  return commitMove(here, 'join', joiningMove(here, { name }));
}

export const characterRecall = command({
  name: 'character recall',
  description: 'Call a character back from any channel, just as /leave there would',
  who: 'anyone',
  freesStorage: true,
  options: {
    name: WHICH,
    from: internal(text('The channel that the button was made for')),
    join: internal(flag('It then joins the fight here')),
  },
  change(context, input) {
    const row = myCharacter(context, input.name);
    const { name } = creatureIn(row);
    const { channelId } = row;
    if (!channelId) refuse(`${bold(name)} is at no table, and can \`/join\` any fight.`);
    if (input.from && input.from !== channelId)
      refuse(`${bold(name)} has moved to <#${channelId}> since. \`/character recall\` calls them back from there.`);
    const left = recall(context, channelId, row.id);
    const answer: Answer = {
      kind: 'private',
      message: {
        content: `${bold(name)} has left <#${channelId}>, and ${input.join ? 'joins this fight' : 'can `/join` any fight'}.`,
      },
      replaces: Boolean(input.from),
      outgoing: input.join ? joinHere(context, name) : undefined,
      elsewhere: left ? [left] : [],
    };
    return { answer };
  },
});
