// Which tool a character's file is from. The readers themselves are loaded only for such a file.
import { refuse } from '../../text/refusal.ts';
import { isRecord, type Loose, textAt, valueAt } from '../loose.ts';

export interface OutsideSheet {
  tool: 'D&D Beyond' | 'Foundry';
  character: Loose;
}

/** Where D&D Beyond, now and earlier, and the tools that pass its answer on, put the character. */
const ENVELOPES = ['data', 'character', 'data.character', 'ddb.character'];

/** Undefined for a file of no other tool. */
export function outsideSheetIn(file: unknown): OutsideSheet | undefined {
  const beyond = [file, ...ENVELOPES.map((path) => valueAt(file, path))]
    .filter(isRecord)
    .find(({ stats, classes, modifiers }) => Array.isArray(stats) && Array.isArray(classes) && isRecord(modifiers));
  if (beyond) return { tool: 'D&D Beyond', character: beyond };
  if (!isRecord(file)) return undefined;
  if (file.success === false)
    refuse(
      "That file holds D&D Beyond's refusal, and no character. Set the character's privacy to Public, and save the page again.",
    );
  if (!Array.isArray(file.items) || !isRecord(file.system ?? file.data)) return undefined;
  if (file.type !== 'character')
    refuse("That Foundry actor is not a player's character. For a monster, use `/bestiary import`.");
  const system = textAt(file, '_stats.systemId') || textAt(file, 'flags.exportSource.system') || 'dnd5e';
  if (system !== 'dnd5e') refuse('That Foundry character is of another game. I read those of the dnd5e system.');
  return { tool: 'Foundry', character: file };
}
