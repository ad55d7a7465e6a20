// One request from start to finish, for any front end.

import { randomBytes } from 'node:crypto';
import type { Logger } from 'pino';
import { withBudget } from '../budget.ts';
import { finish, type Sliced } from '../slices.ts';
import { isDamage } from '../store/damage.ts';
import { storageFault } from '../store/database.ts';
import type { OutgoingMessage } from '../store/outbox.ts';
import { clip } from '../text/markdown.ts';
import { Refusal, refuse } from '../text/refusal.ts';
import { fireTimers } from '../timers/fire-timers.ts';
import { deadlineAt, haltTimers } from '../timers/pacing.ts';
import { recipientsForTurn } from '../timers/recipients.ts';
import { board } from '../view/card.ts';
import { actionId, MESSAGE_LIMITS, type Message, parseActionId } from '../view/message.ts';
import { authorise } from './access.ts';
import { drawn, TOO_HEAVY } from './announce.ts';
import type { Command, InSlices } from './command.ts';
import { botContext, Context, type Services } from './context.ts';
import { ANSWER, promptMessage } from './question.ts';
import { tidied, withPastedOptions } from './raw-options.ts';
import type { Answer, Caller, Input, RawOptions, Request, Working } from './request.ts';
import { contextOf, runCommand } from './run-command.ts';

export const refusal = (text: string): Answer => ({
  kind: 'refusal',
  message: { content: clip(text, MESSAGE_LIMITS.content) },
});

/** Less than a command's, since one is asked for at each key. */
const COMPLETION_BUDGET = 20_000;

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

  commandOf(input: Input): Command | undefined {
    return this.#commands.get(input.via === 'command' ? input.command : parseActionId(input.action).command);
  }

  mayOpenForm(input: Input): boolean {
    if (input.via !== 'control') return input.via === 'command' && Boolean(this.commandOf(input)?.opensForm);
    const { command, options } = parseActionId(input.action);
    return Boolean(this.#commands.get(command)?.opensForm || options.form);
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

  /** Fires a channel's timers, and returns the messages that are now to be posted. Never throws. */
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
      return this.#run(request, command, withPastedOptions(command, tidied(input.options, command)));
    }
    const { command: name, options } = parseActionId(input.action);

    if (input.via === 'form') {
      const command = this.#find(name);
      return this.#run(request, command, { ...tidied(input.fields, command), ...options });
    }
    if (name === ANSWER) return this.#answer(request, options, input.values);
    const command = this.#find(name);
    if (input.values) {
      const picked = { ...options, picks: input.values.join(', ') };
      return this.#run(request, this.#find(command.handsOver?.(picked) ?? name), picked);
    }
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
    return runCommand(this.services, request, command, options, promptId);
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
        return this.#guarded(request, () => runCommand(this.services, request, { ...about, ...last }, options));
      }
      yield;
    }
  }
}
