// When summoned creatures go.

import { groupBy } from '../../group-by.ts';
import type { Companion, Creature } from '../../model/creature.ts';
import type { Event } from '../../model/events.ts';
import type { Table } from '../../model/table.ts';
import { bold } from '../../text/markdown.ts';
import { chooseDefaultTokens } from '../actions/tokens.ts';
import { stacksOf } from '../conditions/held.ts';
import { lastingId } from '../conditions/lasting.ts';
import { creatureById, emit, type Scene } from '../scene.ts';
import { revertIfEnded } from './forms.ts';
import { ENEMIES } from './sides.ts';
import { takeOffTable } from './vacating.ts';

export const companionsOf = ({ creatures }: Table, { id }: Creature): Creature[] =>
  creatures.filter(({ companion }) => companion?.of === id);

/** Those who go together are told of in one line, apart from the hidden. */
export function dismiss(scene: Scene, companions: Creature[], cause?: string): void {
  for (const together of groupBy(companions, ({ hidden, owner }) => `${Boolean(hidden)} ${owner}`).values()) {
    for (const companion of together) chooseDefaultTokens(scene, companion);
    emit(scene, together[0] as Creature, { type: 'vanished', names: together.map(({ name }) => name), cause });
    for (const companion of together) takeOffTable(scene, companion);
  }
}

/** Takes back the event of the companion losing what held it, which its going tells better. */
function takeLoss({ events }: Scene, { id }: Creature, heldBy: string): Extract<Event, { type: 'lost' }> | undefined {
  const at = events.findLastIndex(
    (event) => event.type === 'lost' && event.who.id === id && lastingId(event.condition.name) === heldBy,
  );
  return at < 0 ? undefined : (events.splice(at, 1)[0] as Extract<Event, { type: 'lost' }>);
}

function turnHostile(scene: Scene, creature: Creature): void {
  const text = `${bold(creature.name)} breaks free and turns hostile. The DM plays it now.`;
  const side = creature.side === ENEMIES ? 'uncontrolled' : ENEMIES;
  Object.assign(creature, { owner: undefined, copy: undefined, companion: undefined, side });
  emit(scene, creature, { type: 'hint', text });
}

function causeOfGoing(scene: Scene, creature: Creature, { of, heldBy, turnsHostile }: Companion): string | undefined {
  if (creature.life !== 'up') return 'at 0 HP';
  const loss = heldBy && !stacksOf(creature, heldBy) && (takeLoss(scene, creature, heldBy) ?? { why: undefined });
  if (!creatureById(scene.table, of)) return 'the summoner has left';
  if (!loss) return undefined;
  if (!turnsHostile || loss.why !== 'concentration' || !scene.table.fight)
    return loss.why ? `${loss.condition.name} has ended` : 'the summoning has ended';
  turnHostile(scene, creature);
  return undefined;
}

/** Sends away the companions, and ends the forms, whose time has come. Returns whether any companion went. */
export function endSummonsAndForms(scene: Scene): boolean {
  if (!scene.table.creatures.some(({ companion, form }) => companion || form)) return false;
  const going: { creature: Creature; cause: string }[] = [];
  for (const creature of scene.table.creatures) {
    if (creature.form) revertIfEnded(scene, creature, creature.form);
    const cause = creature.companion && causeOfGoing(scene, creature, creature.companion);
    if (cause) going.push({ creature, cause });
  }
  for (const [cause, alike] of groupBy(going, (one) => one.cause))
    dismiss(
      scene,
      alike.map(({ creature }) => creature),
      cause,
    );
  return going.length > 0;
}
