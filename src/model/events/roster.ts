// Creatures coming, going and being edited.
import * as z from 'zod';
import { FLAG } from '../fields.ts';
import { D20_ROLL, event, FROM_TO, HEALTH_WORD, HIT_POINTS, NUMBER, TEXT, TEXTS, YES_NO } from './parts.ts';

const CHANGE = z.object({ field: TEXT, from: TEXT.optional(), to: TEXT });
export type Change = z.infer<typeof CHANGE>;

const BLOCK_NUMBERS = HIT_POINTS.extend({ ac: NUMBER.optional(), attacks: TEXTS, notes: TEXTS.optional() });
export type BlockNumbers = z.infer<typeof BLOCK_NUMBERS>;

export const ROSTER_EVENTS = [
  event('joined', {
    names: TEXTS,
    /** Lets a player's erasure find a character that has since gone. */
    player: TEXT.optional(),
    initiative: NUMBER,
    roll: D20_ROLL.optional(),
    group: TEXT.optional(),
    waits: YES_NO,
    returning: YES_NO,
    marker: YES_NO,
    sheet: z
      .object({
        hp: z.array(NUMBER),
        maxHp: NUMBER.optional(),
        ac: NUMBER.optional(),
        rolled: TEXT.optional(),
        classes: TEXT.optional(),
        block: TEXT.optional(),
        attacks: TEXTS.optional(),
        notes: TEXTS.optional(),
      })
      .optional(),
  }),
  event('left', { kept: YES_NO, copy: FLAG }),
  // `other` is the summoner.
  event('summoned', {
    names: TEXTS,
    player: TEXT.optional(),
    /** The spell whose concentration keeps them here. */
    concentration: TEXT.optional(),
    sheet: BLOCK_NUMBERS.optional(),
  }),
  event('vanished', { names: TEXTS, cause: TEXT.optional() }),
  event('transformed', { form: TEXT, sheet: BLOCK_NUMBERS.optional() }),
  // `excess` is the damage that carried over.
  event('reverted', { health: HEALTH_WORD.optional(), sheet: HIT_POINTS.extend({ excess: NUMBER }).optional() }),
  event('edited', { changes: z.array(CHANGE), sheet: z.object({ changes: z.array(CHANGE) }).optional() }),
  event('noted', { added: TEXT.optional(), removed: TEXTS }),
  event('regained', { resources: z.array(z.object({ name: TEXT, left: NUMBER, max: NUMBER })) }),
  event('revealed', {}),
  event('copied', {}),
  event('unaccepted', { player: TEXT }),
  event('accepted', { player: TEXT }),
  event('resumed', { levels: NUMBER, wounded: FROM_TO.optional(), conditions: TEXTS }),
  event('stands', { health: HEALTH_WORD, sheet: HIT_POINTS.optional() }),
  event('summary', {
    health: HEALTH_WORD,
    damage: NUMBER,
    downs: NUMBER,
    keeps: TEXTS,
    track: NUMBER,
    copy: FLAG,
    unaccepted: FLAG,
    sheet: HIT_POINTS.optional(),
  }),
] as const;
