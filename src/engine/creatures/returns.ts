// A character that rejoins a fight continues as it left, so that leaving cannot be used to lose conditions.

import type { Application } from '../../model/application.ts';
import type { Creature } from '../../model/creature.ts';
import type { Fight } from '../../model/fight.ts';
import type { Table } from '../../model/table.ts';
import { sameJson } from '../../same-json.ts';
import { placeNear, positionAt } from '../grid/placing.ts';
import { reopenWounds } from '../health/wounds.ts';
import { conditionOf, creatureById, emit, type Scene } from '../scene.ts';
import { isAlive, maxHpOf } from './stats.ts';

/** Each caster keeps a record of its spells on a character that is leaving, for as long as it concentrates. */
export function holdSpellsFor(table: Table, character: Creature): void {
  for (const application of character.applications) {
    const spell = application.concentration && creatureById(table, application.source)?.concentration;
    if (!spell) continue;
    spell.away ??= { wasOpen: spell.open, applications: {} };
    spell.away.applications[character.id] = [...(spell.away.applications[character.id] ?? []), application];
    spell.open = true;
  }
}

function takeSpellsHeldFor({ creatures }: Table, { id }: Creature): Application[] {
  return creatures.flatMap(({ concentration: spell }) => {
    if (!spell?.away) return [];
    const { [id]: held = [], ...others } = spell.away.applications;
    spell.away.applications = others;
    if (!Object.keys(others).length) [spell.open, spell.away] = [spell.away.wasOpen, undefined];
    return held;
  });
}

/** `seat` brings the character into the order. */
export function rejoin(scene: Scene, fight: Fight, character: Creature, seat: () => void): void {
  const departure = fight.departed?.find(({ id }) => id === character.id);
  fight.departed &&= fight.departed.filter((other) => other !== departure);
  for (const { application, expiry } of departure?.durations ?? []) {
    const unchanged = character.applications.find((one) => sameJson(one, application));
    if (unchanged) unchanged.expiry = expiry;
  }
  const held = takeSpellsHeldFor(scene.table, character);
  const spells = held.filter(({ condition, lasting }) => isAlive(character) && (lasting || scene.rules.has(condition)));
  character.applications.push(...spells);
  character.hp = Math.min(character.hp, maxHpOf(character));
  const { levels = 0, wounded } = departure?.exhaustion ? reopenWounds(scene, character, departure.exhaustion) : {};
  seat();
  character.tally = departure?.tally ?? character.tally;
  const at = fight.map && departure?.at;
  if (at) placeNear(scene, character, positionAt(at, at.bySpell ? undefined : at.height));
  const conditions = [...new Set(spells.map((one) => conditionOf(scene.rules, one).name))];
  if (levels || conditions.length) emit(scene, character, { type: 'resumed', levels, wounded, conditions });
}
