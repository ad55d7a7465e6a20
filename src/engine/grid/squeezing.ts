import type { Creature } from '../../model/creature.ts';
import type { Table } from '../../model/table.ts';
import { editionOf } from '../settings.ts';
import { hasKnack } from '../traits/senses.ts';

/** Whether it is squeezing, to the cost of its rolls. In the 2024 edition a gap only slows it. */
export const isCramped = ({ settings }: Table, creature: Creature): boolean =>
  creature.at?.squeezed === true && editionOf(settings) === '2014' && !hasKnack(creature, 'amorphous');
