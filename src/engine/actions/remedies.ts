// Every way out of a condition that takes a deed.

import { SKILLS, type Skill } from '../../model/abilities.ts';
import type { Condition, Rulebook } from '../../model/condition.ts';
import type { Cost } from '../../model/cost.ts';
import type { Creature } from '../../model/creature.ts';
import type { Roll } from '../../model/roll.ts';
import type { Remedy } from '../../model/terms.ts';
import { bold, literal } from '../../text/markdown.ts';
import { refuse } from '../../text/refusal.ts';
import { type Held, heldBy, holding } from '../conditions/held.ts';
import { clear } from '../conditions/lose.ts';
import { isAlive } from '../creatures/stats.ts';
import { stopDying } from '../health/dying.ts';
import { rollCheck } from '../rolls/checks.ts';
import type { RollInput } from '../rolls/d20.ts';
import { emit, type Scene } from '../scene.ts';
import { type Deed, declare } from './costs.ts';

interface Way {
  /** To follow "ends when", and to stand in a receipt. */
  name: string;
  spell?: Deed['spell'];
  check?: { skill: Skill; dc: number };
  stabilizes?: boolean;
}

export const ICE_HP = 15;

export const WAYS: Record<Remedy, Way> = {
  stabilize: { name: 'first aid', stabilizes: true },
  'spare-the-dying': { name: 'spare the dying', stabilizes: true, spell: { cantrip: true, somatic: true } },
  'lesser-restoration': { name: 'lesser restoration', spell: { somatic: true } },
  'greater-restoration': { name: 'greater restoration', spell: { somatic: true } },
  'cure-ailment': { name: 'cure ailment' },
  medicine: { name: 'Medicine', check: { skill: 'medicine', dc: 10 } },
  help: { name: 'the Help action' },
  extinguish: { name: 'smothering' },
  'break-ice': { name: 'breaking the ice', check: { skill: 'athletics', dc: 15 } },
};

export interface Aid {
  remedy: Remedy;
  /** Of those that the remedy ends one at a time. */
  chosen?: Condition;
  cost: Cost;
  force?: boolean;
  given: RollInput;
  /** Damage to the ice, in place of a check. */
  damage?: Roll;
}

export const curableBy = (held: Held[], remedy: Remedy): Held[] =>
  held.filter(({ condition, applications }) => applications.length && condition.remedies?.[remedy]);

/** Why this helper cannot give this aid, to follow the helper's name. */
export function unfitHelper(
  rules: Rulebook,
  helper: Creature,
  patient: Creature,
  { remedy, chosen, cost }: Pick<Aid, 'remedy' | 'chosen' | 'cost'>,
): string | undefined {
  if (remedy === 'extinguish' && helper === patient && cost === 'bonus-action')
    return 'needs an action to do that for themselves. Someone else can do it with a bonus action.';
  if (remedy !== 'help') return undefined;
  if (helper === patient) return "can't take the Help action for themselves. Another creature must.";
  return chosen?.helperMustBeFree && holding(rules, helper, chosen.id)
    ? `is ${literal(chosen.name)} too, and only someone who is not can help with that.`
    : undefined;
}

function chipIce(scene: Scene, patient: Creature, ice: Held[], roll: Roll): boolean {
  const applications = ice.flatMap((held) => held.applications);
  const wear = Math.max(...applications.map((application) => application.wear ?? 0)) + Math.max(0, roll.total);
  for (const application of applications) application.wear = wear;
  emit(scene, patient, { type: 'chipped', roll, wear, of: ICE_HP });
  return wear >= ICE_HP;
}

export function giveAid(scene: Scene, helper: Creature, patient: Creature, aid: Aid): void {
  const { remedy, chosen, cost, force, given, damage } = aid;
  const way = WAYS[remedy];
  const cured = (): Held[] =>
    curableBy(heldBy(scene.rules, patient), remedy).filter(
      ({ condition }) => condition.remedies?.[remedy] !== 'one' || condition === chosen,
    );
  // Medicine stops the bleeding first. With none to stop, it steadies the dying.
  const stabilizes = way.stabilizes || (remedy === 'medicine' && !cured().length && patient.life === 'dying');
  if (stabilizes && patient.life !== 'dying')
    refuse(`${bold(patient.name)} is not dying, so there is nothing to stabilize.`);
  if (!stabilizes && !cured().length)
    refuse(`${bold(patient.name)} has nothing that ${way.name} would end. \`/status\` shows who has what.`);
  const unfit = !force && unfitHelper(scene.rules, helper, patient, aid);
  if (unfit) refuse(`${bold(helper.name)} ${unfit}`);

  const suffer = declare(scene, helper, {
    cost,
    force,
    spell: way.spell,
    gentle: remedy === 'medicine' && helper === patient,
  });
  emit(scene, patient, { type: 'aided', remedy }, helper);
  let works = true;
  if (damage) works = chipIce(scene, patient, cured(), damage);
  else if (way.check)
    works = rollCheck(scene, helper, { ...way.check, ability: SKILLS[way.check.skill], given }).success === true;
  if (works && stabilizes) stopDying(scene, patient, 'stable');
  for (const { condition } of works && isAlive(patient) ? cured() : []) {
    const cure = condition.remedies?.[remedy];
    clear(scene, patient, condition.id, typeof cure === 'number' ? cure : undefined);
  }
  suffer();
}
