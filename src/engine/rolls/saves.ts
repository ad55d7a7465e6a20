import type { Save } from '../../model/abilities.ts';
import type { Application } from '../../model/application.ts';
import type { Condition } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import type { RollTag } from '../../model/terms.ts';
import { endApplications } from '../conditions/lose.ts';
import { conditionOf, emit, type Scene } from '../scene.ts';
import { saveBonus } from './bonuses.ts';
import { type OpenD20, type RollInput, reaches, rollD20 } from './d20.ts';

export interface SaveRequest extends Save {
  dc?: number;
  /** What is at stake, to follow the word "save": "to end Poisoned". */
  purpose?: string;
  against?: RollTag[];
  given?: RollInput;
  /** Whose spell it is against. */
  caster?: Creature;
}

/** What a save against this condition counts as being against. */
export const tagsAgainst = ({ savedAs, ongoing }: Condition): RollTag[] =>
  [savedAs, ongoing?.type].flatMap((tag) => tag ?? []);

export function rollSave(scene: Scene, creature: Creature, request: SaveRequest): { roll: OpenD20; success?: boolean } {
  const { kind, ability, dc, purpose, against = [], given, caster } = request;
  const roll = rollD20(scene, creature, {
    tags: ['save', kind, ...(ability ? [ability] : []), ...against],
    bonus: saveBonus(creature.sheet, request),
    given,
  });
  const success = dc === undefined ? undefined : reaches(roll, dc);
  emit(scene, creature, { type: 'save', kind, dc, purpose, roll, success }, caster);
  return { roll, success };
}

/** The save that ends one application. It is rolled once for each of the bearer's turns. */
export function rollEndingSave(scene: Scene, creature: Creature, application: Application, given?: RollInput): void {
  if (!application.save) return;
  const condition = conditionOf(scene.rules, application);
  const against = [...tagsAgainst(condition), ...(application.type ? [application.type] : [])];
  if (application.save.spell) against.push('spell');
  application.saveRolled = true;
  if (rollSave(scene, creature, { ...application.save, purpose: `to end ${condition.name}`, against, given }).success) {
    endApplications(scene, creature, (other) => other === application, 'saved');
  }
}

/** As a turn ends: each such save that the creature has not rolled for itself. */
export function rollRepeatSaves(scene: Scene, creature: Creature): void {
  for (const application of creature.applications.filter(({ save }) => save)) {
    if (!application.saveRolled && creature.applications.includes(application))
      rollEndingSave(scene, creature, application);
    application.saveRolled = undefined;
  }
}
