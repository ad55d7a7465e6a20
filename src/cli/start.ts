// `turniquet start`: the bot.
import { type Logger, pino } from 'pino';
import { assemble } from '../assemble.ts';
import { startBot } from '../discord/bot.ts';
import { botSettings, type Settings, storageLimits } from '../settings.ts';
import { DailyBackups } from '../store/backups.ts';
import { lockDatabase } from '../store/lock.ts';
import { serveHealth } from './health.ts';

function logger({ LOG_LEVEL: level, DISCORD_TOKEN: token }: Settings): Logger {
  // A failed request carries its body, which holds players' text, and its URL, which may hold an interaction's token.
  return pino({
    level,
    base: undefined,
    redact: ['err.requestBody', 'err.url'],
    hooks: { streamWrite: (line) => line.replaceAll(token, '[token]') },
  });
}

export async function start(): Promise<void> {
  const settings = botSettings();
  const log = logger(settings);
  const unlock = lockDatabase(settings.DATABASE_PATH);
  const app = assemble(settings.DATABASE_PATH, log, { storageLimits: storageLimits(settings) });
  const { store, now } = app.services;
  log.info({ database: settings.DATABASE_PATH }, 'Database ready');
  let isOnline = (): boolean => false;
  if (settings.HEALTH_PORT)
    await serveHealth(settings.HEALTH_HOST, settings.HEALTH_PORT, () => isOnline() && store.isWorking);

  const bot = await startBot(app, log, {
    token: settings.DISCORD_TOKEN,
    apiUrl: settings.DISCORD_API_URL,
    commandsPerMinute: settings.COMMANDS_PER_MINUTE,
    shards: settings.SHARD_COUNT ? { count: settings.SHARD_COUNT, ids: settings.SHARD_IDS } : undefined,
  });
  const signalled = new Promise<void>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve());
  });
  isOnline = bot.isOnline;
  const backups = new DailyBackups(store, now, log);
  log.info(`Online as ${bot.name}. Invite it to a server: ${bot.invite} `);
  try {
    await Promise.race([signalled, bot.lost]);
  } finally {
    await bot.stop();
    backups.stop();
    store.close();
    unlock();
  }
  process.exit(0);
}
