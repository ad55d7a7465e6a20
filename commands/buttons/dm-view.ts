import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { required } from '../../src/app/options.ts';
import { standingEntries } from '../../src/history/standing-entries.ts';
import { bold, literal } from '../../src/text/markdown.ts';
import { dmButtons, playerRows } from '../../src/view/card-buttons.ts';
import { actionId, type Button } from '../../src/view/message.ts';
import { fitLines, fullReceiptButton } from '../../src/view/receipt.ts';
import { statusCard } from '../../src/view/status.ts';
import { tableView } from '../../src/view/table-view.ts';
import { ENTRY, linesOfEntry } from './receipt.ts';

const ROOM_FOR_RECEIPT = 1500;

const LOOKS_BACK = 20;

/** What players' commands have left for the DM to judge since the DM last gave one. A player's answer could not show it. */
function provisosBefore(context: Context, shown: number): string[] {
  const lines = new Set<string>();
  for (const { entry, userId, events } of standingEntries(context, LOOKS_BACK)) {
    if (entry === shown) continue;
    if (context.channel.dms.includes(userId)) break;
    for (const event of events)
      if (event.type === 'rider') lines.add(`📝 Yours to apply, for ${bold(event.who.name)}: ${literal(event.text)}`);
  }
  return [...lines];
}

export const dmView = command({
  name: 'dmview',
  description: 'The card with its secrets, and End combat',
  internal: true,
  who: 'dm',
  needs: 'fight',
  options: { entry: required(ENTRY) },
  look(context, { entry }) {
    const view = tableView(context);
    const { text, cut } = fitLines(
      [...provisosBefore(context, entry).map((line) => ({ text: line, vital: true })), ...linesOfEntry(context, entry)],
      ROOM_FOR_RECEIPT,
    );
    const happened = text && entry !== context.channel.entries ? `*When that card was posted:*\n${text}` : text;
    const end: Button = {
      label: 'End combat',
      action: actionId('endcombat', { fight: context.table.fight?.id ?? '' }),
      style: 'danger',
    };
    return statusCard({
      view,
      page: 1,
      happened,
      rows: [
        ...(view.dmIsUp ? playerRows(context, context.channel) : []),
        dmButtons(context.channel),
        cut ? [fullReceiptButton(entry), end] : [end],
      ],
    });
  },
});
