// A fact that nobody has given is asked for, if it could change the result, before any die is rolled.
import type { Context } from '../app/context.ts';
import { choice, flag, internal, text } from '../app/options.ts';
import { Question } from '../app/question.ts';
import { dependsOnAlly, dependsOnDistance } from '../engine/actions/attack-facts.ts';
import { type Attack, type Strike, strikeOf } from '../engine/actions/attack-roll.ts';
import { findEffect, mapEffects } from '../engine/actions/effect-tree.ts';
import { obstacleTo, requireNoObstacle } from '../engine/actions/obstacles.ts';
import { causeOf, forbidding, heldBy } from '../engine/conditions/held.ts';
import { dueAt } from '../engine/conditions/ongoing.ts';
import { saveTags } from '../engine/rolls/saves.ts';
import { creatureById } from '../engine/scene.ts';
import type { Ability } from '../model/abilities.ts';
import type { Action, Entered, Target } from '../model/action.ts';
import type { Creature } from '../model/creature.ts';
import { bold, literal } from '../text/markdown.ts';
import { ask, askWhich, askYesOrNo, isPicked } from './ask.ts';
import { AURAS, aurasReaching } from './aura-facts.ts';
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
  wielded?: Ability;
  finesse?: boolean;
  /** As it was typed, perhaps with "magical". */
  damage?: string;
  force?: boolean;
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

const asChoices = (creatures: Creature[]): { label: string; value: string }[] =>
  [...new Set(creatures)].map(({ id, name }) => ({ label: name, value: id }));

const askWhoIsNear = (actor: Creature, creatures: Creature[]): never =>
  askWhich('near', asChoices(creatures), {
    one: (name) => `Is ${bold(name)} within 5 ft of ${bold(actor.name)}?`,
    several: `Which of these are within 5 ft of ${bold(actor.name)}?`,
    answers: ['Yes, within 5 ft', 'No, further away'],
  });

const askWhoIsFlanked = (actor: Creature, creatures: Creature[]): never =>
  askWhich('flanked', asChoices(creatures), {
    one: (name) => `Is an ally of ${bold(actor.name)} within 5 ft of ${bold(name)}?`,
    several: `Which of these have an ally of ${bold(actor.name)} within 5 ft?`,
  });

function withAnswers(action: Action, { somatic, wielded, finesse }: Facts): Action {
  const spell = action.spell && { ...action.spell, somatic: somatic ?? action.spell.somatic };
  if (!wielded && finesse === undefined) return { ...action, spell };
  const properties: Attack['properties'] = finesse === undefined ? undefined : finesse ? ['finesse'] : [];
  const effects = mapEffects(action.effects, (effect) =>
    effect.type === 'attack'
      ? { ...effect, ability: effect.ability ?? wielded, properties: effect.properties ?? properties }
      : effect,
  );
  return { ...action, spell, effects };
}

type Aim = Target & { creature: Creature };

/** Fills in what the answers so far say of each target, and asks the next question, if there is one. */
function settleAttacks(
  context: Context,
  actor: Creature,
  action: Action,
  aims: Aim[],
  facts: Facts,
  others: Creature[],
): void {
  const attack = findEffect(action.effects, 'attack');
  if (!attack) return;
  // For a group, `actor` bears the names of all.
  const attacker = creatureById(context.table, actor.id) ?? actor;
  const isPlain = ({ sheet, applications, life }: Creature): boolean =>
    !sheet.traits && !sheet.defences && !applications.length && life === 'up';
  if (isPlain(attacker) && aims.every(({ creature }) => isPlain(creature))) return;
  const strikeAt = (aim: Aim): Strike => strikeOf(context, attacker, action, attack, aim);
  const qualities = qualitiesGiven(facts.weapon, facts.damage);
  for (const aim of aims)
    askHowWielded(context, strikeAt(Object.assign(aim, { allyNear: facts.ally, charged: facts.charge, qualities })));
  const named = (open: Aim[]): Creature[] => [
    ...open.map(({ creature }) => creature),
    ...others.filter(({ id }) => !aims.some((aim) => aim.id === id)),
  ];
  const unplaced = aims.filter((aim) => {
    const strike = strikeAt(aim);
    return strike.facts.near === undefined && dependsOnDistance(context, strike);
  });
  for (const aim of unplaced) aim.near = isPicked(facts.near ?? askWhoIsNear(actor, named(unplaced)), aim.id);
  const unflanked = aims.filter((aim) => aim.allyNear === undefined && dependsOnAlly(context, strikeAt(aim)));
  for (const aim of unflanked)
    aim.allyNear = isPicked(facts.flanked ?? askWhoIsFlanked(actor, named(unflanked)), aim.id);
  if (!qualities) for (const aim of aims) askWhatStrikes(strikeAt(aim));
}

function settleSaves(context: Context, action: Action, aims: Aim[], picks?: string): void {
  const save = findEffect(action.effects, 'save');
  if (!save || save.noFirstSave || save.self) return;
  const tags = saveTags({ ...save.save, against: action.spell ? ['spell'] : [] });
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
 * An answer holds for the whole command, so a question names `others`, the targets of its other attacks, too.
 */
export function withFacts(
  context: Context,
  actor: Creature,
  given: Action,
  creatures: Creature[],
  rolls: (Entered | undefined)[],
  facts: Facts,
  others: Creature[] = [],
): { action: Action; targets: Target[] } {
  const action = withAnswers(given, facts);
  const aims = creatures.map(
    (creature, index): Aim => ({ creature, id: creature.id, roll: rolls[index], distance: facts.distance }),
  );
  try {
    if (action.spell && action.spell.somatic === undefined) askSomatic(context, actor, action, facts.force);
    settleAttacks(context, actor, action, aims, facts, others);
    settleSaves(context, action, aims, facts.auras);
  } catch (stop) {
    if (stop instanceof Question) requireNoObstacle(obstacleTo(context, actor, action, creatures), facts.force);
    throw stop;
  }
  return { action, targets: aims.map(({ creature, ...target }) => target) };
}
