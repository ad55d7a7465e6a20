// Ending a condition by one of the remedies that it names.

import type { EffectOf } from '../../model/action.ts';
import type { Rulebook } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import type { Roll } from '../../model/roll.ts';
import type { Remedy } from '../../model/terms.ts';
import { bold, literal } from '../../text/markdown.ts';
import { type Held, heldBy, holding } from '../conditions/held.ts';
import { clear } from '../conditions/lose.ts';
import { emit, type Scene } from '../scene.ts';
import type { Attempt } from './economy.ts';
import { findEffect } from './effect-tree.ts';

type Cure = EffectOf<'cure'>;

interface Way {
  /** To follow "ends when", and to stand in a receipt. */
  name: string;
  check?: Pick<EffectOf<'check'>, 'check' | 'dc'>;
}

export const ICE_HP = 15;

export const WAYS: Record<Remedy, Way> = {
  stabilize: { name: 'first aid' },
  'spare-the-dying': { name: 'spare the dying' },
  'lesser-restoration': { name: 'lesser restoration' },
  'greater-restoration': { name: 'greater restoration' },
  'cure-ailment': { name: 'cure ailment' },
  medicine: { name: 'Medicine', check: { check: { skill: 'medicine', ability: 'wis' }, dc: 10 } },
  help: { name: 'the Help action' },
  extinguish: { name: 'smothering' },
  'break-ice': { name: 'breaking the ice', check: { check: { skill: 'athletics', ability: 'str' }, dc: 15 } },
};

export const curableBy = (held: Held[], remedy: Remedy): Held[] =>
  held.filter(({ condition, applications }) => applications.length && condition.remedies?.[remedy]);

const curedBy = (rules: Rulebook, patient: Creature, { remedy, chosen }: Omit<Cure, 'type'>): Held[] =>
  curableBy(heldBy(rules, patient), remedy).filter(
    ({ condition }) => condition.remedies?.[remedy] !== 'one' || condition.id === chosen,
  );

/** Of an action that is a remedy. */
export function remedyIn({ effects = [] }: Attempt): Omit<Cure, 'type'> | undefined {
  return findEffect(effects, 'chip-ice') ? { remedy: 'break-ice' } : findEffect(effects, 'cure');
}

/** Why a remedy would do nothing for this patient. */
export function whyNoRemedy(rules: Rulebook, patient: Creature, attempt: Attempt): string | undefined {
  const given = remedyIn(attempt);
  if (!given) return undefined;
  if (findEffect(attempt.effects ?? [], 'stabilize'))
    return patient.life === 'dying'
      ? undefined
      : `${bold(patient.name)} is not dying, so there is nothing to stabilize.`;
  return curedBy(rules, patient, given).length
    ? undefined
    : `${bold(patient.name)} has nothing that ${WAYS[given.remedy].name} would end. \`/status\` shows who has what.`;
}

/** Why this helper cannot give this remedy, to follow the helper's name. */
export function unfitHelper(
  rules: Rulebook,
  helper: Creature,
  patient: Creature,
  attempt: Attempt,
): string | undefined {
  const { remedy, chosen = '' } = remedyIn(attempt) ?? {};
  if (remedy === 'extinguish' && helper === patient && attempt.cost === 'bonus-action')
    return 'needs an action to do that for themselves. Someone else can do it with a bonus action.';
  if (remedy !== 'help') return undefined;
  if (helper === patient) return "can't take the Help action for themselves. Another creature must.";
  const condition = rules.get(chosen);
  return condition?.helperMustBeFree && holding(rules, helper, chosen)
    ? `is ${literal(condition.name)} too, and only someone who is not can help with that.`
    : undefined;
}

export function cure(scene: Scene, patient: Creature, given: Omit<Cure, 'type'>): void {
  for (const { condition } of curedBy(scene.rules, patient, given)) {
    const stacks = condition.remedies?.[given.remedy];
    clear(scene, patient, condition.id, typeof stacks === 'number' ? stacks : undefined);
  }
}

export function chipIce(scene: Scene, patient: Creature, roll: Roll): void {
  const applications = curedBy(scene.rules, patient, { remedy: 'break-ice' }).flatMap((held) => held.applications);
  const wear = Math.max(0, ...applications.map((application) => application.wear ?? 0)) + Math.max(0, roll.total);
  for (const application of applications) application.wear = wear;
  emit(scene, patient, { type: 'chipped', roll, wear, of: ICE_HP });
  if (wear >= ICE_HP) cure(scene, patient, { remedy: 'break-ice' });
}
