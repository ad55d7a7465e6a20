import type { Call } from '../../src/app/call.ts';
import { command } from '../../src/app/command.ts';
import { PAGE, required, whole } from '../../src/app/options.ts';
import { pageOf, paginate } from '../../src/view/fit.ts';
import { COLOURS, MESSAGE_LIMITS } from '../../src/view/message.ts';
import { type Line, receiptLines } from '../../src/view/receipt.ts';
import { eventsFor } from '../../src/view/secrets.ts';

export const ENTRY = whole('The history entry that the button was made for', 0, Number.MAX_SAFE_INTEGER);

export function linesOfEntry(call: Call, entry: number): Line[] {
  const events = call.services.store.history.get(call.channel.id, entry)?.events ?? [];
  return receiptLines(eventsFor(call.viewer, events, call.table));
}

export const receipt = command({
  name: 'receipt',
  description: 'All of a receipt that was too long for its message',
  internal: true,
  who: 'anyone',
  options: { entry: required(ENTRY), page: PAGE },
  look(call, { entry, page = 1 }) {
    const shown = pageOf(
      paginate(
        linesOfEntry(call, entry).map(({ text }) => text),
        MESSAGE_LIMITS.embed,
      ),
      page,
      'receipt',
      { entry },
    );
    return {
      embed: {
        title: `What happened${shown.label}`,
        body: shown.text || 'Nothing that you can see.',
        colour: COLOURS.quiet,
      },
      rows: shown.rows,
    };
  },
});
