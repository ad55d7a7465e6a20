// Creatures leaving a fight.

import { costOfJson, spend } from '../../budget.ts';
import type { Application } from '../../model/application.ts';
import type { Creature } from '../../model/creature.ts';
import type { Departure, Fight } from '../../model/fight.ts';
import { bold } from '../../text/markdown.ts';
import { isUp } from '../actions/economy.ts';
import { chooseDefaultTokens } from '../actions/tokens.ts';
import { unseatDurations } from '../conditions/durations.ts';
import { heldBy } from '../conditions/held.ts';
import { isLight } from '../conditions/load.ts';
import { endApplications, hasLostItsCause } from '../conditions/lose.ts';
import { rollDeathSave } from '../health/death-saves.ts';
import { convertWounds } from '../health/wounds.ts';
import { emit, type Scene } from '../scene.ts';
import { endPart, whoIsUp } from '../turns/turns.ts';
import { companionsOf, dismiss } from './companions.ts';
import { restoreOwnForm, revert } from './forms.ts';
import { holdSpellsFor } from './returns.ts';
import { isAlive } from './stats.ts';
import { takeOffTable } from './vacating.ts';

/** Clears the fields that only apply during one fight. */
export function unseat(creature: Creature): void {
  creature.seat = undefined;
  creature.at = undefined;
  creature.group = undefined;
  creature.secretGroup = undefined;
  creature.tally = undefined;
  creature.spent = undefined;
  creature.reactionOffer = undefined;
  creature.exertedIn = undefined;
  creature.warmed = undefined;
  creature.braced = undefined;
  if (creature.deathSaves) creature.deathSaves.owed = undefined;
  const { concentration } = creature;
  if (concentration?.away) [concentration.open, concentration.away] = [concentration.away.wasOpen, undefined];
  unseatDurations(creature);
}

const hangsOnAnother = ({ concentration, endsOn }: Application): boolean =>
  Boolean(concentration || endsOn?.some((cause) => cause.startsWith('source-')));

/** A character for export or import, with no reference to a fight or to another creature. */
export function detached(character: Creature): Creature {
  const own = { ...character, applications: character.applications.filter((one) => !hangsOnAnother(one)) };
  const applications = own.applications
    .filter((one) => !hasLostItsCause(own, one))
    .map((one) => ({ ...one, source: undefined }));
  const alone = { ...character, applications, offers: undefined, concentration: undefined, companion: undefined };
  restoreOwnForm(alone);
  unseat(alone);
  return alone;
}

/** In characters of JSON. It holds hundreds of departures, and stops repeated joining and leaving from growing a fight without limit. */
const DEPARTURES_SIZE = 50_000;

function latest(departures: Departure[]): Departure[] {
  let room = DEPARTURES_SIZE;
  const tooOld = departures.slice(0, -1).findLastIndex((departure) => {
    const json = JSON.stringify(departure);
    spend(costOfJson(json) / 4);
    room -= json.length;
    return room < 0;
  });
  return departures.slice(tooOld + 1);
}

/** Ends the fight for this character, and records what is needed to reverse that if it rejoins. */
function recordDeparture(scene: Scene, fight: Fight, character: Creature): void {
  const { id, tally, at } = character;
  const exhaustion = convertWounds(scene, character);
  const timed = character.applications.flatMap((one) => (one.expiry ? { one, expiry: one.expiry } : []));
  unseat(character);
  const durations = timed.map(({ one, expiry }) => ({ application: structuredClone(one), expiry }));
  const others = fight.departed?.filter((departure) => departure.id !== id) ?? [];
  fight.departed = latest([...others, { id, exhaustion, durations, tally, at }]);
}

/** Takes a creature off the table, with its companions. */
export function leave(scene: Scene, creature: Creature, kept = Boolean(creature.owner) && !creature.copy): void {
  const { table } = scene;
  const { fight } = table;
  chooseDefaultTokens(scene, creature);
  if (kept) revert(scene, creature, 'leaving');
  emit(scene, creature, { type: 'left', kept, copy: creature.copy });
  if (kept && creature.deathSaves?.owed)
    emit(scene, creature, {
      type: 'hint',
      text: `${bold(creature.name)} is still dying, and owed a death save that was not rolled. To have it rolled, \`/undo\` and use \`/deathsave\` first.`,
    });
  dismiss(scene, companionsOf(table, creature), 'the summoner has left');
  takeOffTable(scene, creature);
  if (kept && fight) holdSpellsFor(table, creature);
  endApplications(scene, creature, ({ concentration }) => concentration === true, 'concentration');
  if (kept && fight) recordDeparture(scene, fight, creature);
  else unseat(creature);
}

/** Leaving by its player's choice. A turn that has begun is ended first, with its ongoing damage and pending saves. */
export function withdraw(scene: Scene, character: Creature): void {
  const turn = scene.table.fight?.turn;
  if (turn && (isUp(scene.table, character) || character.seat?.begun)) endPart(scene, turn, character.id, true);
  else if (character.deathSaves?.owed) rollDeathSave(scene, character, { automatic: true });
  leave(scene, character);
}

/** Leaves without the rolls that could exceed the work budget. If that ends the turn, the next waits for the DM's `/next`. */
export function leaveWithoutRolls(scene: Scene, character: Creature): void {
  const { table } = scene;
  if (character.deathSaves?.owed && isLight(heldBy(scene.rules, character)))
    rollDeathSave(scene, character, { automatic: true });
  leave(scene, character);
  const { fight } = table;
  if (!fight?.turn || whoIsUp(table).some(isAlive)) return;
  for (const id of fight.turn.pending) endPart(scene, fight.turn, id, true);
  fight.turn = undefined;
}
