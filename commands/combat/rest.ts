import { requireControl } from '../../src/app/access.ts';
import { command } from '../../src/app/command.ts';
import { choice, required, text, whole } from '../../src/app/options.ts';
import { hitDiceLeft } from '../../src/engine/health/hit-dice.ts';
import { RESTS, type Rest } from '../../src/engine/health/rest.ts';
import { idsOfCreatures } from '../../src/engine/moves/references.ts';
import { completeCreatures, creaturesNamed, type Objection } from '../../src/input/creatures.ts';
import { unlessDead } from '../../src/input/targets.ts';
import { TOP_LEVEL } from '../../src/model/classes.ts';
import type { Creature } from '../../src/model/creature.ts';
import { bold } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';

const unlessDying: Objection = (creature) =>
  creature.life === 'dying' ? 'is dying, and must be stable or healed before resting.' : unlessDead(creature);

function requireHitDice(kind: Rest, resting: Creature[]): void {
  if (kind === 'long') refuse('Hit dice are spent in a short rest. A long one gives back all HP.');
  const able = resting.filter(hitDiceLeft);
  if (!able.length) refuse('There are no hit dice left to spend. A character has them from its `/class`.');
  const unknown = able.find(({ sheet }) => !sheet.abilities?.con);
  if (unknown)
    refuse(`Hit dice add Constitution, which ${bold(unknown.name)} lacks. \`/edit\` its \`abilities\` first.`);
}

export const rest = command({
  name: 'rest',
  description: "Take a short or long rest, after combat. The DM's covers the party",
  examples: ['/rest short'],
  who: 'table',
  needs: 'party',
  options: {
    kind: required(choice('How long', RESTS)),
    target: text('Who, if not all of yours', completeCreatures),
    dice: whole('Hit dice to spend in a short rest; it stops at full HP', 1, TOP_LEVEL),
  },
  change(context, { kind, target, dice }) {
    if (context.table.fight) refuse('Nobody can rest during a fight. The DM ends it with `/endcombat`.');
    const party = context.table.creatures.filter((creature) => context.controls(creature));
    const resting = target
      ? creaturesNamed(context, target, unlessDying)
      : party.filter((creature) => !unlessDying(creature));
    if (!resting.length) refuse('Nobody here can rest: the dying must be stable or healed first.');
    for (const creature of resting) requireControl(context, creature);
    if (dice) requireHitDice(kind, resting);
    const dying = target ? [] : party.filter(({ life }) => life === 'dying');
    return {
      move: { type: 'rest', kind, creatures: idsOfCreatures(resting), dying: idsOfCreatures(dying), hitDice: dice },
      holdsNoSecret: true,
    };
  },
});
