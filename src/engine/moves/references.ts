// From a move's ids to the table. A move that is applied again may find it changed, and is then refused.

import type { Creature } from '../../model/creature.ts';
import type { Fight } from '../../model/fight.ts';
import { refuse } from '../../text/refusal.ts';
import type { Scene } from '../scene.ts';
import { creatureById } from '../scene.ts';

/** How each kind of move is applied. */
export type Handlers<Kind extends { type: string }> = {
  [Type in Kind['type']]: (scene: Scene, move: Extract<Kind, { type: Type }>) => void;
};

export const idsOfCreatures = (creatures: readonly Creature[]): string[] => creatures.map(({ id }) => id);

export const noLongerApplies = (): never => refuse('That no longer applies. See `/status`.');

export const fightIn = ({ table }: Scene): Fight => table.fight ?? noLongerApplies();

/** Those that are here and still fit, of whom there must be one. */
export function creaturesIn(
  scene: Scene,
  ids: string[],
  fits: (creature: Creature) => unknown = () => true,
): Creature[] {
  const found = ids
    .map((id) => creatureById(scene.table, id))
    .filter((one): one is Creature => one !== undefined && Boolean(fits(one)));
  return ids.length && !found.length ? noLongerApplies() : found;
}

export const oneCreature = (scene: Scene, id: string, fits?: (creature: Creature) => unknown): Creature =>
  creaturesIn(scene, [id], fits)[0] as Creature;
