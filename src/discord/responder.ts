// Answers one interaction. A turn costs one call to Discord.

import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIInteraction,
  type DiscordAPIError,
  InteractionType,
  MessageFlags,
  RESTJSONErrorCodes,
  InteractionResponseType as Response,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import { type App, refusal } from '../app/app.ts';
import { Queue } from '../app/queue.ts';
import type { Answer, Caller } from '../app/request.ts';
import type { Owed } from '../store/outbox.ts';
import { Refusal, refuse } from '../text/refusal.ts';
import type { Message } from '../view/message.ts';
import type { Courier } from './courier.ts';
import { download } from './download.ts';
import { formBody, messageBody } from './payloads.ts';
import type { ReplyLine } from './reply-line.ts';
import { attachmentOf, callerOf, commandOf, inputOf, isTyped } from './requests.ts';
import type { Throttle } from './throttle.ts';

const DEFER_AFTER_MS = 500;
const NOT_ALLOWED: (string | number)[] = [RESTJSONErrorCodes.MissingAccess, RESTJSONErrorCodes.MissingPermissions];

function unpostedNote({ code }: DiscordAPIError): Message {
  const cause = NOT_ALLOWED.includes(code)
    ? 'I need View Channel, Send Messages (or Send Messages in Threads) and Embed Links here'
    : `Discord refused it, with error ${code}`;
  return {
    content: `That is saved, but I couldn't show it to the table: ${cause}. Anyone can see where things stand with \`/status\`.`,
  };
}

export class Responder {
  readonly #line: ReplyLine;
  readonly #app: App;
  readonly #courier: Courier;
  readonly #throttle: Throttle;
  readonly #log: Logger;
  readonly #deferred = new WeakSet<APIInteraction>();
  readonly #queue: Queue;

  constructor(line: ReplyLine, app: App, courier: Courier, throttle: Throttle, log: Logger) {
    this.#line = line;
    this.#queue = new Queue(app);
    this.#app = app;
    this.#courier = courier;
    this.#throttle = throttle;
    this.#log = log;
  }

  /** Never rejects. */
  async respond(interaction: APIInteraction): Promise<void> {
    try {
      const caller = callerOf(interaction);
      if (interaction.type === InteractionType.ApplicationCommandAutocomplete)
        await this.#complete(interaction, caller);
      else {
        const answer = await this.#answer(interaction, caller);
        await this.#deliver(interaction, answer);
        for (const owed of (answer.kind === 'private' && answer.elsewhere) || []) await this.#courier.post(owed);
        if (answer.notice) await this.#followUp(interaction, { content: answer.notice }, MessageFlags.Ephemeral);
      }
    } catch (err) {
      this.#log.error({ err, interaction: interaction.id }, 'An interaction could not be answered');
    }
  }

  async #complete(interaction: APIApplicationCommandAutocompleteInteraction, caller?: Caller): Promise<void> {
    const { command, options, focused } = commandOf(interaction);
    const texts = caller ? this.#app.complete(caller, command, focused, options) : [];
    // Clients may send back either a choice's name or its value, so the two are the same.
    await this.#callback(interaction, Response.ApplicationCommandAutocompleteResult, {
      choices: texts.map((name) => ({ name, value: name })),
    });
  }

  async #answer(interaction: APIInteraction, caller?: Caller): Promise<Answer> {
    try {
      const input = inputOf(interaction);
      if (!caller || !input) refuse("I keep fights in a server's channels and threads. Use me there.");
      this.#throttle.admit(caller.userId);
      const attachment = attachmentOf(interaction);
      if (attachment && input.via === 'command')
        input.upload = await this.#keepAlive(interaction, download(attachment));
      return await this.#queue.answer({ ...caller, id: interaction.id, input });
    } catch (error) {
      if (error instanceof Refusal) return refusal(error.message);
      throw error;
    }
  }

  /** An answer has three seconds, so Discord is asked for more if `work` takes long. */
  async #keepAlive<T>(interaction: APIInteraction, work: Promise<T>): Promise<T> {
    let deferral: Promise<boolean> | undefined;
    const timer = setTimeout(() => {
      deferral = this.#callback(interaction, Response.DeferredChannelMessageWithSource, {
        flags: MessageFlags.Ephemeral,
      });
    }, DEFER_AFTER_MS);
    try {
      return await work;
    } finally {
      clearTimeout(timer);
      if (await deferral) this.#deferred.add(interaction);
    }
  }

  async #deliver(interaction: APIInteraction, answer: Answer): Promise<void> {
    if (answer.kind === 'repeat') return;
    if (answer.kind === 'form') return void (await this.#callback(interaction, Response.Modal, formBody(answer.form)));
    const replaces = answer.kind === 'private' && answer.replaces;
    const answered = await this.#reply(
      interaction,
      answer.message,
      replaces ? 'replace' : answer.kind === 'public' ? 'public' : 'private',
    );
    const owed = answer.kind === 'refusal' ? undefined : answer.owed;
    if (!owed) return;
    // A follow-up needs no permission, but one to a typed command would lead back to the secret in its options.
    const shown =
      answered &&
      (answer.kind === 'public' || (!isTyped(interaction) && (await this.#followUp(interaction, owed.message))));
    if (shown) this.#courier.delivered(owed);
    else await this.#post(interaction, owed, answered);
  }

  async #post(interaction: APIInteraction, owed: Owed, answered: boolean): Promise<void> {
    const refused = await this.#courier.post(owed);
    if (!refused) return;
    if (answered) await this.#followUp(interaction, unpostedNote(refused), MessageFlags.Ephemeral);
    else await this.#reply(interaction, unpostedNote(refused), 'private');
  }

  #reply(interaction: APIInteraction, message: Message, how: 'public' | 'private' | 'replace'): Promise<boolean> {
    // The first follow-up takes the place of the waiting message, and stays as private as that was.
    if (this.#deferred.has(interaction)) return this.#followUp(interaction, message);
    const data = messageBody(message, how === 'private' ? MessageFlags.Ephemeral : undefined);
    return this.#callback(
      interaction,
      how === 'replace' ? Response.UpdateMessage : Response.ChannelMessageWithSource,
      data,
      message.file,
    );
  }

  #callback({ id, token }: APIInteraction, type: Response, data: object, file?: Message['file']): Promise<boolean> {
    return this.#send(Routes.interactionCallback(id, token), { type, data }, file);
  }

  #followUp({ application_id, token }: APIInteraction, message: Message, flags?: MessageFlags): Promise<boolean> {
    return this.#send(Routes.webhook(application_id, token), messageBody(message, flags), message.file);
  }

  /** Whether Discord has the message. */
  async #send(route: string, body: object, file?: Message['file']): Promise<boolean> {
    try {
      await this.#line.post(route, body, file);
      return true;
    } catch (err) {
      this.#log.warn({ err }, 'Discord did not take an answer');
      return false;
    }
  }
}
