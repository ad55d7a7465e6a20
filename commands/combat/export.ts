import { command } from '../../src/app/command.ts';
import { planOf } from '../../src/engine/grid/map.ts';
import { writeSavedGame } from '../../src/files/saved-game.ts';

export const combatExport = command({
  name: 'combat export',
  description: 'This fight as a file, secrets and all, for /combat import anywhere (DM)',
  who: 'dm',
  needs: 'fight',
  options: {},
  *inSlices({ rules, table, services }) {
    const plan = planOf(table);
    const map = plan && { plan, art: plan.art ? services.store.maps.bytes(plan.art) : undefined };
    return {
      content: 'This holds hidden creatures and every sheet, so keep it from the players.',
      file: { name: 'fight.json', text: yield* writeSavedGame('fight', rules, table, map) },
    };
  },
});
