// All that a creature can do by name. Class features and built-in stat blocks are looked up, and are in no stored row.

import { LEGENDARY_RESISTANCE } from '../content/actions.ts';
import { classActions } from '../content/classes/actions.ts';
import { ofType } from '../engine/actions/effect-tree.ts';
import { grantedActions } from '../engine/conditions/lasting.ts';
import { srdActions } from '../importers/srd.ts';
import { memoised } from '../memoised.ts';
import type { Action, Effect } from '../model/action.ts';
import type { Creature } from '../model/creature.ts';
import type { Sheet } from '../model/sheet.ts';
import { Lookup } from '../text/lookup.ts';
import { keyOf } from '../text/typed.ts';
import { actionOf } from './saved-attacks.ts';

export type NamedAction = Action & { name: string };

/** A name without its limit or its cost: "Web (Recharge 5-6)" is Web. */
export const bareName = (name: string): string => name.replace(/ ?\(.*/, '') || name;

/** Of those that share a name, the first. */
export function uniqueByName(actions: Action[]): NamedAction[] {
  const byName = new Map<string, NamedAction>();
  for (const action of actions) {
    const key = action.name && keyOf(action.name);
    if (key && !byName.has(key)) byName.set(key, action as NamedAction);
  }
  return [...byName.values()];
}

/** A stat block's attack with the numbers that the DM has given it since. Its riders stay. */
function withSavedNumbers(action: Action, { attacks = [] }: Sheet): Action {
  const saved = attacks.find(({ name }) => name === action.name);
  const [own] = saved ? ofType(action.effects, 'attack') : [];
  if (!saved || !own) return action;
  const isPlainDamage = ({ type, when }: Effect): boolean => type === 'damage' && !when;
  const usual = ofType(own.hit, 'damage').flatMap(({ amounts }) => amounts);
  const isKept = saved.damage.every((part) => usual.some(({ dice, type }) => dice === part.dice && type === part.type));
  const hit = isKept
    ? own.hit
    : [{ type: 'damage' as const, amounts: saved.damage }, ...own.hit.filter((one) => !isPlainDamage(one))];
  return { ...action, effects: action.effects.map((one) => (one === own ? { ...own, bonus: saved.bonus, hit } : one)) };
}

/**
 * Attacks, features and the actions of a stat block. A sheet's own go over those that are built in. A sheet is
 * replaced, never edited, so its list is kept, and must not be changed.
 */
export const actionsOf = memoised((sheet: Sheet): NamedAction[] =>
  uniqueByName([
    ...[...(sheet.actions ?? []), ...(sheet.srd ? srdActions(sheet.srd) : [])].map((one) =>
      withSavedNumbers(one, sheet),
    ),
    ...(sheet.attacks ?? []).map((saved) => actionOf(sheet, saved)),
    ...classActions(sheet),
    ...(sheet.resources?.some(({ id }) => id === LEGENDARY_RESISTANCE.spends) ? [LEGENDARY_RESISTANCE] : []),
  ]),
);

/** With those that its lasting effects grant, which come first. */
export function actionsFor(creature: Creature): NamedAction[] {
  const [granted, own] = [grantedActions(creature), actionsOf(creature.sheet)];
  return granted.length ? uniqueByName([...granted, ...own]) : own;
}

/** Each answers to its name without brackets too, and in the singular or the plural. */
export function lookupOf(noun: string, actions: NamedAction[], wayOut?: string): Lookup<NamedAction> {
  const entries = actions.map((value) => {
    const bare = bareName(value.name);
    const aliases = [bare, bare.endsWith('s') ? bare.slice(0, -1) : `${bare}s`];
    const [, grade] = /^Potion of (.*)Healing$/.exec(bare) ?? [];
    if (grade !== undefined) aliases.push(`${grade}healing potion`, `${grade}potion`);
    return { name: value.name, aliases, value };
  });
  return new Lookup(noun, entries, wayOut);
}

/** The actions that the lasting effect of this name grants its bearer, or the one that has the name itself. */
export function grantedBy(creature: Creature, name: string): NamedAction[] {
  const key = keyOf(name);
  const names = creature.applications.flatMap(({ lasting }) =>
    lasting && keyOf(bareName(lasting.name)) === key ? (lasting.actions ?? []).map((one) => one.name) : [],
  );
  return uniqueByName(grantedActions(creature)).filter((one) => names.includes(one.name) || keyOf(one.name) === key);
}
