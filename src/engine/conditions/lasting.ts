// Named effects that last, such as Rage or Mage Armor. Each is held like a condition, and carries its own definition.

import type { Action, Lasting } from '../../model/action.ts';
import type { Application } from '../../model/application.ts';
import type { Rulebook } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import type { Rescue } from '../../model/effect.ts';
import { keyOf } from '../../text/typed.ts';
import { conditionOf } from '../scene.ts';
import type { Held } from './held.ts';

/** No id in a rulebook starts with 0. */
export const lastingId = (name: string): string =>
  `0-${[...keyOf(name).replace(/[^\p{L}\p{M}\p{N}]/gu, '')].slice(0, 58).join('')}`;

/** By a condition's id, or a lasting effect's name. */
export const hasNamed = (held: Held[], name: string): boolean =>
  held.some(({ condition }) => condition.id === (condition.isLasting ? lastingId(name) : name));

export const grantedActions = ({ applications }: Creature): (Action & { name: string })[] =>
  applications.flatMap(({ lasting, concentration, spellLevel }) =>
    (lasting?.actions ?? []).map((action) => ({
      ...action,
      spell: action.spell && { ...action.spell, slot: spellLevel || undefined },
      concentration: undefined,
      sustained: concentration,
    })),
  );

/** Whether it is the condition of this id, or the lasting effect of this name. */
export const isNamed = ({ condition, lasting }: Application, name: string): boolean =>
  condition === (lasting ? lastingId(name) : name);

/** The first of a creature's lasting effects that has some term. */
export const lastingWith = ({ applications }: Creature, term: keyof Lasting): Lasting | undefined =>
  applications.find(({ lasting }) => lasting?.[term])?.lasting;

/** What the creature has, that this action could free it from. Escape also serves to detach something. */
export const escapeFrom = (rules: Rulebook, { applications }: Creature, by?: Rescue): Application | undefined =>
  applications.find((one) =>
    one.escape?.by ? one.escape.by === (by ?? 'detach') : !by && (one.escape || conditionOf(rules, one).grip),
  );

const IMMUNITY = ' immunity';

export const isImmunity = ({ lasting, expiry }: Application): boolean =>
  !expiry && Boolean(lasting?.name.endsWith(IMMUNITY));

/** What a save with `immunity` leaves. */
export const immunityTo = (action: string): Lasting => ({ name: `${[...action].slice(0, 50).join('')}${IMMUNITY}` });

/** With no `actor`, whoever it came from. */
export const isImmuneTo = ({ applications }: Creature, action: string, actor?: Creature): boolean =>
  applications.some(
    ({ lasting, source }) => lasting?.name === immunityTo(action).name && (!actor || source === actor.id),
  );

export const ROUNDS_AN_HOUR = 600;

/** Takes an hour off the lasting effects, and returns those that are left after it. */
export function passAnHour({ applications }: Creature): Application[] {
  return applications.filter(({ lasting, expiry, lostHp }) => {
    if (!lasting || expiry?.kind !== 'rounds') return lasting && lostHp;
    expiry.left = Math.max(0, expiry.left - ROUNDS_AN_HOUR);
    return expiry.left > 0;
  });
}
