import type { Save } from '../../model/abilities.ts';
import type { Condition } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import type { RollTag } from '../../model/terms.ts';
import { emit, type Scene } from '../scene.ts';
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
