// Whether an effect's `when` holds.
import { SIZES } from '../../model/abilities.ts';
import type { Creature } from '../../model/creature.ts';
import type { TargetTest } from '../../model/effect.ts';
import { heldBy, isImmune } from '../conditions/held.ts';
import { hasNamed } from '../conditions/lasting.ts';
import { maxHpOf } from '../creatures/stats.ts';
import { sizeRank } from '../rolls/bonuses.ts';
import { refTo, type Scene } from '../scene.ts';
import { nameOf, type Run } from './run.ts';

const USUAL_TYPE = 'humanoid';

/** A character is what it is assumed to be, unless its player has said otherwise. */
function tellAssumed(scene: Scene, run: Run, creature: Creature, field: string, assumed: string): void {
  const text = `${nameOf(run)} depends on the ${field} of ${creature.name}, which is not set, so I took it to be ${assumed}.`;
  run.assumed ??= new Set();
  if (creature.owner || run.assumed.has(text)) return;
  run.assumed.add(text);
  scene.events.push({ type: 'rider', who: refTo(creature), text, dmOnly: true, missing: true });
}

export function meets(scene: Scene, run: Run, when: TargetTest | undefined, target: Creature, failedBy = 0): boolean {
  if (!when) return true;
  const { type, notType, maxSize, has, lacks, notImmune, hpAtMost = Infinity, hpAbove = -1, actorBloodied } = when;
  const { sheet, hp } = target;
  const { actor } = run;
  if (hp > hpAtMost || hp <= hpAbove || failedBy < (when.failedBy ?? 0)) return false;
  if (actorBloodied !== undefined && actorBloodied !== Boolean(actor && 2 * actor.hp <= maxHpOf(actor))) return false;
  const held = has || lacks ? heldBy(scene.rules, target) : [];
  const holds = (name: string): boolean => hasNamed(held, name);
  if ((has && !has.some(holds)) || lacks?.some(holds)) return false;
  const condition = notImmune && scene.rules.get(notImmune);
  if (condition && isImmune(target, condition)) return false;

  if ((type || notType) && !sheet.type) tellAssumed(scene, run, target, 'creature type', `a ${USUAL_TYPE}`);
  if (maxSize && !sheet.size) tellAssumed(scene, run, target, 'size', 'Medium');
  // A type may come with tags, as in "humanoid (goblinoid)".
  const words = (sheet.type ?? USUAL_TYPE).split(/[^\p{L}]+/u);
  const is = (name: string): boolean => name === sheet.type || words.includes(name);
  return (!type || type.some(is)) && !notType?.some(is) && (!maxSize || sizeRank(sheet) <= SIZES.indexOf(maxSize));
}
