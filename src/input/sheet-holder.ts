import type { Context } from '../app/context.ts';
import type { Creature } from '../model/creature.ts';
import { actor } from './actor.ts';

/** Whose sheet a command corrects: whoever is named, or else the caller's one character here. */
export function sheetHolder(context: Context, typed: string | undefined): Creature {
  const [only, second] = context.own;
  return !typed && only && !second ? only : actor(context, typed, 'Whose?', 'target');
}
