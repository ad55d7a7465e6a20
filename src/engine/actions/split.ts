// An ooze that becomes two.
import { SIZES } from '../../model/abilities.ts';
import type { EffectOf } from '../../model/action.ts';
import type { Creature } from '../../model/creature.ts';
import { LIMITS } from '../../model/limits.ts';
import { forbidding, heldBy } from '../conditions/held.ts';
import { nameNewcomers, stemOf } from '../creatures/names.ts';
import { enter, newCreature } from '../creatures/roster.ts';
import { placeNear } from '../grid/placing.ts';
import { sizeRank } from '../rolls/bonuses.ts';
import { emit, type Scene } from '../scene.ts';
import { findEffect } from './effect-tree.ts';
import type { Run } from './run.ts';

const MEDIUM = SIZES.indexOf('medium');

function whyNoSplit(
  { table, rules }: Scene,
  { trigger }: Run,
  creature: Creature,
  leastHp: number,
): string | undefined {
  if (creature.hp < leastHp || sizeRank(creature.sheet) < MEDIUM) return 'too little of it is left to split';
  if (creature.owner || table.creatures.length >= LIMITS.creatures) return 'the fight has no room for another';
  // As an action, it has paid already.
  const lacksReaction = trigger && (creature.spent?.reaction || forbidding(heldBy(rules, creature), 'reaction'));
  return lacksReaction ? 'no reaction left to split with' : undefined;
}

export function split(scene: Scene, run: Run, { leastHp }: EffectOf<'split'>, creature: Creature): void {
  const { fight } = scene.table;
  const why = whyNoSplit(scene, run, creature, leastHp);
  if (why) emit(scene, creature, { type: 'unaffected', why });
  if (why || !fight) return;
  const { sheet, hidden, side, group, secretGroup, seat } = creature;
  const rank = sizeRank(sheet) - 1;
  const traits = sheet.traits?.filter(
    ({ triggers = [] }) => rank >= MEDIUM || !triggers.some(({ effects }) => findEffect(effects, 'split')),
  );
  creature.hp = Math.floor(creature.hp / 2);
  creature.sheet = { ...sheet, size: SIZES[rank], maxHp: creature.hp, traits };
  // Its new maximum has any drain in it already.
  creature.applications = creature.applications.filter(({ lostHp }) => !lostHp);
  creature.spent = { ...creature.spent, reaction: true };
  const kind = creature.givenName ?? stemOf(creature.name);
  const [name = kind] = nameNewcomers(scene, kind, 1, hidden);
  const givenName = hidden ? kind : undefined;
  const twin = newCreature(scene.newId(), { name, givenName, hidden, side, group, secretGroup, sheet: creature.sheet });
  emit(scene, creature, { type: 'note', text: `${creature.name} splits in two, each ${SIZES[rank]}.`, applied: true });
  enter(scene, fight, [twin], { initiative: seat?.place.initiative });
  if (creature.at) placeNear(scene, twin, creature.at);
}
