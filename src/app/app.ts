// One request from start to finish, for any front end.

import { randomBytes } from 'node:crypto';
import type { Logger } from 'pino';
import { withBudget } from '../budget.ts';
import type { Event } from '../model/events.ts';
import { finish, type Sliced } from '../slices.ts';
import { isDamage } from '../store/damage.ts';
import { storageFault } from '../store/database.ts';
import type { OutgoingMessage } from '../store/outbox.ts';
import { clip } from '../text/markdown.ts';
import { Refusal, refuse } from '../text/refusal.ts';
import { oneLine, tidy } from '../text/typed.ts';
import { fireTimers } from '../timers/fire-timers.ts';
import { deadlineAt, haltTimers, resumeTimers } from '../timers/pacing.ts';
import { recipientsForTurn } from '../timers/recipients.ts';
import { board } from '../view/card.ts';
import { actionId, MESSAGE_LIMITS, type Message, parseActionId } from '../view/message.ts';
import { authorise, requireTurn } from './access.ts';
import { drawn, TOO_HEAVY } from './announce.ts';
import { answerTo } from './answer.ts';
import { carryOut } from './carry-out.ts';
import { type Command, type InSlices, typedOptions } from './command.ts';
import { commit } from './commit.ts';
import { botContext, Context, type Services } from './context.ts';
import { splitInlineOptions } from './inline-options.ts';
import { ANSWER, BlockedElsewhere, OpenForm, Pause, promptMessage, Question } from './question.ts';
import type { Answer, Caller, RawOptions, Request, Working } from './request.ts';
import { writeFor } from './storage.ts';

export const refusal = (text: string): Answer => ({
  kind: 'refusal',
  message: { content: clip(text, MESSAGE_LIMITS.content) },
});

const LONGEST_OPTION = 4000;
/** Less than a command's, since one is asked for at each key. */
const COMPLETION_BUDGET = 20_000;

function tidied(options: RawOptions): RawOptions {
  const kept: RawOptions = {};
  for (const [name, value] of Object.entries(options)) {
    if (value.length > LONGEST_OPTION) refuse(`\`${name}\` is too long: the limit is ${LONGEST_OPTION} characters.`);
    const text = tidy(oneLine(value));
    if (text) kept[name] = text;
  }
  return kept;
}

/** A line pasted into Discord arrives whole in the first option. */
function withPastedOptions(command: Command, options: RawOptions): RawOptions {
  const [first, { type } = { type: '' }] = typedOptions(command)[0] ?? [];
  const { [first ?? '']: line, ...others } = options;
  if (type !== 'text' || !line?.includes(':')) return options;
  const pasted = splitInlineOptions(command, line);
  for (const name of Object.keys(pasted)) {
    if (name in others) refuse(`\`${name}\` is given twice. Give it once.`);
    if (['user', 'role', 'file'].includes(command.options[name]?.type ?? ''))
      refuse(`Pick \`${name}\` from Discord's own list of options, so that I know who is meant.`);
  }
  return { ...others, ...pasted };
}

const contextOf = (services: Services, request: Request): Context =>
  new Context(
    services,
    request.input.via === 'command' && request.input.upload ? { ...request, upload: request.input.upload } : request,
  );

interface Ran {
  answer: Answer;
  after?: Context;
  events?: Event[];
  isStale?: boolean;
}

function decide<T>(work: () => T): T | Answer {
  try {
    return withBudget(work);
  } catch (error) {
    if (error instanceof Refusal) return refusal(error.message);
    throw error;
  }
}

export class App {
  readonly services: Services;
  readonly #log: Logger;
  readonly #commands: Map<string, Command>;

  constructor(services: Services, log: Logger) {
    this.services = services;
    this.#log = log;
    this.#commands = new Map(services.commands.map((command) => [command.name, command]));
  }

  /** The whole request at once, where nobody else is waiting. */
  handle(request: Request): Answer {
    const answer = this.begin(request);
    return answer.kind === 'working' ? finish(answer.work) : answer;
  }

  /** Never throws. Whatever it changed is on disk before it returns. */
  begin(request: Request): Answer | Working {
    return this.#guarded(request, () => this.#route(request));
  }

  /** Requests that arrive together share one sync. Each still stands or falls alone. */
  beginAll(first: Request, next: () => Request | undefined): (Answer | Working)[] {
    const { store } = this.services;
    const requests = [first];
    try {
      return store.write(() =>
        // The loop meets what it appends.
        Array.from(requests.values(), (request) => {
          const answer = decide(() => this.#route(request));
          const following = next();
          if (following) requests.push(following);
          return answer;
        }),
      );
    } catch (error) {
      // Nothing was saved or answered. Unless the disk is at fault, each can meet the error or get by it alone.
      store.clearCache();
      return requests.map((request) =>
        storageFault(error) && !isDamage(error) ? this.#failure(request, error) : this.begin(request),
      );
    }
  }

  /** Suggestions for the option being typed. Never throws. */
  complete(caller: Caller, name: string, focused: string, options: RawOptions): string[] {
    try {
      const others = tidied(options);
      const command = this.#find(name);
      const completer = command.options[focused]?.complete;
      const context = new Context(this.services, caller);
      authorise(context, { ...command, needs: undefined });
      const found = withBudget(() => completer?.(context, others[focused] ?? '', others) ?? [], COMPLETION_BUDGET);
      this.services.store.tables.keep(context.loaded);
      return [...new Set(found)]
        .filter((text) => text.length <= MESSAGE_LIMITS.choice)
        .slice(0, MESSAGE_LIMITS.choices);
    } catch (error) {
      if (!(error instanceof Refusal)) this.#log.error({ err: error, caller, name, focused }, 'Autocomplete failed');
      return [];
    }
  }

  /** Fires a channel's timers, and returns the messages that are now owed. Never throws. */
  wake(guildId: string, channelId: string): OutgoingMessage[] {
    return fireTimers(this.services, guildId, channelId, this.#log);
  }

  /** Stops a channel's timers until the next command there, which tells why. Never throws. */
  halt(channelId: string, why: string): void {
    const { store } = this.services;
    try {
      store.write(() => haltTimers(store, channelId, why));
    } catch (err) {
      this.#log.error({ err, channelId }, 'Timers could not be stopped');
    }
  }

  /** What a channel's pinned board should show. */
  board(guildId: string, channelId: string): Message {
    const context = botContext(this.services, guildId, channelId);
    this.services.store.tables.keep(context.loaded);
    return drawn(() => board(context, deadlineAt(context, recipientsForTurn(context)))) ?? { content: TOO_HEAVY };
  }

  #failure({ input, guildId, channelId }: Request, err: unknown): Answer {
    const errorId = randomBytes(4).toString('hex');
    this.#log.error({ err, errorId, guildId, channelId, input: { ...input, upload: undefined } }, 'A command failed');
    const fault = storageFault(err);
    return refusal(
      `${fault ? `I can't save, because ${fault}` : 'Something went wrong on my side'}, and nothing was changed. Try again; if it lasts, tell whoever hosts this bot: error \`${errorId}\`.`,
    );
  }

  #guarded<T>(request: Request, work: () => T): T | Answer {
    try {
      return decide(work);
    } catch (error) {
      this.services.store.clearCache();
      return this.#failure(request, error);
    }
  }

  #find(name: string): Command {
    return this.#commands.get(name) ?? refuse('I no longer have that command. See `/help`.');
  }

  #route(request: Request): Answer | Working {
    const { input } = request;
    if (input.via === 'command') {
      const command = this.#find(input.command);
      return this.#run(request, command, withPastedOptions(command, tidied(input.options)));
    }
    const { command: name, options } = parseActionId(input.action);

    if (input.via === 'form') return this.#run(request, this.#find(name), { ...tidied(input.fields), ...options });
    if (name === ANSWER) return this.#answer(request, options, input.values);
    const command = this.#find(name);
    if (!options.form || !command.form) return this.#run(request, command, options);
    const context = new Context(this.services, request);
    authorise(context, command);
    return { kind: 'form', form: { ...command.form(context), action: actionId(name) } };
  }

  #answer(request: Request, { prompt: id = '', page }: RawOptions, picks?: string[]): Answer | Working {
    const { prompts, history } = this.services.store;
    const prompt = prompts.get(id, request);
    if (!prompt)
      return history.has(request.id)
        ? { kind: 'repeat' }
        : refusal('That menu has been used, or has lapsed. Give the command again.');
    if (!picks) return { kind: 'private', message: promptMessage(id, prompt, Number(page) || 1), replaces: true };
    return this.#run(request, this.#find(prompt.command), { ...prompt.options, [prompt.fills]: picks.join(', ') }, id);
  }

  #run(request: Request, command: Command, options: RawOptions, promptId?: string): Answer | Working {
    if ('inSlices' in command) return { kind: 'working', work: this.#runInSlices(request, command, options) };
    return this.#runAtOnce(request, command, options, promptId);
  }

  /** Each slice has a budget of its own. The table is read again for the last step, since it may have changed. */
  *#runInSlices(request: Request, { inSlices, ...about }: Command & InSlices, options: RawOptions): Sliced<Answer> {
    let work: ReturnType<typeof inSlices> | undefined;
    const start = (): ReturnType<typeof inSlices> => {
      const context = contextOf(this.services, request);
      authorise(context, about);
      return inSlices(context, options);
    };
    for (;;) {
      const step = this.#guarded(request, () => {
        work ??= start();
        return work.next();
      });
      if ('kind' in step) return step;
      if (step.done) {
        const { value } = step;
        const last = typeof value === 'function' ? { change: value } : { look: () => value };
        yield;
        return this.#guarded(request, () => this.#runAtOnce(request, { ...about, ...last }, options));
      }
      yield;
    }
  }

  #runAtOnce(request: Request, command: Exclude<Command, InSlices>, options: RawOptions, promptId?: string): Answer {
    const { store, now } = this.services;
    const replaces = request.input.via === 'control' && request.input.fromPrivate;
    const run = (): Ran => {
      const context = contextOf(this.services, request);
      if (store.history.has(request.id)) return { answer: { kind: 'repeat' }, after: context };
      authorise(context, command);
      if (options.turn) requireTurn(context, options.turn);
      if ('look' in command) {
        const message = command.look(context, options);
        return {
          answer: command.shared ? { kind: 'public', message } : { kind: 'private', message, replaces },
          after: context,
        };
      }
      const outcome = command.change(context, options);
      if (promptId) store.prompts.remove(promptId);
      if ('answer' in outcome) return outcome;
      const name = ('recordAs' in outcome && outcome.recordAs) || command.name;
      const done = commit(context, request.id, name, () => carryOut(context, outcome));
      // One that has saved its own changes may have changed a character at this table.
      const isStale = !done.isStep && 'reply' in outcome;
      return { answer: answerTo(outcome, done, Boolean(promptId)), after: done.after, events: done.events, isStale };
    };
    try {
      const {
        answer,
        after,
        events = [],
        isStale,
      } = 'look' in command ? run() : writeFor(this.services, request, command.name, run);
      if (!after) return answer;
      const notice = resumeTimers(after, events);
      if (!isStale) store.tables.keep(after.loaded);
      return notice ? { ...answer, notice } : answer;
    } catch (stop) {
      if (stop instanceof OpenForm) return { kind: 'form', form: stop.form };
      if (stop instanceof BlockedElsewhere)
        return { kind: 'refusal', message: stop.message, assumes: [stop.channelId] };
      if (stop instanceof Pause) return { kind: 'private', message: stop.message, replaces };
      if (!(stop instanceof Question)) throw stop;
      const prompt = { command: command.name, options, ...stop.asks };
      writeFor(this.services, request, command.name, () => {
        if (promptId) store.prompts.remove(promptId);
        store.prompts.add(request.id, request, now(), prompt);
      });
      return { kind: 'private', message: promptMessage(request.id, prompt), replaces };
    }
  }
}
