// The turn loop.

import type { Application } from '../../model/application.ts';
import type { Creature } from '../../model/creature.ts';
import type { Fight, Turn } from '../../model/fight.ts';
import type { Table } from '../../model/table.ts';
import { regainAtTurnStart } from '../actions/resources.ts';
import { fireAtTurnEnd, fireAtTurnStart, runQueuedTriggers } from '../actions/run-triggers.ts';
import { chooseDefaultTokens } from '../actions/tokens.ts';
import { forget } from '../actions/triggers.ts';
import { dropNeedlessSaves, releaseIdleCasters } from '../conditions/concentration.ts';
import { passRoundEnd, passTurnEnd, passTurnStart, repairDurations, seatCountedOn } from '../conditions/durations.ts';
import { endBrokenGrapples } from '../conditions/grapples.ts';
import { heldBy } from '../conditions/held.ts';
import { clear, endApplications } from '../conditions/lose.ts';
import { anyTicksWithSource, tick, tickFrom } from '../conditions/ongoing.ts';
import { rollRepeatSaves } from '../conditions/repeat-saves.ts';
import { endSummonsAndForms } from '../creatures/companions.ts';
import { forgetHeadWounds, regrowHeads } from '../creatures/heads.ts';
import { isAlive } from '../creatures/stats.ts';
import { isNearFire } from '../grid/senses.ts';
import { settleMap } from '../grid/settle.ts';
import { rollDeathSave } from '../health/death-saves.ts';
import { rollOwedConcentration } from '../rolls/concentration-saves.ts';
import { creatureById, emit, refTo, type Scene } from '../scene.ts';
import { takeNextSeats } from './shared-turns.ts';

/** Those who have yet to end the present turn, in order. */
export function whoIsUp({ fight, creatures }: Table): Creature[] {
  const pending = fight?.turn?.pending ?? [];
  return creatures.filter(({ id }) => pending.includes(id));
}

const takesTurns = ({ passedOver }: Scene, creature: Creature): boolean =>
  isAlive(creature) && !passedOver?.has(creature.id);

function thaw(scene: Scene, creature: Creature): void {
  for (const {
    condition: { id, thaws },
  } of heldBy(scene.rules, creature)) {
    if (thaws && isNearFire(scene, creature)) creature.warmed = true;
    if (thaws)
      clear(
        scene,
        creature,
        id,
        creature.warmed ? thaws.warmed : thaws.usual,
        'cancelled',
        creature.warmed ? 'warmed up' : 'it wears off',
      );
  }
  creature.warmed = undefined;
}

/** Ends one creature's part in the turn; `told` if the caller has said so. One that has died or gone rolls nothing, but its durations still end. */
export function endPart(scene: Scene, turn: Turn, id: string, told = false): void {
  turn.pending = turn.pending.filter((other) => other !== id);
  scene.cutShort.delete(id);
  const creature = creatureById(scene.table, id);
  if (creature && !told) emit(scene, creature, { type: 'turn-ended', quiet: true });
  if (creature) chooseDefaultTokens(scene, creature);
  if (creature?.deathSaves?.owed) rollDeathSave(scene, creature, { automatic: true });
  if (creature && takesTurns(scene, creature)) {
    tick(scene, creature, 'turn-end');
    fireAtTurnEnd(scene, creature);
    if (creature.heads) regrowHeads(scene, creature);
    rollOwedConcentration(scene, creature);
    rollRepeatSaves(scene, creature);
    thaw(scene, creature);
  }
  runQueuedTriggers(scene);
  passTurnEnd(scene, id);
}

function endRound(scene: Scene, fight: Fight): void {
  const { creatures } = scene.table;
  scene.events.push({ type: 'round-ended', round: fight.round });
  for (const creature of creatures) tick(scene, creature, 'round-end');
  runQueuedTriggers(scene);
  passRoundEnd(scene);
  if (fight.vacated.length) {
    const counted = new Set(creatures.flatMap(({ applications }) => applications.map(seatCountedOn)));
    fight.vacated = fight.vacated.filter(({ id }) => counted.has(id));
  }
  fight.round++;
  fight.reached = undefined;
  scene.events.push({ type: 'round-began', round: fight.round });
}

/** The seats of the dead and the departed get a turn too, which ends at once: durations count on them. */
function openTurn(scene: Scene, fight: Fight, seats: string[], first: string, countsRounds = true): void {
  const members = scene.table.creatures.filter(
    (creature) => seats.includes(creature.id) && takesTurns(scene, creature),
  );
  fight.turn = { id: scene.newId(), seat: first, pending: seats };
  if (members.length) scene.events.push({ type: 'turn-opened', up: members.map(refTo) });
  for (const seat of fight.vacated) if (seats.includes(seat.id)) seat.reacted = undefined;
  for (const creature of scene.table.creatures) {
    forget(creature, 'fired');
    forgetHeadWounds(creature);
  }
  // A turn that was put off has had its start.
  const resumed = scene.table.creatures.filter(
    ({ id, seat }) => seat?.begun && seats.includes(id) && !scene.passedOver?.has(id),
  );
  for (const { seat } of resumed) if (seat) seat.begun = undefined;
  const isAnyHeld = anyTicksWithSource(scene);
  for (const member of members.filter((one) => !resumed.includes(one))) {
    member.spent = undefined;
    member.reactionOffer = undefined;
    member.braced = undefined;
    if (member.life === 'dying' && member.deathSaves) member.deathSaves.owed = true;
    regainAtTurnStart(scene, member);
    tick(scene, member, 'turn-start');
    if (isAnyHeld) tickFrom(scene, member);
    fireAtTurnStart(scene, member);
    rollRepeatSaves(scene, member, 'turn-start');
    runQueuedTriggers(scene);
  }
  passTurnStart(
    scene,
    seats.filter((id) => !resumed.some((one) => one.id === id)),
    countsRounds,
  );
}

/** Of those whom a late reaction has saved after their turn was passed over. */
function takeOwedTurn(scene: Scene, fight: Fight): string | undefined {
  if (!fight.owedTurns) return undefined;
  const living = fight.owedTurns.flatMap((id) => creatureById(scene.table, id) ?? []).filter(isAlive);
  const next = living.find((creature) => takesTurns(scene, creature));
  const left = living.filter((creature) => creature !== next).map(({ id }) => id);
  fight.owedTurns = left.length ? left : undefined;
  return next?.id;
}

/** Opens turns until someone living is up, or nobody is left alive. */
export function advance(scene: Scene, fight: Fight): void {
  const { table } = scene;
  fight.round ||= 1;
  for (;;) {
    endSummonsAndForms(scene);
    const { turn } = fight;
    for (const id of turn?.pending ?? []) {
      const creature = creatureById(table, id);
      if (creature && isAlive(creature) && scene.passedOver?.get(id))
        fight.owedTurns = [...new Set(fight.owedTurns).add(id)];
      if (turn && (!creature || !takesTurns(scene, creature) || scene.cutShort.has(id))) endPart(scene, turn, id, true);
    }
    // Ending one creature's turn can end another's.
    if (turn?.pending.some((id) => scene.cutShort.has(id))) continue;
    if (turn?.pending.length) return;
    for (const creature of table.creatures) chooseDefaultTokens(scene, creature);
    endBrokenGrapples(scene);
    fight.turn = undefined;
    if (!table.creatures.some((creature) => takesTurns(scene, creature))) return;
    const owed = takeOwedTurn(scene, fight);
    if (owed) {
      // Rounds were counted when the order passed its place.
      openTurn(scene, fight, [owed], owed, false);
      continue;
    }
    const seats = takeNextSeats(table, fight);
    if (seats[0]) openTurn(scene, fight, seats, seats[0]);
    else endRound(scene, fight);
  }
}

/** An undo can bring back what hung on a character who has since gone for good. */
function releaseFromAbsent(scene: Scene): void {
  const { table } = scene;
  if (table.fight) repairDurations(table, ...table.creatures);
  let present: Set<string | undefined> | undefined;
  const lacksCaster = ({ concentration, source }: Application): boolean => {
    if (!concentration) return false;
    present ??= new Set(table.creatures.map(({ id }) => id));
    return !present.has(source);
  };
  for (const creature of table.creatures) endApplications(scene, creature, lacksCaster, 'concentration');
}

/** Closes every command: the turn passes on if nobody in it is left to act. */
export function finishCommand(scene: Scene): void {
  const { fight } = scene.table;
  runQueuedTriggers(scene);
  releaseFromAbsent(scene);
  if (fight?.turn) advance(scene, fight);
  endBrokenGrapples(scene);
  // What has just ended may have set off more.
  runQueuedTriggers(scene);
  if (endSummonsAndForms(scene) || (fight?.map && settleMap(scene, fight.map))) finishCommand(scene);
  releaseIdleCasters(scene);
  dropNeedlessSaves(scene);
}

/** For a replay, in which these are alive although the order went on without them. A turn that has started is put off. */
export function passOver(scene: Scene, creatures: ReadonlyMap<string, boolean>): void {
  for (const creature of whoIsUp(scene.table))
    if (creature.seat && creatures.get(creature.id) && isAlive(creature)) creature.seat.begun = true;
  scene.passedOver = creatures;
  finishCommand(scene);
}
