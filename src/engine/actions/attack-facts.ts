// Which facts that the bot cannot see could change an attack. It looks ahead with each answer, and rolls nothing.
import { notation } from '../../dice/dice.ts';
import type { Creature } from '../../model/creature.ts';
import { CREATURE_TYPES } from '../../model/when.ts';
import { heldBy } from '../conditions/held.ts';
import { acOf, isMarker } from '../creatures/stats.ts';
import { edgeOf, withDeclared } from '../rolls/modifiers.ts';
import { asksAbout, asksAboutType, traitsOn } from '../traits/active.ts';
import { type Facts, isIncapacitated } from '../traits/when.ts';
import { attackModifiers, exposures, type Strike, targetsFacts } from './attack-roll.ts';
import { isMelee } from './distance.ts';
import { hitDamage } from './hit-damage.ts';
import type { State } from './run.ts';
import { triggersAt } from './triggers.ts';

/** All that the facts decide about an attack, as text to compare. */
function outlook(state: State, given: Strike, facts: Facts): string {
  const { natural, total, critical, edge: declared } = given.aim.roll ?? {};
  const strike = { ...given, facts: { ...given.facts, ...facts } };
  const { creature, held } = strike.target;
  const modifiers = withDeclared(attackModifiers(state, strike), declared);
  strike.facts.edge = edgeOf(modifiers);
  strike.facts.critical = natural === 20 || critical || exposures(held, 'critical', strike).length > 0;
  const { added, halvedBy, triggers } = hitDamage(strike);
  return JSON.stringify([
    // An entered roll has had its advantage.
    natural === undefined && total === undefined && strike.facts.edge,
    modifiers.dice.map(({ dice }) => notation(dice)),
    acOf(creature, held, targetsFacts(strike)),
    strike.facts.critical,
    added,
    halvedBy,
    [...triggers, ...triggersAt('hit-by', strike.target, targetsFacts(strike))].map(({ trait }) => trait.name),
  ]);
}

/** Whether any of the `answers` gives another outlook than the first, in any of the `cases` that are still open. */
export function differs(state: State, strike: Strike, answers: Facts[], cases: Facts[] = [{}]): boolean {
  if (strike.aim.roll?.natural === 1) return false;
  return cases.some((one) => new Set(answers.map((answer) => outlook(state, strike, { ...one, ...answer }))).size > 1);
}

export const dependsOnSunlight = (state: State, strike: Strike): boolean =>
  (asksAbout(strike.attacker, 'sunlight') || asksAbout(strike.target, 'sunlight')) &&
  differs(state, strike, [{ sunlight: false }, { sunlight: true }], openCases(state, strike));

/** Whether a trait of the other creature goes by the type of this one. */
export function dependsOnType(state: State, strike: Strike, whose: 'attacker' | 'target'): boolean {
  const { creature, held } = strike[whose];
  if (!asksAboutType(strike[whose === 'attacker' ? 'target' : 'attacker']) || strike.aim.roll?.natural === 1)
    return false;
  const as = (type: string): Strike => ({
    ...strike,
    [whose]: { creature: { ...creature, sheet: { ...creature.sheet, type } }, held },
  });
  return new Set(CREATURE_TYPES.map((type) => outlook(state, as(type), {}))).size > 1;
}

/** A player is not asked about an ally of whom they do not know. */
function hasAlly({ table, rules }: State, attacker: Creature, target: Creature): boolean {
  return table.creatures.some(
    (other) =>
      other.side === attacker.side &&
      other !== attacker &&
      other !== target &&
      other.life === 'up' &&
      !isMarker(other) &&
      !(other.hidden && attacker.owner) &&
      !isIncapacitated(heldBy(rules, other)),
  );
}

const ALLY_CASES: Facts[] = [{ allyNear: false }, { allyNear: true }];

const mayUseAlly = (state: State, { attacker, target }: Strike): boolean =>
  asksAbout(attacker, 'allyNear') && hasAlly(state, attacker.creature, target.creature);

export const dependsOnAlly = (state: State, strike: Strike): boolean =>
  mayUseAlly(state, strike) && differs(state, strike, ALLY_CASES);

/** The ways in which an attack could yet turn out, while nobody has said whether an ally is near. */
export const openCases = (state: State, strike: Strike): Facts[] =>
  strike.facts.allyNear === undefined && mayUseAlly(state, strike) ? ALLY_CASES : [{}];

/** Whether the attack could come out differently from within 5 ft than from beyond. */
export function dependsOnDistance(state: State, strike: Strike): boolean {
  const { attacker, target, action, aim } = strike;
  if (target.creature.braced === 'ready') return aim.roll?.natural !== 1;
  const isExposed = target.held.some(({ condition }) => condition.exposed?.some(({ range }) => range));
  if (!isExposed && !traitsOn(attacker).length && !traitsOn(target).length) return false;
  const answers = [true, false].map((near) => ({ near, melee: isMelee(action.range, near) }));
  return differs(state, strike, answers, openCases(state, strike));
}
