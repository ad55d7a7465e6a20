// Notes which rows change while a copy of the database is being made, and brings the copy up to date.
import type Sqlite from 'better-sqlite3';

const SLICE_MS = 10;
/** The rows of the trigger that name a changed row. */
const EVENTS = { insert: ['new'], update: ['old', 'new'], delete: ['old'] };

interface Change {
  name: string;
  /** The row's primary key, as a JSON array. */
  key: string;
}

/** All of it is temporary and in memory, so commands pay for it only while a copy is being made. */
export class Changes {
  readonly #client: Sqlite.Database;
  /** Each table's primary key. */
  readonly #keys = new Map<string, string[]>();
  readonly #fileVersion: unknown;

  constructor(client: Sqlite.Database) {
    this.#client = client;
    this.#fileVersion = client.pragma('data_version', { simple: true });
    const columns = client.prepare<[], { name: string; column: string }>(
      `select t.name, c.name as column from sqlite_master t, pragma_table_info(t.name) c
       where t.type = 'table' and c.pk order by c.pk`,
    );
    for (const { name, column } of columns.all()) this.#keys.set(name, [...(this.#keys.get(name) ?? []), column]);
    // Otherwise a row that `replace` deletes fires no trigger.
    client.pragma('recursive_triggers = ON');
    client.exec('create temp table changed (name, key, unique (name, key))');
    for (const [name, key] of this.#keys)
      for (const [event, rows] of Object.entries(EVENTS)) {
        const values = rows.map((row) => `('${name}', json_array(${key.map((column) => `${row}."${column}"`)}))`);
        client.exec(
          `create temp trigger "${name}_${event}" after ${event} on main."${name}"
           begin insert into changed values ${values} on conflict do nothing; end`,
        );
      }
  }

  /** Carries over a few, to the database attached as `copy`. Returns whether that was the last. */
  carrySome(): boolean {
    const client = this.#client;
    const until = performance.now() + SLICE_MS;
    const take = client.prepare<[], Change>(
      'delete from changed where rowid = (select min(rowid) from changed) returning name, key',
    );
    const steps = new Map<string, Sqlite.Statement<[Change]>[]>();
    return client.transaction(() => {
      if (client.pragma('data_version', { simple: true }) !== this.#fileVersion)
        throw new Error('Another program is writing to the database');
      do {
        const change = take.get();
        if (!change) return true;
        if (!steps.has(change.name)) steps.set(change.name, this.#stepsFor(change.name));
        for (const step of steps.get(change.name) ?? []) step.run(change);
      } while (performance.now() < until);
      return false;
    })();
  }

  /** A row that `replace` takes out of the copy has changed too, so its own turn brings it back. */
  #stepsFor(name: string): Sqlite.Statement<[Change]>[] {
    const isRow = this.#keys
      .get(name)
      ?.map((column, index) => `"${column}" = @key ->> ${index}`)
      .join(' and ');
    return [
      `delete from copy."${name}" where ${isRow}`,
      `replace into copy."${name}" select * from main."${name}" where ${isRow}`,
    ].map((sql) => this.#client.prepare<[Change]>(sql));
  }
}
