import type { Application } from '../../model/application.ts';
import { feetApart, isPlaced, type Placed } from '../grid/spaces.ts';
import { creatureById, type Scene } from '../scene.ts';
import { endApplications } from './lose.ts';

/** Ends what the bearer has only while its source is near. */
export function breakTethers(scene: Scene, bearer: Placed): void {
  const isBroken = ({ lasting, source }: Application): boolean => {
    const other = lasting?.tether && creatureById(scene.table, source);
    return Boolean(other && isPlaced(other) && feetApart(scene.table, bearer, other) > (lasting.tether ?? 0));
  };
  if (bearer.applications.some(isBroken)) endApplications(scene, bearer, isBroken, 'cancelled', 'too far apart');
}
