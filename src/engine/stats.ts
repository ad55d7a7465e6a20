// A creature's numbers after its conditions.
import type { HealthWord, HitPoints } from './events.ts';
import type { Held } from './held.ts';
import type { Creature } from './model.ts';

const USUAL_SPEED = 30;

export const isMarker = ({ sheet }: Creature): boolean => sheet.maxHp === undefined;

export const isAlive = ({ life }: Creature): boolean => life !== 'dead';

export const maxHpOf = ({ sheet }: Creature): number => sheet.maxHp ?? 0;

export const hitPointsOf = (creature: Creature): HitPoints => ({
  hp: creature.hp,
  maxHp: maxHpOf(creature),
  tempHp: creature.tempHp,
});

export const speedOf = ({ sheet }: Creature, held: Held[]): number =>
  Math.floor(held.reduce((speed, { condition }) => speed * (condition.speed?.factor ?? 1), sheet.speed ?? USUAL_SPEED));

export function healthOf(creature: Creature): HealthWord {
  if (creature.life !== 'up') return creature.life;
  const max = maxHpOf(creature);
  if (creature.hp >= max) return 'unhurt';
  if (creature.hp * 2 > max) return 'hurt';
  return creature.hp * 4 > max ? 'bloodied' : 'barely standing';
}
