// The ways to answer one interaction: one callback within three seconds, then edits and follow-ups.
import type { RawFile, REST } from '@discordjs/rest';
import {
  type APIInteraction,
  InteractionResponseType as Callback,
  MessageFlags,
  RESTJSONErrorCodes,
  Routes,
} from 'discord-api-types/v10';
import type { Logger } from 'pino';
import type { Form, Message } from '../view/message.ts';
import type { Attachments, Payload } from './attachments.ts';
import { formBody } from './payloads.ts';
import { isOnPrivateMessage } from './requests.ts';
import { codeOf } from './rest.ts';
import { within } from './timeouts.ts';

const CALLBACK_MS = 3000;
const DEFER_AFTER_MS = 1000;

/** `replace` is in place of the private message that was pressed. */
export type Audience = 'public' | 'private' | 'replace';

const flagsFor = (audience: Audience): MessageFlags | undefined =>
  audience === 'private' ? MessageFlags.Ephemeral : undefined;

/** No method rejects. Each that sends returns whether Discord has the message. */
export class Reply {
  readonly #rest: REST;
  readonly #attachments: Attachments;
  readonly #interaction: APIInteraction;
  readonly #log: Logger;
  readonly #deadline = performance.now() + CALLBACK_MS;
  /** Once deferred, what `@original` is: a private placeholder, or the private message that was pressed. */
  #original?: 'placeholder' | 'pressed';

  constructor(rest: REST, attachments: Attachments, interaction: APIInteraction, log: Logger) {
    this.#rest = rest;
    this.#attachments = attachments;
    this.#interaction = interaction;
    this.#log = log;
  }

  /** Asks Discord for more time if `work` takes long. */
  async deferDuring<T>(work: Promise<T>): Promise<T> {
    let deferral: Promise<void> | undefined;
    const timer = setTimeout(() => {
      deferral = this.#defer();
    }, DEFER_AFTER_MS);
    try {
      return await work;
    } finally {
      clearTimeout(timer);
      if (deferral) await deferral;
    }
  }

  async send(message: Message, audience: Audience): Promise<boolean> {
    if (!this.#original) {
      const type = audience === 'replace' ? Callback.UpdateMessage : Callback.ChannelMessageWithSource;
      return this.#succeeds(
        this.#attachments.send(message, ({ body, files }) => this.#postCallback(type, body, files), flagsFor(audience)),
      );
    }
    if (this.#original === 'pressed')
      return audience === 'replace' ? this.#edit(message) : this.followUp(message, audience);
    if (audience !== 'public') return this.#edit(message);
    // The placeholder stays private and notifies nobody, and until it is filled in a follow-up would take its place.
    return (await this.#edit({ content: 'Done.' })) && this.followUp(message, audience);
  }

  openForm(form: Form): Promise<boolean> {
    if (!this.#original) return this.#callback(Callback.Modal, formBody(form));
    return this.send({ content: 'I was too busy to open the form in time. Try again.' }, 'private');
  }

  /** Clients may send back either a choice's name or its value, so the two are the same. */
  suggest(texts: string[]): Promise<boolean> {
    const choices = texts.map((name) => ({ name, value: name }));
    return this.#callback(Callback.ApplicationCommandAutocompleteResult, { choices });
  }

  followUp(message: Message, audience: Audience): Promise<boolean> {
    const { application_id, token } = this.#interaction;
    const post = ({ body, files }: Payload): Promise<unknown> =>
      this.#rest.post(Routes.webhook(application_id, token), { body, files, auth: false });
    return this.#succeeds(this.#attachments.send(message, post, flagsFor(audience)));
  }

  async #defer(): Promise<void> {
    if (isOnPrivateMessage(this.#interaction)) {
      if (await this.#callback(Callback.DeferredMessageUpdate)) this.#original = 'pressed';
    } else if (await this.#callback(Callback.DeferredChannelMessageWithSource, { flags: MessageFlags.Ephemeral }))
      this.#original = 'placeholder';
  }

  #edit(message: Message): Promise<boolean> {
    const { application_id, token } = this.#interaction;
    const patch = ({ body, files }: Payload): Promise<unknown> =>
      this.#rest.patch(Routes.webhookMessage(application_id, token), { body, files, auth: false });
    return this.#succeeds(this.#attachments.send(message, patch));
  }

  #callback(type: Callback, data?: object): Promise<boolean> {
    return this.#succeeds(this.#postCallback(type, data));
  }

  #postCallback(type: Callback, data?: object, files?: RawFile[]): Promise<unknown> {
    const { id, token } = this.#interaction;
    const left = this.#deadline - performance.now();
    if (left <= 0) return Promise.reject(new Error('Its three seconds had passed'));
    return within(left, (signal) =>
      this.#rest.post(Routes.interactionCallback(id, token), { body: { type, data }, files, auth: false, signal }),
    );
  }

  async #succeeds(request: Promise<unknown>): Promise<boolean> {
    try {
      await request;
      return true;
    } catch (err) {
      // An earlier try got through.
      if (codeOf(err) === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) return true;
      this.#log.warn({ err, interaction: this.#interaction.id }, 'Discord did not accept an answer');
      return false;
    }
  }
}
