// What passes between a front end and the app.
import type { Owed } from '../store/outbox.ts';
import type { Form, Message } from '../view/message.ts';

export type RawOptions = Record<string, string>;

export interface Caller {
  guildId: string;
  channelId: string;
  userId: string;
  managesServer: boolean;
  roleIds: () => string[];
}

export type Input =
  | { via: 'command'; command: string; options: RawOptions }
  /** `values` are a menu's picks. `fromPrivate`: the control is on a message that only the caller sees. */
  | { via: 'control'; action: string; values?: string[]; fromPrivate: boolean }
  | { via: 'form'; action: string; fields: RawOptions };

export interface Request extends Caller {
  /** A whole number below 2^63, the same only for a repeat of the same request. */
  id: string;
  input: Input;
}

export type Answer =
  | { kind: 'public'; message: Message; owed?: Owed }
  /** `replaces` the private message that was pressed. `owed` is a receipt to post apart from this answer. */
  | { kind: 'private'; message: Message; replaces?: boolean; owed?: Owed }
  | { kind: 'refusal'; message: Message }
  | { kind: 'form'; form: Form }
  /** The request has been carried out before, and needs no answer. */
  | { kind: 'repeat' };
