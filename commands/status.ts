import { fightOf } from '../src/app/access.ts';
import { command } from '../src/app/command.ts';
import { flag, PAGE, text } from '../src/app/options.ts';
import { dmButtons, playerRows } from '../src/view/card-buttons.ts';
import { creatureSheet } from '../src/view/sheet.ts';
import { statusCard } from '../src/view/status.ts';
import { tableView } from '../src/view/table-view.ts';
import { completeCreature, creatureNamed, creaturesNamed } from './input/creatures.ts';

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
  look(call, { target, json, page = 1 }) {
    if (!json && !call.table.creatures.length) fightOf(call);
    if (target && !json) return creatureSheet(call, creatureNamed(call, target, 'target'), page);
    const view = tableView(call);
    if (json) {
      const named = target && creaturesNamed(call, target).map(({ id }) => id);
      const combatants = view.combatants.filter(({ id }) => !named || named.includes(id));
      return { file: { name: 'status.json', text: `${JSON.stringify({ ...view, combatants }, null, 2)}\n` } };
    }
    // The card may be far up the channel by now, so its buttons come along.
    const mayAct =
      !view.round ||
      view.combatants.some(({ up, player }) => up && (player ? call.playsFor(player) : call.viewer.isDm));
    const rows = mayAct ? playerRows(call, call.channel) : [];
    return statusCard({
      view,
      page,
      rows: view.active && call.viewer.isDm ? [...rows, dmButtons(call.channel)] : rows,
    });
  },
});
