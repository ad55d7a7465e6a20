// The one way in which a command changes a table.

import type { Event } from '../../model/events.ts';
import type { Move } from '../../model/move.ts';
import { answerRoll } from '../reactions/changes.ts';
import { answerDamage } from '../reactions/retorts.ts';
import type { Scene } from '../scene.ts';
import { ACTION_MOVES } from './actions.ts';
import { CREATURE_MOVES } from './creatures.ts';
import { FIGHT_MOVES } from './fight.ts';
import { MAP_MOVES } from './map.ts';
import { REACTION_MOVES } from './reactions.ts';
import type { Handlers } from './references.ts';
import { RESULT_MOVES } from './results.ts';
import { ROLL_MOVES } from './rolls.ts';

const HANDLERS: Handlers<Move> = {
  ...FIGHT_MOVES,
  ...CREATURE_MOVES,
  ...RESULT_MOVES,
  ...ROLL_MOVES,
  ...REACTION_MOVES,
  ...ACTION_MOVES,
  ...MAP_MOVES,
};

/** The events that a private move keeps from the players. What comes of them is still shown. */
const ROLLS: Event['type'][] = [
  'attacked',
  'offered',
  'follow-up',
  'may-react',
  'save',
  'check',
  'influenced',
  'initiative',
];

/** It touches nothing but the scene, and may keep parts of the move there. */
export function applyMove(scene: Scene, move: Move): void {
  const earlier = scene.events.length;
  scene.answerRoll = answerRoll;
  (HANDLERS[move.type] as (scene: Scene, move: Move) => void)(scene, move);
  answerDamage(scene);
  if (move.private)
    for (const event of scene.events.slice(earlier))
      if (ROLLS.includes(event.type) || (event.type === 'cast' && event.quiet)) event.dmOnly = true;
}
