// The turn that a monster's lair takes.
import { LAIR } from '../importers/stat-text/block.ts';
import { LIMITS } from '../model/limits.ts';
import type { Sheet } from '../model/sheet.ts';
import { clip } from '../text/markdown.ts';

/** A marker's sheet, which reminds the DM of the lair's actions. Undefined for a monster that has none. */
export function lairOf(name: string, { actions = [] }: Sheet): Sheet | undefined {
  const names = actions.filter(({ spends }) => spends === LAIR.id).map((action) => action.name);
  if (!names.length) return undefined;
  const text = clip(`\`/use\` one of these, with \`by:${name}\`: ${names.join(', ')}.`, LIMITS.note);
  return {
    traits: [
      { name: 'Lair actions', triggers: [{ at: 'turn-start', effects: [{ type: 'note', text, dmOnly: true }] }] },
    ],
  };
}
