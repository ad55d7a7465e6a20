import { command } from '../../src/app/command.ts';
import { Context } from '../../src/app/context.ts';
import { internal, PAGE } from '../../src/app/options.ts';
import { isUp } from '../../src/engine/actions/economy.ts';
import { isFighting } from '../../src/store/tables.ts';
import { bold, literal, relativeTime } from '../../src/text/markdown.ts';
import { listed } from '../../src/text/words.ts';
import { deadlineAt } from '../../src/timers/pacing.ts';
import { recipientsForTurn } from '../../src/timers/recipients.ts';
import { pagedEmbed } from '../../src/view/fit.ts';
import { COLOURS } from '../../src/view/message.ts';

/** Every channel at whose table the caller has been, or stands in for someone. */
function channelsOf({ services: { store, now }, caller: { userId } }: Context): string[] {
  const covered = store.people
    .coveredBy(userId, now())
    .flatMap((absent) => store.tables.ownedBy(absent.userId).filter(({ guildId }) => guildId === absent.guildId));
  const seats = covered.flatMap(({ channelId }) => channelId ?? []);
  return [...new Set([...seats, ...store.people.channelsOf(userId)])];
}

function waitingLine(there: Context): string | undefined {
  const { table, channel, viewer } = there;
  const mine = table.creatures.filter(({ owner, unaccepted }) =>
    owner ? !unaccepted && there.playsFor(owner) : viewer.isDm,
  );
  const up = mine.filter((creature) => isUp(table, creature)).map(({ name }) => bold(name));
  const offered = mine.filter(({ reactionOffer }) => reactionOffer).map(({ name }) => bold(name));
  if (!table.fight || (!up.length && !offered.length)) return undefined;
  const deadline = deadlineAt(there, recipientsForTurn(there));
  const waits = [
    up.length &&
      `${listed(up, 'and', 3)} up, from ${relativeTime(channel.clock.since)}${deadline ? `; passes ${relativeTime(deadline)}` : ''}`,
    offered.length && `${listed(offered, 'and', 3)} may react`,
  ];
  const link = `[${literal(table.fight.name ?? 'A fight')}](https://discord.com/channels/${channel.guildId}/${channel.id})`;
  return `${link} in <#${channel.id}>, round ${table.fight.round}\n> ${waits.filter(Boolean).join(' · ')}`;
}

export const myturns = command({
  name: 'myturns',
  description: 'Every fight that waits for you, with links, the longest wait first',
  who: 'anyone',
  options: { page: internal(PAGE) },
  *inSlices(context, { page = 1 }) {
    const { tables } = context.services.store;
    const waiting: { id: string; since: number; line: string }[] = [];
    for (const id of channelsOf(context)) {
      yield;
      const channel = tables.channel(id);
      if (!channel || !isFighting(channel)) continue;
      const there = new Context(context.services, { ...context.caller, guildId: channel.guildId, channelId: id });
      tables.keep(there.loaded);
      const line = waitingLine(there);
      if (line) waiting.push({ id, since: channel.clock.since, line });
    }
    const lines = waiting.sort((a, b) => a.since - b.since).map(({ line }) => line);
    const shown = pagedEmbed(
      lines,
      { title: 'Your turns', colour: COLOURS.party, ifEmpty: 'No fight is waiting for you.' },
      { page, command: 'myturns' },
    );
    return { ...shown, assumes: waiting.map(({ id }) => id).filter((id) => id !== context.channel.id) };
  },
});
