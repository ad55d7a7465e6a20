import { rollD20 } from './d20.ts';
import { endApplications } from './lose.ts';
import type { Creature } from './model.ts';
import { conditionById, type Scene, tell } from './scene.ts';
import type { RollTag, SaveKind } from './vocabulary.ts';

export interface SaveRequest {
  kind: SaveKind;
  dc: number;
  /** What is at stake, to follow the word "save": "to end Poisoned". */
  purpose: string;
  tags?: RollTag[];
}

export function rollSave(scene: Scene, creature: Creature, { kind, dc, purpose, tags = [] }: SaveRequest): boolean {
  const roll = rollD20(scene, creature, { tags: ['save', kind, ...tags], bonus: creature.sheet.saves?.[kind] });
  const success = roll.total >= dc && !roll.fails.length;
  tell(scene, creature, { type: 'save', kind, dc, purpose, roll, success });
  return success;
}

/** The saves that end a condition, repeated as each of the bearer's turns ends. */
export function rollRepeatSaves(scene: Scene, creature: Creature): void {
  for (const application of creature.applications.filter(({ save }) => save)) {
    if (!application.save || !creature.applications.includes(application)) continue;
    const { name, ongoing } = conditionById(scene.rules, application.condition);
    const type = application.type ?? ongoing?.type;
    if (rollSave(scene, creature, { ...application.save, purpose: `to end ${name}`, tags: type && [type] })) {
      endApplications(scene, creature, (other) => other === application, 'saved');
    }
  }
}
