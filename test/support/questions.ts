import type { App } from '../../src/app/app.ts';
import type { Answer, Request } from '../../src/app/request.ts';
import { parseActionId } from '../../src/view/message.ts';

/** Whether a request stopped at a menu, a form or a confirmation, and so has done nothing yet. */
export function stopsToAsk({ services }: App, { id, input }: Request, answer: Answer): boolean {
  if (answer.kind !== 'private') return answer.kind === 'form';
  if (services.store.history.has(id) || answer.elsewhere) return false;
  const name = input.via === 'command' ? input.command : parseActionId(input.action).command;
  // A command that changes things and is not in history has paused. One that reads has only buttons for pages and actions.
  return (
    services.commands.some((command) => command.name === name && 'change' in command) ||
    (answer.message.rows ?? []).some(
      (row) => !Array.isArray(row) || row.some(({ action }) => parseActionId(action).options.confirm),
    )
  );
}
