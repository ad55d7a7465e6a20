// The hits of this turn to which their attacker may still add something.
import type { Creature } from '../../model/creature.ts';
import type { Event } from '../../model/events.ts';
import { MOST_OPEN_HITS, type OpenHit } from '../../model/follow-up.ts';
import type { OfferingUse } from '../../model/move.ts';
import type { Table } from '../../model/table.ts';
import { isAlive } from '../creatures/stats.ts';
import { noLongerApplies } from '../moves/references.ts';
import { creatureById, refTo, type Scene } from '../scene.ts';

export const openHits = ({ fight }: Table, { spent }: Creature): OpenHit[] =>
  spent?.hits?.filter(({ turn }) => turn === fight?.turn?.id) ?? [];

export const isOpenTo = ({ followUps }: OpenHit, name: string | undefined): boolean =>
  followUps.some((one) => one.name === name && !one.used);

/** A hit that a late reaction has turned into a miss takes what followed it away too. */
export function claimHit({ table }: Scene, { actor: id, action, follows }: OfferingUse): void {
  const actor = follows ? creatureById(table, id) : undefined;
  if (!actor) return;
  const hit = actor.spent?.hits?.find((one) => one.id === follows && isOpenTo(one, action.name)) ?? noLongerApplies();
  for (const one of hit.followUps) if (one.name === action.name) one.used = true;
}

/** `events` are those of the use. */
export function offerFollowUps(scene: Scene, { actor: id, targets, offers }: OfferingUse, events: Event[]): void {
  const { table } = scene;
  const actor = creatureById(table, id);
  if (!offers || actor?.life !== 'up') return;
  const attacks = events.filter((event) => event.type === 'attacked');
  for (const [index, { id: targetId }] of targets.entries()) {
    const attack = attacks[0]?.who.id === targetId ? attacks.shift() : undefined;
    const [offer, target] = [offers[index], creatureById(table, targetId)];
    const offered = offer?.followUps.filter(({ onAnother }) => onAnother || (target && isAlive(target)));
    if (!attack || attack.outcome === 'miss' || !offer || !offered?.length || !target) continue;
    const critical = attack.outcome === 'critical' || undefined;
    const followUps = offered.map(({ name }) => ({ name }));
    const hit = { id: offer.id, turn: table.fight?.turn?.id, target: targetId, critical, followUps };
    actor.spent = { ...actor.spent, hits: [...openHits(table, actor), hit].slice(-MOST_OPEN_HITS) };
    scene.events.push({
      type: 'follow-up',
      who: refTo(actor),
      other: refTo(target),
      hit: offer.id,
      critical,
      followUps: offered,
      dmOnly: !actor.owner || target.hidden,
    });
  }
}
