// A command that cannot go on without a choice asks for it, and is run again with the answer.
import type { Prompt } from '../store/prompts.ts';
import { inChunks, pageOf } from '../view/fit.ts';
import { actionId, type Form, MESSAGE_LIMITS, type Message } from '../view/message.ts';

/** The name in the action ids of a prompt's menu and page buttons. */
export const ANSWER = 'answer';

export class Question {
  readonly asks: Omit<Prompt, 'command' | 'options'>;

  constructor(asks: Question['asks']) {
    this.asks = asks;
  }
}

/** Stops a command with a private message, such as a request to confirm. Nothing is changed. */
export class Pause {
  readonly message: Message;

  constructor(message: Message) {
    this.message = message;
  }
}

/** Refuses a command because of how things stand in another channel, which may have been deleted since. */
export class BlockedElsewhere {
  readonly message: Message;
  readonly channelId: string;

  constructor(message: Message, channelId: string) {
    this.message = message;
    this.channelId = channelId;
  }
}

/** Asks before something weighty. `action` is the same command, with what lets it go ahead. */
export const confirmation = (content: string, label: string, action: string): Pause =>
  new Pause({ content, rows: [[{ label, action, style: 'danger' }]] });

/** Stops a command with a form, which runs it again. */
export class OpenForm {
  readonly form: Form;

  constructor(form: Form) {
    this.form = form;
  }
}

export function promptMessage(id: string, { text, choices, several, back }: Prompt, page = 1): Message {
  const paging = { page, command: ANSWER, options: { prompt: id } };
  const { shown = [], label, rows } = pageOf(inChunks(choices, MESSAGE_LIMITS.choices), paging);
  const placeholder = `${several ? 'Pick one or more' : 'Pick one'}${label}`;
  const buttons = [...(back ? [{ label: 'Back', action: back }] : []), ...rows.flat()];
  return {
    content: text,
    rows: [
      { action: actionId(ANSWER, { prompt: id }), placeholder, choices: shown, several },
      ...(buttons.length ? [buttons] : []),
    ],
  };
}
