// Moves that roll one d20.

import type { Creature } from '../../model/creature.ts';
import type { RollMove } from '../../model/move.ts';
import { bold } from '../../text/markdown.ts';
import { refuse } from '../../text/refusal.ts';
import { givenBy } from '../actions/run.ts';
import { rollEndingSave } from '../conditions/repeat-saves.ts';
import { isAlive } from '../creatures/stats.ts';
import { rollDeathSave } from '../health/death-saves.ts';
import { rollCheck } from '../rolls/checks.ts';
import { LOWEST_DC, rollConcentrationSave } from '../rolls/concentration-saves.ts';
import { rollSave } from '../rolls/saves.ts';
import type { Scene } from '../scene.ts';
import type { Handlers } from './references.ts';
import { creaturesIn, oneCreature } from './references.ts';

/** One that names a condition which this save ends is that save. */
function makeSave(
  scene: Scene,
  creature: Creature,
  { save, dc, threat, again, given }: Extract<RollMove, { type: 'save' }>,
): void {
  const ending = creature.applications.find(
    (one) => one.condition === threat?.condition && one.save?.kind === save.kind && (dc ?? one.save.dc) === one.save.dc,
  );
  if (ending?.saveRolled && !again)
    refuse(`${bold(creature.name)} has rolled that save for this turn. The next comes with their next turn.`);
  if (ending) rollEndingSave(scene, creature, ending, givenBy(given));
  else
    rollSave(scene, creature, {
      ...save,
      dc,
      given: givenBy(given),
      against: threat?.tags,
      purpose: threat && `against ${threat.name}`,
    });
}

export const ROLL_MOVES: Handlers<RollMove> = {
  check(scene, { creatures, check, dc, spell, given }) {
    for (const creature of creaturesIn(scene, creatures, isAlive))
      rollCheck(scene, creature, { ...check, dc, spell, given: givenBy(given) });
  },
  save(scene, move) {
    for (const creature of creaturesIn(scene, move.creatures, isAlive)) makeSave(scene, creature, move);
  },
  'concentration-save'(scene, { creatures, dc, given }) {
    for (const { id, owed } of creatures) {
      const creature = oneCreature(scene, id, isAlive);
      const owedDc = owed ? creature.concentration?.owed.shift() : LOWEST_DC;
      if (owedDc === undefined) refuse(`${bold(creature.name)} owes no concentration save now.`);
      rollConcentrationSave(scene, creature, dc ?? owedDc, givenBy(given));
    }
  },
  'death-save'(scene, { creature: id, onlyIfOwed, given }) {
    const creature = oneCreature(scene, id, ({ life }) => life === 'dying');
    if (onlyIfOwed && !creature.deathSaves?.owed)
      refuse(
        `${bold(creature.name)} owes no death save now. One falls due each time their turn begins while they are dying.`,
      );
    rollDeathSave(scene, creature, { given: givenBy(given) });
  },
};
