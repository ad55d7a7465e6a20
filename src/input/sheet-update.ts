// A character's sheet, brought up to date from a newer file.
import { givenSheet } from '../engine/creatures/derived.ts';
import type { Creature } from '../model/creature.ts';
import { LIMITS } from '../model/limits.ts';
import type { Edit } from '../model/move.ts';
import type { Sheet } from '../model/sheet.ts';
import { areLightEnough } from '../model/trait.ts';
import { sameJson } from '../same-json.ts';
import { refuse } from '../text/refusal.ts';
import { keyOf } from '../text/typed.ts';

const LISTS = ['attacks', 'spells', 'actions', 'traits', 'resources'] as const;

/** What was added here since the last import stays, as does the homebrew of a sheet that was typed. */
function withAdditions(old: Sheet, next: Sheet): Sheet {
  const sheet = { ...next };
  const replaced = new Set(old.imported?.gave.map(keyOf));
  for (const field of old.imported ? LISTS : LISTS.slice(2)) {
    const fresh = new Set(next[field]?.map(({ name }) => keyOf(name)));
    const added = (old[field] ?? []).filter(({ name }) => !replaced.has(keyOf(name)) && !fresh.has(keyOf(name)));
    if (!added.length) continue;
    const all = [...(next[field] ?? []), ...added];
    if (all.length > LIMITS[field])
      refuse(
        `A sheet holds at most ${LIMITS[field]} ${field}, and with those added here this would have ${all.length}. Take some off first, or import it under another \`name\`.`,
      );
    Object.assign(sheet, { [field]: all });
  }
  if (!areLightEnough(sheet.traits ?? []))
    refuse('With its homebrew, that sheet would roll too many dice. `/homebrew take` something off first.');
  return sheet;
}

/** Only what differs is replaced. */
export function updateOf({ sheet: full }: Creature, next: Sheet): Edit & { replaces: (keyof Sheet)[] } {
  const old = givenSheet(full);
  const sheet = withAdditions(old, next);
  const fields = [...new Set([...Object.keys(old), ...Object.keys(sheet)])] as (keyof Sheet)[];
  return { sheet, replaces: fields.filter((field) => !sameJson(old[field], sheet[field])) };
}
