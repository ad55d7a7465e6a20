import { command } from '../../src/app/command.ts';
import { flag } from '../../src/app/options.ts';
import { refuse } from '../../src/text/refusal.ts';
import { colourOf } from '../../src/view/card.ts';
import { mapView } from '../../src/view/map/map-view.ts';
import { captionOf, keyTo } from '../../src/view/map/words.ts';
import { actionId } from '../../src/view/message.ts';
import { EVERYONE } from '../../src/view/secrets.ts';
import { tableView } from '../../src/view/table-view.ts';

export const mapShow = command({
  name: 'map show',
  description: 'See the whole map, who stands where, and how far off. Only you see the answer',
  examples: ['/map show'],
  who: 'anyone',
  needs: 'fight',
  options: { players: flag('For the DM: as the players see it') },
  look(context, { players }) {
    const { table, rules, viewer } = context;
    const viewpoint = { table, rules, viewer: players ? EVERYONE : viewer };
    const view = tableView(viewpoint);
    const map =
      mapView(viewpoint, view, true) ??
      refuse('This fight has no map. The DM makes one with `/map new` or `/map import`.');
    const title = `The map, ${map.plan.columns}×${map.plan.rows}${viewer.isDm && players ? ', as players see it' : ''}`;
    const own = table.creatures.find((one) => one.at && one.owner === context.caller.userId && !one.companion);
    const from = own?.name ?? map.tokens.find(({ up }) => up)?.name;
    const body = [keyTo(map, table, from), captionOf(map)].filter(Boolean).join('\n') || 'Nobody is in sight.';
    const other = {
      label: players ? 'Your view' : "Players' view",
      action: actionId('map show', { players: !players }),
    };
    return { embed: { title, body, colour: colourOf(view) }, map, rows: viewer.isDm ? [[other]] : undefined };
  },
});
