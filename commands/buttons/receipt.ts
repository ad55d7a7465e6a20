import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { PAGE, required, whole } from '../../src/app/options.ts';
import { entryAt } from '../../src/history/entries.ts';
import { pagedEmbed } from '../../src/view/fit.ts';
import { COLOURS } from '../../src/view/message.ts';
import { type Line, receiptLines } from '../../src/view/receipt.ts';
import { eventsFor } from '../../src/view/secrets.ts';

export const ENTRY = whole('The history entry that the button was made for', 0, Number.MAX_SAFE_INTEGER);

export function linesOfEntry(context: Context, entry: number): Line[] {
  const events = entryAt(context, entry)?.events ?? [];
  return receiptLines(eventsFor(context.viewer, events, context.table));
}

export const receipt = command({
  name: 'receipt',
  description: 'All of a receipt that was too long for its message',
  internal: true,
  who: 'anyone',
  options: { entry: required(ENTRY), page: PAGE },
  look(context, { entry, page = 1 }) {
    return pagedEmbed(
      linesOfEntry(context, entry).map(({ text }) => text),
      { title: 'What happened', colour: COLOURS.quiet, ifEmpty: 'Nothing that you can see.' },
      { page, command: 'receipt', options: { entry } },
    );
  },
});
