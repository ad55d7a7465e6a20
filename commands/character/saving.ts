import type { Context } from '../../src/app/context.ts';
import type { Outcome } from '../../src/app/outcome.ts';
import { editCreature } from '../../src/engine/creatures/edit.ts';
import { creatureById, newScene } from '../../src/engine/scene.ts';
import { alone, keepCharacter } from '../../src/input/characters.ts';
import type { Creature } from '../../src/model/creature.ts';
import type { Edit } from '../../src/model/move.ts';
import type { CreatureRow } from '../../src/store/tables.ts';
import type { Message } from '../../src/view/message.ts';
import { characterPage } from './show.ts';

/** At this table the edit is a move, which can be undone. Anywhere else it is saved at once. */
export function edited(context: Context, row: CreatureRow, character: Creature, edit: Edit, told: string): Outcome {
  const saved = (): Message => characterPage(context, character, told);
  if (!edit.name && !edit.replaces?.length) return { reply: saved() };
  if (creatureById(context.table, row.id)) return { move: { type: 'edit', creatures: [row.id], edit }, reply: saved };
  const { rules, table } = alone(context, character);
  editCreature(newScene(table, rules, context.services), character, edit);
  keepCharacter(context, row, character);
  return { reply: saved() };
}
