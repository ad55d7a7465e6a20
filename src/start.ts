// `npm start`: the bot.
import { config } from 'dotenv';
import { pino } from 'pino';
import { assemble, main } from './assemble.ts';
import { startBot } from './discord/bot.ts';
import { readSettings } from './settings.ts';

await main(async () => {
  config({ quiet: true });
  const settings = readSettings(process.env);
  // A failed request carries its address, and an interaction's address is a token.
  const log = pino({ level: settings.LOG_LEVEL, base: undefined, redact: ['err.url', 'err.requestBody'] });
  const app = assemble(settings.DATABASE_PATH, log);
  log.info({ database: settings.DATABASE_PATH }, 'Database ready');

  const bot = await startBot(app, log, {
    token: settings.DISCORD_TOKEN,
    apiUrl: settings.DISCORD_API_URL,
    commandsPerMinute: settings.COMMANDS_PER_MINUTE,
  });
  const signalled = new Promise<void>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve());
  });
  try {
    await Promise.race([signalled, bot.lost]);
  } finally {
    await bot.stop();
    app.services.store.close();
  }
  process.exit(0);
});
