// A spell that is made as a plain attack can be countered like any other.

import type { Action } from '../../model/action.ts';
import type { Creature } from '../../model/creature.ts';
import { grantedActions } from '../conditions/lasting.ts';
import { pushEvent, refTo, type Scene } from '../scene.ts';
import type { Of } from './openings.ts';
import { answerSpell, offerReactions } from './take.ts';

/** A stat block's spell attack, such as a specter's Life Drain, is no spell. Nor is a further attack with one that is running. */
function isCasting(attacker: Creature, { name, spell, sustained }: Action): boolean {
  if (!spell || sustained || grantedActions(attacker).some((one) => one.name === name)) return false;
  const hasStatBlock = attacker.sheet.cr !== undefined || attacker.companion || attacker.form;
  return !hasStatBlock || !name || spell.level !== undefined;
}

/** Lets others counter the attack, if it is a spell. Returns whether one does. */
export function answerSpellAttack(scene: Scene, attacker: Creature, attack: Action): boolean {
  if (!isCasting(attacker, attack)) return false;
  const { name, spell, spends } = attack;
  const level = spell?.slot ?? spell?.level;
  const event: Of<'cast'> = { type: 'cast', who: refTo(attacker), name, level, parts: [], quiet: true };
  pushEvent(scene, event);
  answerSpell(scene, attacker, event, spends);
  offerReactions(scene, event);
  return event.countered === true;
}
