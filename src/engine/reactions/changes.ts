// What each kind of reaction does to the roll or the damage that it answers.

import { added, flat, notation } from '../../dice/dice.ts';
import { parseDice } from '../../dice/parse.ts';
import { roll } from '../../dice/roll.ts';
import type { Creature } from '../../model/creature.ts';
import type { Addition } from '../../model/events/health.ts';
import type { D20 } from '../../model/events.ts';
import type { Roll } from '../../model/roll.ts';
import { raiseShield } from '../actions/reactions.ts';
import { regainResource } from '../actions/resources.ts';
import type { RolledDamage } from '../health/damage.ts';
import { reaches } from '../rolls/d20.ts';
import { emit, type Scene } from '../scene.ts';
import type { Of } from './openings.ts';
import { answerSpell, offerReactions, type Taken, takeReactions } from './take.ts';

const causeOf = ({ reaction }: Taken): string => reaction.name ?? 'reaction';

function rollFor(scene: Scene, { told }: Taken, dice: string): number {
  told.amount = roll(parseDice(dice), scene.roller);
  return Math.max(0, told.amount.total);
}

function addTo(d20: D20, cause: string, value: number): void {
  d20.parts.push({ cause, value });
  d20.total += value;
}

/** Rolls the die of a reaction that spoils a d20 or boosts it. Its use is given back if it is kept on a failure. */
function shift(scene: Scene, taken: Taken, d20: D20, needed = 0): void {
  const { change, spends } = taken.reaction;
  if (change.type === 'spoil-roll') addTo(d20, causeOf(taken), -rollFor(scene, taken, change.dice));
  if (change.type === 'twenty') addTo(d20, causeOf(taken), 20 - (d20.base?.natural ?? 20));
  if (change.type !== 'boost') return;
  addTo(d20, causeOf(taken), rollFor(scene, taken, change.dice));
  if (change.keptIfFails && spends && d20.total < needed) regainResource(scene, taken.reactor, spends, 1);
}

/** Changes the event's roll, AC and outcome. */
export function answerAttackRoll(scene: Scene, event: Of<'attacked'>): void {
  takeReactions(scene, event, ['guard', 'spoil-roll', 'boost', 'twenty'], (taken) => {
    const { sheet = { ac: 0, parts: [] }, roll: d20 } = event;
    const { change } = taken.reaction;
    if (change.type === 'twenty') {
      if (!change.plainHit) shift(scene, taken, d20);
      [event.outcome, event.lucky] = ['hit', !change.plainHit || undefined];
      return;
    }
    if (change.type === 'guard') {
      const value = change.once ? change.ac : raiseShield(scene, taken.reactor, change.ac);
      taken.told.sheet = { ac: value };
      sheet.parts.push({ cause: causeOf(taken), value });
      sheet.ac += value;
    } else shift(scene, taken, d20, sheet.ac);
    if (!event.lucky) event.outcome = d20.total >= sheet.ac ? 'hit' : 'miss';
  });
}

/** Takes so much off the rolls, from the first on. Returns how much that came to. */
function takeOff(rolls: Roll[], amount: number): number {
  let left = amount;
  for (const one of rolls) {
    const part = Math.min(left, Math.max(0, one.total));
    if (part) Object.assign(one, { dice: notation(added(parseDice(one.dice), flat(-part))), total: one.total - part });
    left -= part;
  }
  return amount - left;
}

export const totalRolled = (rolls: Roll[]): number => rolls.reduce((sum, { total }) => sum + Math.max(0, total), 0);

/** Puts the damage into the event, and lets reactions lessen it, or has `source` halve it. */
export function answerHitDamage(
  scene: Scene,
  event: Of<'attacked'>,
  damage: RolledDamage[],
  source: { halvedBy?: string; added?: Addition[] },
): void {
  const rolls = damage.map((one) => one.roll);
  const types = damage.map(({ type }) => type);
  event.damage = totalRolled(rolls);
  event.types = types.every((type) => type !== undefined) ? types : undefined;
  const lessen = (taken: Taken, amount: number): void => {
    source.added = [...(source.added ?? []), { cause: causeOf(taken), dice: `-${takeOff(rolls, amount)}` }];
    event.damage = totalRolled(rolls);
  };
  takeReactions(scene, event, ['spoil-damage', 'deflect', 'halve'], (taken) => {
    const { change } = taken.reaction;
    if ('dice' in change) lessen(taken, rollFor(scene, taken, change.dice));
    else if (source.halvedBy) lessen(taken, Math.ceil(totalRolled(rolls) / 2));
    else source.halvedBy = causeOf(taken);
    if (change.type !== 'deflect' || event.damage) return;
    event.deflected = true;
    if (change.atZero) emit(scene, taken.reactor, { type: 'note', text: change.atZero });
  });
}

/** `event` has been told. `damage` is what all its targets share, and `spent` what it cost. */
export function answerAction(
  scene: Scene,
  actor: Creature,
  event: Of<'cast' | 'used'>,
  damage: Roll[],
  spent?: string,
): void {
  if (event.type === 'cast') answerSpell(scene, actor, event, spent);
  takeReactions(scene, event, ['guard', 'spoil-damage'], (taken) => {
    const { change } = taken.reaction;
    if (change.type === 'guard') taken.told.sheet = { ac: raiseShield(scene, taken.reactor, change.ac) };
    if (change.type === 'spoil-damage') takeOff(damage, rollFor(scene, taken, change.dice));
  });
  offerReactions(scene, event);
}

export function answerRoll(scene: Scene, event: Of<'save' | 'check'>, again?: () => D20): void {
  if (event.type === 'save' && event.success !== false) return;
  takeReactions(scene, event, ['succeed', 'reroll', 'boost', 'twenty', 'spoil-roll'], (taken) => {
    const { change } = taken.reaction;
    if (change.type === 'reroll' && again) {
      taken.told.was = event.roll.total;
      event.roll = again();
      if (change.bonus) addTo(event.roll, causeOf(taken), change.bonus);
    }
    shift(scene, taken, event.roll, event.dc);
    if (event.dc !== undefined) event.success = change.type === 'succeed' || reaches(event.roll, event.dc);
    if (change.type === 'succeed' && event.type === 'save') event.turnedBy = causeOf(taken);
  });
  offerReactions(scene, event);
}
