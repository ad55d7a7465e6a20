// The interactive prompt.
import { createInterface } from 'node:readline';
import { literal } from '../text/markdown.ts';
import { QUIT, type Session, TERMINAL_HELP } from './session.ts';

export async function runPrompt(session: Session, database: string, sample = false): Promise<void> {
  session.note(`**Turniquet**, at a table without Discord. It is saved in ${literal(database)}\n\n${TERMINAL_HELP}`);
  if (sample) session.say('sample');
  else if (session.isInUse) session.say('/status');
  else session.note('The table is empty. Type `sample` for a ready fight, or `/combat start` for your own.');

  const readline = createInterface({
    input: process.stdin,
    output: process.stdout,
    completer: (line: string) => session.complete(line),
    historySize: 500,
  });
  const ask = (): void => {
    readline.setPrompt(session.prompt);
    readline.prompt();
  };
  ask();
  for await (const line of readline) {
    if (QUIT.test(line.trim())) break;
    if (line.trim() || session.isFillingForm) session.say(line);
    ask();
  }
  readline.close();
}
