// Creatures leaving a fight.

import { endConcentration } from './concentration.ts';
import { passTurnEnd, unseatDurations } from './durations.ts';
import { endApplications } from './lose.ts';
import type { Creature } from './model.ts';
import { vacate } from './order.ts';
import { type Scene, tell } from './scene.ts';
import { settleOffers } from './tokens.ts';

/** Strips a creature of all that belongs to one fight. */
export function unseat(creature: Creature): void {
  creature.seat = undefined;
  creature.group = undefined;
  creature.secretGroup = undefined;
  creature.tally = undefined;
  creature.spent = undefined;
  creature.reactionOffer = undefined;
  creature.exertedIn = undefined;
  creature.warmed = undefined;
  creature.braced = undefined;
  if (creature.deathSaves) creature.deathSaves.owed = undefined;
  unseatDurations(creature);
}

/** Takes a creature off the table. Its seat stays behind for the durations that count on it. */
export function leave(scene: Scene, creature: Creature, kept = Boolean(creature.owner) && !creature.copy): void {
  const { table } = scene;
  settleOffers(scene, creature);
  tell(scene, creature, { type: 'left', kept });
  endConcentration(scene, creature, 'leaving');
  if (creature.seat && table.fight) vacate(table.fight, creature.id, creature.seat).reacted = creature.spent?.reaction;
  if (creature.seat?.begun) passTurnEnd(scene, creature.id);
  table.creatures = table.creatures.filter((other) => other !== creature);
  endApplications(scene, creature, ({ concentration }) => concentration === true, 'concentration');
  unseat(creature);
}
