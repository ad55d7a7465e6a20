import type { Call } from '../../src/app/call.ts';
import { command } from '../../src/app/command.ts';
import { entryAt } from '../../src/app/entries.ts';
import { PAGE, required, whole } from '../../src/app/options.ts';
import { pagedEmbed } from '../../src/view/fit.ts';
import { COLOURS } from '../../src/view/message.ts';
import { type Line, receiptLines } from '../../src/view/receipt.ts';
import { eventsFor } from '../../src/view/secrets.ts';

export const ENTRY = whole('The history entry that the button was made for', 0, Number.MAX_SAFE_INTEGER);

export function linesOfEntry(call: Call, entry: number): Line[] {
  const events = entryAt(call, entry)?.events ?? [];
  return receiptLines(eventsFor(call.viewer, events, call.table));
}

export const receipt = command({
  name: 'receipt',
  description: 'All of a receipt that was too long for its message',
  internal: true,
  who: 'anyone',
  options: { entry: required(ENTRY), page: PAGE },
  look(call, { entry, page = 1 }) {
    return pagedEmbed(
      linesOfEntry(call, entry).map(({ text }) => text),
      { title: 'What happened', colour: COLOURS.quiet, ifEmpty: 'Nothing that you can see.' },
      { page, command: 'receipt', options: { entry } },
    );
  },
});
