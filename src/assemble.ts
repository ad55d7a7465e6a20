// Puts the app together, for either front end.

import { nanoid } from 'nanoid';
import type { Logger } from 'pino';
import { COMMANDS } from '../commands/index.ts';
import { App } from './app/app.ts';
import type { Services } from './app/context.ts';
import { RULES } from './content/conditions/index.ts';
import { fairRoller } from './dice/rollers.ts';
import { srdMonsters } from './importers/srd.ts';
import { SetupError, storageLimits } from './settings.ts';
import { Store } from './store/store.ts';

function openStore(path: string): Store {
  try {
    return new Store(path);
  } catch (error) {
    if (error instanceof SetupError) throw error;
    const { message } = ((error as Error).cause ?? error) as Error;
    throw new SetupError(
      `The database ${path} cannot be opened: ${message}. Set DATABASE_PATH to a SQLite file in a folder that can be written to.`,
    );
  }
}

export function assemble(databasePath: string, log: Logger, overrides: Partial<Services> = {}): App {
  return new App(
    {
      store: openStore(databasePath),
      commands: COMMANDS,
      rules: RULES,
      monsters: srdMonsters,
      roller: fairRoller,
      now: Date.now,
      newId: () => nanoid(12),
      storageLimits: storageLimits(),
      ...overrides,
    },
    log,
  );
}
