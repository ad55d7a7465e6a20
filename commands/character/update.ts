import { callersCharacters, requireOutOfFight } from '../../src/app/characters.ts';
import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { required, text } from '../../src/app/options.ts';
import type { Outcome } from '../../src/app/outcome.ts';
import { changedSheet } from '../../src/engine/creatures/derived.ts';
import { requireOwnForm } from '../../src/engine/creatures/forms.ts';
import { maxHpOf } from '../../src/engine/creatures/max-hp.ts';
import { creatureById } from '../../src/engine/scene.ts';
import { editionOf } from '../../src/engine/settings.ts';
import { requireMayBeImmune } from '../../src/input/sheet.ts';
import { updateOf } from '../../src/input/sheet-update.ts';
import type { Creature } from '../../src/model/creature.ts';
import type { Sheet } from '../../src/model/sheet.ts';
import { creatureIn } from '../../src/store/tables.ts';
import { bold, clip } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { actionId, COLOURS, MESSAGE_LIMITS, type Message } from '../../src/view/message.ts';
import { changeLines } from '../../src/view/sheet-changes.ts';
import { edited } from './saving.ts';

const NAME = 'update-character';

function sheetAfter(context: Context, character: Creature, next: Sheet): Sheet {
  const { sheet, replaces } = updateOf(character, next);
  const changes = Object.fromEntries(replaces.map((field) => [field, sheet[field]]));
  return changedSheet(character.sheet, changes, editionOf(context.table.settings, sheet));
}

/** The file is gone by the time that the button is pressed, so the new sheet waits among the open prompts. */
export function offerUpdate(context: Context, character: Creature, sheet: Sheet, remarks: string[]): Message {
  requireOwnForm(character);
  const { store, newId, now } = context.services;
  const lines = changeLines(character.sheet, sheetAfter(context, character, sheet));
  const offer = newId();
  const options = { character: character.id, sheet: JSON.stringify(sheet), remarks: remarks.join('\n') };
  store.prompts.add(offer, context.caller, now(), {
    command: NAME,
    options,
    fills: '',
    text: '',
    choices: [],
    several: false,
  });
  return {
    content: `You already have ${bold(character.name)}. An update takes the file's sheet, and keeps their wounds, conditions and what they have spent. To keep both, import it again with another \`name\`.`,
    embed: {
      title: 'What would change',
      body: clip(lines.join('\n'), MESSAGE_LIMITS.embed) || 'Only details.',
      colour: COLOURS.party,
    },
    rows: [[{ label: 'Update', action: actionId(NAME, { offer }), style: 'primary' }]],
  };
}

/** The damage that it has taken stays the same. Setting HP to the full would count as healing, and end Bleeding. */
function hpAfter(character: Creature, maxHp = 0): number | undefined {
  const gain = maxHp - (character.sheet.maxHp ?? 0);
  const isHealed = character.hp === maxHpOf(character) && character.applications.length > 0;
  return character.life === 'up' && character.hp && gain && !isHealed ? Math.max(1, character.hp + gain) : undefined;
}

export const characterUpdate = command({
  name: NAME,
  description: 'Bring a character up to date from the file that was just imported',
  who: 'anyone',
  internal: true,
  options: { offer: required(text('The offer')) },
  change(context, { offer }): Outcome {
    const { prompts } = context.services.store;
    const waiting = prompts.get(offer, context.caller);
    if (waiting?.command !== NAME)
      refuse('That offer has been used, or has lapsed. `/character import` the file again.');
    const row =
      callersCharacters(context).find(({ id }) => id === waiting.options.character) ??
      refuse('That character has been deleted since. `/character import` the file again.');
    const seated = creatureById(context.table, row.id);
    if (!seated) requireOutOfFight(context, row, 'Import the file there, or recall it and press Update again.');
    const character = seated ?? creatureIn(row);
    requireOwnForm(character);
    const sheet: Sheet = JSON.parse(waiting.options.sheet ?? '{}');
    requireMayBeImmune(context, sheet, character);
    const hp = hpAfter(character, sheetAfter(context, character, sheet).maxHp);
    prompts.remove(offer);
    const told = ['Updated.', waiting.options.remarks].filter(Boolean).join('\n');
    const outcome = edited(context, row, character, { ...updateOf(character, sheet), hp }, told);
    return 'move' in outcome ? { ...outcome, recordAs: 'character import' } : outcome;
  },
});
