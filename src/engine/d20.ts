// Every d20 roll goes through here, so that none forgets a condition.
import { parseDice } from '../dice/parse.ts';
import { roll } from '../dice/roll.ts';
import type { D20, Part } from './events.ts';
import { causeOf, type Held, heldBy } from './held.ts';
import type { Creature } from './model.ts';
import type { Scene } from './scene.ts';
import type { Modifier, RollTag } from './vocabulary.ts';

/** What a creature's state does to one kind of roll. Each list names the causes. */
export interface Influences {
  advantage: string[];
  disadvantage: string[];
  fails: string[];
  dice: { cause: string; dice: string }[];
  track: number;
}

export interface RollRequest {
  tags: RollTag[];
  bonus?: number;
  /** The natural roll, when it was made elsewhere. */
  entered?: number;
}

export const touches = ({ on }: Modifier, tags: readonly RollTag[]): boolean =>
  on.some((needed) => needed.every((tag) => tags.includes(tag)));

export function influencesOn(creature: Creature, held: Held[], tags: readonly RollTag[]): Influences {
  const track = tags.includes('save') ? 0 : creature.track;
  const found: Influences = { advantage: [], disadvantage: [], fails: [], dice: [], track };
  for (const one of held) {
    for (const modifier of one.condition.modifiers ?? []) {
      if (!touches(modifier, tags)) continue;
      const { effect } = modifier;
      const cause = causeOf(one);
      if (typeof effect === 'string') {
        const causes = effect === 'fail' ? found.fails : found[effect];
        if (!causes.includes(cause)) causes.push(cause);
        continue;
      }
      found.dice.push({ cause, dice: effect.dice });
      // The condition moved the track too, and must not count twice.
      const direction = effect.dice.startsWith('-') ? -1 : 1;
      if (effect.standsForTrack && Math.sign(found.track) === direction) found.track -= direction;
    }
  }
  return found;
}

/** 1 for advantage, −1 for disadvantage; any of each cancel. */
export const edgeOf = ({ advantage, disadvantage }: Pick<Influences, 'advantage' | 'disadvantage'>): number =>
  Math.sign(advantage.length) - Math.sign(disadvantage.length);

export function rollD20(scene: Scene, creature: Creature, { tags, bonus = 0, entered }: RollRequest): Required<D20> {
  const influences = influencesOn(creature, heldBy(scene.rules, creature), tags);
  const { advantage, disadvantage, fails, track } = influences;
  const base: D20['base'] = { natural: entered ?? scene.roller(20), bonus };
  const edge = edgeOf(influences);
  if (entered !== undefined) base.entered = true;
  else if (edge) {
    const second = scene.roller(20);
    const better = (second - base.natural) * edge > 0;
    [base.natural, base.dropped] = better ? [second, base.natural] : [base.natural, second];
  }
  const parts: Part[] = influences.dice.map(({ cause, dice }) => ({
    cause,
    dice,
    value: roll(parseDice(dice), scene.roller).total,
  }));
  if (track) parts.push({ cause: 'track', value: track });
  const total = parts.reduce((sum, { value }) => sum + value, base.natural + bonus);
  return { total, parts, advantage, disadvantage, fails, base };
}
