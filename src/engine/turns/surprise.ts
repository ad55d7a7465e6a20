// Surprise that is given after initiative was rolled.

import { flat } from '../../dice/dice.ts';
import { roll } from '../../dice/roll.ts';
import { groupBy } from '../../group-by.ts';
import { SURPRISED } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import { numeral } from '../../text/words.ts';
import { holding } from '../conditions/held.ts';
import { openGroup } from '../creatures/groups.ts';
import { isAlive } from '../creatures/stats.ts';
import { conditionById, emit, type Scene } from '../scene.ts';
import { moveInOrder } from './order.ts';

const isSurprised = ({ rules }: Scene, creature: Creature): boolean => Boolean(holding(rules, creature, SURPRISED));

/** A group has one initiative. Its hidden members must make no difference to those in sight. */
const turnKeyOf = (creature: Creature): string =>
  creature.hidden && creature.group ? `hidden ${creature.group}` : (openGroup(creature) ?? creature.id);

function whyItStands(scene: Scene, creature: Creature, members: Creature[]): string | undefined {
  if (creature.seat?.lastRound || creature.seat?.begun) return 'its place has come already. `/initiative` rolls again.';
  return members.every((one) => isSurprised(scene, one)) ? undefined : 'not all its group is surprised.';
}

/** The second d20 is rolled now. Advantage is taken away by rolling a single one. */
function lowerInitiative(scene: Scene, creature: Creature): void {
  if (!creature.seat) return;
  const { initiative } = creature.seat.place;
  const members = scene.table.creatures.filter((one) => isAlive(one) && turnKeyOf(one) === turnKeyOf(creature));
  const roller = members.find(({ initiativeRoll }) => initiativeRoll?.total === initiative);
  const earlier = roller?.initiativeRoll;
  const why = whyItStands(scene, creature, members);
  if (why || !earlier || earlier.edge < 0) {
    const unrolled = earlier ? 'it was rolled with disadvantage.' : 'I did not roll it. `/initiative` rolls again.';
    emit(scene, creature, { type: 'hint', text: `Initiative stays ${numeral(initiative)}: ${why ?? unrolled}` });
    return;
  }
  const second = scene.roller(20, roller.id);
  const natural = earlier.edge ? second : Math.min(earlier.natural, second);
  const dropped = earlier.edge ? undefined : Math.max(earlier.natural, second);
  const total = initiative - earlier.natural + natural;
  roller.initiativeRoll = { natural, total, edge: -1 };
  moveInOrder(scene, roller, total, {
    total,
    parts: [],
    advantage: earlier.edge ? ['as first rolled'] : [],
    disadvantage: [conditionById(scene.rules, SURPRISED).name],
    fails: [],
    base: { natural, dropped, sum: total, bonus: roll(flat(total - natural), scene.roller) },
  });
}

/** Those of these creatures whom `change` leaves newly surprised roll the die that they would have rolled. */
export function withLateSurprise(scene: Scene, creatures: Creature[], change: () => void): void {
  const alert = creatures.filter((creature) => !isSurprised(scene, creature));
  change();
  const surprised = alert.filter((creature) => isSurprised(scene, creature));
  for (const [first] of groupBy(surprised, turnKeyOf).values()) if (first) lowerInitiative(scene, first);
}
