// The one executor of actions.
import { parseDice } from '../../dice/parse.ts';
import { roll } from '../../dice/roll.ts';
import type { Action, Effect, Use } from '../../model/action.ts';
import type { Creature } from '../../model/creature.ts';
import type { Part } from '../../model/events.ts';
import { concentrate, endConcentration } from '../conditions/concentration.ts';
import { heldBy } from '../conditions/held.ts';
import { isAlive, partsOf, sumOf } from '../creatures/stats.ts';
import { noLongerApplies, oneCreature } from '../moves/references.ts';
import { creatureById, emit, type Scene } from '../scene.ts';
import { declare } from './costs.ts';
import { isWeaponAttack } from './economy.ts';
import { childrenOf, findEffect, ofType, stepsOf } from './effect-tree.ts';
import { dcOf, diceOfEffect, runEffects, tellNote } from './effects.ts';
import { tellMissingNumbers } from './missing-numbers.ts';
import { remedyIn } from './remedies.ts';
import type { Aim, Run } from './run.ts';
import { chooseDefaultTokens } from './tokens.ts';

type Aimed = Aim & { effects: Effect[] };

/** Each target with what falls on it: the action's effects, and one of its rays, darts or attacks. */
function aimsOf(scene: Scene, { action, targets }: Use): Aimed[] {
  const steps = stepsOf(action.effects);
  const common = action.effects.filter(({ type }) => type !== 'use' && type !== 'note');
  const aims = targets.flatMap(({ id, ...said }, index) => {
    const creature = creatureById(scene.table, id);
    const step = steps[index % steps.length];
    return creature && isAlive(creature) ? { ...said, creature, effects: step ? [...step, ...common] : common } : [];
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
  const condition = scene.rules.get(findEffect(effects, 'apply')?.condition ?? '');
  endConcentration(scene, caster, 'another spell');
  concentrate(
    scene,
    caster,
    condition?.name ?? name ?? 'a spell',
    !condition || Boolean(findEffect(effects, 'damage')),
  );
}

/** Rolls the shared dice, and says what is being done. */
function begin(scene: Scene, run: Run, { action, late }: Use, [first]: Aim[]): void {
  const { actor } = run;
  const caster = !late && action.kind === 'spell' ? actor : undefined;
  if (caster) chooseDefaultTokens(scene, caster);
  const [save] = ofType(action.effects, 'save');
  const changesDc = actor && action.spell && findEffect(action.effects, 'save');
  const parts: Part[] = changesDc ? partsOf(heldBy(scene.rules, actor), ({ spellDc }) => spellDc) : [];
  const shared = sharedEffects(action.effects);
  const casting = late ?? {
    rolls: shared.map((effect) => diceOfEffect(effect).map((dice) => roll(parseDice(dice), scene.roller))),
    dcChange: sumOf(0, parts),
  };
  run.shared = new Map(shared.map((effect, index) => [effect, casting.rolls[index] ?? []]));
  run.dcChange = casting.dcChange;

  const remedy = action.kind === 'other' && remedyIn(action)?.remedy;
  if (remedy && first) emit(scene, first.creature, { type: 'aided', remedy }, actor);
  if (!caster) return;
  const dc = save && dcOf(run, save);
  const told = save && dc !== undefined ? { ...save.save, dc } : undefined;
  emit(scene, caster, { type: 'cast', name: action.name, save: told, parts, sheet: casting });
  if (action.concentration) startConcentrating(scene, caster, action);
}

/** A run of attacks stops when the attacker drops, and on a target when that drops. Returns those that were made. */
function affectEach(scene: Scene, run: Run, aims: Aimed[], afterEach?: () => void): Aim[] {
  const attacks = Boolean(findEffect(run.action.effects ?? [], 'attack'));
  const standing = new Set(aims.flatMap(({ creature }) => (creature.life === 'up' ? creature : [])));
  const [made, spared] = [[] as Aim[], new Set<Creature>()];
  for (const aim of aims) {
    const { creature } = aim;
    if (attacks && made.length && run.actor?.life !== 'up') break;
    if (attacks && (standing.has(creature) ? creature.life !== 'up' : !isAlive(creature))) spared.add(creature);
    else {
      runEffects(scene, run, aim.effects, aim);
      made.push(aim);
      afterEach?.();
    }
  }
  for (const creature of spared)
    emit(scene, creature, {
      type: 'hint',
      text: 'The target dropped, so the rest of the attacks on it were not made.',
    });
  return made;
}

/** It touches nothing but the scene. If something stands in the way it refuses, before any die is rolled. */
export function performAction(scene: Scene, use: Use): void {
  const { action, token, situation, force, late } = use;
  const actor = use.actor ? oneCreature(scene, use.actor, late ? undefined : isAlive) : undefined;
  const run: Run = { actor, action, token, situation };
  const aims = aimsOf(scene, use);
  const targets = aims.map(({ creature }) => creature);
  const exert = actor && !late ? declare(scene, actor, { ...action, force }, targets) : undefined;
  // The effort comes before healing, which would otherwise close the wounds that it opens.
  const heals = action.effects.some(({ type }) => type === 'heal' || type === 'temporary-hp');
  if (heals) exert?.();
  begin(scene, run, use, aims);
  const isWeapon = isWeaponAttack(action);
  const made = affectEach(scene, run, aims, isWeapon ? exert : undefined);
  if (actor && !late) for (const note of ofType(action.effects, 'note')) tellNote(scene, run, note, actor);
  tellMissingNumbers(scene, run, action.effects, made);
  if (!isWeapon) exert?.();
}
