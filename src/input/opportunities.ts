// An attack that answers a foe's leaving its reach. It amends that move, so it counts however late it comes.
import { Context } from '../app/context.ts';
import type { Outcome } from '../app/outcome.ts';
import { spend } from '../budget.ts';
import { UNARMED } from '../content/weapons.ts';
import { NEAR } from '../engine/actions/distance.ts';
import { isUp } from '../engine/actions/economy.ts';
import { feetBetween, isPlaced, spaceOf } from '../engine/grid/spaces.ts';
import { recentPast } from '../history/late-reaction.ts';
import { memoised } from '../memoised.ts';
import type { Action } from '../model/action.ts';
import type { Cost } from '../model/cost.ts';
import type { Creature } from '../model/creature.ts';
import type { Event } from '../model/events.ts';
import type { Walk } from '../model/map-moves.ts';
import type { Sheet } from '../model/sheet.ts';
import { bold } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { handleOf } from '../view/message.ts';
import { ask } from './ask.ts';
import { isUsualAttack, listedAttacks } from './attack-choice.ts';
import { actionsFor, actionsOf } from './known-actions.ts';

/** 0 for what is only shot or cast. An attack that does not say is taken to reach 5 ft. */
function reachOf({ range, spell }: Action): number {
  if (spell || range?.ammunition) return 0;
  return range?.reach ?? (range?.feet || range?.ranged ? 0 : NEAR);
}

const longestReach = memoised((sheet: Sheet): number =>
  Math.max(NEAR, ...actionsOf(sheet).filter(isUsualAttack).map(reachOf)),
);

/** No reach is longer, so the sheets of foes further off are not read. */
const LONGEST_REACH = 50;

/** `feet` is the furthest that a mover may go. */
export function reachesAround({ table }: Context, movers: Creature[], feet: number): Walk['reaches'] {
  if (!table.fight?.turn) return undefined;
  spend((table.creatures.length * movers.length) / 10);
  const placed = movers.filter(isPlaced);
  const reaches = table.creatures.filter(isPlaced).flatMap((foe) => {
    const isNear = placed.some(
      (one) =>
        one.side !== foe.side && feetBetween({}, spaceOf(one, one.at), spaceOf(foe, foe.at)) <= feet + LONGEST_REACH,
    );
    const reach = isNear && foe.life === 'up' ? longestReach(foe.sheet) : NEAR;
    return reach > NEAR ? { id: foe.id, feet: reach } : [];
  });
  return reaches.length ? reaches : undefined;
}

type Offer = Extract<Event, { type: 'provoked' }> & { entry: number };

/** It stands until the target's next turn starts. */
function offerTo(context: Context, attacker: Creature, target: Creature, wanted?: number): Offer | undefined {
  for (const { entry, events } of recentPast(context))
    for (const event of events.toReversed()) {
      if (event.type === 'turn-opened' && event.up.some(({ id }) => id === target.id)) return undefined;
      const isTheirs = event.type === 'provoked' && event.who.id === attacker.id && event.other?.id === target.id;
      if (isTheirs && entry === (wanted ?? entry) && (context.viewer.isDm || !event.dmOnly)) return { ...event, entry };
    }
  return undefined;
}

/** The table with the two where they then stood. What the attacker has spent since is left to the replay. */
function contextThen({ services, caller, loaded, rules, table }: Context, { who, other, at, from }: Offer): Context {
  const creatures = table.creatures.map((one) =>
    one.id === who.id ? { ...one, at, spent: undefined } : one.id === other?.id ? { ...one, at: from } : one,
  );
  return new Context(services, caller, { ...loaded, table: { ...table, creatures } }, rules);
}

/** Its only melee attack that reaches, or else a menu asks. */
function weaponOf(attacker: Creature, feet: number): string | undefined {
  const attacks = actionsFor(attacker).filter(isUsualAttack);
  const melee = attacks.filter((one) => reachOf(one) >= Math.max(1, feet));
  const [only, second] = melee;
  if (!second) return only?.name ?? (attacks.length ? UNARMED : undefined);
  const choices = melee.map(({ name }) => ({ label: name, value: name }));
  return ask(`What does ${bold(attacker.name)} make the opportunity attack with?`, 'with', choices);
}

interface AttackInput {
  target: string;
  by?: string;
  with?: string;
  damage?: unknown;
  as?: Cost;
  private?: boolean;
  /** The entry whose receipt has the button. */
  provoked?: number;
}

const GONE = 'That opportunity attack has been taken, undone or left too long, and nothing was changed.';

/** Undefined if it is some other attack. `decide` works out a plain one. */
export function opportunityAttack<Input extends AttackInput>(
  context: Context,
  [attacker, ...otherAttackers]: Creature[],
  [target, ...otherTargets]: Creature[],
  input: Input,
  decide: (context: Context, input: Input) => Outcome,
): Outcome | undefined {
  const { table, services } = context;
  const isSingle = attacker && target?.at && !otherAttackers.length && !otherTargets.length;
  const isReaction = isSingle && (input.as ? input.as === 'reaction' : !isUp(table, attacker));
  const offer = isReaction ? offerTo(context, attacker, target, input.provoked) : undefined;
  if (!attacker || !target || !offer) return input.provoked === undefined ? undefined : refuse(GONE);
  const named = input.with ? listedAttacks(attacker, input.with) : [];
  if (named.length > 1 || named.some((one) => one.routines || !reachOf(one))) return undefined;
  if (input.private) refuse('An opportunity attack changes a move that the table has seen, so it cannot be `private`.');
  const feet = feetBetween(table, spaceOf(attacker, offer.at), spaceOf(target, offer.from));
  const weapon = input.with ?? (input.damage ? undefined : weaponOf(attacker, feet));
  const names = { target: handleOf(target), by: handleOf(attacker) };
  const outcome = decide(contextThen(context, offer), { ...input, ...names, with: weapon, as: 'reaction' });
  if (!('move' in outcome) || outcome.move.type !== 'action') return undefined;
  const { type, ...use } = outcome.move;
  const { entry } = offer;
  return {
    amendment: { type: 'opportunity', entry, creature: attacker.id, target: target.id, use, seed: services.newId() },
    holdsNoSecret: outcome.holdsNoSecret && !offer.dmOnly,
  };
}
