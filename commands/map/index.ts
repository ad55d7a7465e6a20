import type { Command } from '../../src/app/command.ts';
import { mapDoor } from './door.ts';
import { mapErase, mapLight, mapTerrain, mapWall } from './draw.ts';
import { mapDarkness, mapFog } from './fog.ts';
import { move } from './move.ts';
import { moveMenu, movePick } from './move-menu.ts';
import { mapDiagonals, mapNew, mapOff } from './new.ts';
import { mapPlace } from './place.ts';

export const MAP_COMMANDS: readonly Command[] = [
  move,
  mapNew,
  mapPlace,
  mapWall,
  mapDoor,
  mapTerrain,
  mapLight,
  mapErase,
  mapFog,
  mapDarkness,
  mapDiagonals,
  mapOff,
  moveMenu,
  movePick,
];
