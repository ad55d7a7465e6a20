// A creature that loses heads to heavy blows, and grows them back, as a hydra does.

import { flat } from '../../dice/dice.ts';
import { roll } from '../../dice/roll.ts';
import type { Creature } from '../../model/creature.ts';
import { LIMITS } from '../../model/limits.ts';
import type { DamageType } from '../../model/terms.ts';
import type { Trait } from '../../model/trait.ts';
import { plural } from '../../text/words.ts';
import { die } from '../health/dying.ts';
import { heal } from '../health/healing.ts';
import { emit, type Scene } from '../scene.ts';

const GROWN_FOR_EACH = 2;

const headsTraitOf = ({ sheet }: Creature): Trait | undefined => sheet.traits?.find(({ heads }) => heads);

/** Each turn's damage can cost one head. Out of a fight's turns, each blow can. */
export function woundHeads(scene: Scene, creature: Creature, total: number, types: DamageType[]): void {
  const { name, heads: rule } = headsTraitOf(creature) ?? {};
  if (!rule || creature.life !== 'up') return;
  creature.heads ??= { count: rule.count, severed: 0, damage: 0 };
  const { heads } = creature;
  const earlier = scene.table.fight?.turn ? heads.damage : 0;
  heads.damage = Math.min(rule.damage, earlier + total);
  heads.isSeared ||= types.includes(rule.stoppedBy) || undefined;
  if (earlier === rule.damage || heads.damage < rule.damage) return;
  heads.count = Math.max(0, heads.count - 1);
  heads.severed = Math.min(LIMITS.count, heads.severed + 1);
  emit(scene, creature, { type: 'note', text: `${name}: a head dies, which leaves ${heads.count}.`, applied: true });
  if (heads.count) return;
  creature.heads = undefined;
  die(scene, creature, 'slain');
}

/** As any turn opens. */
export function forgetHeadWounds({ heads }: Creature): void {
  if (heads) heads.damage = 0;
}

/** As its own turn ends. */
export function regrowHeads(scene: Scene, creature: Creature): void {
  const { heads } = creature;
  const { name, heads: rule } = headsTraitOf(creature) ?? {};
  if (!heads || !rule || creature.life !== 'up') return;
  const grown = heads.isSeared ? 0 : Math.min(GROWN_FOR_EACH * heads.severed, LIMITS.count - heads.count);
  const count = heads.count + grown;
  creature.heads = { count, severed: 0, damage: 0 };
  if (!heads.severed) return;
  const text = heads.isSeared
    ? `no head grows back, after ${rule.stoppedBy} damage`
    : `it grows ${plural(grown, 'head')}, which makes ${count}`;
  emit(scene, creature, { type: 'note', text: `${name}: ${text}.`, applied: true });
  if (grown) heal(scene, creature, roll(flat(grown * rule.regains), scene.roller), { magical: false });
}
