import * as z from 'zod';

/** Those that a command may name. */
export const COSTS = ['action', 'bonus-action', 'reaction', 'extra-action', 'free'] as const;

export const COST = z.enum([...COSTS, 'legendary-action', 'move']);
export type Cost = z.infer<typeof COST>;
