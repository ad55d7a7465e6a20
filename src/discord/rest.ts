import { DiscordAPIError, REST, type RESTOptions } from '@discordjs/rest';

/** It keeps a queue for each channel and each interaction that it has sent to, by default for an hour. */
const SWEEP_MS = 30_000;

export const restClient = (api?: string, options?: Partial<RESTOptions>): REST =>
  new REST({ handlerSweepInterval: SWEEP_MS, ...(api && { api }), ...options });

/** Discord's code for why it refused a request. A request that never got there has none. */
export const codeOf = (error: unknown): number | string | undefined =>
  error instanceof DiscordAPIError ? error.code : undefined;

export const refusesToken = (error: unknown): boolean => error instanceof DiscordAPIError && error.status === 401;
