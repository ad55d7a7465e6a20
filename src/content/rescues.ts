// What any creature can do about a sleeper, a fire, a wound or a grip, while there is one.
import { isHold } from '../engine/actions/movement.ts';
import type { Action } from '../model/action.ts';
import type { Rulebook } from '../model/condition.ts';
import type { Creature } from '../model/creature.ts';
import { RESCUES, type Rescue } from '../model/effect.ts';

type Named = Action & { name: string };

export const RESCUE_NAMES: Record<Rescue, string> = {
  wake: 'Wake',
  douse: 'Douse',
  stanch: 'Stanch',
  detach: 'Detach',
  'holy-water': 'Holy Water',
};

const rescue = (by: Rescue, isForSelf: boolean): Named => ({
  name: RESCUE_NAMES[by],
  kind: 'other',
  cost: 'action',
  range: { reach: 5 },
  targets: isForSelf ? 'self' : 1,
  effects: [{ type: 'escape', by }],
});

/** With no target, it lets go of all. */
const RELEASE: Named = {
  name: 'Release',
  kind: 'other',
  cost: 'free',
  targets: 'self',
  effects: [{ type: 'release' }],
};

/** Those that would do something for one of the `creatures`. */
export function rescuesFor(rules: Rulebook, actor: Creature, creatures: Creature[]): Named[] {
  if (!creatures.some(({ applications }) => applications.length)) return [];
  const all = creatures.flatMap(({ applications }) => applications);
  return [
    ...RESCUES.flatMap((by) => {
      const ended = all.filter((one) => one.escape?.by === by);
      return ended.length
        ? rescue(
            by,
            ended.every((one) => actor.applications.includes(one)),
          )
        : [];
    }),
    ...(all.some((one) => one.source === actor.id && isHold(rules, one)) ? [RELEASE] : []),
  ];
}
