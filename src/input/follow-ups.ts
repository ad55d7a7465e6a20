// What is offered after a hit, and which hit such an action follows.

import type { Context } from '../app/context.ts';
import { isMelee, isNear } from '../engine/actions/distance.ts';
import { findEffect } from '../engine/actions/effect-tree.ts';
import { isAvailable } from '../engine/actions/obstacles.ts';
import { isOpenTo, openHits } from '../engine/actions/open-hits.ts';
import { countsSlots, SLOT_LEVELS, slotsLeft } from '../engine/actions/resources.ts';
import { creatureById } from '../engine/scene.ts';
import { editionOf } from '../engine/settings.ts';
import type { Action, Target, Use } from '../model/action.ts';
import type { Creature } from '../model/creature.ts';
import { type FollowUp, MOST_FOLLOW_UPS, type OpenHit } from '../model/follow-up.ts';
import type { OfferingUse } from '../model/move.ts';
import { keyOf } from '../text/typed.ts';
import { handleOf } from '../view/message.ts';
import { ANY_SLOT } from './caster.ts';
import { actionsFor, bareName, type NamedAction, uniqueByName } from './known-actions.ts';
import { spellsOf } from './spells.ts';

/** Its features and riders, and the spells on its sheet. */
export function actionsAfterHit({ table }: Context, attacker: Creature): NamedAction[] {
  const { sheet } = attacker;
  if (!sheet.spells && !actionsFor(attacker).some(({ afterHit }) => afterHit)) return [];
  const spells = (sheet.spells ?? []).flatMap(
    ({ name }) => spellsOf(editionOf(table.settings, sheet)).exact(name) ?? [],
  );
  return uniqueByName([...actionsFor(attacker), ...spells].filter(({ afterHit }) => afterHit));
}

export const wasUsedThisTurn = ({ table }: Context, attacker: Creature, { name }: Action): boolean =>
  openHits(table, attacker).some(({ followUps }) => followUps.some((one) => one.name === name && one.used));

export const isOnAnother = ({ effects }: Action): boolean => Boolean(findEffect(effects, 'attack'));

/** Nothing if the attacker could not pay for it. */
function offerOf(context: Context, attacker: Creature, action: NamedAction): FollowUp | undefined {
  const { name, kind, spends, spell, afterHit } = action;
  if (!isAvailable(context, attacker, action)) return undefined;
  if (afterHit?.oncePerTurn && wasUsedThisTurn(context, attacker, action)) return undefined;
  if (isOnAnother(action)) return { name, onAnother: true };
  const takesSlot = spends === ANY_SLOT || (kind === 'spell' && spell?.level && !spends);
  if (!takesSlot || !countsSlots(attacker.sheet)) return { name };
  const levels = SLOT_LEVELS.filter((level) => level >= (spell?.level ?? 1) && slotsLeft(attacker, level));
  return levels.length ? { name, levels } : undefined;
}

/** An attack that may have been made in melee counts, since whoever presses the button knows. */
function fits(context: Context, attacker: Creature, attack: Action, target: Target, followUp: Action): boolean {
  const { weapon, melee, attack: named } = followUp.afterHit ?? {};
  const isOtherFoe = ({ id, side, life }: Creature): boolean =>
    id !== target.id && side !== attacker.side && life === 'up';
  const creature = creatureById(context.table, target.id) as Creature;
  const near = isNear(context, attacker, creature, target, attack.range);
  return (
    (weapon === undefined || weapon === Boolean(!attack.spell || findEffect(attack.effects, 'attack')?.withWeapon)) &&
    (!isOnAnother(followUp) || context.visible.some((one) => isOtherFoe(one) && !one.hidden)) &&
    (melee === undefined || melee === isMelee(attack.range, near ?? melee)) &&
    (!named || keyOf(bareName(named)) === keyOf(bareName(attack.name ?? ' ')))
  );
}

export function withFollowUps(context: Context, attacker: Creature, use: OfferingUse): OfferingUse {
  const actions = findEffect(use.action.effects, 'attack') ? actionsAfterHit(context, attacker) : [];
  if (!actions.length) return use;
  const offers = use.targets.map((target) => ({
    id: context.services.newId(),
    followUps: actions
      .filter((action) => fits(context, attacker, use.action, target, action))
      .flatMap((action) => offerOf(context, attacker, action) ?? [])
      .slice(0, MOST_FOLLOW_UPS),
  }));
  return offers.some(({ followUps }) => followUps.length) ? { ...use, offers } : use;
}

const hitsOpenTo = ({ table }: Context, attacker: Creature, { name, afterHit }: Action): OpenHit[] =>
  afterHit ? openHits(table, attacker).filter((hit) => isOpenTo(hit, name)) : [];

/** Whom a smite is for, when it is typed with no target. */
export function targetOfLastHit(context: Context, attacker: Creature, action: Action): string | undefined {
  const hit = isOnAnother(action) ? undefined : hitsOpenTo(context, attacker, action).at(-1);
  return hit && handleOf({ id: hit.target });
}

/** The hit with this id, or else the latest on the target. An action that follows none is allowed all the same. */
export function hitFollowed(
  context: Context,
  attacker: Creature,
  action: Action,
  [target]: Creature[],
  id?: string,
): Pick<OfferingUse, 'follows'> & Pick<Use, 'critical'> {
  const hit = hitsOpenTo(context, attacker, action).findLast((one) =>
    id ? one.id === id : isOnAnother(action) || one.target === target?.id,
  );
  return { follows: hit?.id, critical: isOnAnother(action) ? undefined : hit?.critical };
}
