// Runs the effects of triggers.

import type { Creature } from '../../model/creature.ts';
import { radiate } from '../areas/auras.ts';
import { keepUnseenSecret } from '../areas/catching.ts';
import { actAtTurnEdge } from '../areas/entering.ts';
import { isAlive, isMarker } from '../creatures/stats.ts';
import { FLYBY } from '../grid/allowance.ts';
import { die, isLingering } from '../health/dying.ts';
import { creatureById, emit, refTo, type Scene } from '../scene.ts';
import { bearerOf } from '../traits/when.ts';
import { runEffects } from './effects.ts';
import type { Run } from './run.ts';
import { enqueue, type Queued, takeQueue } from './trigger-queue.ts';
import { forget, mayTrigger, payFor, triggersOf } from './triggers.ts';

/** What a spell does as its bearer's turn starts or ends is still its caster's spell, and hangs on their concentration. */
function runOf({ table }: Scene, bearer: Creature, { at, trait }: Queued['triggered']): Run {
  const { source, spellLevel, concentration } = trait.held?.applications.at(-1) ?? {};
  const caster = spellLevel !== undefined && (at === 'turn-start' || at === 'turn-end') && creatureById(table, source);
  const action = caster ? { spell: { level: spellLevel }, sustained: concentration } : {};
  return { actor: caster || bearer, action, trigger: trait.name };
}

function runArea(
  scene: Scene,
  { triggered, target }: Queued,
  { caster, spell, text }: NonNullable<Queued['area']>,
): void {
  if (!isAlive(target) || (spell && !caster.applications.includes(spell))) return;
  const told = scene.events.length;
  const action = spell ? { spell: { level: spell.spellLevel }, sustained: spell.concentration } : {};
  emit(scene, target, { type: 'note', text, applied: true });
  runEffects(scene, { actor: caster, action, trigger: triggered.trait.name }, triggered.effects, { creature: target });
  keepUnseenSecret(scene, told, [target]);
}

/** Returns whether the trigger's reminder is still needed. */
function runAura(scene: Scene, queued: Pick<Queued, 'bearer' | 'triggered'>, among: Creature[]): boolean {
  const { strikes, reminds } = radiate(scene, queued, among);
  for (const strike of strikes) run(scene, strike);
  return reminds;
}

function run(scene: Scene, queued: Queued): void {
  const { bearer, triggered, target, begun, area } = queued;
  if (area) {
    runArea(scene, queued, area);
    return;
  }
  if (triggered.aura && !runAura(scene, queued, scene.table.creatures)) return;
  const { trait, effects } = triggered;
  if (bearer.at && trait.name === FLYBY && effects.every(({ type }) => type === 'note')) return;
  if (triggered.at === 'ended' && !scene.table.fight) return;
  if (!begun && triggered.at !== 'ended') {
    const isSecret = effects.length > 0 && effects.every((effect) => effect.type === 'note' && effect.dmOnly);
    if (!isSecret) emit(scene, bearer, { type: 'triggered', name: trait.name });
    payFor(scene, bearer, triggered);
  }
  runEffects(scene, runOf(scene, bearer, triggered), effects, { creature: target });
}

/** What a trigger does sets off no other, so that none can loop; except a death or an ending, which come only once. */
export function runQueuedTriggers(scene: Scene): void {
  let queue = takeQueue(scene);
  while (queue.length) {
    for (const queued of queue) run(scene, queued);
    queue = takeQueue(scene).filter(({ triggered }) => ['death', 'ended'].includes(triggered.at));
  }
}

/** Off the map, whether a foe is near enough is for the DM to say, so these are only told. */
function tellOfFoes(scene: Scene, creature: Creature): void {
  const told = new Set<string>();
  for (const foe of scene.table.creatures) {
    if (foe.side === creature.side || foe.life !== 'up') continue;
    if (!mayTrigger(scene.rules, foe, 'foe-turn-start')) continue;
    for (const triggered of triggersOf(scene, 'foe-turn-start', foe, { other: bearerOf(scene.rules, creature) })) {
      if (!runAura(scene, { bearer: foe, triggered }, [creature])) continue;
      for (const effect of triggered.effects) {
        if (effect.type !== 'note' || told.has(effect.text)) continue;
        told.add(effect.text);
        scene.events.push({ type: 'rider', who: refTo(foe), text: `${foe.name}: ${effect.text}`, dmOnly: true });
      }
    }
  }
}

/** At 0 HP a creature's own traits are still, unless one revives it. What has been laid on it goes on. */
export function fireAtTurnStart(scene: Scene, bearer: Creature): void {
  const lingers = isLingering(bearer);
  for (const triggered of isAlive(bearer) ? triggersOf(scene, 'turn-start', bearer) : [])
    if (bearer.life === 'up' || triggered.trait.held || (lingers && triggered.revives))
      enqueue(scene, { bearer, triggered, target: bearer });
  actAtTurnEdge(scene, bearer, 'turn-start');
  forget(bearer, 'taken');
  runQueuedTriggers(scene);
  if (lingers && isLingering(bearer)) {
    die(scene, bearer, 'unregenerated');
    runQueuedTriggers(scene);
  }
  if (isAlive(bearer) && !isMarker(bearer)) tellOfFoes(scene, bearer);
}

export function fireAtTurnEnd(scene: Scene, bearer: Creature): void {
  for (const triggered of isAlive(bearer) ? triggersOf(scene, 'turn-end', bearer) : [])
    if (bearer.life === 'up' || triggered.trait.held) enqueue(scene, { bearer, triggered, target: bearer });
  actAtTurnEdge(scene, bearer, 'turn-end');
  runQueuedTriggers(scene);
}
