import { callersCharacters, characterRow, requireFreeName } from '../../src/app/characters.ts';
import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { file, parsed, required } from '../../src/app/options.ts';
import type { Outcome } from '../../src/app/outcome.ts';
import { detached } from '../../src/engine/creatures/departures.ts';
import { fullSheet, givenSheet } from '../../src/engine/creatures/derived.ts';
import { newCreature } from '../../src/engine/creatures/roster.ts';
import { editionOf } from '../../src/engine/settings.ts';
import { readText } from '../../src/files/contents.ts';
import { readJson } from '../../src/files/text-file.ts';
import type { Imported } from '../../src/importers/characters/finish.ts';
import { outsideSheetIn } from '../../src/importers/characters/shape.ts';
import { valueAt } from '../../src/importers/loose.ts';
import { keepCharacter } from '../../src/input/characters.ts';
import { parseName, parseNewName } from '../../src/input/name.ts';
import { uploadedGame } from '../../src/input/saved-game.ts';
import { updateOf } from '../../src/input/sheet-update.ts';
import { type Creature, PARTY } from '../../src/model/creature.ts';
import { onDemand } from '../../src/on-demand.ts';
import type { Sliced } from '../../src/slices.ts';
import { creatureIn } from '../../src/store/tables.ts';
import { bold } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { characterPage } from './show.ts';
import { offerUpdate } from './update.ts';

const readers = onDemand(() => import('../../src/importers/characters/index.ts'));

const FORMATS = "I read D&D Beyond's character JSON, a Foundry actor's export, and the file from `/character export`.";
const FROM_BEYOND =
  "For D&D Beyond, make the character public, and save the page at `character-service.dndbeyond.com/character/v5/character/` followed by the number in its sheet's address.";

/** The one of that name, or with none given the one that an earlier file of that name made. */
function knownAs(context: Context, inFile: string, given?: string): Creature | undefined {
  const row = characterRow(context, context.caller.userId, given ?? inFile);
  if (row || given) return row && creatureIn(row);
  const [only, second] = callersCharacters(context)
    .filter(({ body }) => body.includes('"imported"'))
    .map(creatureIn)
    .filter(({ sheet }) => sheet.imported?.name === inFile);
  return second ? undefined : only;
}

function added(context: Context, character: Creature, told: string[]): Outcome {
  requireFreeName(context, context.caller.userId, character.name);
  keepCharacter(context, undefined, character);
  return { reply: characterPage(context, character, told.join('\n')) };
}

function fromTool(context: Context, tool: string, { sheet, remarks, ...read }: Imported, name?: string): Outcome {
  const known = knownAs(context, read.name, name);
  if (known && !updateOf(known, sheet).replaces.length)
    return { reply: characterPage(context, known, `${bold(known.name)} is up to date with that file.`) };
  if (known) return { reply: offerUpdate(context, known, sheet, remarks) };
  const character = newCreature(context.services.newId(), {
    name: name ?? parseName(read.name),
    owner: context.caller.userId,
    sheet: fullSheet(sheet, editionOf(undefined, sheet)),
  });
  return added(context, character, [
    `Imported from ${tool}. Check the numbers, correct any with the buttons, and bring it into a fight with \`/join\`.`,
    ...(read.isHurt ? ['The file has them hurt, but they start here rested. `/join` with `hp` says otherwise.'] : []),
    ...remarks,
  ]);
}

function* fromExport(first: Context, name?: string): Sliced<(context: Context) => Outcome> {
  const [read] = (yield* uploadedGame(first, 'character')).creatures;
  if (!read?.owner) refuse("That creature is not a player's character. Nothing was imported.");
  const character = { ...detached(read), name: name ?? read.name, owner: first.caller.userId, side: PARTY };
  return (context) => {
    const known = knownAs(context, read.name, character.name);
    const sheet = givenSheet(character.sheet);
    if (known && updateOf(known, sheet).replaces.length) return { reply: offerUpdate(context, known, sheet, []) };
    return added(context, character, ['Imported. Bring it into a fight with `/join`.']);
  };
}

export const characterImport = command({
  name: 'character import',
  description: 'Make or update a character from a file of D&D Beyond, Foundry or /character export',
  who: 'anyone',
  options: { file: required(file("The character's JSON file")), name: parsed('Another name for it', parseNewName) },
  *inSlices(first, { name }) {
    const { upload } = first.caller;
    if (/\.(pdf|html?|png|jpe?g)$/i.test(upload?.name ?? ''))
      refuse(`That kind of file has no sheet that I can read. ${FORMATS} ${FROM_BEYOND}`);
    const json = yield* readJson(yield* readText(upload?.bytes));
    const outside = outsideSheetIn(json);
    if (outside) {
      const read = yield* (yield* readers()).readCharacter(outside);
      return (context) => fromTool(context, outside.tool, read, name);
    }
    if (!valueAt(json, 'format'))
      refuse(`That file is in no format that I know. ${FORMATS} For monsters, use \`/bestiary import\`.`);
    return yield* fromExport(first, name);
  },
});
