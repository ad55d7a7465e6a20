// The bot's parts, put together, from login to shutdown.

import { setTimeout as sleep } from 'node:timers/promises';
import { type APIInteraction, InteractionType, PermissionFlagsBits } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import type { App } from '../app/app.ts';
import { Queue } from '../app/queue.ts';
import { undeliveredMessages } from '../app/undelivered.ts';
import type { OutboxRow } from '../store/outbox.ts';
import { Attachments } from './attachments.ts';
import { Background } from './background.ts';
import { BoardUpdater } from './board-updater.ts';
import { Channels } from './channels.ts';
import { listener } from './events.ts';
import { Gateway, type Shards } from './gateway.ts';
import { Membership } from './membership.ts';
import { grants } from './permissions.ts';
import { Poster } from './poster.ts';
import { keepRegistering } from './register.ts';
import { Responder } from './responder.ts';
import { restClient } from './rest.ts';
import { Scheduler } from './scheduler.ts';
import { Throttle } from './throttle.ts';

export interface BotSettings {
  token: string;
  apiUrl?: string;
  commandsPerMinute: number;
  /** For a bot on several machines. Left out, Discord advises the count, and all run here. */
  shards?: Shards;
}

export interface Bot {
  name: string;
  invite: string;
  isOnline: () => boolean;
  /** Rejects when Discord closes the connection for good. */
  lost: Promise<never>;
  /** Does now whatever has fallen due, which otherwise happens by itself. */
  tick(): Promise<void>;
  stop(): Promise<void>;
}

const { ViewChannel, SendMessages, SendMessagesInThreads, EmbedLinks, AttachFiles, ReadMessageHistory, PinMessages } =
  PermissionFlagsBits;
const PERMISSIONS =
  ViewChannel | SendMessages | SendMessagesInThreads | EmbedLinks | AttachFiles | ReadMessageHistory | PinMessages;
const LAST_ANSWERS_MS = 3000;
const REGISTRATION_MS = 5000;

const waitAtMost = (ms: number, work: Promise<unknown>): Promise<unknown> =>
  Promise.race([work, sleep(ms, undefined, { ref: false })]);

export async function startBot(
  app: App,
  log: Logger,
  { token, apiUrl, commandsPerMinute, shards }: BotSettings,
): Promise<Bot> {
  const { services } = app;
  const rest = restClient(apiUrl).setToken(token);
  const gateway = new Gateway(rest, token, shards, log);
  const queue = new Queue(app);
  const background = new Background(queue, log);
  const channels = new Channels(restClient(apiUrl, { retries: 0 }).setToken(token), services, background);
  const attachments = new Attachments(services.store.maps, log);
  const poster = new Poster(rest, attachments, app, channels, log);
  const boards = new BoardUpdater({ rest, attachments, app, background, channels, log });
  const membership = new Membership(services, () => gateway.isOnline, log);
  const responder = new Responder({
    // Discord exempts an interaction's addresses from the global limit, so no backlog of posts holds up an answer.
    rest: restClient(apiUrl, { globalRequestsPerSecond: Number.POSITIVE_INFINITY }),
    attachments,
    app,
    queue,
    poster,
    channels,
    throttle: new Throttle(commandsPerMinute, services.now),
    log,
  });

  const answering = new Set<Promise<void>>();
  function answer(interaction: APIInteraction): void {
    const answered = responder.respond(interaction).finally(() => {
      answering.delete(answered);
      if (interaction.channel && interaction.type !== InteractionType.ApplicationCommandAutocomplete)
        boards.touch(interaction.channel.id, grants(interaction.app_permissions, PinMessages));
    });
    answering.add(answered);
  }

  async function postUndelivered(rows: OutboxRow[]): Promise<void> {
    for (const row of rows) {
      const [outgoing] =
        (await background.once(() => undeliveredMessages(services, [row], log), 'A receipt was lost')) ?? [];
      if (outgoing) void poster.post(outgoing);
    }
  }

  // Read before any new command can add to them.
  const undelivered = services.store.outbox.undelivered();
  const { application, user } = await gateway.connect(listener({ answer, membership, channels, boards }));
  void postUndelivered(undelivered);
  for (const { channelId } of services.store.boards.behind()) boards.touch(channelId);
  const scheduler = new Scheduler({ app, background, poster, boards, membership, log });
  const stopping = new AbortController();
  await waitAtMost(REGISTRATION_MS, keepRegistering(rest, application.id, services.commands, log, stopping.signal));

  return {
    name: user.username,
    invite: `https://discord.com/oauth2/authorize?client_id=${application.id}&scope=bot+applications.commands&permissions=${PERMISSIONS}`,
    isOnline: () => gateway.isOnline,
    lost: gateway.lost,
    async tick(): Promise<void> {
      await scheduler.tick();
      await boards.flush();
    },
    async stop(): Promise<void> {
      gateway.stopListening();
      scheduler.stop();
      stopping.abort();
      await waitAtMost(LAST_ANSWERS_MS, Promise.all(answering));
      queue.stop();
      boards.stop();
      poster.stop();
      await gateway.close();
    },
  };
}
