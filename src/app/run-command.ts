// One command, from its options to its answer.

import type { Event } from '../model/events.ts';
import { resumeTimers } from '../timers/pacing.ts';
import { authorise, requireTurn } from './access.ts';
import { answerTo } from './answer.ts';
import { carryOut } from './carry-out.ts';
import type { Command, InSlices } from './command.ts';
import { commit } from './commit.ts';
import type { Services } from './context.ts';
import { Context } from './context.ts';
import { BlockedElsewhere, OpenForm, Pause, promptMessage, Question } from './question.ts';
import type { Answer, RawOptions, Request } from './request.ts';
import { writeFor } from './storage.ts';

export const contextOf = (services: Services, request: Request): Context =>
  new Context(
    services,
    request.input.via === 'command' && request.input.upload ? { ...request, upload: request.input.upload } : request,
  );

type AtOnce = Exclude<Command, InSlices>;

interface Ran {
  answer: Answer;
  /** The table as the command left it. */
  after?: Context;
  events?: Event[];
  /** The command saved changes of its own, perhaps to a character at this table. */
  isStale?: boolean;
}

const replacesPrivate = ({ input }: Request): boolean => input.via === 'control' && input.fromPrivate;

function run(services: Services, request: Request, command: AtOnce, options: RawOptions, promptId?: string): Ran {
  const { store } = services;
  const context = contextOf(services, request);
  if ('change' in command && store.history.has(request.id)) return { answer: { kind: 'repeat' }, after: context };
  authorise(context, command);
  if (options.turn) requireTurn(context, options.turn);
  if ('look' in command) {
    const { assumes, ...message } = command.look(context, options);
    const answer: Answer = command.shared
      ? { kind: 'public', message }
      : { kind: 'private', message, replaces: replacesPrivate(request), assumes };
    return { answer, after: context };
  }
  const outcome = command.change(context, options);
  if (promptId) store.prompts.remove(promptId);
  if ('answer' in outcome) return outcome;
  const name = ('recordAs' in outcome && outcome.recordAs) || command.name;
  const done = commit(context, request.id, name, () => carryOut(context, outcome));
  const isStale = !done.isStep && 'reply' in outcome;
  return { answer: answerTo(outcome, done, Boolean(promptId)), after: done.after, events: done.events, isStale };
}

/** A command that stops to ask has changed nothing. `promptId` is the menu whose answer this is. */
export function runCommand(
  services: Services,
  request: Request,
  command: AtOnce,
  options: RawOptions,
  promptId?: string,
): Answer {
  const { store, now } = services;
  const replaces = replacesPrivate(request);
  const work = (): Ran => run(services, request, command, options, promptId);
  try {
    const { answer, after, events, isStale } =
      'look' in command ? work() : writeFor(services, request, work, command.freesStorage);
    if (!after) return answer;
    const notice = resumeTimers(after, events);
    if (!isStale) store.tables.keep(after.loaded);
    return notice ? { ...answer, notice } : answer;
  } catch (stop) {
    if (stop instanceof OpenForm) return { kind: 'form', form: stop.form };
    if (stop instanceof BlockedElsewhere) return { kind: 'refusal', message: stop.message, assumes: [stop.channelId] };
    if (stop instanceof Pause) return { kind: 'private', message: stop.message, replaces };
    if (!(stop instanceof Question)) throw stop;
    const prompt = { command: command.name, options, ...stop.asks };
    writeFor(services, request, () => {
      if (promptId) store.prompts.remove(promptId);
      store.prompts.add(request.id, request, now(), prompt);
    });
    return { kind: 'private', message: promptMessage(request.id, prompt), replaces };
  }
}
