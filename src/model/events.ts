// What happened and why. Events are stored, and every receipt is drawn from them.
// The bot imports only their types, so that it does not build these schemas as it starts.
import * as z from 'zod';
import { ACTION_EVENTS } from './events/actions.ts';
import { CONDITION_EVENTS } from './events/conditions.ts';
import { HEALTH_EVENTS } from './events/health.ts';
import { MAP_EVENTS, TOKEN_EVENTS } from './events/map.ts';
import { REF } from './events/parts.ts';
import { ROSTER_EVENTS } from './events/roster.ts';
import { TABLE_EVENTS } from './events/table.ts';
import { TURN_EVENTS } from './events/turns.ts';
import { FLAG } from './fields.ts';

export type { Ending, Lasts, TrackMove } from './events/conditions.ts';
export type { DamageLine, DamageStep, Death } from './events/health.ts';
export type { D20, HealthWord, HitPoints, Label, Part, Ref } from './events/parts.ts';
export type { Change } from './events/roster.ts';

/** Anything that would give a monster's sheet away goes under `sheet`, which the filter of secrets removes whole. */
const CREATURE_EVENT_DATA = z.discriminatedUnion('type', [
  ...ROSTER_EVENTS,
  ...TURN_EVENTS,
  ...ACTION_EVENTS,
  ...HEALTH_EVENTS,
  ...CONDITION_EVENTS,
  ...TOKEN_EVENTS,
]);
export type CreatureEventData = z.infer<typeof CREATURE_EVENT_DATA>;

const CREATURE_EVENT = CREATURE_EVENT_DATA.and(z.object({ who: REF, other: REF.optional() }));
export type CreatureEvent = z.infer<typeof CREATURE_EVENT>;

const TABLE_EVENT = z.discriminatedUnion('type', [...TABLE_EVENTS, ...MAP_EVENTS]);
export type TableEvent = z.infer<typeof TABLE_EVENT>;

export const EVENT = z.union([CREATURE_EVENT, TABLE_EVENT]).and(
  z.object({
    /** For the DM alone, whoever it is about. */
    dmOnly: FLAG,
    /** Told again because an undo took it back. */
    reversed: FLAG,
  }),
);
export type Event = z.infer<typeof EVENT>;
