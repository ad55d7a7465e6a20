// The connection to SQLite. It and its statements outlast the file, which the wiper replaces.
import type Sqlite from 'better-sqlite3';
import { Damage } from './damage.ts';
import { connect } from './inspect.ts';

function open(path: string): Sqlite.Database {
  // Waiting for a lock holds up every channel, and Discord allows three seconds for an answer.
  const client = connect(path, { timeout: 1000 });
  try {
    client.pragma('journal_mode = WAL');
    client.pragma('synchronous = FULL');
    client.pragma('secure_delete = ON');
    client.pragma('temp_store = MEMORY');
    client.pragma('cache_size = -2000');
    return client;
  } catch (error) {
    client.close();
    throw error;
  }
}

/** As much of better-sqlite3's `Database` as drizzle and the store use. */
export class Connection {
  readonly name: string;
  readonly memory: boolean;
  readonly damage: Damage;
  readonly #closing = new AbortController();
  #client?: Sqlite.Database;
  #lastJob: Promise<unknown> = Promise.resolve();

  constructor(path: string) {
    this.name = path;
    this.damage = new Damage(path);
    this.#client = open(path);
    this.memory = this.#client.memory;
  }

  get inTransaction(): boolean {
    return this.#client?.inTransaction ?? false;
  }

  /** Aborts when the connection is closed for good. */
  get closing(): AbortSignal {
    return this.#closing.signal;
  }

  use<T>(work: (client: Sqlite.Database) => T): T {
    if (this.closing.aborted) throw new Error('The database is closed');
    try {
      this.#client ??= open(this.name);
      return work(this.#client);
    } catch (error) {
      this.damage.consider(error);
      throw error;
    }
  }

  /** Prepares something once for each file. */
  lasting<T>(prepare: (client: Sqlite.Database) => T): <R>(work: (prepared: T) => R) => R {
    let kept: { client: Sqlite.Database; prepared: T } | undefined;
    return (work) =>
      this.use((client) => {
        if (kept?.client !== client) kept = { client, prepared: prepare(client) };
        return work(kept.prepared);
      });
  }

  prepare<Values extends unknown[] = unknown[], Row = unknown>(sql: string): Statement<Values, Row> {
    return new Statement(this.lasting((client) => client.prepare(sql)));
  }

  exec(sql: string): void {
    this.use((client) => client.exec(sql));
  }

  pragma(source: string, options?: Sqlite.PragmaOptions): unknown {
    return this.use((client) => client.pragma(source, options));
  }

  /** For use at once: it does not outlast the file. */
  transaction<Work extends () => unknown>(work: Work): Sqlite.Transaction<Work> {
    return this.use((client) => client.transaction(work));
  }

  /** Runs jobs that read the whole file one at a time, since it cannot be replaced while one does. */
  inTurn<T>(job: () => Promise<T>): Promise<T> {
    const result = this.#lastJob.then(job);
    this.#lastJob = result.catch((error) => this.damage.consider(error));
    return result;
  }

  /** Lets go of the file. The next use opens whatever then has its name. */
  release(): void {
    this.#client?.close();
    this.#client = undefined;
  }

  close(): void {
    this.#closing.abort();
    this.release();
  }
}

export class Statement<Values extends unknown[] = unknown[], Row = unknown> {
  readonly #with: <R>(work: (statement: Sqlite.Statement) => R) => R;
  #shape?: 'raw' | 'pluck';

  constructor(withStatement: <R>(work: (statement: Sqlite.Statement) => R) => R) {
    this.#with = withStatement;
  }

  raw(): this {
    this.#shape = 'raw';
    return this;
  }

  pluck(): this {
    this.#shape = 'pluck';
    return this;
  }

  run(...values: Values): Sqlite.RunResult {
    return this.#with((statement) => statement.run(...values));
  }

  get(...values: Values): Row | undefined {
    return this.#with((statement) => this.#shaped(statement).get(...values) as Row | undefined);
  }

  all(...values: Values): Row[] {
    return this.#with((statement) => this.#shaped(statement).all(...values) as Row[]);
  }

  #shaped(statement: Sqlite.Statement): Sqlite.Statement {
    return this.#shape ? statement[this.#shape]() : statement;
  }
}
