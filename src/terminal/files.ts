// Attachments, at a terminal: a path in, and a file out.
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import type { Upload } from '../app/request.ts';
import { requireSize } from '../files/text-file.ts';
import { literal } from '../text/markdown.ts';
import { Refusal, refuse } from '../text/refusal.ts';
import type { Message } from '../view/message.ts';

/** npm runs scripts in the package's folder, and says in INIT_CWD where it was called from. */
export const userPath = (path: string): string =>
  resolve(process.env.INIT_CWD ?? '', path.replace(/^(["'])(.*)\1$/, '$2'));

function orRefuse<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuse(literal((error as Error).message));
  }
}

export const readUpload = (path: string): Upload =>
  orRefuse(() => {
    requireSize(statSync(userPath(path)).size);
    return { name: basename(path), bytes: readFileSync(userPath(path)) };
  });

/** It never overwrites. Returns what to tell the user. */
export function saveAttachment(file: Message['file'], path: string): string {
  if (!file) refuse('No answer has had an attachment yet.');
  orRefuse(() => writeFileSync(userPath(path), file.text, { flag: 'wx' }));
  return `Written to ${literal(userPath(path))}`;
}
