// Named effects that last, such as Rage or Mage Armor. Each is held like a condition, and carries its own definition.

import type { Action, Lasting } from '../../model/action.ts';
import type { Application } from '../../model/application.ts';
import type { Rulebook } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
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

/** What holds the creature, that an action could free it from. */
export const escapeFrom = (rules: Rulebook, { applications }: Creature): Application | undefined =>
  applications.find((one) => one.escape || conditionOf(rules, one).grip);

const IMMUNITY = ' immunity';

export const isImmunity = ({ lasting, expiry }: Application): boolean =>
  !expiry && Boolean(lasting?.name.endsWith(IMMUNITY));

/** What a save with `immunity` leaves. */
export const immunityTo = (action: string): Lasting => ({ name: `${[...action].slice(0, 50).join('')}${IMMUNITY}` });

export const isImmuneTo = ({ applications }: Creature, action: string, actor?: Creature): boolean =>
  applications.some(({ lasting, source }) => lasting?.name === immunityTo(action).name && source === actor?.id);

export const ROUNDS_AN_HOUR = 600;

/** Takes an hour off the lasting effects, and returns those that are left after it. */
export function passAnHour({ applications }: Creature): Application[] {
  return applications.filter(({ lasting, expiry, lostHp }) => {
    if (!lasting || expiry?.kind !== 'rounds') return lasting && lostHp;
    expiry.left = Math.max(0, expiry.left - ROUNDS_AN_HOUR);
    return expiry.left > 0;
  });
}
