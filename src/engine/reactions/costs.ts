// What a reaction costs, and what stands in its way.

import { reactionsOn } from '../../content/reactions.ts';
import type { Creature } from '../../model/creature.ts';
import type { Reaction } from '../../model/reaction.ts';
import type { Sheet } from '../../model/sheet.ts';
import { bold } from '../../text/markdown.ts';
import type { Attempt } from '../actions/economy.ts';
import { type Obstacle, obstacleTo } from '../actions/obstacles.ts';
import { countsSlots, lowestSlot, slotId } from '../actions/resources.ts';
import type { State } from '../actions/run.ts';
import { heldBy } from '../conditions/held.ts';
import { isAlive } from '../creatures/stats.ts';
import { editionOf } from '../settings.ts';

export const takesSlot = ({ sheet }: Creature, { spell }: Reaction): boolean =>
  Boolean(spell?.takesSlot) && countsSlots(sheet);

/** The lowest level at which it can be cast, from `least` up. Undefined if no such slot is left, or it is no spell. */
export function levelFor(creature: Creature, reaction: Reaction, least = 0): number | undefined {
  if (!reaction.spell) return undefined;
  const level = Math.max(least, reaction.spell.level);
  if (takesSlot(creature, reaction)) return lowestSlot(creature, level);
  return level === reaction.spell.level ? level : undefined;
}

/** For a Counterspell, a slot above the lowest that spares the check against a spell of this level. */
export function surerSlot(creature: Creature, reaction: Reaction, level?: number): number | undefined {
  if (reaction.change.type !== 'counter' || reaction.change.bySave) return undefined;
  const sure = levelFor(creature, reaction, level);
  return sure === levelFor(creature, reaction) ? undefined : sure;
}

export const attemptOf = (creature: Creature, reaction: Reaction, slot?: number): Attempt => ({
  name: reaction.name,
  cost: reaction.free ? undefined : 'reaction',
  spends: slot && takesSlot(creature, reaction) ? slotId(slot) : reaction.spends,
  spell: reaction.spell && {
    level: reaction.spell.level,
    slot,
    somatic: true,
    verbal: reaction.change.type !== 'counter',
  },
});

export const hasCondition = ({ rules }: State, creature: Creature, id: string): boolean =>
  heldBy(rules, creature).some(({ condition }) => condition.id === id);

function isLostToForm({ table }: State, { sheet, form }: Creature, { name, spell }: Reaction): boolean {
  const has = (one: Sheet): boolean =>
    reactionsOn(one, editionOf(table.settings, one)).some((own) => own.name === name);
  return form !== undefined && !has(sheet) && ((spell !== undefined && !form.casts) || has(form.own.sheet));
}

export function obstacleToReaction(
  state: State,
  creature: Creature,
  reaction: Reaction,
  slot?: number,
): Obstacle | undefined {
  const name = bold(creature.name);
  if (!isAlive(creature)) return { text: `${name} is dead.`, isFinal: true };
  if (isLostToForm(state, creature, reaction)) return { text: `${name} can't do that in another form.` };
  if (reaction.spell && !slot) return { text: `${name} has no spell slot left for it.` };
  const obstacle = obstacleTo(state, creature, attemptOf(creature, reaction, slot));
  if (obstacle) return obstacle;
  return reaction.sight && hasCondition(state, creature, 'blinded')
    ? { text: `${name} is Blinded, and has to see the other creature for that.` }
    : undefined;
}
