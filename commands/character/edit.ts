import { requireOutOfFight } from '../../src/app/characters.ts';
import { command, type InputOf } from '../../src/app/command.ts';
import { Context } from '../../src/app/context.ts';
import { choice, flag, internal, type Option, parsed, whole } from '../../src/app/options.ts';
import { OpenForm } from '../../src/app/question.ts';
import { givenSheet } from '../../src/engine/creatures/derived.ts';
import { requireOwnForm } from '../../src/engine/creatures/forms.ts';
import { creatureById } from '../../src/engine/scene.ts';
import { myCharacter, WHICH } from '../../src/input/characters.ts';
import { claimName } from '../../src/input/claim-name.ts';
import { parseNewName } from '../../src/input/name.ts';
import { CLASS, SHEET, SHEET_FIELDS, sheetFrom } from '../../src/input/sheet.ts';
import type { Creature } from '../../src/model/creature.ts';
import { LIMITS } from '../../src/model/limits.ts';
import type { Edit } from '../../src/model/move.ts';
import type { Sheet } from '../../src/model/sheet.ts';
import { sameJson } from '../../src/same-json.ts';
import { creatureIn } from '../../src/store/tables.ts';
import { fieldsOf, formFor, PARTS, type Part } from '../../src/view/character-forms.ts';
import { edited } from './saving.ts';

const FIELDS = {
  ...SHEET,
  ...CLASS,
  rename: parsed('Its name', parseNewName),
  maxhp: whole('Maximum hit points', 1, LIMITS.hp),
};
const unlisted = Object.fromEntries(
  Object.entries(FIELDS).map(([name, option]) => [name, internal(option as Option<unknown>)]),
) as typeof FIELDS;

/** A form shows all of its part of the sheet, so what was emptied there is taken off. Only what differs is told. */
function editFrom(there: Context, character: Creature, part: Part, input: InputOf<typeof FIELDS>): Edit {
  const given: Sheet = { maxHp: input.maxhp, ...sheetFrom(there, input, character) };
  const fields = fieldsOf(part).flatMap(
    ({ name }) => SHEET_FIELDS[name as keyof typeof SHEET_FIELDS] ?? (name === 'maxhp' ? 'maxHp' : []),
  );
  const old = givenSheet(character.sheet);
  const differing = fields.filter(
    (field) => !sameJson(given[field], old[field]) && (given[field] || old.classes?.length || field !== 'maxHp'),
  );
  const name = input.rename === character.name ? undefined : input.rename;
  if (name) claimName(there, name, character);
  return { name, sheet: given, replaces: differing };
}

export const characterEdit = command({
  name: 'character edit',
  description: "Edit a character's sheet in a form",
  who: 'anyone',
  opensForm: true,
  options: {
    name: WHICH,
    part: choice('Which part (the basics unless given)', Object.keys(PARTS) as Part[]),
    filled: internal(flag('The form has been filled in')),
    ...unlisted,
  },
  change(context, { name, part = 'basics', filled, ...input }) {
    const row = myCharacter(context, name);
    const seated = creatureById(context.table, row.id);
    if (!seated) requireOutOfFight(context, row, 'Edit it there, or recall it first.');
    requireOwnForm(seated ?? creatureIn(row));
    if (!filled) throw new OpenForm(formFor(part, creatureIn(row)));
    // Elsewhere it must not take a name at its own table.
    const there = seated
      ? context
      : new Context(context.services, { ...context.caller, channelId: row.channelId ?? '' });
    const character = seated ?? creatureIn(row);
    return edited(context, row, character, editFrom(there, character, part, input), 'Saved.');
  },
});
