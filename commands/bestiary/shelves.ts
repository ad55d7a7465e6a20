// Whose monsters a command is about: the caller's private ones, or the server's, which only its editors may know of.
import type { Call } from '../../src/app/call.ts';
import { flag } from '../../src/app/options.ts';
import { LIMITS } from '../../src/engine/model.ts';
import type { MonsterRow, Shelf } from '../../src/store/bestiary.ts';
import { refuse } from '../../src/text/refusal.ts';
import { editorsWords, isEditor } from '../input/editor.ts';

export const PRIVATE = flag("Your private monsters, not the server's. It is always so unless you are an editor");

export const serverShelf = ({ caller }: Call): Shelf => ({ guildId: caller.guildId, ownerId: '' });

const privateShelf = ({ caller }: Call): Shelf => ({ guildId: caller.guildId, ownerId: caller.userId });

/** `isPrivate` is the option. Left out, an editor means the server's. */
export function chosenShelf(call: Call, isPrivate = !isEditor(call)): Shelf {
  if (isPrivate) return privateShelf(call);
  if (!isEditor(call))
    refuse(`The server's bestiary takes ${editorsWords(call)}. Leave \`private\` out to use your own monsters.`);
  return serverShelf(call);
}

/** In the order in which a name is looked for. */
export const readableShelves = (call: Call): Shelf[] =>
  isEditor(call) ? [privateShelf(call), serverShelf(call)] : [privateShelf(call)];

export const shelfWords = ({ ownerId }: Shelf): string =>
  ownerId ? 'your private monsters' : "this server's bestiary";

export function saveMonsters(call: Call, shelf: Shelf, rows: MonsterRow[]): void {
  const { bestiary } = call.services.store;
  if (new Set([...bestiary.keys(shelf), ...rows.map(({ nameKey }) => nameKey)]).size > LIMITS.monsters)
    refuse(
      `There can be at most ${LIMITS.monsters} monsters in ${shelfWords(shelf)}. \`/bestiary delete\` some first.`,
    );
  for (const row of rows) bestiary.save(shelf, row);
  call.undoable = false;
}
