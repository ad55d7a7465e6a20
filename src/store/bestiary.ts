// A server's own monsters.
import { and, eq } from 'drizzle-orm';
import type { Monster } from '../engine/monster.ts';
import { keyOf } from '../text/typed.ts';
import { type Database, param, params } from './database.ts';
import { monsters } from './schema.ts';

function prepare(db: Database) {
  const inGuild = eq(monsters.guildId, param('guildId'));
  const byName = and(inGuild, eq(monsters.nameKey, param('nameKey')));
  return {
    names: db.select({ name: monsters.name }).from(monsters).where(inGuild).orderBy(monsters.nameKey).prepare(),
    get: db.select({ body: monsters.body }).from(monsters).where(byName).prepare(),
    add: db.insert(monsters).values(params(monsters)).prepare(),
    remove: db.delete(monsters).where(byName).prepare(),
  };
}

export class Bestiary {
  readonly #query: ReturnType<typeof prepare>;

  constructor(db: Database) {
    this.#query = prepare(db);
  }

  names(guildId: string): string[] {
    return this.#query.names.all({ guildId }).map(({ name }) => name);
  }

  get(guildId: string, name: string): Monster | undefined {
    return this.#query.get.get({ guildId, nameKey: keyOf(name) })?.body;
  }

  save(guildId: string, body: Monster): void {
    this.remove(guildId, body.name);
    this.#query.add.run({ guildId, nameKey: keyOf(body.name), name: body.name, body });
  }

  remove(guildId: string, name: string): void {
    this.#query.remove.run({ guildId, nameKey: keyOf(name) });
  }
}
