// What a command has decided. The app then carries it out, saves it and answers.

import type { Event } from '../model/events.ts';
import type { Amendment, Move } from '../model/move.ts';
import type { Message } from '../view/message.ts';
import type { Context } from './context.ts';
import type { Answer } from './request.ts';

/** What the caller and the table are told of a change, and the table after it. */
export interface Receipts {
  after: Context;
  own: Message;
  posted?: Message;
}

interface Told {
  /**
   * Anyone can open a public answer to see the options that were typed. So a DM's is private, with its receipt
   * posted apart, unless the command knows that they hold no secret.
   */
  holdsNoSecret?: boolean;
  /** It came from a private panel, which this draws anew. */
  panel?: (done: Receipts) => Message;
}

/** What a private answer is made from, once the move has been applied. */
export interface Applied {
  events: Event[];
  /** Its number in the channel's history. */
  entry: number;
}

export type Outcome =
  /** A change to the table. `recordAs` is the typed command under whose name history tells of a button. */
  | (Told & {
      move: Move;
      /** Its creatures come from whose turn it is and not from the options, so a hidden one among them is not shown. */
      isUnnamed?: boolean;
      recordAs?: string;
      reply?: (applied: Applied) => Message;
    })
  | (Told & { amendment: Amendment })
  | (Told & { rewind: 'undo' | 'redo' })
  /** The command has saved what it changed, which is no part of the table and is not undone. */
  | (Told & { events: Event[]; reply?: Message })
  | { reply: Message }
  /** It has saved its changes in other channels' histories, and belongs in none here. */
  | { answer: Answer };
