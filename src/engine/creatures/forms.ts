// The end of a form. A lasting effect holds each one, so whatever ends such an effect ends the form.

import type { Creature, Form } from '../../model/creature.ts';
import { bold } from '../../text/markdown.ts';
import { refuse } from '../../text/refusal.ts';
import { resourcesOf } from '../actions/resources.ts';
import { holding, stacksOf } from '../conditions/held.ts';
import { endApplications } from '../conditions/lose.ts';
import { emit, type Scene } from '../scene.ts';
import { healthOf, hitPointsOf, maxHpOf } from './stats.ts';

export function requireOwnForm({ name, form }: Creature): void {
  if (form)
    refuse(
      `${bold(name)} is in the form of ${bold(form.name)}. Change the sheet once that has ended: \`/use revert\`, or the DM can \`/clear\` it.`,
    );
}

/** To follow "while". */
export const formThatCannotCast = ({ form }: Creature): string | undefined =>
  form && !form.casts ? `in the form of ${form.name}` : undefined;

/** The counts of the resources that the form shared have gone on; the rest are as they were left. */
function ownCounts(creature: Creature, { own }: Form): Creature['used'] {
  const shared = new Set(resourcesOf(creature.sheet).map(({ id }) => id));
  const counts = resourcesOf(own.sheet).flatMap(({ id }) =>
    Object.entries((shared.has(id) ? creature.used : own.used) ?? {}).filter(([key]) => key === id),
  );
  return counts.length ? Object.fromEntries(counts) : undefined;
}

/** It tells nobody. */
export function restoreOwnForm(creature: Creature): void {
  const { form } = creature;
  if (!form) return;
  creature.used = ownCounts(creature, form);
  creature.applications = creature.applications.filter(({ condition }) => condition !== form.heldBy);
  creature.sheet = form.own.sheet;
  creature.form = undefined;
  if (creature.life === 'up') creature.hp = Math.min(form.own.hp ?? creature.hp, maxHpOf(creature));
  if (form.lentHp) creature.tempHp = 0;
}

/** `excess` is damage that carries over. Returns how far that goes past the creature's own HP. */
export function revert(scene: Scene, creature: Creature, cause?: string, excess = 0): number {
  const heldBy = creature.form?.heldBy;
  if (!heldBy) return excess;
  endApplications(scene, creature, ({ condition }) => condition === heldBy, 'cancelled', cause);
  restoreOwnForm(creature);
  const leftOver = excess - creature.hp;
  creature.hp = Math.max(0, -leftOver);
  const health = creature.hp ? healthOf(creature) : undefined;
  emit(scene, creature, { type: 'reverted', health, sheet: { ...hitPointsOf(creature), excess } });
  return leftOver;
}

/** Whether 0 HP would end its form, and leave it standing. */
export const hasFormHp = ({ form }: Creature): boolean => form?.own.hp !== undefined;

/** After a blow, so that the next one meets the right AC and defences. Takes and returns the damage past 0 HP. */
export function revertIfSpent(scene: Scene, creature: Creature, leftOver: number): number {
  const { form, hp, tempHp, applications } = creature;
  if (!form) return leftOver;
  if (hasFormHp(creature)) return hp ? leftOver : revert(scene, creature, 'the form has 0 HP', leftOver);
  const holder = applications.find(({ condition }) => condition === form.heldBy);
  if (!tempHp && holder?.endsOn?.includes('no-temporary-hp')) revert(scene, creature, 'its temporary HP are gone');
  return leftOver;
}

export function revertIfEnded(scene: Scene, creature: Creature, { heldBy, until }: Form): void {
  const ender = until && holding(scene.rules, creature, until);
  if (ender || !stacksOf(creature, heldBy)) revert(scene, creature, ender ? ender.condition.name : undefined);
}
