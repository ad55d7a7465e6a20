import { command } from '../../src/app/command.ts';
import { required, text } from '../../src/app/options.ts';
import { isAlive } from '../../src/engine/creatures/stats.ts';
import { creatureById } from '../../src/engine/scene.ts';
import { refuse } from '../../src/text/refusal.ts';

export const token = command({
  name: 'token',
  description: "The attacker's choice of token",
  internal: true,
  who: 'table',
  needs: 'party',
  options: { offer: required(text('The choice that was offered')), token: required(text('Which')) },
  change(context, { offer: id, token }) {
    const attacker = context.table.creatures.find(({ offers }) => offers?.some((offer) => offer.id === id));
    const offer = attacker?.offers?.find((one) => one.id === id && one.choices.includes(token));
    const target = creatureById(context.table, offer?.target);
    if (!attacker || !offer || !target || !isAlive(target))
      refuse('That choice has been made, or no longer matters. To swap a token, use `/clear` and `/apply`.');
    if (!context.controls(attacker)) refuse("That choice is the attacker's, or the DM's.");
    return {
      move: { type: 'token', attacker: attacker.id, target: target.id, token },
      recordAs: 'apply',
      holdsNoSecret: true,
    };
  },
});
