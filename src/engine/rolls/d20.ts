// Every d20 roll goes through here, so that none forgets a condition.

import { countOf, type Dice, flat, withoutBonusDice } from '../../dice/dice.ts';
import { type Roller, roll } from '../../dice/roll.ts';
import { extended } from '../../extended.ts';
import type { Creature } from '../../model/creature.ts';
import type { D20, Part } from '../../model/events.ts';
import type { Roll } from '../../model/roll.ts';
import type { RollTag } from '../../model/terms.ts';
import { spendResource } from '../actions/resources.ts';
import { chooseDefaultTokens } from '../actions/tokens.ts';
import { queueTriggers, useUp } from '../actions/triggers.ts';
import { sumOf } from '../creatures/stats.ts';
import { emit, type Scene } from '../scene.ts';
import { withoutSuspended } from '../traits/active.ts';
import { bearerOf, type Facts, hasUseLeft } from '../traits/when.ts';
import { edgeOf, modifiersOn, type RollModifiers, withDeclared } from './modifiers.ts';

/** What the person who rolls may say about it. */
export interface RollInput {
  /** The natural d20, rolled and kept elsewhere. */
  natural?: number;
  /** A finished roll from elsewhere, bonus and all. */
  total?: number;
  /** In place of the sheet's. */
  bonus?: Dice;
  edge?: 'advantage' | 'disadvantage';
  /** Who is within whose aura, if that was asked. */
  auras?: { saver: string; from: string }[];
}

export interface RollRequest {
  tags: RollTag[];
  /** From the sheet. */
  bonus?: number;
  given?: RollInput;
  /** For a roll on which more bears than the creature's own traits and conditions. */
  modifiers?: RollModifiers;
  facts?: Facts;
  /** The AC or the DC, if it is known. */
  needed?: number;
  /** Whom it is aimed at. */
  target?: Creature;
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

/** No bonus changes a natural 1 or 20 on an attack or a death save. */
const isDecided = ({ natural }: OpenD20['base'], tags: RollTag[]): boolean =>
  (natural === 1 || natural === 20) && (tags.includes('attack') || tags.includes('death'));

export function rollD20(scene: Scene, creature: Creature, request: RollRequest): OpenD20 {
  const { tags, bonus = 0, given = {}, target = creature, needed } = request;
  chooseDefaultTokens(scene, creature);
  const roller: Roller = (sides) => scene.roller(sides, target.id);
  const modifiers = withDeclared(
    request.modifiers ??
      modifiersOn(scene.table, creature, withoutSuspended(bearerOf(scene.rules, creature)).held, tags, request.facts),
    given.edge,
  );
  const { advantage, disadvantage, noAdvantage, fails, suppressed, suppressor, track } = modifiers;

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
    base = extended(die, { bonus: added, sum: die.natural + added.total });
  }

  const rollPart = (cause: string, dice: Dice): RolledPart => {
    const rolled = roll(dice, roller);
    const part = { cause, value: rolled.total, dice: dice.pools.length ? rolled.dice : undefined };
    return rolled.detail || rolled.dropped ? { ...part, roll: rolled } : part;
  };
  const parts = modifiers.dice.map(({ cause, dice }) => rollPart(cause, dice));
  if (track) parts.push({ cause: 'track', value: track });
  const { retry } = modifiers;
  const misses = base.natural === 1 || (base.natural !== 20 && sumOf(base.sum, parts) < (needed ?? 0));
  if (retry?.spends && base.natural && misses && hasUseLeft(creature, retry.spends)) {
    const natural = roller(20);
    base = { ...base, natural, dropped: base.natural, entered: undefined, sum: base.sum - base.natural + natural };
    emit(scene, creature, { type: 'triggered', name: retry.cause });
    spendResource(scene, creature, retry.spends);
  }
  for (const { cause, natural = 0, total = -Infinity } of modifiers.floors ?? []) {
    const value = Math.max(natural - (base.natural ?? natural), total - sumOf(base.sum, parts));
    if (value > 0) parts.push({ cause, value });
  }
  for (const { trait, dice, usedUp } of modifiers.kept) {
    if (needed === undefined || fails.length || isDecided(base, tags) || sumOf(base.sum, parts) >= needed) break;
    parts.push(rollPart(trait.name, dice));
    if (usedUp) useUp(scene, creature, trait);
  }
  const lost = suppressor && suppressed.length ? { by: suppressor, dice: suppressed } : undefined;
  for (const { bearer, trait } of modifiers.usedUp) useUp(scene, bearer, trait);
  if (tags.includes('initiative')) queueTriggers(scene, 'initiative', creature);
  return { total: sumOf(base.sum, parts), parts, advantage, disadvantage, noAdvantage, fails, lost, base };
}

export const reaches = ({ total, fails }: D20, dc: number): boolean => total >= dc && !fails.length;
