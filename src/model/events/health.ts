// Damage, healing, dying and rest.

import * as z from 'zod';
import { DEATH_SAVES, LIFE } from '../creature.ts';
import { FLAG } from '../fields.ts';
import { ROLL } from '../roll.ts';
import { DAMAGE_TYPE } from '../terms.ts';
import { D20_ROLL, event, FROM_TO, HEALTH_WORD, HIT_POINTS, LABEL, NUMBER, TEXT, YES_NO } from './parts.ts';

const DAMAGE_STEP = z.object({
  change: z.enum(['immune', 'halved', 'unresisted', 'doubled', 'reduced']),
  cause: TEXT,
  /** Of `reduced`. */
  by: NUMBER.optional(),
});
export type DamageStep = z.infer<typeof DAMAGE_STEP>;

const DAMAGE_LINE = z.object({ roll: ROLL, type: DAMAGE_TYPE.optional(), steps: z.array(DAMAGE_STEP), dealt: NUMBER });
export type DamageLine = z.infer<typeof DAMAGE_LINE>;

/** What a trait added to a hit's damage. With no `dice`, it changed the hit's own. */
const ADDITION = z.object({ cause: TEXT, dice: TEXT.optional() });
export type Addition = z.infer<typeof ADDITION>;

const DEATH = z.enum(['no-hp', 'massive', 'failures', 'doomed', 'slain', 'no-maximum', 'unregenerated']);
export type Death = z.infer<typeof DEATH>;

export const HEALTH_EVENTS = [
  event('damaged', {
    lines: z.array(DAMAGE_LINE),
    added: z.array(ADDITION).optional(),
    critical: FLAG,
    cause: LABEL.optional(),
    health: HEALTH_WORD.optional(),
    sheet: HIT_POINTS.extend({ absorbed: NUMBER }).optional(),
  }),
  event('healed', {
    roll: ROLL,
    amount: NUMBER,
    halvedBy: TEXT.optional(),
    stoppedBy: TEXT.optional(),
    maximisedBy: TEXT.optional(),
    /** It is all that they lacked, which is not told: that would tell a monster's HP. */
    whole: FLAG,
    magical: YES_NO,
    item: FLAG,
    health: HEALTH_WORD,
    sheet: HIT_POINTS.optional(),
  }),
  event('temporary-hp', { sheet: z.object({ roll: ROLL, had: NUMBER }).optional() }),
  event('rested', { kind: z.enum(['short', 'long']), sheet: HIT_POINTS.optional() }),
  event('downed', { converted: NUMBER, doomed: NUMBER, critical: YES_NO, failures: NUMBER, wounded: NUMBER }),
  event('survived', { name: TEXT, health: HEALTH_WORD, sheet: HIT_POINTS.optional() }),
  /** A monster is at 0 HP, and may yet regenerate. */
  event('fell', {}),
  event('hurt-while-down', { critical: YES_NO, wasStable: YES_NO, failures: NUMBER }),
  event('death-save', {
    roll: D20_ROLL,
    natural: NUMBER.optional(),
    dc: NUMBER,
    success: YES_NO,
    automatic: YES_NO,
    /** As this save left them, so there may be three successes. */
    saves: DEATH_SAVES.extend({ successes: NUMBER, failures: NUMBER, dc: NUMBER }),
    wounded: FROM_TO,
  }),
  event('rallied', { life: LIFE.extract(['up', 'stable']), failures: NUMBER, wounded: FROM_TO }),
  event('died', { why: DEATH }),
  event('exhausted', { levels: NUMBER, wounded: FROM_TO }),
] as const;
