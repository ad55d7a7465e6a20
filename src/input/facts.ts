// A fact that nobody has given is asked for, if it could change the result, before any die is rolled.
import type { Context } from '../app/context.ts';
import { choice, flag, internal, text } from '../app/options.ts';
import { Question } from '../app/question.ts';
import { dependsOnAlly, dependsOnDistance, differs, openCases } from '../engine/actions/attack-facts.ts';
import { type Attack, damageTypesOf, qualitiesOf, type Strike, strikeOf } from '../engine/actions/attack-roll.ts';
import { findEffect, mapEffects, ofType } from '../engine/actions/effect-tree.ts';
import { obstacleTo, requireNoObstacle } from '../engine/actions/obstacles.ts';
import { causeOf, forbidding, heldBy } from '../engine/conditions/held.ts';
import { dueAt } from '../engine/conditions/ongoing.ts';
import { aurasFor, strongestAuras } from '../engine/rolls/auras.ts';
import { saveTags } from '../engine/rolls/saves.ts';
import { asksAbout } from '../engine/traits/active.ts';
import { bearerOf } from '../engine/traits/when.ts';
import { ABILITIES, type Ability } from '../model/abilities.ts';
import type { Action, Entered, Target } from '../model/action.ts';
import type { Creature } from '../model/creature.ts';
import { bold, literal } from '../text/markdown.ts';
import { ask, askWhich, askYesOrNo, isPicked } from './ask.ts';
import { DISTANCE } from './rolls.ts';
import { askWeapon, isKnownWeapon, qualitiesGiven, WEAPON, type WeaponKind } from './weapon-kind.ts';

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
  auras: internal(text('Who is within whose aura')),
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

export const canCharge = ({ rules }: Context, creature: Creature): boolean =>
  asksAbout(bearerOf(rules, creature), 'charged');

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

const WIELDING: Ability[] = ['str', 'dex'];

/** What a typed or saved attack does not say of itself, and a trait goes by. */
function askAboutWeapon(context: Context, strike: Strike): void {
  const { attacker, attack, action } = strike;
  if (action.spell) return;
  const placings = strike.facts.near === undefined ? [{ near: true, melee: true }, {}] : [{}];
  const cases = (): object[] =>
    placings.flatMap((one) => openCases(context, strike).map((other) => ({ ...one, ...other })));
  const who = bold(attacker.creature.name);
  const abilities = WIELDING.map((ability) => ({ ability }));
  if (!attack.ability && asksAbout(attacker, 'ability') && differs(context, strike, abilities, cases()))
    ask(
      `Which ability does ${who} attack with?`,
      'wielded',
      WIELDING.map((value) => ({ label: ABILITIES[value], value })),
    );
  if (
    !attack.properties &&
    asksAbout(attacker, 'property') &&
    differs(context, strike, [{ properties: [] }, { properties: ['finesse'] }], cases())
  )
    askYesOrNo(`Does ${who} attack with a finesse weapon?`, 'finesse');
}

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

/** A save that comes with a hit is not asked about, since the attack may miss. */
function placeInAuras(context: Context, action: Action, aims: Aim[], picks?: string): (() => never) | undefined {
  const [save] = ofType(action.effects, 'save');
  if (!save) return undefined;
  const tags = saveTags({ ...save.save, against: action.spell ? ['spell'] : [] });
  const choices = aims.flatMap(({ creature, target }) => {
    const auras = aurasFor(context, creature, tags).filter(
      (aura) => strongestAuras(creature, [aura], [aura.from.id]).length,
    );
    const pairWith = (from: Creature): string => `${creature.id} ${from.id}`;
    if (auras.length && picks)
      target.auras = auras.flatMap(({ from }) => (isPicked(picks, pairWith(from)) ? from.id : []));
    return auras.map(({ from, modifier }) => ({
      label: `${creature.name} within ${modifier.aura} ft of ${from.name}`,
      value: pairWith(from),
    }));
  });
  if (picks || !choices.length) return undefined;
  return () =>
    askWhich('auras', [...new Map(choices.map((one) => [one.value, one])).values()], {
      one: (label) => `Is ${literal(label)}? An aura would help their save.`,
      several: 'An aura would help these saves. Which of these are so?',
    });
}

interface Aim {
  creature: Creature;
  target: Target;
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
  const attack = findEffect(action.effects, 'attack');
  const qualities = attack && qualitiesGiven(facts.weapon, facts.damage);
  const aims = creatures.map(
    (creature, index): Aim => ({
      creature,
      target: {
        id: creature.id,
        roll: rolls[index],
        distance: facts.distance,
        allyNear: facts.ally,
        qualities,
        charged: facts.charge,
      },
    }),
  );
  const own = context.table.creatures.find(({ id }) => id === actor.id) ?? actor;
  const strikeAt = ({ creature, target }: Aim, made: Attack): Strike =>
    strikeOf(context, own, action, made, { ...target, creature });
  const [unplaced, unflanked]: [Creature[], Creature[]] = [[], []];
  const strikes: Strike[] = [];
  for (const aim of attack ? aims : []) {
    const { creature, target } = aim;
    if (facts.flanked) target.allyNear ??= isPicked(facts.flanked, creature.id);
    let strike = strikeAt(aim, attack as Attack);
    if (strike.facts.near === undefined && (facts.near || dependsOnDistance(context, strike))) {
      if (!facts.near) unplaced.push(creature);
      else {
        target.near = isPicked(facts.near, creature.id);
        strike = strikeAt(aim, strike.attack);
      }
    }
    if (target.allyNear === undefined && dependsOnAlly(context, strike)) unflanked.push(creature);
    strikes.push(strike);
  }
  const askAuras = placeInAuras(context, action, aims, facts.auras);
  try {
    if (action.spell && action.spell.somatic === undefined) askSomatic(context, actor, action, facts.force);
    for (const strike of strikes) askAboutWeapon(context, strike);
    if (unplaced.length) askWhoIsNear(actor, [...unplaced, ...others]);
    if (unflanked.length) askWhoIsFlanked(actor, [...unflanked, ...others]);
    for (const strike of qualities ? [] : strikes)
      if (strike.target.creature.sheet.defences || strike.target.held.length)
        if (!isKnownWeapon(strike)) askWeapon([strike.target], damageTypesOf(strike.attack), qualitiesOf(strike));
    askAuras?.();
  } catch (question) {
    if (question instanceof Question) requireNoObstacle(obstacleTo(context, own, action, creatures), facts.force);
    throw question;
  }
  return { action, targets: aims.map(({ target }) => target) };
}
