// Plays a file or a pipe, a line at a time.
import { tidy } from '../text/typed.ts';
import type { Painter } from './paint.ts';
import { QUIT, type Session } from './session.ts';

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
