// The creature that homebrew is put on or taken off: one at this table, or the caller's character anywhere.
import { requireControl } from '../../src/app/access.ts';
import { requireOutOfFight } from '../../src/app/characters.ts';
import type { Context } from '../../src/app/context.ts';
import { text } from '../../src/app/options.ts';
import type { Outcome } from '../../src/app/outcome.ts';
import { Question } from '../../src/app/question.ts';
import { requirePortable } from '../../src/engine/conditions/carried.ts';
import { givenSheet } from '../../src/engine/creatures/derived.ts';
import { editCreature } from '../../src/engine/creatures/edit.ts';
import { creatureById, newScene } from '../../src/engine/scene.ts';
import { alone, charactersOf, keepCharacter, myCharacter } from '../../src/input/characters.ts';
import { completeCreature } from '../../src/input/creatures.ts';
import { namesAt } from '../../src/input/names.ts';
import { target } from '../../src/input/targets.ts';
import type { Creature } from '../../src/model/creature.ts';
import type { Edit } from '../../src/model/move.ts';
import type { Sheet } from '../../src/model/sheet.ts';
import { sameJson } from '../../src/same-json.ts';
import { type CreatureRow, creatureIn } from '../../src/store/tables.ts';
import { handleOf } from '../../src/view/message.ts';

export const BEARER = text('Your character or, for the DM, any creature here', (context, typed, others) => [
  ...new Set([
    ...charactersOf(context).suggestNames(typed),
    ...(context.viewer.isDm ? completeCreature(context, typed, others) : []),
  ]),
]);

export interface Bearer {
  creature: Creature;
  /** For a character that is not at this table. */
  row?: CreatureRow;
}

/** "Luck to Bob". What follows must be somebody's whole name, since a feature may be called "Return to Dust". */
export function withTargetInLine(
  context: Context,
  input: { name: string; target?: string },
): { name: string; target?: string } {
  const [, name, target] = (!input.target && /^(.+) (?:to|on|from|off) (.+)$/i.exec(input.name.slice(0, 200))) || [];
  return name && target && (namesAt(context).exact(target) || charactersOf(context).exact(target))
    ? { name, target }
    : input;
}

const QUESTION = 'On whose sheet?';

function atTable(context: Context, typed: string | undefined): Bearer {
  const objection = (one: Creature): string | undefined =>
    typed || context.controls(one) ? undefined : 'is not yours.';
  const creature = target(context, typed, { question: QUESTION, objection });
  requireControl(context, creature);
  return { creature };
}

export function bearerNamed(context: Context, typed: string | undefined): Bearer {
  const mine = charactersOf(context);
  const isMine = typed && (mine.exact(typed) || mine.entries.some(({ value }) => handleOf(value) === typed));
  const playsHere = context.visible.some((one) => context.controls(one));
  if (typed ? namesAt(context).exact(typed) || (playsHere && !isMine) : playsHere) return atTable(context, typed);
  if (!typed && mine.entries.length > 1) {
    const choices = mine.entries.map(({ name, value }) => ({ label: name, value: handleOf(value) }));
    throw new Question({ text: QUESTION, fills: 'target', choices, several: false });
  }
  const row = myCharacter(context, typed);
  const seated = creatureById(context.table, row.id);
  if (seated) return { creature: seated };
  requireOutOfFight(context, row, 'Do it there, or recall it first.');
  return { creature: creatureIn(row), row };
}

/** `content` is the caller's answer. At a table it is a move, and so is told there and can be undone. */
export function changeSheet(context: Context, { creature, row }: Bearer, sheet: Sheet, content: string): Outcome {
  const replaces = (Object.keys(sheet) as (keyof Sheet)[]).filter(
    (field) => !sameJson(sheet[field], givenSheet(creature.sheet)[field]),
  );
  const edit: Edit = { sheet: Object.fromEntries(replaces.map((field) => [field, sheet[field]])), replaces };
  if (!replaces.length) return { reply: { content } };
  if (!row) return { move: { type: 'edit', creatures: [creature.id], edit }, reply: () => ({ content }) };
  const { rules, table } = alone(context, creature);
  editCreature(newScene(table, rules, context.services), creature, edit);
  requirePortable(creature);
  keepCharacter(context, row, creature);
  return { reply: { content } };
}
