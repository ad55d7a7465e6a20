// A creature inside another: its lack of air, and the ways out.
import type { Application } from '../../model/application.ts';
import { PRONE } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import { isAlive, isMarker } from '../creatures/stats.ts';
import { dropToZero } from '../health/dying.ts';
import { modifierOf } from '../rolls/bonuses.ts';
import { rollSave } from '../rolls/saves.ts';
import { creatureById, emit, type Scene } from '../scene.ts';
import { gainById } from './gain.ts';
import { endApplications } from './lose.ts';

function comeOut(scene: Scene, creature: Creature, inside: Application, cause: string): void {
  endApplications(scene, creature, (one) => one === inside, 'cancelled', cause);
  gainById(scene, creature, PRONE);
}

/** `orphans` are what it has from creatures that are dead or gone. */
export function leaveCorpse(scene: Scene, creature: Creature, orphans: Application[]): void {
  for (const one of orphans) {
    const feet = one.lasting?.swallowed?.exit;
    if (feet !== undefined) comeOut(scene, creature, one, `out of the corpse, for ${feet} ft of movement`);
  }
}

/** The stomach that held it is gone when the swallower takes another form. */
export function leaveFormerShape(scene: Scene, creature: Creature): void {
  for (const one of creature.applications) {
    if (!one.lasting?.swallowed) continue;
    const hasChanged = scene.events.some(
      (event) => (event.type === 'transformed' || event.type === 'reverted') && event.who.id === one.source,
    );
    if (hasChanged) comeOut(scene, creature, one, 'the swallower has changed form');
  }
}

/** As the swallowed creature's turn ends. */
export function testStomach(scene: Scene, creature: Creature): void {
  for (const inside of creature.applications) {
    const { lasting, source, count: dealt = 0 } = inside;
    if (!lasting?.swallowed?.regurgitates) continue;
    const { damage, dc } = lasting.swallowed.regurgitates;
    const swallower = creatureById(scene.table, source);
    inside.count = undefined;
    if (!swallower || !isAlive(swallower) || dealt < damage) continue;
    const purpose = `to keep down what it has swallowed, after ${dealt} damage from within`;
    if (rollSave(scene, swallower, { kind: 'fortitude', ability: 'con', dc, purpose }).success) continue;
    for (const other of scene.table.creatures)
      for (const one of other.applications)
        if (one.source === source && one.lasting?.swallowed) comeOut(scene, other, one, 'regurgitated');
  }
}

const ROUNDS_A_MINUTE = 10;
const NEEDS_NO_AIR = /\b(?:undead|construct)\b/;

/** A minute, and one for each point of Constitution modifier, but at least half of one; then a round for each point. */
function roundsOfAir({ sheet }: Creature): number {
  const modifier = modifierOf(sheet, 'con');
  return Math.max(0.5, 1 + modifier) * ROUNDS_A_MINUTE + Math.max(1, modifier);
}

/** As its turn starts. */
export function holdBreath(scene: Scene, creature: Creature): void {
  const airless = creature.applications.find(({ lasting }) => lasting?.breathless);
  if (!airless || creature.life !== 'up' || isMarker(creature) || NEEDS_NO_AIR.test(creature.sheet.type ?? '')) return;
  airless.count = Math.min(roundsOfAir(creature), airless.count ?? 0) + 1;
  if (airless.count <= roundsOfAir(creature)) return;
  emit(scene, creature, { type: 'triggered', name: 'lack of air' });
  dropToZero(scene, creature);
}
