// A card's button that takes an action. Unlike a typed command, it is good only while there is one to take.
import type { Context } from '../app/context.ts';
import { internal, text } from '../app/options.ts';
import { leftThisTurn } from '../engine/actions/economy.ts';
import type { Creature } from '../model/creature.ts';
import { bold } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';

export const PRESSED = { turn: internal(text('The turn that the button was made for')) };

export function requireActionIfPressed({ table }: Context, creature: Creature, { turn }: { turn?: string }): void {
  if (turn !== undefined && !leftThisTurn(table, creature).action)
    refuse(`${bold(creature.name)} has no action left this turn, and nothing was changed.`);
}
