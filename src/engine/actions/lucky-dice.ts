// Dice whose faces decide more than a total: a table's, those that burst, and those that match.
import { parseDice } from '../../dice/parse.ts';
import type { Action, Effect, Lasting } from '../../model/action.ts';
import type { Creature } from '../../model/creature.ts';
import { listed } from '../../text/words.ts';
import { gainLasting } from '../conditions/gain.ts';
import { lastingId } from '../conditions/lasting.ts';
import type { RolledDamage } from '../health/damage.ts';
import { emit, type Scene } from '../scene.ts';
import { mapEffects } from './effect-tree.ts';
import { type Branch, nameOf, type Run } from './run.ts';

const tableFaces = new WeakMap<Run, number[]>();

/** `twiceOn` is a face that stands for two more rolls, neither of which can show it. */
export function rollOnTable(
  scene: Scene,
  run: Run,
  { sides, twiceOn }: { sides: number; twiceOn?: number },
  creature: Creature,
): void {
  const about = `${creature.id} ${nameOf(run)}`;
  const first = scene.roller(sides, about);
  const other = (): number => {
    const face = scene.roller(sides - 1, about);
    return face < first ? face : face + 1;
  };
  const faces = first === twiceOn ? [other(), other()] : [first];
  tableFaces.set(run, faces);
  const more = first === twiceOn ? `, and then ${listed(faces.map(String))}` : '';
  emit(scene, creature, {
    type: 'note',
    text: `The d${sides} for ${creature.name} shows ${first}${more}.`,
    applied: true,
  });
}

export const hasRolled = (run: Run, [from, to]: [number, number]): boolean =>
  tableFaces.get(run)?.some((face) => face >= from && face <= to) ?? false;

/** Each highest face of the first roll brings another die, `most` times in all. */
export function burst(scene: Scene, target: Creature, [first]: RolledDamage[], most = 0): void {
  const [pool] = first && most > 0 ? parseDice(first.roll.dice).pools : [];
  if (!first || !pool || !('sides' in pool)) return;
  const { roll } = first;
  const dice = roll.detail?.length ? roll.detail : roll.faces.map((face) => ({ face }));
  let left = most;
  // The loop also visits what it appends.
  for (const die of dice) {
    if (die.face !== pool.sides || !left) continue;
    left--;
    const face = scene.roller(pool.sides, `${target.id} hurt`);
    Object.assign(die, { exploded: true });
    dice.push({ face });
    roll.faces.push(face);
    roll.total += face;
    roll.detail = dice;
  }
}

/** If two of the damage dice match, the actor may make the attack again on someone else, for nothing. */
export function leap(scene: Scene, run: Run, { times }: { times: number }, { dealt }: Branch): void {
  const { actor, action } = run;
  const name = nameOf(run);
  if (!actor) return;
  actor.applications = actor.applications.filter(({ condition }) => condition !== lastingId(name));
  const faces = dealt[0]?.roll.faces ?? [];
  if (!times || new Set(faces).size === faces.length) return;
  const lessOne = (effect: Effect): Effect =>
    effect.type === 'leap' && effect.times ? { ...effect, times: times - 1 } : effect;
  const attacks = (action.effects ?? []).filter(({ type }) => type === 'attack');
  const again: Action = { name, kind: 'other', spell: action.spell, targets: 1, effects: mapEffects(attacks, lessOne) };
  const reminder = `Two dice match, so it leaps: /use ${name} on a new target within 30 ft of this one.`;
  const lasting = { name, actions: [{ ...again, range: action.range }], reminder } as Lasting;
  gainLasting(scene, actor, lasting, { source: actor.id, duration: 'this-turn', spellLevel: action.spell?.slot });
}
