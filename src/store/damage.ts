// Whether the database is known to be damaged. The note is a file beside it, since its own pages cannot be trusted.
import { existsSync, rmSync, writeFileSync } from 'node:fs';

export const isDamage = (error: unknown): boolean =>
  /^SQLITE_(CORRUPT|NOTADB)/.test((error as { code?: string } | undefined)?.code ?? '');

export const ADVICE = 'Stop the bot, check its disk, and bring back a sound backup with `turniquet restore FILE`.';

export const damageAdvice = (path: string, finding: string): string =>
  `The database ${path} is damaged: ${finding}. ${ADVICE}`;

/** Throws unless SQLite's check found nothing. */
export function requireOk(verdict: unknown): void {
  if (verdict !== 'ok') throw Object.assign(new Error(String(verdict).split('\n').at(-1)), { code: 'SQLITE_CORRUPT' });
}

export class Damage {
  onFound?: (finding: string) => void;
  readonly #note: string;
  #known: boolean;

  constructor(database: string) {
    this.#note = `${database}.damaged`;
    this.#known = existsSync(this.#note);
  }

  get isKnown(): boolean {
    return this.#known;
  }

  /** Takes note if the error shows damage. */
  consider(error: unknown): void {
    if (this.#known || !isDamage(error)) return;
    const { message } = error as Error;
    this.#known = true;
    this.onFound?.(message);
    try {
      writeFileSync(this.#note, `${message}\n`, { flush: true });
    } catch {
      // A failing disk may refuse this too. After a restart, the next check finds the damage again.
    }
  }

  clear(): void {
    rmSync(this.#note, { force: true });
    this.#known = false;
  }
}
