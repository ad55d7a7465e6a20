// The environment, read once and checked.
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { z } from 'zod';

/** Something that the host must put right. It is shown as one line, with no stack. */
export class SetupError extends Error {}

/** Outside the checkout, so that no upgrade or clean-up takes the fights with it. */
export const dataFile = (name: string): string => join(envPaths('turniquet', { suffix: '' }).data, name);

const TOKEN_HELP =
  'Copy it from the Bot page of your application at https://discord.com/developers/applications into .env (see .env.example)';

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
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['debug', 'info', 'warn', 'error'], { error: 'must be debug, info, warn or error' }))
    .default('info'),
});

export type Settings = z.infer<typeof SETTINGS>;

export const refusedToken = (): SetupError => new SetupError(`Discord refused DISCORD_TOKEN. ${TOKEN_HELP}.`);

/** A blank value counts as not set, as in a fresh copy of .env.example. Values are never echoed: one may be the token. */
export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const given = Object.fromEntries(Object.keys(SETTINGS.shape).map((name) => [name, env[name]?.trim() || undefined]));
  const { data, error } = SETTINGS.safeParse(given);
  if (data) return data;
  throw new SetupError(error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join('\n'));
}
