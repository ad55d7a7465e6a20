// How much work a creature's conditions can make.
import { parseDice } from '../../dice/parse.ts';
import { amountOf, type Held } from './held.ts';

const diceIn = (notation: string): number => parseDice(notation).pools.reduce((sum, { count }) => sum + count, 0);

/** The most dice that a creature's conditions can add to one round of its damage and one of its rolls. */
function diceLoad(held: Held[]): number {
  let load = 0;
  for (const { condition, stacks, applications } of held) {
    for (const { effect } of condition.modifiers ?? [])
      if (typeof effect === 'object') load += stacks * diceIn(effect.dice);
    if (condition.ongoing)
      for (const one of applications.length ? applications : [undefined])
        load += (one?.stacks ?? 1) * diceIn(amountOf(condition, one));
  }
  return load;
}

/** A creature with no more than this takes a small part of one command's budget. `size` is that of its JSON. */
export const LIGHT_LOAD = { dice: 1000, conditions: 100, size: 40_000 };

export const isLight = (held: Held[]): boolean =>
  held.reduce((sum, { applications }) => sum + Math.max(1, applications.length), 0) <= LIGHT_LOAD.conditions &&
  diceLoad(held) <= LIGHT_LOAD.dice;
