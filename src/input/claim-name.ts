import { requireFreeName } from '../app/characters.ts';
import type { Context } from '../app/context.ts';
import { bearerOf } from '../engine/creatures/names.ts';
import type { Creature } from '../model/creature.ts';
import { bold } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';

/** Makes sure that nobody else here has the name, and that the owner has no other character of it. */
export function claimName(
  context: Context,
  name: string,
  { id, owner, copy, hidden }: Partial<Pick<Creature, 'id' | 'owner' | 'copy' | 'hidden'>>,
): void {
  const bearer = bearerOf(context.table, name);
  // A hidden bearer gives its name up.
  if (bearer && bearer.id !== id && (hidden || !bearer.hidden))
    refuse(`There is already a ${bold(bearer.name)} here. Choose another name.`);
  if (owner && !copy) requireFreeName(context, owner, name, id);
}
