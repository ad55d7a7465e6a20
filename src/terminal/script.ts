// Plays a file or a pipe, a line at a time.
import { createReadStream } from 'node:fs';
import { readText } from '../files/contents.ts';
import { SetupError } from '../settings.ts';
import { finish } from '../slices.ts';
import { tidy } from '../text/typed.ts';
import { userPath } from './files.ts';
import type { Painter } from './paint.ts';
import { QUIT, type Session } from './session.ts';

/** A pipe may stay open for its answers, so each line is given once it is whole. Its encoding is told from all so far. */
export async function* linesOf(script = '-'): AsyncIterable<string> {
  const chunks: Buffer[] = [];
  let [given, lines] = [0, ['']];
  try {
    for await (const chunk of script === '-' ? process.stdin : createReadStream(userPath(script))) {
      chunks.push(chunk);
      lines = finish(readText(Buffer.concat(chunks))).split(/\r\n?|\n/);
      yield* lines.slice(given, -1);
      given = lines.length - 1;
    }
  } catch (error) {
    throw new SetupError(`The script cannot be read: ${(error as Error).message}`);
  }
  yield* lines.slice(given).filter(Boolean);
}

/** Echoes each line before its answer, carries on after a refusal, and returns the numbers of the refused lines. */
export async function playScript(
  session: Session,
  lines: AsyncIterable<string> | string[],
  paint: Painter,
  print: (text: string) => void,
): Promise<number[]> {
  const refused: number[] = [];
  let number = 0;
  for await (const raw of lines) {
    number++;
    const line = tidy(raw);
    if (!session.isFillingForm && (!line || line.startsWith('#'))) continue;
    if (QUIT.test(line)) break;
    print(paint.style('dim', `${session.prompt}${line}`));
    if (!session.say(line)) refused.push(number);
  }
  return refused;
}
