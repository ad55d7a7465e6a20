// The environment, read once and checked.
import { join, resolve } from 'node:path';
import { config } from 'dotenv';
import envPaths from 'env-paths';
import * as z from 'zod';

/** Something that the host must put right. It is shown as one line, with no stack. */
export class SetupError extends Error {}

/** Outside the checkout, so that no upgrade or clean-up takes the fights with it. */
export const dataFile = (name: string): string => join(envPaths('turniquet', { suffix: '' }).data, name);

const TOKEN_HELP =
  'Copy it from the Bot page of your application at https://discord.com/developers/applications into .env (see .env.example)';

function whole(min: number, max: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.string().transform(Number).pipe(z.int({ error }).min(min, { error }).max(max, { error }));
}

function shardIds(list: string): number[] {
  const ranges = list.split(',').map((range) => range.split('-').map(Number));
  return [
    ...new Set(
      ranges.flatMap(([from = 0, to = from]) => Array.from({ length: to - from + 1 }, (_, step) => from + step)),
    ),
  ];
}

const SETTINGS = z.object({
  DISCORD_TOKEN: z
    .string({ error: `is not set. ${TOKEN_HELP}` })
    .transform((token) => token.replace(/^Bot +/i, ''))
    .pipe(z.string().regex(/^[!-~]+$/, { error: `holds a space or a character that no token has. ${TOKEN_HELP}` })),
  DATABASE_PATH: z
    .string()
    .default(dataFile('turniquet.db'))
    .transform((path) => resolve(path)),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: 'must be an http or https address, such as http://127.0.0.1:8080/api' })
    .transform((url) => url.replace(/\/+$/, ''))
    .optional(),
  COMMANDS_PER_MINUTE: z
    .string()
    .regex(/^\d+$/, { error: 'must be a whole number; 0 is no limit' })
    .transform(Number)
    .default(60),
  STORAGE_MB_PER_USER: whole(1, 1_000_000).optional(),
  STORAGE_MB_PER_SERVER: whole(1, 1_000_000).optional(),
  HEALTH_PORT: whole(1, 65_535).optional(),
  HEALTH_HOST: z.string().default('127.0.0.1'),
  SHARD_COUNT: whole(1, 10_000).optional(),
  SHARD_IDS: z
    .string()
    .regex(/^\d{1,4}(-\d{1,4})?( ?, ?\d{1,4}(-\d{1,4})?)*$/, { error: 'must be numbers or ranges, such as 0-3,8' })
    .transform(shardIds)
    .optional(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['debug', 'info', 'warn', 'error'], { error: 'must be debug, info, warn or error' }))
    .default('info'),
});

export type Settings = z.infer<typeof SETTINGS>;

export const storageLimits = ({
  STORAGE_MB_PER_USER: user = 250,
  STORAGE_MB_PER_SERVER: server = 5000,
}: Partial<Settings> = {}): { user: number; server: number } => ({ user: user * 2 ** 20, server: server * 2 ** 20 });

export const refusedToken = (): SetupError => new SetupError(`Discord refused DISCORD_TOKEN. ${TOKEN_HELP}.`);

/** From the environment, or else from .env. A blank value counts as not set, as in a fresh copy of .env.example. */
function given(): Record<string, string | undefined> {
  const file = config({ quiet: true, processEnv: {} }).parsed ?? {};
  return Object.fromEntries(
    Object.keys(SETTINGS.shape).map((name) => [name, process.env[name]?.trim() || file[name]?.trim() || undefined]),
  );
}

export const databaseSetting = (): string => SETTINGS.shape.DATABASE_PATH.parse(given().DATABASE_PATH);

/** Values are never echoed: one may be the token. */
export function botSettings(): Settings {
  const { data, error } = SETTINGS.safeParse(given());
  if (!data) throw new SetupError(error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join('\n'));
  const { SHARD_COUNT: count = 0, SHARD_IDS: ids } = data;
  if (ids && (!ids.length || ids.some((id) => id >= count)))
    throw new SetupError('SHARD_IDS must name shards from 0 to SHARD_COUNT less 1, and needs SHARD_COUNT.');
  return data;
}
