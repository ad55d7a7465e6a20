import { Call } from '../../src/app/call.ts';
import { command } from '../../src/app/command.ts';
import { commit, turnIdOf } from '../../src/app/commit.ts';
import { flag, internal, text } from '../../src/app/options.ts';
import { recall } from '../../src/app/recall.ts';
import { localRequestId } from '../../src/app/request.ts';
import type { Owed } from '../../src/store/outbox.ts';
import { creatureIn } from '../../src/store/tables.ts';
import { bold } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { join } from '../join.ts';
import { myCharacter, WHICH } from './mine.ts';

function joinHere({ services, caller }: Call, name: string): Owed | undefined {
  const here = new Call(services, caller);
  const turnBefore = turnIdOf(here);
  if ('change' in join) join.change(here, { name });
  return commit(here, { id: localRequestId(), command: join.name, options: { name }, turnBefore }).owed;
}

export const characterRecall = command({
  name: 'character recall',
  description: 'Call a character back from any channel, just as /leave there would',
  who: 'anyone',
  options: {
    name: WHICH,
    from: internal(text('The channel that the button was made for')),
    join: internal(flag('It then joins the fight here')),
  },
  change(call, input) {
    const row = myCharacter(call, input.name);
    const { name } = creatureIn(row);
    const { channelId } = row;
    if (!channelId) refuse(`${bold(name)} is at no table, and can \`/join\` any fight.`);
    if (input.from && input.from !== channelId)
      refuse(`${bold(name)} has moved to <#${channelId}> since. \`/character recall\` calls them back from there.`);
    const left = recall(call, channelId, row.id);
    call.answer = {
      kind: 'private',
      message: {
        content: `${bold(name)} has left <#${channelId}>, and ${input.join ? 'joins this fight' : 'can `/join` any fight'}.`,
      },
      replaces: Boolean(input.from),
      owed: input.join ? joinHere(call, name) : undefined,
      elsewhere: left ? [left] : [],
    };
  },
});
