// Answers one interaction. A turn costs one call to Discord.

import type { DiscordAPIError, REST } from '@discordjs/rest';
import { type APIInteraction, RESTJSONErrorCodes as Code, InteractionType } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { type App, refusal } from '../app/app.ts';
import type { Queue } from '../app/queue.ts';
import type { Answer, Caller, Input } from '../app/request.ts';
import type { OutgoingMessage } from '../store/outbox.ts';
import { Refusal, refuse } from '../text/refusal.ts';
import type { Message } from '../view/message.ts';
import type { Attachments } from './attachments.ts';
import type { Channels } from './channels.ts';
import { download } from './download.ts';
import { howToAddToThread, mayLackThreadAccess, missingPermissions, permissionsToCheck } from './permissions.ts';
import type { Poster } from './poster.ts';
import { Reply } from './reply.ts';
import { attachmentOf, callerOf, commandOf, inputOf, isTyped } from './requests.ts';
import type { Throttle } from './throttle.ts';

interface Parts {
  /** For the interactions' own addresses. */
  rest: REST;
  attachments: Attachments;
  app: App;
  queue: Queue;
  poster: Poster;
  channels: Channels;
  throttle: Throttle;
  log: Logger;
}

function whyUnposted(interaction: APIInteraction, { code }: DiscordAPIError): string {
  if (code !== Code.MissingAccess && code !== Code.MissingPermissions) return `Discord refused it, with error ${code}.`;
  return code === Code.MissingAccess && mayLackThreadAccess(interaction)
    ? howToAddToThread(interaction)
    : (missingPermissions(interaction) ?? permissionsToCheck(interaction));
}

const unpostedNote = (why: string): Message => ({
  content: `That is saved, but I couldn't show it to the table. ${why} Anyone can see where things stand with \`/status\`.`,
});

export class Responder {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Never rejects. */
  async respond(interaction: APIInteraction): Promise<void> {
    const { rest, attachments, app, poster, log } = this.#parts;
    const reply = new Reply(rest, attachments, interaction, log);
    try {
      const caller = callerOf(interaction);
      if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
        const { command, options, focused } = commandOf(interaction);
        await reply.suggest(caller ? app.complete(caller, command, focused, options) : []);
        return;
      }
      const answer = await this.#answer(interaction, reply, caller);
      const delivered = await this.#deliver(interaction, reply, answer);
      for (const outgoing of (answer.kind === 'private' && answer.elsewhere) || []) await poster.post(outgoing);
      // A post that was refused has had a note of its own, which says the same.
      if (answer.notice && delivered) await reply.followUp({ content: answer.notice }, 'private');
    } catch (err) {
      log.error({ err, interaction: interaction.id }, 'An interaction could not be answered');
    }
  }

  async #answer(interaction: APIInteraction, reply: Reply, caller?: Caller): Promise<Answer> {
    try {
      const input = inputOf(interaction);
      if (!caller || !input) refuse("I keep fights in a server's channels and threads. Use me there.");
      this.#parts.throttle.admit(caller.userId);
      const answer = this.#run(interaction, caller, input);
      // A form can only be the first response.
      return await (this.#parts.app.mayOpenForm(input) ? answer : reply.deferDuring(answer));
    } catch (error) {
      if (error instanceof Refusal) return refusal(error.message);
      throw error;
    }
  }

  async #run(interaction: APIInteraction, caller: Caller, input: Input): Promise<Answer> {
    const { queue, channels, log } = this.#parts;
    const request = { id: interaction.id, input, ...caller };
    const attachment = attachmentOf(interaction);
    if (attachment && input.via === 'command') input.upload = await download(attachment, log);
    if (this.#needsThreadCheck(interaction, caller, input) && (await channels.lacksAccessTo(caller.channelId))) {
      request.botCanPost = false;
      request.botNeeds = howToAddToThread(interaction);
    }
    const answer = await queue.answer(request);
    // No event reports a channel that was deleted while the bot was offline.
    return answer.assumes && (await channels.closeDeleted(answer.assumes)) ? queue.answer(request) : answer;
  }

  /** Whether the bot is in a private thread takes a call to find out, so that is made only where the answer depends on it. */
  #needsThreadCheck(interaction: APIInteraction, { channelId }: Caller, input: Input): boolean {
    return (
      mayLackThreadAccess(interaction) &&
      (this.#parts.app.commandOf(input)?.promisesPosts ||
        Boolean(this.#parts.app.services.store.tables.channel(channelId)?.clock.halted))
    );
  }

  /** Returns false if the public message could not be posted to the channel. */
  async #deliver(interaction: APIInteraction, reply: Reply, answer: Answer): Promise<boolean> {
    if (answer.kind === 'repeat') return true;
    if (answer.kind === 'form') return reply.openForm(answer.form);
    const replaces = answer.kind === 'private' && answer.replaces;
    const answered = await reply.send(
      answer.message,
      replaces ? 'replace' : answer.kind === 'public' ? 'public' : 'private',
    );
    const outgoing = answer.kind === 'refusal' ? undefined : answer.outgoing;
    if (!outgoing) return true;
    // A follow-up needs no permission, but one to a typed command would link to the command's options, which may hold a secret.
    const shown =
      answered &&
      (answer.kind === 'public' || (!isTyped(interaction) && (await reply.followUp(outgoing.message, 'public'))));
    if (!shown) return this.#post(interaction, reply, outgoing, answered);
    this.#parts.poster.delivered(outgoing);
    return true;
  }

  async #post(
    interaction: APIInteraction,
    reply: Reply,
    outgoing: OutgoingMessage,
    answered: boolean,
  ): Promise<boolean> {
    const refused = await this.#parts.poster.post(outgoing);
    if (!refused) return true;
    const note = unpostedNote(whyUnposted(interaction, refused));
    await (answered ? reply.followUp(note, 'private') : reply.send(note, 'private'));
    return false;
  }
}
