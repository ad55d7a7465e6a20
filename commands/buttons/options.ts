import { whoseTurn } from '../../src/app/access.ts';
import { command } from '../../src/app/command.ts';
import { PAGE } from '../../src/app/options.ts';
import { whoIsUp } from '../../src/engine/turns/turns.ts';
import type { Creature } from '../../src/model/creature.ts';
import { refuse } from '../../src/text/refusal.ts';
import { inRows } from '../../src/view/card-buttons.ts';
import { allyButtons, ownButtons } from '../../src/view/condition-buttons.ts';
import { inChunks, pageOf } from '../../src/view/fit.ts';
import type { Button } from '../../src/view/message.ts';

const A_PAGE = 20;

export const options = command({
  name: 'options',
  description: 'All that those who are up can do about conditions, their own and their allies',
  internal: true,
  who: 'table',
  needs: 'fight',
  options: { page: PAGE },
  look(context, { page }) {
    const { turn } = context.channel;
    const up = whoIsUp(context.table).filter((creature) => context.controls(creature));
    if (!up.length) refuse(`Those are for whoever is up: ${whoseTurn(context)}. Out of turn, use \`/aid\`.`);
    const labelled = ({ name }: Creature, buttons: Button[]): Button[] =>
      up.length > 1 ? buttons.map((button) => ({ ...button, label: `${name}: ${button.label}` })) : buttons;
    const named = up.flatMap((creature) => labelled(creature, ownButtons(context, creature, turn)));
    // Of a crowd that shares the turn, one helper is enough to offer.
    const helpers = up.filter(
      (creature, index) => creature.owner || !up.slice(0, index).some(({ owner, life }) => !owner && life === 'up'),
    );
    const aid = helpers.flatMap((helper) => labelled(helper, allyButtons(context, helper, turn)));
    const buttons = [...named, ...aid];
    const { shown = [], rows: pager } = pageOf(inChunks(buttons, A_PAGE), {
      page,
      command: 'options',
      options: { turn },
    });
    const rows = [...inRows(shown, 4), ...pager];
    return {
      content: buttons.length
        ? 'Aid takes an action. For a bonus action or a spell, use `/aid`.'
        : 'There is nothing that you can do about anyone’s conditions now.',
      rows,
    };
  },
});
