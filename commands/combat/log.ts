import { hasHadDm } from '../../src/app/access.ts';
import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { flag, internal, whole } from '../../src/app/options.ts';
import { entryAt, SOMEONE } from '../../src/history/entries.ts';
import { mention } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { DEADLINE } from '../../src/timers/wake.ts';
import { type Logged, logFile, logPage } from '../../src/view/log.ts';
import { receiptLines } from '../../src/view/receipt.ts';
import { eventsFor } from '../../src/view/secrets.ts';

const MOST = { file: 5000, page: 500 };

/** From one entry backwards. One of which the viewer may know nothing has no lines. */
function* loggedFrom(context: Context, latest: number, most: number): Generator<Logged> {
  for (let number = latest; number > Math.max(0, latest - most); number--) {
    const entry = entryAt(context, number);
    if (!entry) continue;
    const events = eventsFor(context.viewer, entry.events, context.table);
    yield {
      entry: number,
      at: entry.at,
      by:
        entry.userId === SOMEONE
          ? SOMEONE
          : entry.userId
            ? mention(entry.userId)
            : entry.command === DEADLINE
              ? 'deadline'
              : 'the bot',
      lines: receiptLines(events, { headings: true }),
      opensFight: events.some(({ type, reversed }) => type === 'fight-started' && reversed === undefined),
    };
  }
}

export const combatLog = command({
  name: 'combat log',
  description: "This channel's history as you may see it, the latest page first",
  examples: ['/combat log', '/combat log file:true'],
  who: 'anyone',
  options: {
    file: flag('The latest fight from its start, as a Markdown file'),
    from: internal(whole('The latest entry to show', 1, Number.MAX_SAFE_INTEGER)),
  },
  inSlices(context, { file, from = context.channel.entries }) {
    if (!hasHadDm(context)) refuse('Nothing has happened here yet. Start a fight with `/combat start`.');
    const latest = Math.min(from, context.channel.entries);
    return file
      ? logFile(loggedFrom(context, latest, MOST.file))
      : logPage(loggedFrom(context, latest, MOST.page), latest === context.channel.entries);
  },
});
