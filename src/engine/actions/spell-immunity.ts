// Creatures to which some spells do nothing.

import type { Effect } from '../../model/action.ts';
import type { Creature } from '../../model/creature.ts';
import type { SpellImmunity } from '../../model/spell-immunity.ts';
import { emit, type Scene } from '../scene.ts';
import { findEffect } from './effect-tree.ts';
import { harms } from './intent.ts';
import { nameOf, type Run, slotOf, tellDm } from './run.ts';

interface Immunity extends SpellImmunity {
  cause: string;
}

const REFLECTS_ON = 6;

/** A spell's darts and rays share one roll. */
const faces = new WeakMap<Run, Map<Creature, number>>();

function rollToReflect(scene: Scene, run: Run, creature: Creature): number {
  const face = faces.get(run)?.get(creature) ?? scene.roller(REFLECTS_ON, `${creature.id} reflects`);
  faces.set(run, new Map(faces.get(run)).set(creature, face));
  return face;
}

/** A lasting effect, such as a globe, does not stop a caster who shares it. */
function immunitiesOf({ sheet, applications }: Creature, caster: Creature): Immunity[] {
  const isShared = (id: string): boolean => caster.applications.some(({ condition }) => condition === id);
  const held = applications.flatMap(({ lasting, condition, spellLevel = 0 }) => {
    if (!lasting?.spellImmunity || isShared(condition)) return [];
    const { name, spellImmunity } = lasting;
    return { ...spellImmunity, ...(spellImmunity.belowItsSlot && { upTo: spellLevel - 1 }), cause: name };
  });
  const own = (sheet.traits ?? []).flatMap(({ name, spellImmunity }) =>
    spellImmunity ? { ...spellImmunity, cause: name } : [],
  );
  return [...own, ...held];
}

function covers({ upTo = -1, named, lines, rangedAttacks }: Immunity, run: Run, effects: Effect[]): boolean {
  const { area, range } = run.action;
  const level = slotOf(run);
  return (
    level !== undefined &&
    Boolean(
      level <= upTo ||
        named?.includes(nameOf(run)) ||
        (lines && area?.shape === 'line') ||
        (rangedAttacks && range?.reach === undefined && findEffect(effects, 'attack')),
    )
  );
}

/** A creature lets its own spells through, and the harmless ones of its side. */
export function immunityToSpell(run: Run, creature: Creature, effects: Effect[]): Immunity | undefined {
  const { actor, action } = run;
  if (!action.spell || !actor || actor === creature) return undefined;
  const found = immunitiesOf(creature, actor).find((one) => covers(one, run, effects));
  return found && (actor.side !== creature.side || harms(action) || harms({ effects })) ? found : undefined;
}

/** Whom the effects fall on: the target, nobody, or the caster on whom they are turned. It says which. */
export function struckBySpell(scene: Scene, run: Run, creature: Creature, effects: Effect[]): Creature | undefined {
  const immunity = immunityToSpell(run, creature, effects);
  if (!immunity) {
    tellOfUnknownLevel(scene, run, creature);
    return creature;
  }
  const { cause, reflects } = immunity;
  const face = reflects && rollToReflect(scene, run, creature);
  const isTurned = face === REFLECTS_ON;
  const rolled = face ? `, whose d6 shows ${face}${isTurned ? ' and turns the spell on its caster' : ''}` : '';
  emit(scene, creature, { type: 'unaffected', why: `${cause}${rolled}` });
  return isTurned ? run.actor : undefined;
}

function tellOfUnknownLevel(scene: Scene, run: Run, creature: Creature): void {
  const { actor, action } = run;
  if (action.kind !== 'spell' || !actor || actor === creature || slotOf(run) !== undefined) return;
  for (const { cause, upTo } of immunitiesOf(creature, actor))
    if (upTo !== undefined)
      tellDm(scene, creature, `${cause} stops a spell of level ${upTo} or lower, and this one's is not known.`);
}
