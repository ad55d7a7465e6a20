// What passes between a front end and the app.
import { randomBytes } from 'node:crypto';
import type { Sliced } from '../slices.ts';
import type { OutgoingMessage } from '../store/outbox.ts';
import type { Form, Message } from '../view/message.ts';

/** For what no interaction asked for. It is negative, so that it is never the id of one. */
export const localRequestId = (): string => String(-1n - (randomBytes(8).readBigUInt64BE() >> 1n));

export type RawOptions = Record<string, string>;

export interface Caller {
  guildId: string;
  channelId: string;
  /** Empty when the bot acts by itself. */
  userId: string;
  managesServer: boolean;
  roleIds: string[];
  /** Whether the bot may post here when nobody has asked. */
  botCanPost: boolean;
  /** If it may not: what the table can do about that, in whole sentences. */
  botNeeds?: string;
  /** The file that came with a command. */
  upload?: Upload;
}

/** The file that a command's file option names. */
export interface Upload {
  name: string;
  bytes: Uint8Array;
}

export type Input =
  | { via: 'command'; command: string; options: RawOptions; upload?: Upload }
  /** `values` are a menu's picks. `fromPrivate`: the control is on a message that only the caller sees. */
  | { via: 'control'; action: string; values?: string[]; fromPrivate: boolean }
  | { via: 'form'; action: string; fields: RawOptions };

export interface Request extends Caller {
  /** A whole number below 2^63, the same only for a repeat of the same request. */
  id: string;
  input: Input;
}

export type Answer = Reply & {
  /** Something for the caller to be told as well, privately. */
  notice?: string;
  /** Other channels that must still exist for this to be the answer. Close any that is gone, and ask again. */
  assumes?: string[];
};

/** A request that takes long. Its work never throws. */
export interface Working {
  kind: 'working';
  work: Sliced<Answer>;
}

type Reply =
  | { kind: 'public'; message: Message; outgoing?: OutgoingMessage }
  /** `replaces` the private message that was pressed. `owed` is a receipt to post apart from this answer. */
  | { kind: 'private'; message: Message; replaces?: boolean; outgoing?: OutgoingMessage; elsewhere?: OutgoingMessage[] }
  | { kind: 'refusal'; message: Message }
  | { kind: 'form'; form: Form }
  /** The request has been carried out before, and needs no answer. */
  | { kind: 'repeat' };
