// The connection to Discord, from login to shutdown.

import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  Client,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  GatewayIntentBits,
  InteractionType,
  PermissionFlagsBits,
  Status,
} from 'discord.js';
import type { Logger } from 'pino';
import type { App } from '../app/app.ts';
import { leftOver } from '../app/left-over.ts';
import { refusedToken, SetupError } from '../settings.ts';
import { BoardKeeper } from './board-keeper.ts';
import { Courier } from './courier.ts';
import { sortEvents } from './gateway.ts';
import { Membership } from './membership.ts';
import { registerCommands } from './register.ts';
import { ReplyLine } from './reply-line.ts';
import { Responder } from './responder.ts';
import { Throttle } from './throttle.ts';
import { Timekeeper } from './timekeeper.ts';

export interface BotSettings {
  token: string;
  apiUrl?: string;
  commandsPerMinute: number;
  /** For a bot on several machines. Left out, Discord advises the count, and all run here. */
  shards?: { count: number; ids?: number[] };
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

async function logIn(client: Client, token: string): Promise<void> {
  try {
    await client.login(token);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === DiscordjsErrorCodes.TokenInvalid) throw refusedToken();
    throw new SetupError(
      `Discord cannot be reached at ${client.rest.options.api}: ${message || code}. Check the network, and DISCORD_API_URL if it is set.`,
    );
  }
}

export async function startBot(
  app: App,
  log: Logger,
  { token, apiUrl, commandsPerMinute, shards }: BotSettings,
): Promise<Bot> {
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    ...(shards ? { shardCount: shards.count, ...(shards.ids && { shards: shards.ids }) } : { shards: 'auto' }),
    rest: apiUrl ? { api: apiUrl } : {},
    // Only the ids of the servers are needed, and those come first. One in an outage would hold up the timers.
    waitGuildTimeout: 0,
  });
  const courier = new Courier(client.rest, app, log);
  const boards = new BoardKeeper(client.rest, app, log);
  const line = new ReplyLine(client.rest);
  const responder = new Responder(line, app, courier, new Throttle(commandsPerMinute, app.services.now), log);
  // Read before any new command can add to them.
  const undelivered = app.services.store.outbox.undelivered();

  const answering = new Set<Promise<void>>();
  sortEvents(client, (interaction) => {
    const answer = responder.respond(interaction).finally(() => {
      answering.delete(answer);
      if (interaction.channel && interaction.type !== InteractionType.ApplicationCommandAutocomplete)
        boards.touch(interaction.channel.id);
    });
    answering.add(answer);
  });
  client.on(Events.Error, (err) => log.error({ err }, 'Discord client error'));
  client.on(Events.ShardError, (err) => log.warn({ err }, 'Gateway error'));
  const lost = new Promise<never>((_, reject) => {
    client.on(Events.ShardDisconnect, ({ code }) => {
      reject(
        code === GatewayCloseCodes.AuthenticationFailed
          ? refusedToken()
          : new SetupError(`Discord closed the connection for good, with code ${code}.`),
      );
    });
  });

  const ready = once(client, Events.ClientReady) as Promise<[Client<true>]>;
  const [[{ application, user }]] = await Promise.race([Promise.all([ready, logIn(client, token)]), lost]);
  for (const owed of leftOver(app.services, undelivered, log)) void courier.post(owed);
  for (const { channelId } of app.services.store.boards.behind()) boards.touch(channelId);
  const timekeeper = new Timekeeper(app, courier, boards, new Membership(client, app.services, log), log);
  if (await registerCommands(client.rest, application.id, app.services.commands)) log.info('Commands registered');
  const invite = `https://discord.com/oauth2/authorize?client_id=${application.id}&scope=bot+applications.commands&permissions=${PERMISSIONS}`;

  return {
    name: user.username,
    invite,
    isOnline: () => client.ws.shards.every(({ status }) => status === Status.Ready),
    lost,
    async tick(): Promise<void> {
      await timekeeper.tick();
      await boards.flush();
    },
    async stop(): Promise<void> {
      client.removeAllListeners(Events.Raw);
      await Promise.race([Promise.all(answering), sleep(LAST_ANSWERS_MS, undefined, { ref: false })]);
      timekeeper.stop();
      boards.stop();
      courier.stop();
      await Promise.all([line.close(), client.destroy()]);
    },
  };
}
