import { hitDiceOf, reached } from '../../content/classes/slots.ts';
import { added, flat } from '../../dice/dice.ts';
import { parseDice } from '../../dice/parse.ts';
import { roll } from '../../dice/roll.ts';
import type { Creature } from '../../model/creature.ts';
import { resourceById, spendResource, usesLeft } from '../actions/resources.ts';
import { maxHpOf } from '../creatures/stats.ts';
import { modifierOf } from '../rolls/bonuses.ts';
import { emit, type Scene } from '../scene.ts';
import { heal } from './healing.ts';

/** The largest dice come first. */
function poolsOf(creature: Creature): { sides: number; id: string; left: number; max: number }[] {
  return hitDiceOf(creature.sheet)
    .flatMap(({ sides, resource: { id } }) => {
      const resource = resourceById(creature, id);
      return resource ? [{ sides, id, left: usesLeft(creature, resource), max: resource.max }] : [];
    })
    .sort((a, b) => b.sides - a.sides);
}

export const hitDiceLeft = (creature: Creature): number => poolsOf(creature).reduce((sum, { left }) => sum + left, 0);

/** Of the 2014 rules: the best bard of the creature's side adds a die. */
function hearSongOfRest(scene: Scene, creature: Creature): void {
  const levelOf = ({ sheet }: Creature): number =>
    (sheet.edition === '2014' && sheet.classes?.find(({ name }) => name === 'bard')?.level) || 0;
  const [bard] = scene.table.creatures
    .filter((one) => one.side === creature.side && one.life === 'up' && !one.hidden && levelOf(one) >= 2)
    .sort((a, b) => levelOf(b) - levelOf(a));
  if (!bard) return;
  const die = parseDice(`1d${6 + 2 * reached(levelOf(bard), [9, 13, 17])}`);
  emit(scene, bard, { type: 'triggered', name: 'Song of Rest' });
  heal(scene, creature, roll(die, scene.roller, `${creature.id} song`), { magical: false });
}

/** One at a time, and no more once it is at full HP. A spell adds `spellBonus` once, in place of Constitution. */
export function spendHitDice(scene: Scene, creature: Creature, most: number, spellBonus?: number): void {
  const magical = spellBonus !== undefined;
  let allowed = most;
  for (const { sides, id, left } of poolsOf(creature)) {
    let spent = 0;
    for (; spent < Math.min(left, allowed) && creature.hp < maxHpOf(creature); spent++) {
      const bonus = magical ? (spent || allowed < most ? 0 : spellBonus) : modifierOf(creature.sheet, 'con');
      const die = added(parseDice(`1d${sides}`), flat(bonus));
      heal(scene, creature, roll(die, scene.roller, `${creature.id} ${id}`), { magical });
    }
    if (spent) spendResource(scene, creature, id, spent);
    allowed -= spent;
  }
  if (!magical && allowed < most && creature.hp < maxHpOf(creature)) hearSongOfRest(scene, creature);
}

/** How many of each pool a long rest gives back: in 2014 half of all its dice, and in 2024 every one. */
export function hitDiceRegained(creature: Creature): Map<string, number> {
  const pools = poolsOf(creature);
  const all = pools.reduce((sum, { max }) => sum + max, 0);
  let allowed = creature.sheet.edition === '2024' ? all : Math.max(1, Math.floor(all / 2));
  return new Map(
    pools.map(({ id, left, max }) => {
      const count = Math.min(allowed, max - left);
      allowed -= count;
      return [id, count];
    }),
  );
}
