// The little that the panel stores, for each person and actor: the last actions, and targets picked on other pages.
import type { Context } from '../app/context.ts';
import type { Actor } from './actors.ts';

export interface Taken {
  does: string;
  x: string;
  picks: string;
}

export interface Memory {
  /** The number of its last action in the channel's history. A control that was drawn before it is stale. */
  entry?: number;
  /** The last that took the action, and the last of any other kind. */
  main?: Taken;
  other?: Taken;
  kept?: string;
}

const idOf = ({ caller }: Context, { id }: Actor): string => `${caller.channelId} ${caller.userId} ${id}`;

export const memoryOf = (context: Context, actor: Actor): Memory =>
  context.services.store.prompts.get<Memory>(idOf(context, actor), context.caller) ?? {};

export function remember(context: Context, actor: Actor, memory: Memory): void {
  const { store, now } = context.services;
  store.prompts.add(idOf(context, actor), context.caller, now(), memory);
}
