import { fightOf } from '../../src/app/access.ts';
import { command } from '../../src/app/command.ts';
import { flag, internal, text } from '../../src/app/options.ts';
import { confirmation } from '../../src/app/question.ts';
import { bold } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { listed } from '../../src/text/words.ts';
import { actionId } from '../../src/view/message.ts';

export const endcombat = command({
  name: 'endcombat',
  description: 'End the fight: wounds become exhaustion, and the party stays in the channel (DM)',
  who: 'dm',
  needs: 'fight',
  options: {
    confirm: flag('End it even if someone is still dying'),
    fight: internal(text('The fight that the button was made for')),
  },
  change(context, { confirm, fight: pressed }) {
    const fight = fightOf(context);
    if (pressed !== undefined && pressed !== fight.id)
      refuse('That button belongs to an earlier fight. To end this one, use `/endcombat`.');
    const dying = context.table.creatures.filter(({ life }) => life === 'dying').map(({ name }) => bold(name));
    if (dying.length && !confirm) {
      throw confirmation(
        `${listed(dying)} ${dying.length > 1 ? 'are' : 'is'} still dying. A character's death saves go on after the fight. End it?`,
        'Yes, end combat anyway',
        actionId('endcombat', { fight: fight.id, confirm: true }),
      );
    }
    return { move: { type: 'end-fight' }, holdsNoSecret: true };
  },
});
