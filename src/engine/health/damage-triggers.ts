// What a creature's traits do about the damage that it takes.
import { flat } from '../../dice/dice.ts';
import { roll } from '../../dice/roll.ts';
import type { Creature } from '../../model/creature.ts';
import type { DamageLine } from '../../model/events.ts';
import type { DamageType } from '../../model/terms.ts';
import { resourceById, usesLeft } from '../actions/resources.ts';
import { enqueue, mayTrigger, payFor, type Triggered, triggersOf } from '../actions/triggers.ts';
import { healthOf, hitPointsOf, isAlive, maxHpOf } from '../creatures/stats.ts';
import { rollSave } from '../rolls/saves.ts';
import { emit, type Scene } from '../scene.ts';
import { asksAbout } from '../traits/active.ts';
import { bearerOf } from '../traits/when.ts';
import { heal } from './healing.ts';

export const typesDealt = (lines: DamageLine[]): DamageType[] =>
  lines.map(({ dealt, type }) => (dealt ? type : undefined)).filter((type) => type !== undefined);

export function rememberDamage({ rules }: Scene, creature: Creature, lines: DamageLine[]): void {
  if (!mayTrigger(rules, creature)) return;
  const types = typesDealt(lines);
  if (types.length && asksAbout(bearerOf(rules, creature), 'notTaken'))
    creature.recent = { ...creature.recent, taken: [...new Set([...(creature.recent?.taken ?? []), ...types])] };
}

function begin(scene: Scene, bearer: Creature, triggered: Triggered): void {
  emit(scene, bearer, { type: 'triggered', name: triggered.trait.name });
  payFor(scene, bearer, triggered);
}

/** `arriving` is the damage before the creature's defences. */
export function fireOnDamage(
  scene: Scene,
  bearer: Creature,
  arriving: { type?: DamageType; amount: number }[],
  critical?: boolean,
): void {
  if (!isAlive(bearer)) return;
  const damage = arriving.flatMap(({ type, amount }) => (amount && type ? type : []));
  if (!arriving.some(({ amount }) => amount)) return;
  for (const triggered of triggersOf(scene, 'damaged', bearer, { damage, critical })) {
    const { absorbs, when } = triggered;
    enqueue(scene, { bearer, triggered, target: bearer, begun: absorbs });
    if (!absorbs) continue;
    begin(scene, bearer, triggered);
    const absorbed = arriving.filter(({ type }) => !when?.damage || (type && when.damage.includes(type)));
    const total = absorbed.reduce((sum, { amount }) => sum + amount, 0);
    heal(scene, bearer, roll(flat(total), scene.roller), { magical: true });
  }
}

export interface Fall {
  damage: DamageType[];
  total: number;
  critical?: boolean;
  massive: boolean;
}

function usesGone(bearer: Creature, id?: string): number {
  const resource = id ? resourceById(bearer, id) : undefined;
  return resource ? resource.max - usesLeft(bearer, resource) : 0;
}

/** For a creature that damage has just taken to 0 HP. Returns whether a trait keeps it up. */
export function survivesFall(scene: Scene, bearer: Creature, { damage, total, critical, massive }: Fall): boolean {
  for (const triggered of triggersOf(scene, 'dropped', bearer, { damage, critical })) {
    const { survives, spends } = triggered;
    if (!survives) {
      enqueue(scene, { bearer, triggered, target: bearer });
      continue;
    }
    const { hp = 1, upTo = total, unlessMassive, save } = survives;
    if (total > upTo || (unlessMassive && massive)) continue;
    const { name } = triggered.trait;
    const dc = save && save.dc + (save.plusDamage ? total : 0) + (save.rises ?? 0) * usesGone(bearer, spends);
    const stands = !save || rollSave(scene, bearer, { ...save, dc, purpose: `for ${name}` }).success;
    if (stands) {
      bearer.hp = Math.min(hp, maxHpOf(bearer));
      emit(scene, bearer, { type: 'survived', name, health: healthOf(bearer), sheet: hitPointsOf(bearer) });
      enqueue(scene, { bearer, triggered, target: bearer, begun: true });
    }
    payFor(scene, bearer, triggered);
    if (stands) return true;
  }
  return false;
}
