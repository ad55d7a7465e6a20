// The one executor of actions.

import { spend } from '../../budget.ts';
import { timesDice } from '../../dice/dice.ts';
import { parseDice } from '../../dice/parse.ts';
import { roll } from '../../dice/roll.ts';
import { extended } from '../../extended.ts';
import type { Action, Casting, Effect, Use } from '../../model/action.ts';
import { PRONE } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import type { Event, Part } from '../../model/events.ts';
import type { Roll } from '../../model/roll.ts';
import {
  forgetArea,
  keepUnseenSecret,
  leaveArea,
  originOf,
  requireInRange,
  targetsIn,
  tellPlace,
} from '../areas/catching.ts';
import { concentrate, endConcentration } from '../conditions/concentration.ts';
import { endOn } from '../conditions/endings.ts';
import { heldBy } from '../conditions/held.ts';
import { isAlive, partsOf, sumOf } from '../creatures/stats.ts';
import { noLongerApplies, oneCreature } from '../moves/references.ts';
import { answerAction, totalRolled } from '../reactions/changes.ts';
import type { Of } from '../reactions/openings.ts';
import { answerDamage } from '../reactions/retorts.ts';
import { answerSpellAttack } from '../reactions/spell-attacks.ts';
import { creatureById, emit, pushEvent, refTo, type Scene, withOwnDice } from '../scene.ts';
import { falters } from './casting-limits.ts';
import { declare } from './costs.ts';
import { isWeaponAttack } from './economy.ts';
import { allEffects, childrenOf, findEffect, ofType, reachesDead, stepsOf } from './effect-tree.ts';
import { runEffects } from './effects.ts';
import { sharesOf } from './hp-pool.ts';
import { keepLearntFacts } from './learnt-facts.ts';
import { tellMissingNumbers } from './missing-numbers.ts';
import { SHIELDED } from './reactions.ts';
import { remedyIn } from './remedies.ts';
import type { Aim, Run } from './run.ts';
import { diceOfEffect, slotOf } from './run.ts';
import { runQueuedTriggers } from './run-triggers.ts';
import { dcOf } from './save-effect.ts';
import { chooseDefaultTokens } from './tokens.ts';
import { giveBackAttacks } from './unmade-attacks.ts';
import { isKeptFrom } from './wards.ts';

type Aimed = Aim & { effects: Effect[] };

/** It comes after the targets, however many those are. */
const isOnce = ({ type, when, self }: Effect): boolean => (self ? type !== 'drain' : type === 'note' && !when);

/** It is paid even for a spell that is countered. */
const isPrice = ({ type, self }: Effect): boolean => type === 'spend' && self === true;

/** Each target with what falls on it: the action's effects, and one of its rays, darts or attacks. */
function aimsOf(scene: Scene, { action, targets }: Use): Aimed[] {
  const steps = stepsOf(action.effects);
  const common = action.effects.filter((effect) => effect.type !== 'use' && !isOnce(effect));
  const isReached = (creature: Creature): boolean => isAlive(creature) || reachesDead(action);
  const aims: Aimed[] = [];
  targets.forEach((target, index) => {
    const creature = creatureById(scene.table, target.id);
    const step = steps.length ? steps[index % steps.length] : undefined;
    if (creature && isReached(creature))
      aims.push(extended(target, { creature, effects: step ? [step, ...common] : common }));
  });
  // A spell is cast even if nobody is left for it to catch.
  return targets.length && !aims.length && action.kind !== 'spell' ? noLongerApplies() : aims;
}

/** Those whose dice are rolled once for all targets: any but an attack's, a ray's or a dart's. */
const sharedEffects = (effects: Effect[]): Effect[] =>
  effects.flatMap((effect) => {
    if (effect.type === 'attack' || effect.type === 'use') return [];
    return diceOfEffect(effect).length ? effect : sharedEffects(childrenOf(effect));
  });

function startConcentrating(scene: Scene, caster: Creature, { name, effects }: Action): void {
  const all = allEffects(effects);
  const [first] = ofType(all, 'apply').filter(({ condition, terms }) => condition !== PRONE && !terms?.lingers);
  const hasLasting = all.some(({ type }) => ['lasting', 'summon', 'transform'].includes(type));
  const isOpen = !ofType(effects, 'lasting').length && (!(first || hasLasting) || ofType(all, 'damage').length > 0);
  endConcentration(scene, caster, 'another spell');
  concentrate(scene, caster, name ?? scene.rules.get(first?.condition ?? '')?.name ?? 'a spell', isOpen);
}

function rollShared(scene: Scene, effect: Effect, critical?: boolean): Roll[] {
  const times = critical && effect.type === 'damage' ? 2 : 1;
  return diceOfEffect(effect).map((dice) => roll(timesDice(parseDice(dice), times), scene.roller));
}

/** The targets whom Shield would keep from it, as from Magic Missile. */
function dartsAt({ effects }: Action, aims: Aim[]): string[] | undefined {
  const isStopped = allEffects(effects).some(({ when }) => when?.lacks?.includes(SHIELDED));
  return isStopped ? [...new Set(aims.map(({ creature }) => creature.id))] : undefined;
}

/** Rolls the shared dice, and says what is being done. Returns false if it is countered. */
function begin(scene: Scene, run: Run, { action, late, critical }: Use, aims: Aim[]): boolean {
  const { actor } = run;
  const first = aims[0];
  const caster = !late && action.kind === 'spell' ? actor : undefined;
  if (caster) chooseDefaultTokens(scene, caster);
  const save = ofType(action.effects, 'save')[0];
  const changesDc = actor && action.spell && findEffect(action.effects, 'save');
  const parts: Part[] = changesDc ? partsOf(heldBy(scene.rules, actor), ({ spellDc }) => spellDc) : [];
  const shared = sharedEffects(action.effects);
  const casting = late ?? {
    rolls: shared.map((effect) => rollShared(scene, effect, critical)),
    dcChange: sumOf(0, parts),
  };
  run.shared = new Map(shared.map((effect, index) => [effect, casting.rolls[index] ?? []]));
  run.dcChange = casting.dcChange;

  const remedy = action.kind === 'other' && remedyIn(action)?.remedy;
  if (remedy && first) emit(scene, first.creature, { type: 'aided', remedy }, actor);
  if (!actor || late) return true;
  if (action.spell && action.kind === 'attack' && answerSpellAttack(scene, actor, action)) return false;
  const dc = save && dcOf(run, save);
  const told = save && dc !== undefined ? extended(save.save, { dc }) : undefined;
  const { name } = action;
  // An attack roll and a remedy name themselves.
  const isNamed = remedy || (action.kind === 'attack' && findEffect(action.effects, 'attack'));
  if (caster || (name && !isNamed)) {
    const rolls = shared.flatMap(({ type, self }, index) => (type === 'damage' && !self && casting.rolls[index]) || []);
    const terms = { who: refTo(actor), name, save: told, damage: (aims.length && totalRolled(rolls)) || undefined };
    const how = { level: slotOf(run), sustained: action.sustained, subtle: action.spell?.subtle };
    const event: Of<'cast' | 'used'> = caster
      ? { type: 'cast', ...terms, ...how, parts, darts: dartsAt(action, aims), sheet: casting }
      : { type: 'used', ...terms, name: name ?? '' };
    pushEvent(scene, event);
    answerAction(scene, actor, event, rolls, action.spends);
    if (event.type === 'cast' && (event.countered || falters(scene, actor, action))) {
      // No target can be added to it later.
      event.sheet = undefined;
      if (action.concentration) endConcentration(scene, actor, 'another spell');
      return false;
    }
  }
  if (action.concentration) startConcentrating(scene, actor, action);
  return true;
}

/** Takes a pool of HP away from the targets that it does not reach. What is left of it is not told: that would tell their HP. */
function sharePool(scene: Scene, run: Run, aims: Aimed[], late?: Casting): void {
  const pool = ofType(run.action.effects ?? [], 'hp-pool')[0];
  const roll = pool && run.shared?.get(pool)?.[0];
  if (!pool || !roll || !run.actor) return;
  const shares = sharesOf(
    scene,
    run,
    roll.total,
    aims.map(({ creature }) => creature),
    late?.shares,
  );
  scene.events.push({ type: 'pooled', who: refTo(run.actor), roll, sheet: { shares }, dmOnly: late && true });
  for (const aim of aims)
    if (!shares.some(({ id }) => id === aim.creature.id)) aim.effects = aim.effects.filter((effect) => effect !== pool);
}

/** An area catches all at once, so whoever aids the others' saves with a spell or an aura is resolved after them. */
function protectorsLast(aims: Aimed[]): Aimed[] {
  if (!aims.some(({ creature, auras }) => auras || creature.applications.length)) return aims;
  const protectors = new Set<string | undefined>();
  for (const { creature, auras = [] } of aims) {
    const casters = creature.applications.flatMap(({ concentration, source }) => (concentration ? source : []));
    for (const id of [...casters, ...auras]) if (id !== creature.id) protectors.add(id);
  }
  return aims.toSorted((a, b) => Number(protectors.has(a.creature.id)) - Number(protectors.has(b.creature.id)));
}

/** When a late reaction turns one attack, the next must not get the dice of its damage and its saves. */
function markOfAttack({ events }: Scene, attacker: Creature, target: Creature): string {
  spend(events.length / 100);
  const isLike = (event: Event): boolean =>
    event.type === 'attacked' && event.who.id === target.id && event.other?.id === attacker.id;
  return `${attacker.arrival}.${events.filter(isLike).length}`;
}

/** A run of attacks stops when the attacker drops, and on a target when that drops. Returns those that were made, and how many were spared. */
function affectEach(scene: Scene, run: Run, aims: Aimed[], afterEach?: () => void): [Aim[], number] {
  const attacks = Boolean(findEffect(run.action.effects ?? [], 'attack'));
  const standing = aims.filter(({ creature }) => creature.life === 'up');
  const isAimed = run.action.effects?.some((effect) => !isOnce(effect) && effect.type !== 'note');
  const made: Aim[] = [];
  const spared: Creature[] = [];
  for (const aim of aims) {
    const { creature } = aim;
    if (attacks && made.length && run.actor?.life !== 'up') break;
    if (attacks && (standing.includes(aim) ? creature.life !== 'up' : !isAlive(creature))) spared.push(creature);
    else if (!isKeptFrom(scene, run, aim)) {
      const affect = (): void => {
        if (!runEffects(scene, run, aim.effects, aim) && isAimed && isAlive(creature))
          emit(scene, creature, { type: 'unaffected' });
        runQueuedTriggers(scene);
      };
      if (attacks && run.actor) {
        withOwnDice(scene, markOfAttack(scene, run.actor, creature), affect);
        answerDamage(scene);
      } else affect();
      made.push(aim);
      afterEach?.();
    }
  }
  for (const creature of new Set(spared))
    emit(scene, creature, {
      type: 'hint',
      text: 'The target dropped, so the rest of the attacks on it were not made.',
    });
  return [made, spared.length];
}

/** It touches nothing but the scene. If something stands in the way it refuses, before any die is rolled. */
export function performAction(scene: Scene, use: Use & Pick<Run, 'block'>): void {
  const { action, token, situation, force, late } = use;
  const actor = use.actor ? oneCreature(scene, use.actor, late || !action.cost ? undefined : isAlive) : undefined;
  const place = actor && scene.table.fight?.map && use.place;
  if (place && !force) requireInRange(scene.table, actor, action, place);
  const isFound = place && action.effects.some((effect) => !isOnce(effect));
  const aims = aimsOf(scene, isFound ? { ...use, targets: targetsIn(scene.table, actor, place, use.targets) } : use);
  const isShared = Boolean(isFound) || aims.some(({ creature }) => creature !== aims[0]?.creature);
  const run: Run = { actor, action, token, situation, isShared, block: use.block };
  if (place) run.origin = originOf(scene.table, actor, place);
  const [hadBefore, spentBefore] = [actor?.applications, actor?.spent];
  const caught = aims.map(({ creature }) => creature);
  // Whoever the area finds by itself may be a secret, and so is no ground for a refusal.
  const targets = place ? caught.filter(({ id }) => use.targets.some((one) => one.id === id)) : caught;
  const exert =
    actor && !late ? declare(scene, actor, force ? extended(action, { force }) : action, targets) : undefined;
  // The effort comes before healing, which would otherwise close the wounds that it opens.
  const heals = action.effects.some(({ type }) => type === 'heal' || type === 'temporary-hp');
  if (heals) exert?.();
  keepLearntFacts(scene, use);
  const goesAhead = begin(scene, run, use, aims);
  const told = scene.events.length;
  if (place && goesAhead) tellPlace(scene, actor, place, Boolean(isFound) && !targets.length);
  if (actor && !late && goesAhead && action.kind === 'spell') forgetArea(scene, actor, action.name);
  if (goesAhead) sharePool(scene, run, aims, late);
  const isWeapon = isWeaponAttack(action);
  const isArea = isShared && !findEffect(action.effects, 'attack') && findEffect(action.effects, 'save');
  const inOrder = isArea ? protectorsLast(aims) : aims;
  const [made, spared] = affectEach(scene, run, goesAhead ? inOrder : [], isWeapon ? exert : undefined);
  if (spared && actor && isWeapon && action.cost === 'action')
    giveBackAttacks(actor, spentBefore, targets.length, spared);
  if (actor && !late) runEffects(scene, run, action.effects.filter(goesAhead ? isOnce : isPrice), { creature: actor });
  if (place && goesAhead) leaveArea(scene, actor, action.name ?? '', place, caught);
  if (actor && !late && action.spell && action.kind !== 'other' && !action.sustained)
    endOn(scene, actor, 'spell', hadBefore);
  tellMissingNumbers(scene, run, action.effects, made);
  if (!isWeapon) exert?.();
  answerDamage(scene);
  if (place)
    keepUnseenSecret(
      scene,
      told,
      caught.filter((one) => one !== actor),
    );
}
