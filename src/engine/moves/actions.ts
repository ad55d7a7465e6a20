import type { ActionMove } from '../../model/move.ts';
import { performAction } from '../actions/perform.ts';
import type { Handlers } from './references.ts';

export const ACTION_MOVES: Handlers<ActionMove> = { action: performAction };
