// A monk's answer to an attack that it has wholly deflected: the missile thrown back, or the blow turned on someone.

import { weaponIn } from '../../content/weapons.ts';
import { added, flat, notation, timesDice } from '../../dice/dice.ts';
import { maximum } from '../../dice/measure.ts';
import { parseDice } from '../../dice/parse.ts';
import type { Action, EffectOf } from '../../model/action.ts';
import type { Change } from '../../model/reaction.ts';
import type { Of } from './openings.ts';

type Redirect = Extract<Change, { type: 'redirect' }>;

const THROWN = { feet: 20, long: 60 };

/** A thrown weapon keeps its own die, if that is the larger. Ammunition has none. */
function dieOfMissile({ die }: Redirect, { name = '' }: Of<'attacked'>): string {
  const { dice = die, range } = weaponIn(name) ?? {};
  return !range?.ammunition && maximum(parseDice(dice)) > maximum(parseDice(die)) ? dice : die;
}

export function redirectOf(name: string | undefined, change: Redirect, deflected: Of<'attacked'>): Action {
  const { die, modifier, bonus, dc } = change;
  const dice = dc ? timesDice(parseDice(die), 2) : parseDice(dieOfMissile(change, deflected));
  const amounts = [{ dice: notation(added(dice, flat(modifier))), type: deflected.types?.[0] }];
  const damage: EffectOf<'damage'>[] = [{ type: 'damage', amounts }];
  return dc
    ? { name, kind: 'other', effects: [{ type: 'save', save: { kind: 'reflex', ability: 'dex' }, dc, fail: damage }] }
    : { name, kind: 'attack', range: THROWN, effects: [{ type: 'attack', ability: 'dex', bonus, hit: damage }] };
}
