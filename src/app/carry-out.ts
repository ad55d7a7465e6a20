// From a command's outcome to the table as it then stands.

import { withoutBudget } from '../budget.ts';
import { applyMove } from '../engine/moves/apply-move.ts';
import { newScene } from '../engine/scene.ts';
import { finishCommand } from '../engine/turns/turns.ts';
import { amend } from '../history/amend.ts';
import { Tape } from '../history/tape.ts';
import { redo, undo } from '../history/undo.ts';
import type { Event } from '../model/events.ts';
import type { Move } from '../model/move.ts';
import type { Replay } from '../store/history.ts';
import { Context } from './context.ts';
import { pinRules, serverRules } from './house-rules.ts';
import type { Outcome } from './outcome.ts';
import type { Answer } from './request.ts';

export interface Result {
  /** The same caller, at the table as it now is. */
  after: Context;
  events: Event[];
  /** Whether the table has changed in memory, and is yet to be saved as a step that can be undone. */
  isStep: boolean;
  replay?: Replay;
  rolled?: boolean;
  restartsClock?: boolean;
  /** Whether it names a creature that was hidden. */
  namesHidden?: boolean;
}

/** `finishes` false leaves the passing of a finished turn to the next command. */
export function makeMove(context: Context, decided: Move, finishes = true): Result {
  const { services, caller, loaded, table, rules } = context;
  // It is applied just as history will give it back, and what history keeps shares nothing with the table.
  const json = JSON.stringify(decided);
  const namesHidden = table.creatures.some(({ id, hidden }) => hidden && json.includes(id));
  const before = [...table.creatures];
  const tape = new Tape(services);
  const scene = newScene(table, rules, tape);
  applyMove(scene, JSON.parse(json));
  if (finishes) finishCommand(scene);
  // The built-in rules hold only where the server has never changed one.
  const revision = rules === services.rules ? 0 : services.store.guilds.revision(caller.guildId);
  if (scene.rules !== services.rules) pinRules(scene, serverRules(context), before);
  return {
    after: scene.rules === rules ? context : new Context(services, caller, loaded, scene.rules),
    events: scene.events,
    isStep: true,
    // No replay reaches back past the start of a fight.
    replay: decided.type === 'import-fight' ? undefined : { move: decided, revision, dice: tape.dice, ids: tape.ids },
    rolled: tape.dice.length + context.tape.dice.length > 0,
    restartsClock: decided.type === 'pace',
    namesHidden,
  };
}

export function carryOut(context: Context, outcome: Exclude<Outcome, { answer: Answer }>): Result {
  if ('move' in outcome) return makeMove(context, outcome.move);
  if ('amendment' in outcome) return amend(context, outcome.amendment);
  if ('rewind' in outcome) return withoutBudget(() => (outcome.rewind === 'undo' ? undo(context) : redo(context)));
  return { after: context, events: 'events' in outcome ? outcome.events : [], isStep: false };
}
