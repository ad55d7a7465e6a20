// A fact that nobody has given is asked for, if it could change the result, before any die is rolled.

import type { Context } from '../app/context.ts';
import { choice, flag, internal, text } from '../app/options.ts';
import { Question } from '../app/question.ts';
import { dependsOnAlly, dependsOnDistance, dependsOnSunlight, dependsOnType } from '../engine/actions/attack-facts.ts';
import { type Attack, type Strike, strikeOf } from '../engine/actions/attack-roll.ts';
import { findEffect, mapEffects } from '../engine/actions/effect-tree.ts';
import { obstacleTo, requireNoObstacle } from '../engine/actions/obstacles.ts';
import { causeOf, forbidding, heldBy } from '../engine/conditions/held.ts';
import { dueAt } from '../engine/conditions/ongoing.ts';
import { isAllyBeside } from '../engine/ranges/neighbours.ts';
import { areMapped } from '../engine/ranges/range.ts';
import { saveTags } from '../engine/rolls/saves.ts';
import { extended } from '../extended.ts';
import type { Ability } from '../model/abilities.ts';
import type { Action, Entered, Target } from '../model/action.ts';
import type { Creature } from '../model/creature.ts';
import { bold, literal } from '../text/markdown.ts';
import { ask, askWhich, askYesOrNo, isPicked } from './ask.ts';
import { settleAsked } from './asked-facts.ts';
import { AURAS, aurasReaching } from './aura-facts.ts';
import { lacksType, TYPES, typeOf, typesNeededBy } from './creature-types.ts';
import { DISTANCE } from './rolls.ts';
import { askHowWielded, askWhatStrikes, qualitiesGiven, WEAPON, type WeaponKind } from './weapon-kind.ts';

export { ask, askYesOrNo };

/** Those that someone may want to give beforehand, for a command that has room for them. */
export const ATTACK_FACTS = {
  ally: flag('An ally is within 5 ft of the target. If it matters, I ask'),
  charge: flag('The attacker moved straight at the target first, for Charge or Pounce'),
  weapon: WEAPON,
};

/** The options that answer this file's questions. */
export const FACTS = {
  somatic: flag('Whether the spell has somatic components. If it matters, I ask'),
  distance: { ...DISTANCE, description: `${DISTANCE.description}. If it matters, I ask` },
  near: internal(text('The ids of those within 5 ft')),
  ally: internal(ATTACK_FACTS.ally),
  charge: internal(ATTACK_FACTS.charge),
  weapon: internal(ATTACK_FACTS.weapon),
  flanked: internal(text('The ids of those with an ally of the attacker within 5 ft')),
  auras: AURAS,
  confirmed: internal(text('The ids of those of whom what the action asks is so')),
  types: TYPES,
  sunlit: internal(flag('The fight is in direct sunlight')),
  wielded: internal(choice('The ability that the attack uses', ['str', 'dex'] as const)),
  finesse: internal(flag('It is a finesse weapon')),
};

interface Facts {
  somatic?: boolean;
  distance?: number;
  near?: string;
  ally?: boolean;
  charge?: boolean;
  weapon?: WeaponKind;
  flanked?: string;
  auras?: string;
  confirmed?: string;
  types?: string;
  sunlit?: boolean;
  wielded?: Ability;
  finesse?: boolean;
  /** As it was typed, perhaps with "magical". */
  damage?: string;
  force?: boolean;
  /** Adds what the caster's features do for single targets. */
  impose?: (action: Action, targets: Target[]) => void;
}

function askSomatic(context: Context, actor: Creature, { name }: Action, force?: boolean): void {
  const held = heldBy(context.rules, actor);
  const [punishing] = dueAt(held, 'weapon-or-gesture');
  const cause = (!force && forbidding(held, 'somatic-spell')) || (punishing && causeOf(punishing));
  if (cause)
    askYesOrNo(
      `Does ${name ? literal(name) : 'the spell'} have somatic components? It matters, since ${bold(actor.name)} has ${literal(cause)}.`,
      'somatic',
    );
}

/** One attacker and one of its targets. */
export interface Pairing {
  attacker: Creature;
  target: Creature;
}

const PLACINGS = {
  near: {
    one: (target: string, actor: string): string => `Is ${target} within 5 ft of ${actor}?`,
    several: (actor: string): string => `Which of these are within 5 ft of ${actor}?`,
    ofGroup: 'Which of these are within 5 ft of their target?',
    answers: ['Yes, within 5 ft', 'No, further away'] as [string, string],
  },
  flanked: {
    one: (target: string, actor: string): string => `Is an ally of ${actor} within 5 ft of ${target}?`,
    several: (actor: string): string => `Which of these have an ally of ${actor} within 5 ft?`,
    ofGroup: 'Which of these have an ally within 5 ft of their target?',
    answers: undefined,
  },
};

type Placing = keyof typeof PLACINGS;

const pairId = ({ attacker, target }: Pairing): string => `${attacker.id} ${target.id}`;

/** One question serves the whole command, so it lists `all`. In a group, each attacker has an answer of its own. */
function isSo(fact: Placing, facts: Facts, pairing: Pairing, all: Pairing[]): boolean {
  const picks = facts[fact];
  if (picks) return isPicked(picks, pairing.target.id) || isPicked(picks, pairId(pairing));
  const { one, several, ofGroup, answers } = PLACINGS[fact];
  const isGroup = all.some(({ attacker }) => attacker.id !== pairing.attacker.id);
  const choices = all.map((each) =>
    isGroup
      ? { label: `${each.attacker.name} on ${each.target.name}`, value: pairId(each) }
      : { label: each.target.name, value: each.target.id },
  );
  const actor = bold(pairing.attacker.name);
  return askWhich(fact, [...new Map(choices.map((each) => [each.value, each])).values()], {
    one: (name) => one(bold(name), actor),
    several: isGroup ? ofGroup : several(actor),
    answers,
  });
}

function withAnswers(action: Action, { somatic, wielded, finesse }: Facts): Action {
  if (somatic === undefined && !wielded && finesse === undefined) return action;
  const spell = action.spell && { ...action.spell, somatic: somatic ?? action.spell.somatic };
  const properties: Attack['properties'] = finesse === undefined ? undefined : finesse ? ['finesse'] : [];
  const effects = mapEffects(action.effects, (effect) =>
    effect.type === 'attack'
      ? { ...effect, ability: effect.ability ?? wielded, properties: effect.properties ?? properties }
      : effect,
  );
  return { ...action, spell, effects };
}

type Aim = Target & { creature: Creature };

/** Where the map can tell how two creatures stand, only the DM's word goes over it. */
const isTrusted = ({ table, viewer }: Context, actor: Creature, target: Creature): boolean =>
  viewer.isDm || !areMapped(table, actor, target);

/** Those that stay true, and that the engine keeps. */
function settleLastingFacts(context: Context, strike: Strike, aim: Aim, { sunlit, types }: Facts): void {
  const { attacker, target } = strike;
  if (context.table.fight?.sunlight === undefined && dependsOnSunlight(context, strike)) {
    const question = `Is this fight in direct sunlight? It matters to the attack of ${bold(attacker.creature.name)}, and I keep the answer.`;
    aim.learnt = { ...aim.learnt, sunlight: sunlit ?? askYesOrNo(question, 'sunlit') };
  }
  if (lacksType(attacker.creature) && dependsOnType(context, strike, 'attacker'))
    aim.learnt = { ...aim.learnt, actorType: typeOf(context, attacker.creature, types) };
  if (lacksType(target.creature) && dependsOnType(context, strike, 'target'))
    aim.learnt = { ...aim.learnt, type: typeOf(context, target.creature, types) };
}

function settleTypes(context: Context, action: Action, aims: Aim[], answers?: string): void {
  const needed = typesNeededBy(action);
  for (const aim of needed ? aims : [])
    if (lacksType(aim.creature)) aim.learnt = { type: typeOf(context, aim.creature, answers, needed) };
}

/** Fills in what the answers so far say of each target, and asks the next question, if there is one. */
function settleAttacks(
  context: Context,
  attacker: Creature,
  action: Action,
  aims: Aim[],
  facts: Facts,
  others: Pairing[],
): void {
  const attack = findEffect(action.effects, 'attack');
  if (!attack) return;
  const isPlain = ({ sheet, applications, life }: Creature): boolean =>
    !sheet.traits && !sheet.defences && !applications.length && life === 'up';
  if (isPlain(attacker) && aims.every(({ creature }) => isPlain(creature))) return;
  const strikes = new Map<Aim, Strike>();
  const strikeAt = (aim: Aim): Strike => strikes.get(aim) as Strike;
  const update = (aim: Aim): unknown => strikes.set(aim, strikeOf(context, attacker, action, attack, aim));
  const qualities = qualitiesGiven(facts.weapon, facts.damage);
  for (const aim of aims) {
    const allyNear =
      context.viewer.isDm || isAllyBeside(context, attacker, aim.creature) === undefined ? facts.ally : undefined;
    update(Object.assign(aim, { allyNear, charged: facts.charge, qualities }));
    askHowWielded(context, strikeAt(aim));
  }
  for (const aim of aims) {
    settleLastingFacts(context, strikeAt(aim), aim, facts);
    if (aim.learnt) update(aim);
  }
  const pairingOf = ({ creature }: Aim): Pairing => ({ attacker, target: creature });
  const settle = (
    fact: Placing,
    field: 'near' | 'allyNear',
    matters: (state: Context, strike: Strike) => boolean,
  ): void => {
    // An answer that has been given counts for all, since what matters may change in the midst of the command.
    const open = aims.filter((aim) => {
      const strike = strikeAt(aim);
      return strike.facts[field] === undefined && (facts[fact] || matters(context, strike));
    });
    if (!open.length) return;
    const rest = others.filter(
      (one) => one.attacker.id !== attacker.id || !aims.some(({ id }) => id === one.target.id),
    );
    const all = [...open.map(pairingOf), ...rest];
    for (const aim of open) {
      aim[field] = isSo(fact, facts, pairingOf(aim), all);
      update(aim);
    }
  };
  settle('near', 'near', dependsOnDistance);
  settle('flanked', 'allyNear', dependsOnAlly);
  if (!qualities) for (const aim of aims) askWhatStrikes(strikeAt(aim));
}

function settleSaves(context: Context, action: Action, aims: Aim[], picks?: string): void {
  const save = findEffect(action.effects, 'save');
  if (!save || save.noFirstSave || save.self) return;
  const tags = saveTags(extended(save.save, { against: action.spell ? ['spell' as const] : [] }));
  const reaching = aurasReaching(
    context,
    aims.map(({ creature }) => creature),
    tags,
    picks,
  );
  for (const aim of reaching ? aims : [])
    aim.auras = reaching?.flatMap(({ saver, from }) => (saver === aim.id ? from : []));
}

/**
 * Settles all that the bot cannot see, having refused what is forbidden, so that nothing is asked in vain.
 * An answer holds for the whole command, so a question names `others`, its other attacks, too.
 */
export function withFacts(
  context: Context,
  actor: Creature,
  given: Action,
  creatures: Creature[],
  rolls: (Entered | undefined)[],
  facts: Facts,
  others: Pairing[] = [],
): { action: Action; targets: Target[] } {
  const action = withAnswers(given, facts);
  const aims = creatures.map(
    (creature, index): Aim => ({
      creature,
      id: creature.id,
      roll: rolls[index],
      distance: isTrusted(context, actor, creature) ? facts.distance : undefined,
    }),
  );
  try {
    if (action.spell && action.spell.somatic === undefined) askSomatic(context, actor, action, facts.force);
    facts.impose?.(action, aims);
    settleTypes(context, action, aims, facts.types);
    settleAttacks(context, actor, action, aims, facts, others);
    const savers = aims.filter(({ imposed }) => imposed?.effect !== 'spared' && imposed?.effect !== 'success');
    settleSaves(context, action, savers, facts.auras);
    settleAsked(action, aims, facts.confirmed);
  } catch (stop) {
    const obstacle = stop instanceof Question ? obstacleTo(context, actor, action, creatures) : undefined;
    // Of several attacks, one that does not reach is only passed over.
    if (!obstacle?.isOutOfRange || others.length <= creatures.length) requireNoObstacle(obstacle, facts.force);
    throw stop;
  }
  return { action, targets: aims.map(({ creature, ...target }) => target) };
}
