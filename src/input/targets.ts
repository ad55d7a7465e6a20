// Whom a command is aimed at: as typed, or else asked for. The bot never guesses a victim.

import type { Context } from '../app/context.ts';
import { Question } from '../app/question.ts';
import { isUp } from '../engine/actions/economy.ts';
import { isAlive, isMarker } from '../engine/creatures/stats.ts';
import { fromWhoIsUp } from '../engine/turns/order.ts';
import type { Creature } from '../model/creature.ts';
import { refuse } from '../text/refusal.ts';
import { healthWords } from '../view/creature-lines.ts';
import { type Choice, type Field, handleOf, MESSAGE_LIMITS } from '../view/message.ts';
import { creatureView } from '../view/table-view.ts';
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
  /** A creature that is named twice is aimed at twice. */
  repeats?: boolean;
}

export function candidates(context: Context, objection: Objection): Creature[] {
  const { visible, table } = context;
  return fromWhoIsUp(visible, (creature) => isUp(table, creature)).filter((creature) => !objection(creature));
}

export function choiceOf(context: Context, creature: Creature): Choice {
  const view = creatureView(context, creature);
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

function aimAt(context: Context, typed: string | undefined, aim: Aim, several: boolean): Creature[] {
  if (typed) return creaturesNamed(context, typed, aim.objection, { repeats: several && aim.repeats });
  const fit = candidates(context, aim.objection);
  if (!fit.length) refuse(aim.nobody ?? 'Nobody here can be the target. See `/status`.');
  if (fit.length > 1) {
    throw new Question({
      text: aim.question,
      fills: aim.fills ?? 'target',
      choices: fit.map((one) => choiceOf(context, one)),
      several,
    });
  }
  return fit;
}

export const targets = (context: Context, typed: string | undefined, aim: Aim): Creature[] =>
  aimAt(context, typed, aim, true);

export const target = (context: Context, typed: string | undefined, aim: Aim): Creature =>
  onlyOne(aimAt(context, typed, aim, false), aim.fills ?? 'target');

/** For a form: a menu when everyone fits in one. Otherwise, or if it is left empty, the command asks afterwards. */
export function targetFields(context: Context, objection: Objection): Field[] {
  const fit = candidates(context, objection);
  if (fit.length < 2 || fit.length > MESSAGE_LIMITS.choices) return [];
  return [{ name: 'target', label: 'Who', choices: fit.map((creature) => choiceOf(context, creature)), several: true }];
}
