// Every d20 roll goes through here, so that none forgets a condition.

import { countOf, type Dice, flat, withoutBonusDice } from '../../dice/dice.ts';
import { type Roller, roll } from '../../dice/roll.ts';
import type { Creature } from '../../model/creature.ts';
import type { D20, Part } from '../../model/events.ts';
import type { Roll } from '../../model/roll.ts';
import type { RollTag } from '../../model/terms.ts';
import { chooseDefaultTokens } from '../actions/tokens.ts';
import { type Held, heldBy } from '../conditions/held.ts';
import { sumOf } from '../creatures/stats.ts';
import type { Scene } from '../scene.ts';
import { addCause, edgeOf, modifiersOn } from './modifiers.ts';

/** What the person who rolls may say about it. */
export interface RollInput {
  /** The natural d20, rolled and kept elsewhere. */
  natural?: number;
  /** A finished roll from elsewhere, bonus and all. */
  total?: number;
  /** In place of the sheet's. */
  bonus?: Dice;
  edge?: 'advantage' | 'disadvantage';
}

export interface RollRequest {
  tags: RollTag[];
  /** From the sheet. */
  bonus?: number;
  given?: RollInput;
  /** Causes that lie outside the creature, such as its target's conditions. */
  outside?: { advantage: string[]; disadvantage: string[] };
  /** Whom it is aimed at. */
  target?: Creature;
  /** The conditions that count, when not all do. */
  held?: Held[];
}

/** It keeps its roll when there are rerolled or dropped faces to show. */
export type RolledPart = Part & { roll?: Roll };

export type OpenD20 = D20 & Required<Pick<D20, 'base'>>;

function rollNatural(roller: Roller, edge: number): { natural: number; dropped?: number } {
  const first = roller(20);
  if (!edge) return { natural: first };
  const second = roller(20);
  return (second - first) * edge > 0 ? { natural: second, dropped: first } : { natural: first, dropped: second };
}

export function rollD20(
  scene: Scene,
  creature: Creature,
  { tags, bonus = 0, given = {}, outside, held, target = creature }: RollRequest,
): OpenD20 {
  chooseDefaultTokens(scene, creature);
  const roller: Roller = (sides) => scene.roller(sides, target.id);
  const modifiers = modifiersOn(scene.table, creature, held ?? heldBy(scene.rules, creature), tags);
  const { advantage, disadvantage, fails, suppressed, suppressor, track } = modifiers;
  for (const edge of ['advantage', 'disadvantage'] as const) {
    for (const cause of outside?.[edge] ?? []) addCause(modifiers[edge], cause);
    if (given.edge === edge) modifiers[edge].push('declared');
  }

  let base: OpenD20['base'];
  if (given.total !== undefined) base = { entered: 'total', sum: given.total };
  else {
    const die =
      given.natural === undefined
        ? rollNatural(roller, edgeOf(modifiers))
        : { natural: given.natural, entered: 'roll' as const };
    const dice = given.bonus ?? flat(bonus);
    const counted = suppressor ? withoutBonusDice(dice) : dice;
    if (countOf(counted) < countOf(dice)) suppressed.push('the bonus');
    const added = roll(counted, roller);
    base = { ...die, bonus: added, sum: die.natural + added.total };
  }

  const parts: RolledPart[] = modifiers.dice.map(({ cause, dice }) => {
    const rolled = roll(dice, roller);
    const part = { cause, value: rolled.total, dice: dice.pools.length ? rolled.dice : undefined };
    return rolled.detail || rolled.dropped ? { ...part, roll: rolled } : part;
  });
  if (track) parts.push({ cause: 'track', value: track });
  const lost = suppressor && suppressed.length ? { by: suppressor, dice: suppressed } : undefined;
  return { total: sumOf(base.sum, parts), parts, advantage, disadvantage, fails, lost, base };
}

export const reaches = ({ total, fails }: D20, dc: number): boolean => total >= dc && !fails.length;
