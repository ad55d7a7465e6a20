// The dice and ids that chance gave a move, kept so that it can be applied again with the same.

import type { Roller } from '../dice/roll.ts';
import type { Chance } from '../engine/scene.ts';
import type { RolledDie } from '../store/history.ts';

export class Tape implements Chance {
  readonly dice: RolledDie[] = [];
  readonly ids: string[] = [];
  readonly #source: Chance;

  constructor(source: Chance) {
    this.#source = source;
  }

  readonly roller: Roller = (sides, about) => {
    const face = this.#source.roller(sides, about);
    this.dice.push([sides, face, about ?? '']);
    return face;
  };

  readonly newId = (): string => {
    const id = this.#source.newId();
    this.ids.push(id);
    return id;
  };
}

/** Each die shows what it showed for the same creature. Only one that was never rolled comes from `fresh`. */
export function playBack(dice: RolledDie[], ids: string[], fresh: Chance): Chance {
  const unused = ids.toReversed();
  const faces = new Map<string, number[]>();
  for (const [sides, face, about] of dice.toReversed()) {
    const key = `${sides} ${about}`;
    if (!faces.get(key)?.push(face)) faces.set(key, [face]);
  }
  return {
    roller: (sides, about = '') => faces.get(`${sides} ${about}`)?.pop() ?? fresh.roller(sides, about),
    newId: () => unused.pop() ?? fresh.newId(),
  };
}
