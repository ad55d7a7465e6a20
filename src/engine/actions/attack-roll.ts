// What two creatures' conditions and traits do to one attack. It rolls nothing, so a question can look ahead.

import { parseDice } from '../../dice/parse.ts';
import type { EffectOf } from '../../model/action.ts';
import { type Exposure, PRONE } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import type { DamageType, Quality, RollTag } from '../../model/terms.ts';
import { causeOf, type Held, heldBy } from '../conditions/held.ts';
import { veilBetween } from '../grid/senses.ts';
import { isCramped } from '../grid/squeezing.ts';
import { SPELL_QUALITIES } from '../health/defences.ts';
import { isAllyBeside } from '../ranges/neighbours.ts';
import { hindrancesAtRange, isInReach } from '../ranges/range.ts';
import { addCause, modifiersOn, type RollModifiers } from '../rolls/modifiers.ts';
import { conditionOf } from '../scene.ts';
import { modifiersOf, withoutSuspended } from '../traits/active.ts';
import { hasBlindsightTo, sensesOf } from '../traits/senses.ts';
import { type Bearer, bearerOf, type Facts } from '../traits/when.ts';
import { distance, isMelee, isNear } from './distance.ts';
import type { Attempt } from './economy.ts';
import { ofType } from './effect-tree.ts';
import type { Aim, State } from './run.ts';

export type Attack = EffectOf<'attack'>;

/** One attack on one target. */
export interface Strike {
  attacker: Bearer;
  target: Bearer;
  action: Attempt;
  attack: Attack;
  aim: Aim;
  facts: Facts;
}

const isInvisibility = ({ condition, impliedBy }: Held): boolean => (impliedBy ?? condition).id === 'invisible';

/** As the other creature meets it. Blindsight is short, so it counts only within 5 ft unless the map tells more. */
function metBy(other: Creature, state: State, creature: Creature, near?: boolean): Bearer {
  const bearer = withoutSuspended(bearerOf(state.rules, creature));
  if (!bearer.held.some(isInvisibility)) return bearer;
  const feet = distance(state, other, creature);
  const isSeen =
    sensesOf(other, feet).some((sense) => near || sense !== 'blindsight') ||
    (feet !== undefined && hasBlindsightTo(other, feet)) ||
    creature.applications.some(({ lasting, source }) => lasting?.seenBySource && source === other.id);
  return isSeen ? { creature, held: bearer.held.filter((one) => !isInvisibility(one)) } : bearer;
}

export function strikeOf(state: State, attacker: Creature, action: Attempt, attack: Attack, aim: Aim): Strike {
  const near = isNear(state, attacker, aim.creature, aim, action.range);
  const facts: Facts = {
    table: state.table,
    name: action.name,
    weapon: !action.spell || Boolean(attack.withWeapon),
    melee: isMelee(action.range, near || isInReach(state.table, attacker, action, aim.creature)),
    near,
    ability: attack.ability,
    properties: attack.properties,
    allyNear: aim.allyNear ?? isAllyBeside(state, attacker, aim.creature),
    charged: aim.charged,
    sunlight: aim.learnt?.sunlight,
    // These come later. A copy is quick only while it adds no field.
    edge: undefined,
    critical: undefined,
    other: undefined,
  };
  return {
    attacker: metBy(aim.creature, state, attacker, near),
    target: metBy(attacker, state, aim.creature, near),
    action,
    attack,
    aim,
    facts,
  };
}

export const attackersFacts = ({ facts, target }: Strike): Facts => ({ ...facts, other: target });

export const targetsFacts = ({ facts, attacker }: Strike): Facts => ({ ...facts, other: attacker });

export const amountsIn = (effects: Attack['hit']): EffectOf<'damage'>['amounts'] =>
  ofType(effects, 'damage').flatMap(({ amounts }) => amounts);

export const damageTypesOf = ({ hit, damageType }: Attack): DamageType[] =>
  [...amountsIn(hit).map(({ type }) => type), damageType].flatMap((type) => type ?? []);

export function exposures(held: Held[], effect: Exposure['effect'], { attack, facts }: Strike): string[] {
  if (!held.length) return [];
  const applies = ({ effect: own, range, type }: Exposure): boolean =>
    own === effect && (!range || (range === 'near') === facts.near) && (!type || damageTypesOf(attack).includes(type));
  return held.filter(({ condition }) => condition.exposed?.some(applies)).map((one) => `target ${causeOf(one)}`);
}

/** A braced creature gives no advantage for being down, nor for the fall that came with it. */
const upright = ({ rules }: State, target: Creature): Held[] =>
  heldBy(rules, {
    ...target,
    life: 'up',
    applications: target.applications.filter(({ condition }) => condition !== PRONE),
  });

/** A grip does not hinder an attack on the one who holds it. */
function hindrances({ rules }: State, { attacker: { creature, held }, target }: Strike): Held[] {
  const applications = creature.applications.filter(
    (one) => one.source !== target.creature.id || !conditionOf(rules, one).grip,
  );
  return applications.length < creature.applications.length ? heldBy(rules, { ...creature, applications }) : held;
}

export const tagsOf = ({ action, attack: { ability } }: Strike): RollTag[] => [
  'attack',
  ...(ability ? [ability] : []),
  ...(action.spell ? ['spell' as const] : []),
];

function addSurroundings(state: State, { attacker, target }: Strike, found: RollModifiers): void {
  const overTarget = veilBetween(state, attacker.creature, target.creature);
  const overAttacker = veilBetween(state, target.creature, attacker.creature);
  if (overTarget) addCause(found.disadvantage, overTarget);
  if (overAttacker) addCause(found.advantage, `unseen in ${overAttacker}`);
  if (isCramped(state.table, target.creature)) addCause(found.advantage, 'target squeezing');
}

export function attackModifiers(state: State, strike: Strike): RollModifiers {
  const { attacker, target } = strike;
  const found = modifiersOn(
    state.table,
    attacker.creature,
    hindrances(state, strike),
    tagsOf(strike),
    attackersFacts(strike),
  );
  for (const { trait, usedUp } of modifiersOf('forgoes-advantage', attacker, attackersFacts(strike))) {
    found.noAdvantage = trait.name;
    if (usedUp) found.usedUp.push({ bearer: attacker.creature, trait });
  }
  if (strike.aim.imposed?.effect === 'retry') found.retry = strike.aim.imposed;
  found.disadvantage.push(...hindrancesAtRange(state, attacker.creature, strike.action, target.creature));
  if (attacker.creature.at) addSurroundings(state, strike, found);
  const standing = target.creature.braced ? upright(state, target.creature) : target.held;
  for (const cause of exposures(standing, 'advantage', strike)) addCause(found.advantage, cause);
  for (const cause of exposures(target.held, 'disadvantage', strike)) addCause(found.disadvantage, cause);
  for (const { effect, trait, usedUp } of modifiersOf('attacks-against', target, targetsFacts(strike))) {
    const cause = `target's ${trait.name}`;
    if (effect === 'no-advantage') found.noAdvantage = cause;
    else if (typeof effect === 'string') addCause(found[effect], cause);
    else found.dice.push({ cause, dice: parseDice(effect.dice) });
    if (usedUp) found.usedUp.push({ bearer: target.creature, trait });
  }
  return found;
}

const QUALITY_WORDS: { quality: Quality; words: RegExp }[] = [
  { quality: 'magical', words: /(?<!non[- ]?)\b(magic(al)?|enchanted)\b/i },
  { quality: 'silvered', words: /\bsilver(ed)?\b/i },
  { quality: 'adamantine', words: /\badamantine\b/i },
];

/** "9 silvered piercing" */
export const qualitiesIn = (text: string): Quality[] =>
  QUALITY_WORDS.filter(({ words }) => words.test(text)).map(({ quality }) => quality);

/** "+1 Longbow", "Silvered dagger" */
const qualitiesNamed = (name: string): Quality[] => qualitiesIn(name.replace(/\+ ?[1-3]\b/, ' magical '));

export function qualitiesOf(strike: Strike): Quality[] {
  const { action, attack, aim, attacker } = strike;
  return [
    ...(strike.facts.weapon ? qualitiesNamed(action.name ?? '') : SPELL_QUALITIES),
    ...(attack.qualities ?? []),
    ...(aim.qualities ?? []),
    ...modifiersOf('attacks', attacker, attackersFacts(strike)).flatMap(({ countAs }) => countAs),
  ];
}
