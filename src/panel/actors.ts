// For whom the caller can open the panel: one creature, or like creatures that share the turn.
import type { Context } from '../app/context.ts';
import { isUp } from '../engine/actions/economy.ts';
import { usesLeft } from '../engine/actions/resources.ts';
import { isAlive, isMarker } from '../engine/creatures/stats.ts';
import { hostileAurasDue } from '../engine/traits/hostile-auras.ts';
import { groupBy } from '../group-by.ts';
import { LAIR } from '../importers/stat-text/block.ts';
import type { Creature } from '../model/creature.ts';
import { shortKey } from './repertoire.ts';

/** The likelier the caller is to mean it, the lower. */
export const CLAIMS = { own: 0, standIn: 1, betweenTurns: 2, asDm: 3, ofGroup: 4, reaction: 5 };

export interface Actor {
  /** For a control. A creature's id, or for a group a key. */
  id: string;
  name: string;
  members: [Creature, ...Creature[]];
  claim: number;
}

/** A lair takes its turn as a marker. */
export const isLairTurn = ({ table }: Context): boolean =>
  table.creatures.some((one) => isMarker(one) && isUp(table, one));

const actsBetweenTurns = (context: Context, creature: Creature): boolean =>
  creature.sheet.resources?.some(
    (one) => (one.id === 'legendary-actions' || (one.id === LAIR.id && isLairTurn(context))) && usesLeft(creature, one),
  ) ?? false;

function claimTo(context: Context, creature: Creature): number {
  const { owner } = creature;
  if (!isUp(context.table, creature))
    return creature.life === 'up' &&
      (actsBetweenTurns(context, creature) || hostileAurasDue(context.table, creature).length)
      ? CLAIMS.betweenTurns
      : CLAIMS.reaction;
  if (!owner || owner === context.caller.userId) return CLAIMS.own;
  return context.playsFor(owner) ? CLAIMS.standIn : CLAIMS.asDm;
}

export const stemOf = ({ name }: Creature): string => name.replace(/ \d+$/, '');

const kindOf = (creature: Creature): string => `${creature.owner} ${creature.sheet.srd} ${stemOf(creature)}`;

/** The likeliest first. */
export function actorsFor(context: Context): Actor[] {
  const singles = context.visible
    .filter((one) => isAlive(one) && (!isMarker(one) || one.sheet.attacks?.length) && context.controls(one))
    .map((one): Actor => ({ id: one.id, name: one.name, members: [one], claim: claimTo(context, one) }));
  const up = singles.filter(({ claim, members: [one] }) => claim < CLAIMS.reaction && isUp(context.table, one));
  const groups = new Map<Actor, Actor>();
  for (const [kind, alike] of up.length > 1 ? groupBy(up, ({ members: [one] }) => kindOf(one)) : []) {
    const [first, second] = alike;
    if (!first || !second) continue;
    const members = alike.flatMap((one) => one.members) as Actor['members'];
    const name = `${stemOf(members[0])} ×${members.length}`;
    groups.set(first, { id: shortKey(kind), name, members, claim: first.claim });
    for (const one of alike) one.claim = CLAIMS.ofGroup;
  }
  return singles.flatMap((one) => [groups.get(one) ?? [], one].flat()).sort((a, b) => a.claim - b.claim);
}
