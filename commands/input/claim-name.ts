import type { Call } from '../../src/app/call.ts';
import { requireFreeName } from '../../src/app/characters.ts';
import type { Creature } from '../../src/engine/model.ts';
import { bearerOf, yieldNames } from '../../src/engine/names.ts';
import { bold } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';

/** Makes sure that nobody else here has the name, and that the owner has no other character of it. */
export function claimName(
  call: Call,
  name: string,
  { id, owner, copy, hidden }: Partial<Pick<Creature, 'id' | 'owner' | 'copy' | 'hidden'>>,
): void {
  const bearer = bearerOf(call.table, name);
  if (bearer && bearer.id !== id) {
    if (hidden || !bearer.hidden) refuse(`There is already a ${bold(bearer.name)} here. Choose another name.`);
    yieldNames(call, [name]);
  }
  if (owner && !copy) requireFreeName(call, owner, name, id);
}
