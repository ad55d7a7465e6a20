// Which attacks /attack makes: those named, a Multiattack, the only one, or the one picked from a menu.

import { spend } from '../budget.ts';
import { STARTERS } from '../content/starters.ts';
import { srdWeapons, UNARMED } from '../content/weapons.ts';
import { NEAR } from '../engine/actions/distance.ts';
import { findEffect, ofType } from '../engine/actions/effect-tree.ts';
import { resourceById, usesLeft } from '../engine/actions/resources.ts';
import { groupBy } from '../group-by.ts';
import { memoised } from '../memoised.ts';
import type { Action } from '../model/action.ts';
import type { Creature } from '../model/creature.ts';
import { LIMITS } from '../model/limits.ts';
import type { Lookup } from '../text/lookup.ts';
import { bold } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { fold, keyOf } from '../text/typed.ts';
import { signed } from '../text/words.ts';
import { takeTimes } from './action-line.ts';
import { ask } from './facts.ts';
import { actionsFor, actionsOf, bareName, lookupOf, type NamedAction } from './known-actions.ts';
import { splitList } from './lists.ts';
import { asSteps, inItsForm, worthChoosing } from './routines.ts';
import { weaponAction } from './weapons.ts';

/** An attack of which only the options tell. */
export const TYPED_ATTACK: Action = { kind: 'attack', cost: 'action', effects: [{ type: 'attack', hit: [] }] };

export const makesAttack = ({ effects }: Action): boolean => ofType(effects, 'attack').length > 0;

export const isUsualAttack = (action: Action): boolean =>
  action.kind === 'attack' && action.cost === 'action' && !action.routines && makesAttack(action);

const attacksAmong = memoised((actions: NamedAction[]): Lookup<NamedAction> => {
  const attacks = actions.filter((one) => one.routines || (one.kind !== 'spell' && makesAttack(one)));
  const wayOut = 'Name an SRD weapon, save some with `/edit attacks`, or give `bonus` and `damage`.';
  return lookupOf('saved attack', attacks, attacks.length ? undefined : wayOut);
});

export const attacksNamed = (attacker: Creature): Lookup<NamedAction> => attacksAmong(actionsFor(attacker));

/** "Longbow" is the creature's +1 Longbow before it is the SRD's, and "axe" is its Greataxe. */
function attackNamed(attacker: Creature, attacks: Lookup<NamedAction>, typed: string): Action {
  const exact = attacks.exact(typed);
  if (exact) return exact;
  const only = (fits: (name: string) => boolean): Action | undefined => {
    const [first, ...others] = attacks.entries.filter(({ name }) => fits(name));
    // A variant, such as "+1 Spear (two-handed)", is no second weapon.
    return first && others.every(({ name }) => bareName(name) === bareName(first.name)) ? first.value : undefined;
  };
  const begun = attacks.matches(typed);
  if (begun.length) return only((name) => begun.some((one) => one.name === name)) ?? attacks.find(typed);
  return (
    only((name) => ` ${fold(name).replace(/[()]/g, '')} `.includes(` ${fold(typed).replace(/[()]/g, '')} `)) ??
    weaponAction(typed, attacker.sheet) ??
    only((name) => keyOf(name).includes(keyOf(typed))) ??
    attacks.find(typed)
  );
}

/** "bite, claw x2". */
export function listedAttacks(attacker: Creature, typed: string): Action[] {
  const attacks = attacksNamed(attacker);
  const list = splitList(typed, (name) => attacks.exact(name)).flatMap((item) => {
    const { rest, times = 1 } = attacks.exact(item) ? { rest: item } : takeTimes(item);
    return Array<Action>(times).fill(attackNamed(attacker, attacks, rest));
  });
  if (list.length > LIMITS.count) refuse(`That is too many attacks: the limit is ${LIMITS.count}.`);
  return list.length ? list : [attacks.find(typed)];
}

function numbersOf({ effects }: Action): string | undefined {
  const { bonus, hit = [] } = findEffect(effects, 'attack') ?? {};
  const damage = ofType(hit, 'damage').flatMap(({ amounts }) => amounts);
  const words = damage.map(({ dice, type }) => (type ? `${dice} ${type}` : dice)).join(' + ');
  return [bonus !== undefined && signed(bonus), words].filter(Boolean).join(', ') || undefined;
}

/** For a character whose sheet lists no weapon. Those that its class usually carries come first. */
export function askForWeapon({ name, sheet }: Creature): never {
  const usual = (sheet.classes ?? []).flatMap((taken) => STARTERS[taken.name].weapons);
  const names = new Set([...usual, UNARMED, ...srdWeapons().map((weapon) => weapon.name)]);
  const choices = [...names].map((weapon) => ({ label: weapon, value: weapon }));
  return ask(`What does ${bold(name)} attack with? \`/edit attacks\` saves a weapon.`, 'with', choices);
}

/** The only attack, or else a menu asks. */
export function usualAttack(
  attacker: Creature,
  isSpell: boolean,
  best = (all: NamedAction[]): NamedAction[] => all,
): Action {
  const own = actionsOf(attacker.sheet);
  const fitting = best(actionsFor(attacker).filter((one) => isUsualAttack(one) && (!isSpell || one.spell)));
  // A variant, such as "Spear (two-handed)", is no second attack.
  const saved = fitting.filter(
    (one) => !own.includes(one) || attacker.sheet.attacks?.some(({ name }) => name === one.name),
  );
  const [only = TYPED_ATTACK, second] = saved.length ? saved : fitting;
  if (!second) return only;
  const choices = fitting.map((one) => ({ label: one.name, value: one.name, detail: numbersOf(one) }));
  return ask(`What does ${bold(attacker.name)} attack with?`, 'with', choices);
}

export const multiattackOf = ({ sheet }: Creature): NamedAction | undefined =>
  actionsOf(sheet).find(({ routines, cost }) => routines?.length && cost === 'action');

function suits({ range }: Action, feet: number): boolean {
  if (!range || (range.reach === undefined && !range.feet)) return true;
  return (range.reach ?? -1) >= feet || (Boolean(range.feet) && feet > NEAR);
}

const stepsAmong = memoised((actions: NamedAction[]) =>
  lookupOf(
    'action',
    actions.filter((one) => !one.routines),
  ),
);

/** The ways of making a Multiattack, less what has been used up. With `distance`, the first that suits it. */
export function routinesOf(attacker: Creature, multiattack: Action, distance?: number): NamedAction[][] {
  const { routines = [] } = multiattack;
  const known = stepsAmong(actionsOf(attacker.sheet));
  const hasUse = ({ spends }: Action): boolean => {
    const resource = spends && resourceById(attacker, spends);
    return !resource || usesLeft(attacker, resource) > 0;
  };
  spend(5 * routines.length ** 2);
  const all = routines
    .map((names) => names.flatMap((name) => known.exact(name) ?? []).filter(hasUse))
    .filter((steps) => steps.length);
  const allowed = inItsForm(attacker, multiattack, all);
  const suited = distance !== undefined && allowed.find((steps) => steps.every((step) => suits(step, distance)));
  return suited ? [suited] : worthChoosing(allowed);
}

export function routineWords(steps: NamedAction[]): string {
  const groups = groupBy(steps, ({ name }) => bareName(name));
  return [...groups].map(([name, { length }]) => (length > 1 ? `${name} x${length}` : name)).join(', ');
}

/** `picked` is the answer to the menu that asks which of those still `open` is meant. The first step carries the Multiattack's notes. */
export function stepsOfMultiattack(
  attacker: Creature,
  multiattack: Action,
  routines: NamedAction[][],
  picked?: number,
  open = routines,
): Action[] {
  if (picked === undefined && open.length > 1)
    ask(
      `Which attacks does ${bold(attacker.name)} make?`,
      'routine',
      open.map((steps) => ({ label: routineWords(steps), value: String(routines.indexOf(steps)) })),
    );
  const steps =
    (picked === undefined ? open[0] : routines[picked]) ??
    refuse(`${bold(attacker.name)} can make none of those attacks now. Name one with \`with\`.`);
  const [first, ...others] = asSteps(multiattack, steps);
  if (!first) return [];
  const { cost, effects } = multiattack;
  return [
    { ...first, cost, effects: [...first.effects, ...ofType(effects, 'note')] },
    ...others.map((step) => ({ ...step, cost })),
  ];
}
