import { fightOf } from '../../src/app/access.ts';
import { command } from '../../src/app/command.ts';
import { flag, PAGE, text } from '../../src/app/options.ts';
import { completeCreature, creatureNamed, creaturesNamed } from '../../src/input/creatures.ts';
import { dmButtons, playerRows } from '../../src/view/card-buttons.ts';
import { creatureSheet } from '../../src/view/sheet.ts';
import { statusCard } from '../../src/view/status.ts';
import { fullTableView, tableView } from '../../src/view/table-view.ts';

export const status = command({
  name: 'status',
  description: 'See the fight, or one creature in full. Only you see the answer',
  examples: ['/status', '/status target:Bob'],
  who: 'anyone',
  options: {
    target: text('One creature, in full', completeCreature),
    json: flag('Attach the same view as JSON, for overlays and scripts'),
    page: PAGE,
  },
  look(context, { target, json, page = 1 }) {
    if (!json && !context.table.creatures.length) fightOf(context);
    if (target && !json) return creatureSheet(context, creatureNamed(context, target, 'target'), page);
    if (json) {
      const view = fullTableView(context);
      const named = target && creaturesNamed(context, target).map(({ id }) => id);
      const combatants = view.combatants.filter(({ id }) => !named || named.includes(id));
      return { file: { name: 'status.json', text: `${JSON.stringify({ ...view, combatants }, null, 2)}\n` } };
    }
    const view = tableView(context);
    // The card may be far up the channel by now, so its buttons come along.
    const mayAct =
      !view.round ||
      view.combatants.some(({ up, player }) => up && (player ? context.playsFor(player) : context.viewer.isDm));
    const rows = mayAct ? playerRows(context, context.channel) : [];
    return statusCard({
      view,
      page,
      rows: view.active && context.viewer.isDm ? [...rows, dmButtons(context.channel)] : rows,
    });
  },
});
