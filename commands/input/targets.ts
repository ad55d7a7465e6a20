// Whom a command is aimed at: as typed, or else asked for. The bot never guesses a victim.

import type { Call } from '../../src/app/call.ts';
import { Question } from '../../src/app/question.ts';
import { isUp } from '../../src/engine/deeds.ts';
import type { Creature } from '../../src/engine/model.ts';
import { fromWhoIsUp } from '../../src/engine/order.ts';
import { isAlive, isMarker } from '../../src/engine/stats.ts';
import { refuse } from '../../src/text/refusal.ts';
import { healthWords } from '../../src/view/creature-lines.ts';
import { type Choice, type Field, handleOf, MESSAGE_LIMITS } from '../../src/view/message.ts';
import { creatureView } from '../../src/view/table-view.ts';
import { creaturesNamed, type Objection, onlyOne } from './creatures.ts';

export const unlessDead: Objection = (creature) =>
  isAlive(creature) ? undefined : 'is dead. The DM can bring them back with `/edit hp`.';

export const unlessDeadOrMarker: Objection = (creature) =>
  isMarker(creature) ? 'has no hit points. The DM can give it some with `/edit hp`.' : unlessDead(creature);

export interface Aim {
  question: string;
  objection: Objection;
  /** The refusal when nobody fits. */
  nobody?: string;
  /** The option that the answer fills. */
  fills?: string;
}

function candidates(call: Call, objection: Objection): Creature[] {
  const { visible, table } = call;
  return fromWhoIsUp(visible, (creature) => isUp(table, creature)).filter((creature) => !objection(creature));
}

function choiceOf(call: Call, creature: Creature): Choice {
  const view = creatureView(call, creature);
  const conditions = view.conditions.filter(({ impliedBy }) => !impliedBy).map(({ name }) => name);
  const detail = [
    view.up && 'up now',
    view.hidden && 'hidden',
    healthWords(view),
    view.reactionSpent && 'reaction used',
    ...conditions,
  ];
  return { label: creature.name, value: handleOf(creature), detail: detail.filter(Boolean).join(' · ') || undefined };
}

function aimAt(call: Call, typed: string | undefined, aim: Aim, several: boolean): Creature[] {
  if (typed) return creaturesNamed(call, typed, aim.objection);
  const fit = candidates(call, aim.objection);
  if (!fit.length) refuse(aim.nobody ?? 'Nobody here can be the target. See `/status`.');
  if (fit.length > 1) {
    throw new Question({
      text: aim.question,
      fills: aim.fills ?? 'target',
      choices: fit.map((one) => choiceOf(call, one)),
      several,
    });
  }
  // With a hidden creature beside it there would have been a menu, which is answered privately.
  call.secret ||= call.viewer.isDm;
  return fit;
}

export const targets = (call: Call, typed: string | undefined, aim: Aim): Creature[] => aimAt(call, typed, aim, true);

export const target = (call: Call, typed: string | undefined, aim: Aim): Creature =>
  onlyOne(aimAt(call, typed, aim, false), aim.fills ?? 'target');

/** For a form: a menu when everyone fits in one. Otherwise, or if it is left empty, the command asks afterwards. */
export function targetFields(call: Call, objection: Objection): Field[] {
  const fit = candidates(call, objection);
  if (fit.length < 2 || fit.length > MESSAGE_LIMITS.choices) return [];
  return [{ name: 'target', label: 'Who', choices: fit.map((creature) => choiceOf(call, creature)), several: true }];
}
