// `turniquet doctor`. It changes nothing, and does not log in to the gateway, so it is safe beside a running bot.
import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { type APIGatewayBotInfo, type APIUser, Routes } from 'discord-api-types/v10';
import { loginPause } from '../discord/logins.ts';
import { refusesToken, restClient } from '../discord/rest.ts';
import { botSettings, databaseSetting, refusedToken, type Settings, SetupError } from '../settings.ts';
import { ageOf, requireSound } from '../store/inspect.ts';

function checkDatabase(): string {
  const path = databaseSetting();
  let folder = dirname(path);
  while (!existsSync(folder)) folder = dirname(folder);
  accessSync(`${folder}/.`, constants.W_OK);
  if (!existsSync(path)) return `${path} will be made at the first start`;
  accessSync(path, constants.W_OK);
  if (ageOf(path) === 'empty') return `${path} is empty, and will be set up at the first start`;
  return `${path} is sound${requireSound(path) ? ', and will be backed up and migrated at the next start' : ''}`;
}

async function checkToken({ DISCORD_TOKEN: token, DISCORD_API_URL: api }: Settings): Promise<string> {
  const rest = restClient(api, { retries: 0, timeout: 10_000 }).setToken(token);
  try {
    const { username } = (await rest.get(Routes.user())) as APIUser;
    const { shards, session_start_limit: logins } = (await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo;
    if (loginPause(logins, shards))
      throw new SetupError(
        `Only ${logins.remaining} of today's ${logins.total} logins are left, so the bot waits before each. Look in its log for a loop of restarts.`,
      );
    return `Discord knows it as ${username}, and advises ${shards} ${shards === 1 ? 'shard' : 'shards'}`;
  } catch (error) {
    if (error instanceof SetupError) throw error;
    if (refusesToken(error)) throw refusedToken();
    throw new SetupError(`Discord cannot be reached at ${rest.options.api}: ${(error as Error).message}`);
  }
}

export async function doctor(): Promise<void> {
  let failed = false;
  const report = async (name: string, check: () => string | Promise<string>): Promise<void> => {
    try {
      console.log(`ok    ${name}: ${await check()}`);
    } catch (error) {
      console.log(`FAIL  ${name}: ${(error as Error).message}`);
      failed = true;
    }
  };
  let settings: Settings | undefined;
  await report('Settings', () => {
    settings = botSettings();
    return 'all are in order';
  });
  await report('Database', checkDatabase);
  const known = settings;
  if (known) await report('Token', () => checkToken(known));
  process.exit(failed ? 1 : 0);
}
