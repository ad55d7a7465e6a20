import { requireControl } from '../../src/app/access.ts';
import { command } from '../../src/app/command.ts';
import { choice, required, text } from '../../src/app/options.ts';
import { RESTS } from '../../src/engine/health/rest.ts';
import { idsOfCreatures } from '../../src/engine/moves/references.ts';
import { completeCreatures, creaturesNamed, type Objection } from '../../src/input/creatures.ts';
import { unlessDead } from '../../src/input/targets.ts';
import { refuse } from '../../src/text/refusal.ts';

const unlessDying: Objection = (creature) =>
  creature.life === 'dying' ? 'is dying, and must be stable or healed before resting.' : unlessDead(creature);

export const rest = command({
  name: 'rest',
  description: "Take a short or long rest, after combat. The DM's covers the party",
  examples: ['/rest short'],
  who: 'table',
  needs: 'party',
  options: { kind: required(choice('How long', RESTS)), target: text('Who, if not all of yours', completeCreatures) },
  change(context, { kind, target }) {
    if (context.table.fight) refuse('Nobody can rest during a fight. The DM ends it with `/endcombat`.');
    const party = context.table.creatures.filter((creature) => context.controls(creature));
    const resting = target
      ? creaturesNamed(context, target, unlessDying)
      : party.filter((creature) => !unlessDying(creature));
    if (!resting.length) refuse('Nobody here can rest: the dying must be stable or healed first.');
    for (const creature of resting) requireControl(context, creature);
    const dying = target ? [] : party.filter(({ life }) => life === 'dying');
    return {
      move: { type: 'rest', kind, creatures: idsOfCreatures(resting), dying: idsOfCreatures(dying) },
      holdsNoSecret: true,
    };
  },
});
