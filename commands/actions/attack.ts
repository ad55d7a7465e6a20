import { command, type InputOf } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { type Completer, internal, required, text, whole } from '../../src/app/options.ts';
import type { Outcome } from '../../src/app/outcome.ts';
import { spend } from '../../src/budget.ts';
import { findEffect } from '../../src/engine/actions/effect-tree.ts';
import { obstacleTo, requireNoObstacle } from '../../src/engine/actions/obstacles.ts';
import { extended } from '../../src/extended.ts';
import { takeEdge, takeTimes, withRepeats } from '../../src/input/action-line.ts';
import { ALL_WHO_ARE_UP, actors, likelyActor } from '../../src/input/actor.ts';
import { aimStepOnMap } from '../../src/input/area-aim.ts';
import {
  askForWeapon,
  attacksNamed,
  listedAttacks,
  makesAttack,
  multiattackOf,
  routinesOf,
  stepsOfMultiattack,
  TYPED_ATTACK,
  usualAttack,
} from '../../src/input/attack-choice.ts';
import { splitWeapon, takeAlly } from '../../src/input/attack-line.ts';
import { ATTACK_OPTIONS, withAttackOptions } from '../../src/input/attack-options.ts';
import { completeCreatures, creaturesNamed, namedOneByOne } from '../../src/input/creatures.ts';
import { withFacts } from '../../src/input/facts.ts';
import { withFollowUps } from '../../src/input/follow-ups.ts';
import type { NamedAction } from '../../src/input/known-actions.ts';
import { completeList } from '../../src/input/lists.ts';
import { namesAt } from '../../src/input/names.ts';
import { readLine } from '../../src/input/one-line.ts';
import { opportunityAttack } from '../../src/input/opportunities.ts';
import { bestAttacks, bestRoutines, mayReach } from '../../src/input/reaching.ts';
import { ACTING, costOf, enteredForEach, rolling } from '../../src/input/rolls.ts';
import { foresight, stillOpen } from '../../src/input/routines.ts';
import { SpellNames } from '../../src/input/spell-names.ts';
import { unlessDeadOrMarker } from '../../src/input/targets.ts';
import type { Action } from '../../src/model/action.ts';
import type { Creature } from '../../src/model/creature.ts';
import type { Move, OfferingUse } from '../../src/model/move.ts';
import { refuse } from '../../src/text/refusal.ts';
import { plural } from '../../src/text/words.ts';
import { ENTRY } from '../buttons/receipt.ts';
import { castKnown } from './casting.ts';

const completeAttacks: Completer = (context: Context, typed, { by }) => {
  const attacker = likelyActor(context, by);
  const attacks = attacker && attacksNamed(attacker);
  return attacks ? completeList(typed, (last) => attacks.suggestNames(last)) : [];
};

export const ROUTINE = internal(whole('Which way a Multiattack is made', 0, 99));

export const ATTACKING = {
  target: required(text('Who, or a whole line: ogre with axe x2 adv. A list is one attack each', completeCreatures)),
  with: text('A saved attack, an SRD weapon, a list or Multiattack. Left out, the usual one', completeAttacks),
  ...ATTACK_OPTIONS,
  ...ACTING,
  by: { ...ACTING.by, description: 'Who attacks, or a group: your character, or for the DM whoever is up' },
  routine: ROUTINE,
  provoked: internal(ENTRY),
};
type Input = InputOf<typeof ATTACKING>;

interface Strike {
  attacker: Creature;
  action: Action;
  target: Creature;
}

const openRoutines = (
  context: Context,
  attacker: Creature,
  routines: NamedAction[][],
  targets: Creature[],
): NamedAction[][] => bestRoutines(context, attacker, stillOpen(context, attacker, routines, targets), targets);

/** With nothing named, a Multiattack is meant on a creature's own turn, unless the targets or the rolls are not those of one. */
function unnamedAttacks(
  context: Context,
  attacker: Creature,
  input: Input,
  targets: Creature[],
  fits: (count: number) => boolean,
): Action[] {
  if (input.damage) return [TYPED_ATTACK];
  const isSpell = Boolean(input.spell || input.cantrip);
  const cost = costOf(context, attacker, TYPED_ATTACK, input);
  const isOwnAction = cost === 'action' || cost === 'extra-action';
  const multiattack = isOwnAction && !isSpell ? multiattackOf(attacker) : undefined;
  const routines = (multiattack ? routinesOf(attacker, multiattack, input.distance) : []).filter(
    (steps) => fits(steps.filter(makesAttack).length) && (input.force || mayReach(context, attacker, steps, targets)),
  );
  if (multiattack && routines.length) {
    const open = openRoutines(context, attacker, routines, targets);
    return stepsOfMultiattack(attacker, multiattack, routines, input.routine, open);
  }
  const usual = usualAttack(attacker, isSpell, (all) => bestAttacks(context, attacker, all, targets));
  const isDescribed = isSpell || (input.bonus ?? input.total ?? input.ability ?? input.extra) !== undefined;
  if (usual === TYPED_ATTACK && attacker.sheet.classes && !isDescribed) askForWeapon(attacker);
  return [usual];
}

const namedAttacks = (
  context: Context,
  attacker: Creature,
  named: string,
  input: Input,
  targets: Creature[],
): Action[] =>
  listedAttacks(attacker, named).flatMap((one) => {
    if (!one.routines) return one;
    const routines = routinesOf(attacker, one, input.distance);
    return stepsOfMultiattack(
      attacker,
      one,
      routines,
      input.routine,
      openRoutines(context, attacker, routines, targets),
    );
  });

/** One name takes every attack. A list gives a name to each attack or to each attacker, or has one attack made on each. */
function aimed(plans: { attacker: Creature; actions: Action[] }[], targets: Creature[]): Strike[] {
  const steps = plans.flatMap(({ attacker, actions }, index) => actions.map((action) => ({ attacker, action, index })));
  const count = steps.filter(({ action }) => makesAttack(action)).length;
  const at = (step: Omit<Strike, 'target'>, index: number): Strike =>
    extended(step, { target: targets[index] as Creature });
  const [first] = steps;
  if (first && steps.length === 1) return targets.map((_, index) => at(first, index));
  if (targets.length === 1) return steps.map((step) => at(step, 0));
  let made = 0;
  // An area among the attacks, such as a Frightful Presence, catches all who are named.
  if (targets.length === count)
    return steps.flatMap((step) => {
      if (makesAttack(step.action)) return at(step, made++);
      return step.action.area
        ? [...new Set(targets)].map((target) => ({ ...step, target }))
        : at(step, Math.max(0, made - 1));
    });
  if (targets.length === plans.length) return steps.map((step) => at(step, step.index));
  if (plans.length === 1 && steps.every(({ action }) => action === first?.action))
    return targets.flatMap((_, index) => steps.map((step) => at(step, index)));
  return refuse(
    `That is ${plural(count, 'attack')} on ${plural(targets.length, 'target')}. Name one target for all, or one for each: a name may be repeated.`,
  );
}

/** A Frightful Presence is not used again on someone whom it has frightened. */
function isWorthMaking({ attacker, action, target }: Strike, _: number, all: Strike[]): boolean {
  const gives =
    all.length > 1 &&
    !makesAttack(action) &&
    !findEffect(action.effects, 'damage') &&
    findEffect(action.effects, 'apply');
  return (
    !gives ||
    !target.applications.some(({ condition, source }) => condition === gives.condition && source === attacker.id)
  );
}

/** The same attack, made again by the same creature, is one use with several targets. */
function usesOf(context: Context, strikes: Strike[], input: Input): OfferingUse[] {
  const rolls = enteredForEach(input, strikes.filter(({ action }) => makesAttack(action)).length, 'attack').values();
  const runs: Strike[][] = [];
  for (const strike of strikes) {
    const [last] = runs.at(-1) ?? [];
    if (last?.attacker === strike.attacker && last.action === strike.action) runs.at(-1)?.push(strike);
    else runs.push([strike]);
  }
  const foreseen = foresight();
  return runs.map((run) => {
    spend(50);
    const [{ attacker, action: base }] = run as [Strike];
    const shaped = withAttackOptions(context, attacker, base, input);
    const cost = costOf(context, attacker, base, input);
    const action = cost === shaped.cost ? shaped : { ...shaped, cost };
    const entered = run.map(() => (makesAttack(base) ? rolls.next().value : undefined));
    const targets = run.map(({ target }) => (base.targets === 'self' ? attacker : foreseen(base, target)));
    const placed = input.force
      ? undefined
      : aimStepOnMap(
          context,
          attacker,
          action,
          run.map(({ target }) => target),
        );
    if (placed) {
      const caught = placed.targets.filter((target) => isWorthMaking({ attacker, action, target }, 0, strikes));
      const use = withFacts(context, attacker, placed.action, caught, [], input, strikes);
      return { actor: attacker.id, ...use, place: placed.place };
    }
    const use = withFacts(context, attacker, action, targets, entered, input, strikes);
    const { token, force } = input;
    return withFollowUps(context, attacker, {
      actor: attacker.id,
      action: use.action,
      targets: use.targets,
      token,
      force,
    });
  });
}

function sidesIn(context: Context, input: Input): { attackers: Creature[]; targets: Creature[] } {
  const targets = creaturesNamed(context, input.target, unlessDeadOrMarker, { repeats: true });
  return { attackers: actors(context, input.by, 'Who attacks?', input.force), targets };
}

/** `input` has had its line read. `times` repeats the attack. */
export function makeAttacks(context: Context, input: Input, times?: number): Outcome {
  if (times || !(context.table.fight?.map || input.provoked)) return plainAttacks(context, input, times);
  const { attackers, targets } = sidesIn(context, input);
  return opportunityAttack(context, attackers, targets, input, plainAttacks) ?? plainAttacks(context, input);
}

function plainAttacks(context: Context, input: Input, times?: number): Outcome {
  const { attackers, targets } = sidesIn(context, input);
  const entered = (input.roll ?? input.total)?.length;
  const fits = (count: number): boolean =>
    !times &&
    [1, count * attackers.length, attackers.length].includes(targets.length) &&
    (entered ?? count * attackers.length) === count * attackers.length;
  const plans = attackers.map((attacker) => {
    spend(100);
    // Nobody is asked for a weapon that they could not swing.
    if (!input.with && !input.damage) {
      const cost = costOf(context, attacker, TYPED_ATTACK, input);
      const obstacle = obstacleTo(context, attacker, { ...TYPED_ATTACK, cost }, targets);
      if (!obstacle?.isOutOfRange) requireNoObstacle(obstacle, input.force);
    }
    const once = input.with
      ? namedAttacks(context, attacker, input.with, input, targets)
      : unnamedAttacks(context, attacker, input, targets, fits);
    spend(once.length * (times ?? 1) * (10 + targets.length));
    return { attacker, actions: times ? Array<Action[]>(times).fill(once).flat() : once };
  });
  const uses = usesOf(context, aimed(plans, targets).filter(isWorthMaking), input);
  const [only] = uses;
  const move: Move = only && uses.length === 1 ? { type: 'action', ...only } : { type: 'actions', uses };
  const isSafe =
    namedOneByOne(context, input.target) &&
    (!input.by || (input.by !== ALL_WHO_ARE_UP && namedOneByOne(context, input.by)));
  // `charge` would show that a monster has such a trait, even on a miss.
  return rolling(
    context,
    attackers,
    input,
    move,
    isSafe && !input.charge && !(context.viewer.isDm && uses.some(({ place }) => place)),
  );
}

/** "With fire bolt" casts it, unless an attack has that name. */
function spellNamed(context: Context, name: string, by?: string): { caster: Creature; known: NamedAction } | undefined {
  const [caster, second] = actors(context, by, 'Who attacks?');
  if (!caster || second || attacksNamed(caster).matches(name).length) return undefined;
  const known = new SpellNames(context, caster).exact(name);
  return known && (findEffect(known.effects, 'attack') ?? findEffect(known.effects, 'save')) && { caster, known };
}

export const attack = command({
  name: 'attack',
  description: 'Roll an attack, a Multiattack or the attacks of a group: hit, damage, riders and tokens',
  examples: [
    '/attack Orc with Longsword x2 adv',
    '/attack Bob with Scimitar by goblins',
    '/attack target:Orc bonus:5 damage:1d8+3 slashing',
  ],
  who: 'table',
  needs: 'party',
  options: ATTACKING,
  change(context, input) {
    const weapon = takeEdge(context, input.with ?? '', input.advantage);
    const { rest: plain, advantage } = takeEdge(context, input.target, weapon.advantage);
    const { rest, ally = input.ally } = takeAlly(context, plain, advantage === 'advantage');
    const read = readLine(context, rest, { with: 'with', by: 'by' }, { with: weapon.rest || undefined, by: input.by });
    const line = read.with ? read : { ...read, ...splitWeapon(context, read.head, read.by) };
    const isOneName = !line.head.includes(',') && !namesAt(context).knows(line.head);
    const { rest: target, times } = isOneName ? takeTimes(line.head) : { rest: withRepeats(context, line.head) };
    const spell = line.with && !input.damage ? spellNamed(context, line.with, line.by) : undefined;
    if (spell) return castKnown(context, spell.caster, spell.known, '', { ...input, target, advantage });
    return makeAttacks(context, extended(input, { target, with: line.with, by: line.by, advantage, ally }), times);
  },
});
