// The commands as Discord holds them.
import { isDeepStrictEqual } from 'node:util';
import type { REST } from '@discordjs/rest';
import {
  ApplicationIntegrationType,
  InteractionContextType,
  ApplicationCommandOptionType as OptionType,
  Routes,
} from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { type Command, typedOptions } from '../app/command.ts';
import type { Option } from '../app/options.ts';
import { backOff } from './timeouts.ts';

interface Definition {
  name: string;
  description: string;
  type?: number;
  required?: boolean;
  autocomplete?: boolean;
  choices?: { name: string; value: string }[];
  options?: Definition[];
  contexts?: number[];
  integration_types?: number[];
}

const OPTION_TYPES: Record<Option<unknown>['type'], OptionType> = {
  text: OptionType.String,
  integer: OptionType.Integer,
  boolean: OptionType.Boolean,
  user: OptionType.User,
  role: OptionType.Role,
  file: OptionType.Attachment,
};
const CHAT_INPUT = 1;

/** Bounds are left to the bot, which can say what to do about them. */
const optionsOf = (command: Command): Definition[] =>
  typedOptions(command).map(([name, { type, description, required, complete, choices }]) => ({
    name,
    description,
    type: OPTION_TYPES[type],
    required,
    autocomplete: complete && true,
    choices: choices?.map((value) => ({ name: value, value })),
  }));

export function definitionsOf(commands: readonly Command[]): Definition[] {
  const roots = new Map<string, Definition>();
  const scope = {
    type: CHAT_INPUT,
    contexts: [InteractionContextType.Guild],
    integration_types: [ApplicationIntegrationType.GuildInstall],
  };
  for (const command of commands.filter(({ internal }) => !internal)) {
    const [name = '', subcommand] = command.name.split(' ');
    const own = { description: command.description, options: optionsOf(command) };
    const siblings = roots.get(name)?.options ?? [];
    const options = subcommand && [...siblings, { name: subcommand, type: OptionType.Subcommand, ...own }];
    roots.set(name, { name, ...scope, ...(options ? { description: `The ${name} commands`, options } : own) });
  }
  return [...roots.values()];
}

/** Leaves out what Discord adds, and fills in the defaults that it leaves out. */
function comparable({
  name,
  description,
  type,
  required,
  autocomplete,
  choices,
  options,
  contexts,
  integration_types,
}: Definition): unknown[] {
  return [
    name,
    description,
    type,
    required ?? false,
    autocomplete ?? false,
    (choices ?? []).map(({ value }) => value),
    contexts ?? [],
    integration_types ?? [],
    (options ?? []).map(comparable),
  ];
}

/** Returns whether they had changed. Discord is asked what it holds, since another copy of the bot may have registered since. */
async function registerCommands(rest: REST, applicationId: string, commands: readonly Command[]): Promise<boolean> {
  const route = Routes.applicationCommands(applicationId);
  const wanted = definitionsOf(commands);
  const byName = (all: Definition[]): Map<string, unknown> => new Map(all.map((one) => [one.name, comparable(one)]));
  if (isDeepStrictEqual(byName((await rest.get(route)) as Definition[]), byName(wanted))) return false;
  await rest.put(route, { body: wanted });
  return true;
}

/** Resolves after the first try, and goes on trying if that failed. Meanwhile the commands that Discord holds still work. */
export function keepRegistering(
  rest: REST,
  applicationId: string,
  commands: readonly Command[],
  log: Logger,
  stopping: AbortSignal,
): Promise<void> {
  async function attempt(number: number): Promise<void> {
    if (stopping.aborted) return;
    try {
      if (await registerCommands(rest, applicationId, commands)) log.info('Commands registered');
    } catch (err) {
      log.error({ err }, `Commands could not be registered. The next try is in ${backOff(number) / 1000} s`);
      setTimeout(() => attempt(number + 1), backOff(number)).unref();
    }
  }
  return attempt(1);
}
